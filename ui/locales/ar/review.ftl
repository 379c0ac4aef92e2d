review-title = المراجعة
review-heading =
    { $moves ->
        [zero] { $name }: { $moves } نقلة. أقل عدد ممكن: { $par }.
        [one] { $name }: نقلة واحدة. أقل عدد ممكن: { $par }.
        [two] { $name }: نقلتان. أقل عدد ممكن: { $par }.
        [few] { $name }: { $moves } نقلات. أقل عدد ممكن: { $par }.
        [many] { $name }: { $moves } نقلة. أقل عدد ممكن: { $par }.
       *[other] { $name }: { $moves } نقلة. أقل عدد ممكن: { $par }.
    }
review-progress =
    { $total ->
        [zero] المراجعة جارية: { $done } من { $total } نقلة
        [one] المراجعة جارية: { $done } من نقلة واحدة
        [two] المراجعة جارية: { $done } من نقلتين
        [few] المراجعة جارية: { $done } من { $total } نقلات
        [many] المراجعة جارية: { $done } من { $total } نقلة
       *[other] المراجعة جارية: { $done } من { $total } نقلة
    }
review-chart = النقلات الباقية إلى الهدف
review-chart-name =
    { $moves ->
        [zero] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى { $left } بعد { $moves } نقلة.
        [one] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى { $left } بعد نقلة واحدة.
        [two] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى { $left } بعد نقلتين.
        [few] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى { $left } بعد { $moves } نقلات.
        [many] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى { $left } بعد { $moves } نقلة.
       *[other] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى { $left } بعد { $moves } نقلة.
    }
review-chart-name-dead-end =
    { $moves ->
        [zero] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى طريق مسدود بعد { $moves } نقلة.
        [one] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى طريق مسدود بعد نقلة واحدة.
        [two] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى طريق مسدود بعد نقلتين.
        [few] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى طريق مسدود بعد { $moves } نقلات.
        [many] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى طريق مسدود بعد { $moves } نقلة.
       *[other] رسم بياني للنقلات الباقية إلى الهدف، من { $par } في البداية إلى طريق مسدود بعد { $moves } نقلة.
    }
review-chart-par = أقل عدد
# The chart runs left to right, so this needs a direction of its own.
review-chart-length =
    { "\u2067" }{ $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }{ "\u2069" }
review-no-slips = لا هفوات. كل نقلة كانت أفضل ما يمكن!
review-no-slips-so-far = لا هفوات حتى ذلك الموضع.
review-cut-illegal = تخالف القائمة القواعد في النقلة { $number }، وتتوقف هذه المراجعة قبلها.
review-cut-at-goal = تستمر القائمة حتى النقلة { $listed }، لكن هذه المراجعة تتوقف عند الهدف، بعد النقلة { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] القائمة في مجملها مخالفة للقواعد.
        [unfinished] القائمة في مجملها غير مكتملة: فهي تنتهي بعيدًا عن الهدف.
       *[solved] القائمة في مجملها تنتهي عند الهدف أيضًا، لكن بنقلات أكثر من اللازم.
    }
review-lost =
    خسرت { $lost ->
        [zero] { $lost } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $lost } نقلات
        [many] { $lost } نقلة
       *[other] { $lost } نقلة
    } بسبب { $slips ->
        [zero] { $slips } هفوة
        [one] هفوة واحدة
        [two] هفوتين
        [few] { $slips } هفوات
        [many] { $slips } هفوة
       *[other] { $slips } هفوة
    }.
review-dead-end = أدت هفوة واحدة إلى طريق مسدود.
review-left =
    { $left ->
        [zero] ما زال الهدف على بُعد { $left } نقلة.
        [one] ما زال الهدف على بُعد نقلة واحدة.
        [two] ما زال الهدف على بُعد نقلتين.
        [few] ما زال الهدف على بُعد { $left } نقلات.
        [many] ما زال الهدف على بُعد { $left } نقلة.
       *[other] ما زال الهدف على بُعد { $left } نقلة.
    }
review-slips = الهفوات، بدءًا بأكثرها كلفة
review-slip = النقلة { $number }: القرص { $disc } إلى { $to }.
review-slip-mark = { "\u2066" }+{ $cost }{ "\u2069" }
review-slip-cost =
    { $cost ->
        [zero] كلّفتك { $cost } نقلة.
        [one] كلّفتك نقلة واحدة.
        [two] كلّفتك نقلتين.
        [few] كلّفتك { $cost } نقلات.
        [many] كلّفتك { $cost } نقلة.
       *[other] كلّفتك { $cost } نقلة.
    }
review-slip-dead-end = أدت إلى طريق مسدود.
review-pitfall = الشرح في «التعلّم»
review-retry = المحاولة من هنا
review-more = هفوات أخرى ({ $hidden })
review-replay = إعادة العرض
