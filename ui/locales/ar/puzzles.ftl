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

daily-auto-solved = الحل التلقائي لا يُحتسب. دورك الآن!
