coach-cost =
    { $cost ->
        [zero] هذا كلّفك { $cost } نقلة.
        [one] هذا كلّفك نقلة واحدة.
        [two] هذا كلّفك نقلتين.
        [few] هذا كلّفك { $cost } نقلات.
        [many] هذا كلّفك { $cost } نقلة.
       *[other] هذا كلّفك { $cost } نقلة.
    }
coach-dead-end = هذا أدى إلى طريق مسدود.
coach-earlier-cost =
    { $cost ->
        [zero] النقلة { $number } كلّفتك { $cost } نقلة.
        [one] النقلة { $number } كلّفتك نقلة واحدة.
        [two] النقلة { $number } كلّفتك نقلتين.
        [few] النقلة { $number } كلّفتك { $cost } نقلات.
        [many] النقلة { $number } كلّفتك { $cost } نقلة.
       *[other] النقلة { $number } كلّفتك { $cost } نقلة.
    }
coach-earlier-dead-end = النقلة { $number } أدت إلى طريق مسدود.
coach-better = الأفضل: التراجع، ثم نقل القرص { $disc } من { $from } إلى { $to }.

slip-opening-odd = إذا كان عدد الأقراص فرديًا، يبدأ القرص 1 بالذهاب إلى الهدف.
slip-opening-even = إذا كان عدد الأقراص زوجيًا، يبدأ القرص 1 بالذهاب إلى العمود المساعد.
slip-there-and-back = تحرك القرص { $disc } مرتين متتاليتين، وعاد إلى حيث كان.
slip-settled = كان القرص { $disc } في مكانه الصحيح، وكذلك كل قرص أكبر منه.
slip-way-was-clear = كان الطريق مفتوحًا أمام القرص { $disc } إلى { $to }.
slip-set-back = كان الهدف نقل القرص { $disc } إلى { $to }، مع وضع { $stacks } بعيدًا عن طريقه.
slip-better = كان الأفضل نقل القرص { $disc } من { $from } إلى { $to }.

why-title = لماذا هذه النقلة؟
why-first = يجب أن يصل القرص { $disc } إلى { $to }.
why-next = ومن أجل ذلك، يذهب القرص { $disc } إلى { $to }.
why-now = إذن الآن: القرص { $disc } من { $from } إلى { $to }.
why-waits =
    { $count ->
        [1] أولًا ينتظر القرص { $discs } على { $peg }.
        [2] أولًا ينتظر القرصان { $discs } على { $peg }.
       *[other] أولًا تنتظر الأقراص { $discs } على { $peg }.
    }
why-waits-apart = نبدأ بوضع { $stacks }.
why-choose = يمكنك اختيار هدف ليبقى رسمه على اللوحة في أثناء اللعب للوصول إليه.
why-aim = هدفك: نقل القرص { $disc } إلى { $to }.
why-aim-ready = لننظر إلى القرص { $disc }: طريقه إلى { $to } مفتوح.
why-reached = وصل القرص { $disc } إلى { $to }. كان هذا هدفك، أحسنت!
