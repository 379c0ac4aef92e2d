board-name = اللوحة
board-peg-label =
    { $role ->
       *[goal] { $peg } · الهدف
        [source] { $peg } · المصدر
        [helper] { $peg } · المساعد
    }
# These stay in English, like the pseudocode that they belong to.
board-peg-parameter =
    { $role ->
       *[from] مصدر
        [to] وجهة
        [via] مساعد
    }
board-peg-name =
    العمود { $peg }، { $discs ->
        [0] فارغ
        [one] عليه قرص واحد، هو القرص { $top }
        [two] عليه قرصان، أعلاهما القرص { $top }
        [few] عليه { $discs } أقراص، أعلاها القرص { $top }
        [many] عليه { $discs } قرصًا، أعلاها القرص { $top }
       *[other] عليه { $discs } قرص، أعلاها القرص { $top }
    }{ $isGoal ->
        [true] ، الهدف
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] ، يؤدي إلى { $exits }
        [none] ، لا مخرج منه
    }
board-exits = → { $exits }
board-no-exit = لا مخرج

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
play-review = المراجعة
play-replay = إعادة العرض
play-undo = تراجع
play-redo = إعادة
play-restart = من جديد
play-hint = تلميح
play-nudge = توجيه
play-why = لماذا؟
play-more = المزيد
play-auto-solve =
    { $playback ->
       *[off] حل تلقائي
        [playing] إيقاف مؤقت
        [paused] استئناف
    }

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

rules-title = القواعد
rules-button = القواعد: { $rules }
rules-name =
    { $name ->
       *[classic] كلاسيكي
        [reve] لغز ريف
        [cyclic] دائري
        [anticyclic] دائري معاكس
        [adjacent] متجاور
        [forbidden] نقلات ممنوعة
    }
rules-name-in-full =
    { $pegs ->
        [zero] { $pegs } عمود، دون النقل { $moves }
        [one] عمود واحد، دون النقل { $moves }
        [two] عمودان، دون النقل { $moves }
        [few] { $pegs } أعمدة، دون النقل { $moves }
        [many] { $pegs } عمودًا، دون النقل { $moves }
       *[other] { $pegs } عمود، دون النقل { $moves }
    }
rules-about =
    { $name ->
       *[classic] ثلاثة أعمدة. يستطيع القرص الذهاب إلى أي منها.
        [reve] أربعة أعمدة. العمود الإضافي يوفّر نقلات كثيرة.
        [cyclic] تدور الأقراص في اتجاه واحد: من A إلى B، ومن B إلى C، ومن C إلى A.
        [anticyclic] تدور الأقراص في الاتجاه المعاكس: من A إلى C، ومن C إلى B، ومن B إلى A.
        [adjacent] لا يقفز القرص إلا إلى العمود المجاور. ممنوع القفز بين A وC.
        [forbidden] يمكنك اختيار النقلات المسموح بها.
    }
rules-limit =
    { $mostDiscs ->
        [zero] الحد الأقصى في هذه القواعد { $mostDiscs } قرص.
        [one] الحد الأقصى في هذه القواعد قرص واحد.
        [two] الحد الأقصى في هذه القواعد قرصان.
        [few] الحد الأقصى في هذه القواعد { $mostDiscs } أقراص.
        [many] الحد الأقصى في هذه القواعد { $mostDiscs } قرصًا.
       *[other] الحد الأقصى في هذه القواعد { $mostDiscs } قرص.
    }
rules-unsolvable = لا أحد يستطيع الحل بهذه القواعد. يجب السماح بنقلة أخرى.
rules-pegs = الأعمدة
rules-pegs-option =
    { $pegs ->
       *[3] ثلاثة
        [4] أربعة
    }
rules-allowed = النقلات المسموح بها
rules-move = من { $from } إلى { $to }
rules-switched =
    { $allowed ->
        [true] النقل من { $from } إلى { $to } مسموح به.
       *[false] النقل من { $from } إلى { $to } ممنوع.
    }
rules-start = اللعب بهذه القواعد

history-type = كتابة نقلة
history-type-example = a c
