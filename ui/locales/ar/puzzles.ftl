puzzles-pages = الصفحة
puzzles-page =
    { $page ->
       *[chapters] المراحل
        [editor] المحرر
    }
puzzles-continue = متابعة
puzzles-all-won = كل النجوم لك!
puzzles-all-won-next = التالي لغز عشوائي صعب.
puzzles-helped = بمساعدة
puzzles-random = لغز عشوائي
puzzles-random-about = مفاجأة في كل مرة. أي مستوى يناسبك؟
puzzles-random-name =
    { $difficulty ->
       *[easy] لغز عشوائي سهل
        [medium] لغز عشوائي متوسط
        [hard] لغز عشوائي صعب
        [expert] لغز عشوائي للخبراء
    }
puzzles-codes = رموز الألغاز
puzzles-code = الرمز
puzzles-open = فتح
puzzles-on-board = على اللوحة الآن
puzzles-tally =
    { $most ->
        [zero] { $stars } من { $most } نجمة
        [one] { $stars } من نجمة واحدة
        [two] { $stars } من نجمتين
        [few] { $stars } من { $most } نجوم
        [many] { $stars } من { $most } نجمة
       *[other] { $stars } من { $most } نجمة
    }

editor-end =
    { $end ->
       *[start] البداية
        [goal] الهدف
    }
editor-how = الضغط على قرص ينقله إلى العمود التالي.
editor-disc =
    { $end ->
       *[start] البداية: القرص { $disc }، على { $peg }
        [goal] الهدف: القرص { $disc }، على { $peg }
    }
editor-all = الكل على { $peg }
editor-all-name =
    { $end ->
       *[start] البداية: الكل على { $peg }
        [goal] الهدف: الكل على { $peg }
    }
editor-par = أقل عدد: { $par }
editor-load = تعديل اللغز الذي على اللوحة
editor-play = لعب هذا اللغز

chapter-idea =
    { $chapter ->
       *[gather] الأقراص مبعثرة هنا وهناك. لنبحث عن أكبر قرص لم يصل إلى مكانه بعد، ولنفتح له الطريق.
        [scatter] الهدف هنا ليس برجًا. نوصل أكبر قرص إلى مكانه أولًا، ثم نتخيل أنه جزء من الأرض.
        [rearrange] لنحوّل شكلًا إلى شكل آخر. نجمع الأقراص الصغيرة بعيدًا عن طريق الكبير، ثم نوزعها.
        [detour] أول خطة تخطر ببالك أطول من اللازم. ما رأيك في نقل أكبر قرص مرتين؟
        [adjacent] لا يقفز القرص إلا إلى العمود المجاور، فأمامنا طريق واحد فقط. في أي اتجاه نسير؟
        [cyclic] الأقراص تدور: من A إلى B إلى C إلى A. الخطوة إلى الأمام بنقلة، والخطوة إلى الوراء بنقلتين.
        [anticyclic] الآن ينعكس الدوران: من A إلى C إلى B إلى A. إذا تجاوز القرص مكانه، فعليه أن يدور من جديد.
        [forbidden] بعض الطرق مغلق. لنقرأ اللافتات تحت الأعمدة، ولنجد لكل قرص طريقًا آخر.
        [reve] مع عمودين مساعدين، تستطيع الأقراص الصغيرة أن تنتظر في كومتين. كم قرصًا نضع في كل كومة؟
    }

daily-streak =
    { $streak ->
        [0] لا سلسلة بعد
        [one] يوم واحد حتى الآن
        [two] يومان متتاليان
        [few] { $streak } أيام متتالية
        [many] { $streak } يومًا على التوالي
       *[other] { $streak } يوم على التوالي
    }
daily-week =
    { $count ->
        [0] لم يُحل أي لغز في الأيام السبعة الأخيرة
        [7] حللت ألغاز الأيام السبعة الأخيرة كلها
       *[other] في الأيام السبعة الأخيرة، حللت لغز { $days }
    }
daily-auto-solved = الحل التلقائي لا يُحتسب. دورك الآن!
daily-share = مشاركة
daily-copied = تم النسخ
daily-copied-aloud = نُسخت نتيجتك. يمكنك لصقها في رسالة إلى أصدقائك.
daily-by-hand = يمكنك نسخ هذا لمشاركته

daily-shared-title = برج هانوي، لغز يوم { $date }
daily-shared-score =
    { $moves ->
        [zero] { $stars } { $moves } نقلة في { $time } (أقل عدد ممكن: { $par })
        [one] { $stars } نقلة واحدة في { $time } (أقل عدد ممكن: { $par })
        [two] { $stars } نقلتان في { $time } (أقل عدد ممكن: { $par })
        [few] { $stars } { $moves } نقلات في { $time } (أقل عدد ممكن: { $par })
        [many] { $stars } { $moves } نقلة في { $time } (أقل عدد ممكن: { $par })
       *[other] { $stars } { $moves } نقلة في { $time } (أقل عدد ممكن: { $par })
    }
daily-shared-helped =
    { $moves ->
        [zero] { $moves } نقلة، بمساعدة (أقل عدد ممكن: { $par })
        [one] نقلة واحدة، بمساعدة (أقل عدد ممكن: { $par })
        [two] نقلتان، بمساعدة (أقل عدد ممكن: { $par })
        [few] { $moves } نقلات، بمساعدة (أقل عدد ممكن: { $par })
        [many] { $moves } نقلة، بمساعدة (أقل عدد ممكن: { $par })
       *[other] { $moves } نقلة، بمساعدة (أقل عدد ممكن: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } يوم واحد حتى الآن
        [two] { $marks } يومان متتاليان
        [few] { $marks } { $streak } أيام متتالية
        [many] { $marks } { $streak } يومًا على التوالي
       *[other] { $marks } { $streak } يوم على التوالي
    }
