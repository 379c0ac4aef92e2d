play-aim-tower =
    { $input ->
        [touch] لننقل قرصًا قرصًا إلى { $goal } باللمس أو السحب.
       *[mouse] لنسحب الأقراص إلى { $goal }، قرصًا قرصًا.
        [keys] لننقل البرج إلى { $goal } بالمفاتيح من 1 إلى { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] لنملأ الأماكن المرسومة باللمس أو السحب.
       *[mouse] لنسحب الأقراص إلى أماكنها المرسومة.
        [keys] لنملأ الأماكن المرسومة، بالمفاتيح من 1 إلى { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] والآن نلمس عمودًا لنضعه عليه.
       *[mouse] والآن نضعه على عمود آخر.
        [keys] والآن نضغط مفتاح عمود لنضعه عليه.
    }
play-size-rule = لا يوضع قرص فوق قرص أصغر منه أبدًا.
play-keys-away = يمكنك ضغط Esc لتعود المفاتيح إلى اللوحة.

play-more-discs = أقراص أكثر
play-fewer-discs = أقراص أقل
play-moves = النقلات
play-par = أقل عدد
play-time = الوقت
play-goal = الهدف
play-helped = بمساعدة
play-practice = تمرين
play-coach = المدرّب
play-review = المراجعة
play-replay = إعادة العرض
play-end-practice = إنهاء التمرين
play-leave-puzzle = العودة إلى البرج الكلاسيكي
play-undo = تراجع
play-redo = إعادة
play-restart = من جديد
play-hint = تلميح
play-nudge = توجيه
play-why = لماذا؟
play-auto-solve =
    { $playback ->
       *[off] حل تلقائي
        [playing] إيقاف مؤقت
        [paused] استئناف
    }

invitation-title = أول مرة لك هنا؟
invitation-about = عشر دقائق تكفي للتعلّم.
invitation-start = بدء الدورة
invitation-dismiss = إخفاء

playback-name = التشغيل
playback-step-back = خطوة إلى الوراء
playback-step-forward = خطوة إلى الأمام
playback-stop = إيقاف
playback-speed = السرعة
playback-rate = { $moves }/ث
playback-rate-aloud =
    { $moves ->
        [zero] { $moves } نقلة في الثانية
        [one] نقلة واحدة في الثانية
        [two] نقلتان في الثانية
        [few] { $moves } نقلات في الثانية
        [many] { $moves } نقلة في الثانية
       *[other] { $moves } نقلة في الثانية
    }

history-title = سجل النقلات
history-start = البداية
history-map = الخريطة
history-type = كتابة نقلة
history-type-example = a c
history-empty = ستظهر نقلاتك هنا. يمكنك اختيار واحدة للعودة إليها.
history-row = النقلة { $number }: القرص { $disc }، من { $from } إلى { $to }
