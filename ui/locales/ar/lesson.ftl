learn-pages = الصفحة
learn-page =
    { $page ->
        [course] الدورة
       *[lesson] الدرس
        [workshop] الورشة
        [temple] المعبد
        [about] نبذة
    }

lesson-discs = الأقراص
lesson-move = النقلة
lesson-calls = الاستدعاءات حتى الآن
lesson-total = من { $total }
lesson-to-start = إلى البداية
lesson-to-end = إلى النهاية
lesson-run = تشغيل
lesson-scrubber = الموضع في الحل
lesson-place = النقلة { $made } من { $total }
lesson-go-to = الذهاب إلى النقلة
lesson-skip-call = تجاوز الاستدعاء
lesson-step-by = مقدار الخطوة
lesson-stride =
    { $stride ->
       *[move] بالنقلة
        [call] بالاستدعاء
        [line] بالسطر
    }
lesson-options = خيارات أخرى
lesson-present = عرض تقديمي
lesson-leave-present = إنهاء العرض
lesson-blank = الشاشة معتمة. أي مفتاح يعيد الدرس.
lesson-panels = إظهار
lesson-panel =
    { $panel ->
       *[method] الطريقة
        [code] الشيفرة
        [stack] المكدّس
        [tree] الشجرة
        [map] الخريطة
    }
lesson-stacks = الأقراص على كل عمود
lesson-methods = الطريقة
lesson-method =
    { $method ->
       *[recursive] استدعاء ذاتي
        [parity] فردي وزوجي
        [pairs] أزواج
        [binary] ثنائي
    }
lesson-only-recursive = طرق الفردي والزوجي، وأزواج الأعمدة، والعدّ الثنائي تحتاج إلى القواعد الكلاسيكية.
lesson-no-method = هذه الطرق تنقل برجًا كاملًا، على ثلاثة أعمدة أو في لغز ريف. ولا تناسب أي منها هذا اللغز.

predict = توقّع
predict-name = توقّع النقلة التالية
predict-how = ما النقلة التالية في رأيك؟ يمكنك لعبها على اللوحة.
predict-score = الصحيح { $right } من { $tried }
predict-next = التالي
predict-parity =
    { $smallest ->
        [true] النقلة التالية فردية.
       *[false] النقلة التالية زوجية.
    }
predict-pairs = الدور التالي للعمودين { $pair }.

lesson-started =
    { $total ->
        [zero] { $game }: { $total } نقلة.
        [one] { $game }: نقلة واحدة.
        [two] { $game }: نقلتان.
        [few] { $game }: { $total } نقلات.
        [many] { $game }: { $total } نقلة.
       *[other] { $game }: { $total } نقلة.
    }
lesson-back = عدنا إلى النقلة { $made }.
lesson-playing = جارٍ التشغيل.
lesson-paused = توقف مؤقت.
lesson-guess-right = نعم، هذا ما تفعله الطريقة.
lesson-guess-wrong = الطريقة لا تنقل القرص { $disc } إلى { $to }.
lesson-last-move = هذه آخر نقلة.
lesson-over =
    { $touch ->
        [true] كانت تلك آخر نقلة.
       *[false] كانت تلك آخر نقلة. يمكنك ضغط N للبدء من جديد.
    }

# The dual is genitive: every message puts this after a verbal noun or a preposition.
why-discs =
    { $count ->
        [0] صفر من الأقراص
        [1] القرص { $top }
        [2] القرصين { $top } و{ $base }
       *[other] الأقراص من { $top } إلى { $base }
    }
why-first-call = مهمة الاستدعاء الأول نقل { $discs } من العمود { $from } إلى { $to }.
why-new-call = لنقل { $callerDiscs } من العمود { $callerFrom } إلى { $callerTo }، يتولى استدعاء جديد نقل { $discs } من العمود { $from } إلى { $to }.
why-test =
    { $isBase ->
        [true] عدد الأقراص { $count }. هذه هي الحالة الأساسية، فلا حاجة إلى استدعاء آخر.
       *[false] عدد الأقراص { $count }. هذه ليست الحالة الأساسية، فيستمر الاستدعاء.
    }
why-test-allowed = يسأل الاستدعاء: هل يُسمح بنقل قرص مباشرة من { $from } إلى { $to }؟
why-calling = الاستدعاء الذي يتولى نقل { $discs } يحتاج هنا إلى استدعاء جديد، وسينتظره.
why-return = أنهى الاستدعاء نقل { $discs } من العمود { $from } إلى { $to }. والآن يعود إلى السطر { $line } من الاستدعاء الذي أنشأه.
why-empty-return = لا شيء لنقله، فيعود الاستدعاء فورًا إلى السطر { $line } من الاستدعاء الذي أنشأه.
why-last-return = أنهى الاستدعاء الأول نقل { $discs } من العمود { $from } إلى { $to }، والآن يعود. انتهى البرنامج.
why-unhindered = لا شيء في الطريق، فينتقل القرص { $disc } من { $from } إلى { $to }.
why-cross =
    { $stage ->
       *[none] بعد إبعاد { $rest } عن الطريق، ينتقل القرص { $disc } من { $from } إلى { $to }.
        [park] مرحلة وضع { $part } جانبًا على { $partTo }: بعد إبعاد { $rest } عن الطريق، ينتقل القرص { $disc } من { $from } إلى { $to }.
        [carry] مرحلة نقل { $part } إلى العمود { $partTo } بثلاثة أعمدة: بعد إبعاد { $rest } عن الطريق، ينتقل القرص { $disc } من { $from } إلى { $to }.
        [fetch] مرحلة إحضار { $part } من العمود { $partFrom }: بعد إبعاد { $rest } عن الطريق، ينتقل القرص { $disc } من { $from } إلى { $to }.
    }
why-lone =
    { $stage ->
       *[none] برج من قرص واحد لا يحتاج إلى استدعاء آخر، فينتقل القرص { $disc } من { $from } إلى { $to }.
        [park] مرحلة وضع { $part } جانبًا على { $partTo }: برج من قرص واحد لا يحتاج إلى استدعاء آخر، فينتقل القرص { $disc } من { $from } إلى { $to }.
        [carry] مرحلة نقل { $part } إلى العمود { $partTo } بثلاثة أعمدة: برج من قرص واحد لا يحتاج إلى استدعاء آخر، فينتقل القرص { $disc } من { $from } إلى { $to }.
        [fetch] مرحلة إحضار { $part } من العمود { $partFrom }: برج من قرص واحد لا يحتاج إلى استدعاء آخر، فينتقل القرص { $disc } من { $from } إلى { $to }.
    }
why-halfway = النقل من { $from } إلى { $goal } ممنوع، فينتقل القرص { $disc } في طريقه من { $from } إلى { $to }.
why-onward = الطريق مفتوح، فينتقل القرص { $disc } من { $from } إلى { $to } ليكمل رحلته التي بدأت من { $start }.
why-parity-start =
    { $odd ->
        [true] عدد الأقراص فردي، لذلك سيدور القرص 1 من { $first } إلى { $second } إلى { $third } إلى { $first }.
       *[false] عدد الأقراص زوجي، لذلك سيدور القرص 1 من { $first } إلى { $second } إلى { $third } إلى { $first }.
    }
why-parity-odd-move = في النقلات الفردية يدور القرص 1 خطوة واحدة، فينتقل من { $from } إلى { $to }.
why-parity-even-move = في النقلات الزوجية يستريح القرص 1، فلا تبقى إلا نقلة واحدة: ينتقل القرص { $disc } من { $from } إلى { $to }.
why-pairs-start = تتناوب أزواج الأعمدة، بدءًا بالعمودين { $pair }.
why-pairs = الدور للعمودين { $pair }، ولا يُسمح بينهما إلا بنقلة واحدة: ينتقل القرص { $disc } من { $from } إلى { $to }.
why-binary-start = نعدّ النقلات بالنظام الثنائي: موضع أول 1 من اليمين يدلّنا على القرص الذي ننقله.
why-binary = حين نكتب { $made } بالنظام الثنائي، يكون أول 1 من اليمين هو البت رقم { $disc }، وهو أيضًا البت الذي يتغير في ترميز غراي، فينتقل القرص { $disc } من { $from } إلى { $to }.
why-search-start = لا توجد طريقة تناسب هذا اللغز، لذلك وجد برنامج الحل مسارًا لا يوجد أقصر منه.
why-search = يبيّن برنامج الحل أننا نقترب من الهدف نقلة واحدة إذا انتقل القرص { $disc } من { $from } إلى { $to }.

code-title = الشيفرة
code-language = لغة البرمجة
code-language-option =
    { $language ->
       *[pseudocode] شيفرة وصفية
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = الحالة الأساسية
code-base-option = التوقف عند { "\u2066" }n = { $discs }{ "\u2069" }
code-copy = نسخ
code-copied = تم نسخ برنامج كامل.
# Pseudocode runs from right to left, and so do its arrows.
code-classic =
    برج(n، مصدر، وجهة، مساعد):
      إذا كان { "\u2066" }n = { $base }{ "\u2069" }:
        انقل 1: مصدر ← وجهة
        ارجع
      برج(n−1، مصدر، مساعد، وجهة)
      انقل n: مصدر ← وجهة
      برج(n−1، مساعد، وجهة، مصدر)
code-restricted =
    برج(n، مصدر، وجهة، مساعد):
      إذا جاز مصدر ← وجهة:
        الباقي(مصدر، مساعد)
        انقل n: مصدر ← وجهة
        الباقي(مساعد، وجهة)
      وإلا:
        الباقي(مصدر، وجهة)
        انقل n: مصدر ← مساعد
        الباقي(وجهة، مصدر)
        انقل n: مساعد ← وجهة
        الباقي(مصدر، وجهة)
      ارجع
    الباقي(أ، ب):
      إذا كان n > 1: برج(n−1، أ، ب)
code-frame-stewart =
    أربعة(أقراص، مصدر، وجهة):
      إذا كان قرصًا واحدًا: انقله؛ ارجع
      قسّمها: قمة وقاعدة
      أربعة(قمة، مصدر، مساعد)
      ثلاثة(قاعدة، مصدر، وجهة)
      أربعة(قمة، مساعد، وجهة)
    ثلاثة(أقراص، مصدر، وجهة):
      إذا كان قرصًا واحدًا: انقله؛ ارجع
      ثلاثة(الصغرى، مصدر، مساعد)
      انقل الأكبر: مصدر ← وجهة
      ثلاثة(الصغرى، مساعد، وجهة)
code-keywords = إذا, وإلا, ارجع
code-current-line = (السطر الحالي)
stack-title = مكدّس الاستدعاءات
stack-call-tower = برج({ $base }، { $from }، { $to }، { $via })
stack-call-three = ثلاثة({ $discs }، { $from }، { $to })
stack-call-four = أربعة({ $discs }، { $from }، { $to })
stack-call-aloud =
    { $count ->
        [0] لا أقراص من { $from } إلى { $to }:
        [1] القرص { $top } من { $from } إلى { $to }:
        [2] القرصان { $top } و{ $base } من { $from } إلى { $to }:
       *[other] الأقراص من { $top } إلى { $base }، من العمود { $from } إلى { $to }:
    }
stack-state =
    { $state ->
       *[waiting] يتابع بعد السطر { $line }
        [running] يعمل
        [returning] يعود
    }
tree-title = شجرة الاستدعاءات
tree-state =
    { $state ->
       *[finished] انتهى
        [running] يعمل
        [waiting] ينتظر
    }
tree-name = الاستدعاءات المرسومة، بدءًا بالذي ينقل القرص { $disc }: انتهى منها { $finished }، ويعمل { $running }، وينتظر { $waiting }.

parity-circuit = يدور القرص 1 من { $first } إلى { $second } إلى { $third } إلى { $first }.
parity-odd-moves =
    { $odd ->
        [true] النقلات الفردية: يدور القرص 1 خطوة واحدة في الاتجاه { $first } → { $second } → { $third } → { $first }، لأن عدد الأقراص فردي.
       *[false] النقلات الفردية: يدور القرص 1 خطوة واحدة في الاتجاه { $first } → { $second } → { $third } → { $first }، لأن عدد الأقراص زوجي.
    }
parity-even-moves = النقلات الزوجية: نلعب النقلة الوحيدة المسموح بها دون تحريك القرص 1.
parity-otherwise =
    { $odd ->
        [true] لو كان عدد الأقراص زوجيًا لدار في الاتجاه المعاكس.
       *[false] لو كان عدد الأقراص فرديًا لدار في الاتجاه المعاكس.
    }
pairs-rule =
    نأخذ الأزواج بهذا الترتيب، مرة بعد مرة، ونلعب في كل زوج النقلة الوحيدة المسموح بها. { $odd ->
        [true] إذا كان عدد الأقراص زوجيًا، يتبادل أول زوجين مكانيهما.
       *[false] إذا كان عدد الأقراص فرديًا، يتبادل أول زوجين مكانيهما.
    }
binary-rule = كل بت يمثّل قرصًا، والقرص 1 على اليمين. القرص الذي ننقله يدل عليه أول 1 من اليمين في رقم النقلة. وفي ترميز غراي، يدل عليه البت الوحيد الذي يتغير.
binary-pegs = الأعمدة
binary-peg-rule = نأخذ القيمة المنزلية لأول 1 من اليمين، فنطرحها من رقم النقلة مرة، ونضيفها إليه مرة. ثم نقسم كل ناتج على 3. الباقي 0 يعني { $first }، والباقي 1 يعني { $second }، والباقي 2 يعني { $third }.
binary-from = { "\u2066" }{ $made } − { $bit } = { $sum }{ "\u2069" }، والباقي { $remainder }: من { $peg }
binary-to = { "\u2066" }{ $made } + { $bit } = { $sum }{ "\u2069" }، والباقي { $remainder }: إلى { $peg }
binary-next = رقم النقلة التالية، بالنظام الثنائي
binary-row =
    { $row ->
       *[binary] رقم النقلة، بالنظام الثنائي
        [grayBefore] ترميز غراي للنقلة السابقة
        [gray] ترميز غراي لهذه النقلة
    }
binary-marked = { $bits }؛ العلامة على البت رقم { $disc } من اليمين
