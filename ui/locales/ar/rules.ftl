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
