invitation-title = أول مرة لك هنا؟
invitation-about = عشر دقائق تكفي للتعلّم.
invitation-start = بدء الدورة
invitation-dismiss = إخفاء

history-title = سجل النقلات
history-start = البداية
history-empty = ستظهر نقلاتك هنا. يمكنك اختيار واحدة للعودة إليها.
history-row = النقلة { $number }: القرص { $disc }، من { $from } إلى { $to }

result-title =
    { $kind ->
        [perfect] ممتاز!
       *[solved] أحسنت!
        [helped] اكتمل الحل، بمساعدة
        [auto] حُلّ تلقائيًا
        [practice] تمرين جيد!
    }
result-title-aloud =
    { $kind ->
        [perfect] ممتاز!
       *[solved] أحسنت!
        [helped] اكتمل الحل، بمساعدة.
        [auto] حُلّ تلقائيًا.
        [practice] تمرين جيد!
    }
result-stars =
    { $stars ->
        [zero] { $stars } نجمة.
        [one] نجمة واحدة.
        [two] نجمتان.
        [few] { $stars } نجوم.
        [many] { $stars } نجمة.
       *[other] { $stars } نجمة.
    }
result-perfect =
    { $moves ->
        [zero] اكتمل الحل في { $moves } نقلة، وهذا أقل عدد ممكن، خلال { $time }.
        [one] اكتمل الحل في نقلة واحدة، وهذا أقل عدد ممكن، خلال { $time }.
        [two] اكتمل الحل في نقلتين، وهذا أقل عدد ممكن، خلال { $time }.
        [few] اكتمل الحل في { $moves } نقلات، وهذا أقل عدد ممكن، خلال { $time }.
        [many] اكتمل الحل في { $moves } نقلة، وهذا أقل عدد ممكن، خلال { $time }.
       *[other] اكتمل الحل في { $moves } نقلة، وهذا أقل عدد ممكن، خلال { $time }.
    }
result-solved =
    { $moves ->
        [zero] اكتمل الحل في { $moves } نقلة، خلال { $time }.
        [one] اكتمل الحل في نقلة واحدة، خلال { $time }.
        [two] اكتمل الحل في نقلتين، خلال { $time }.
        [few] اكتمل الحل في { $moves } نقلات، خلال { $time }.
        [many] اكتمل الحل في { $moves } نقلة، خلال { $time }.
       *[other] اكتمل الحل في { $moves } نقلة، خلال { $time }.
    }
result-by-solver =
    { $moves ->
        [zero] احتاج الحل إلى { $moves } نقلة. والآن دورك!
        [one] احتاج الحل إلى نقلة واحدة. والآن دورك!
        [two] احتاج الحل إلى نقلتين. والآن دورك!
        [few] احتاج الحل إلى { $moves } نقلات. والآن دورك!
        [many] احتاج الحل إلى { $moves } نقلة. والآن دورك!
       *[other] احتاج الحل إلى { $moves } نقلة. والآن دورك!
    }
result-try-fewer =
    { $par ->
        [zero] هل يمكنك حله في { $par } نقلة؟
        [one] هل يمكنك حله في نقلة واحدة؟
        [two] هل يمكنك حله في نقلتين؟
        [few] هل يمكنك حله في { $par } نقلات؟
        [many] هل يمكنك حله في { $par } نقلة؟
       *[other] هل يمكنك حله في { $par } نقلة؟
    }
result-no-record =
    { $kind ->
       *[helped] للفوز بالنجوم، عليك حله وحدك.
        [practice] للفوز بالنجوم، عليك لعبه من البداية.
    }
result-uncounted = هذه الجولة لا تُحتسب في سلسلة أيامك.
result-first-record = أول رقم قياسي لك هنا
result-best-moves =
    { $moves ->
        [zero] أفضل نتيجة لك، بفارق { $moves } نقلة
        [one] أفضل نتيجة لك، بفارق نقلة واحدة
        [two] أفضل نتيجة لك، بفارق نقلتين
        [few] أفضل نتيجة لك، بفارق { $moves } نقلات
        [many] أفضل نتيجة لك، بفارق { $moves } نقلة
       *[other] أفضل نتيجة لك، بفارق { $moves } نقلة
    }
result-best-both =
    { $moves ->
        [zero] أفضل نتيجة لك، بفارق { $moves } نقلة و{ $time }
        [one] أفضل نتيجة لك، بفارق نقلة واحدة و{ $time }
        [two] أفضل نتيجة لك، بفارق نقلتين و{ $time }
        [few] أفضل نتيجة لك، بفارق { $moves } نقلات و{ $time }
        [many] أفضل نتيجة لك، بفارق { $moves } نقلة و{ $time }
       *[other] أفضل نتيجة لك، بفارق { $moves } نقلة و{ $time }
    }
result-best-time = أفضل وقت لك، بفارق { $time }

result-next-chapter = أمامك مرحلة جديدة: { $chapter }.
result-next = اللغز التالي
result-play-again = مرة أخرى
result-try-discs =
    { $discs ->
        [zero] تجربة { $discs } قرص
        [one] تجربة قرص واحد
        [two] تجربة قرصين
        [few] تجربة { $discs } أقراص
        [many] تجربة { $discs } قرصًا
       *[other] تجربة { $discs } قرص
    }
result-way-on =
    { $input ->
        [keys] بالضغط على Enter: { $label }.
        [touch] للمتابعة: { $label }.
       *[mouse] للمتابعة: { $label }.
    }

pace-title = السرعة والأوقات الجزئية
pace-rate = نقلات في الثانية
pace-average = متوسط آخر { $games }
pace-missing = المتبقي: { $missing }
pace-arrival = الوصول
pace-disc = القرص { $disc }
pace-finish = النهاية
pace-against-best = مقارنة بالأفضل
pace-against-kept = مقارنة بالأفضل مؤخرًا
pace-unkept = لم تعد نقلات أفضل جولة لك ({ $time }) محفوظة.
pace-faster = أسرع بفارق { $time }
pace-slower = أبطأ بفارق { $time }
pace-level = تعادل

play-coach = المدرّب
play-end-practice = إنهاء التمرين
play-leave-puzzle = العودة إلى البرج الكلاسيكي

## What Play shows of a chapter and of the daily puzzle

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
