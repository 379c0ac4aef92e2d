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
