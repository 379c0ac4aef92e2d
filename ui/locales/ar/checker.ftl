checker-about = يمكنك لصق النقلات كما طبعها البرنامج، بأي لغة أو تنسيق. ولا داعي لحذف رسائل الإدخال والمجاميع. ولفحص صف كامل، يمكنك اختيار ملفاته. ويمكن أيضًا أن تكون برامج Python، أو ملف zip يضمها.
checker-list = قائمة النقلات
checker-example =
    نقل القرص 1 من A إلى C
    نقل القرص 2 من A إلى B
    …
checker-pasted =
    تم لصق { $lines ->
        [zero] { $lines } سطر
        [one] سطر واحد
        [two] سطرين
        [few] { $lines } أسطر
        [many] { $lines } سطرًا
       *[other] { $lines } سطر
    }.
    القائمة أطول من أن تُعرض،
    لكنها جاهزة للفحص.
checker-code = رمز اللغز (اختياري)
checker-options = خيارات القراءة
checker-peg-names = أسماء الأعمدة
checker-peg-names-example = أحمر، أخضر، أزرق
checker-destination-first = الوجهة أولًا
checker-last = فحص القائمة الأخيرة
checker-check = فحص
checker-unopened = تعذّرت قراءة هذا الملف. إن كان مجلدًا، فيُرجى اختيار الملفات التي فيه.
checker-too-large = هذا يتجاوز الحد هنا، وهو { $megabytes } ميغابايت. الأمر «hanoi check» يقبل قوائم أطول.
checker-position =
    { $grade ->
       *[illegal] الوضع قبل تلك النقلة
        [unfinished] الوضع عند التوقف
    }
checker-task = أساس الفحص
checker-discs = الأقراص
checker-from = من
checker-to = إلى
checker-from-peg = من { $peg }
checker-to-peg = إلى { $peg }
checker-read = كيف قُرئ النص
checker-read-marked = الأسطر المميزة قُرئت على أنها نقلات.
checker-read-part = هذه الأسطر من { $first } إلى { $last } من أصل { $lines }.
checker-taken = نقلة:
checker-replay = إعادة العرض والمراجعة
checker-replay-unplayable = لا يمكن إعادة عرضها.
checker-replay-too-long =
    { $most ->
        [zero] لا يمكن إعادة عرضها: الحد الأقصى { $most } نقلة.
        [one] لا يمكن إعادة عرضها: الحد الأقصى نقلة واحدة.
        [two] لا يمكن إعادة عرضها: الحد الأقصى نقلتان.
        [few] لا يمكن إعادة عرضها: الحد الأقصى { $most } نقلات.
        [many] لا يمكن إعادة عرضها: الحد الأقصى { $most } نقلة.
       *[other] لا يمكن إعادة عرضها: الحد الأقصى { $most } نقلة.
    }
checker-replay-stops = يتوقف العرض بعد النقلة { $count }.

class-choose = اختيار ملفات
class-limits =
    { $files ->
        [zero] أو إفلاتها هنا: حتى { $files } ملف، بحد { $megabytes } ميغابايت للملف.
        [one] أو إفلاتها هنا: حتى ملف واحد، بحد { $megabytes } ميغابايت للملف.
        [two] أو إفلاتها هنا: حتى ملفين، بحد { $megabytes } ميغابايت للملف.
        [few] أو إفلاتها هنا: حتى { $files } ملفات، بحد { $megabytes } ميغابايت للملف.
        [many] أو إفلاتها هنا: حتى { $files } ملفًا، بحد { $megabytes } ميغابايت للملف.
       *[other] أو إفلاتها هنا: حتى { $files } ملف، بحد { $megabytes } ميغابايت للملف.
    }
class-too-many =
    { $files ->
        [zero] هذا يتجاوز الحد هنا، وهو { $files } ملف. الأمر «hanoi check» يقبل أي عدد.
        [one] هذا يتجاوز الحد هنا، وهو ملف واحد. الأمر «hanoi check» يقبل أي عدد.
        [two] هذا يتجاوز الحد هنا، وهو ملفان. الأمر «hanoi check» يقبل أي عدد.
        [few] هذا يتجاوز الحد هنا، وهو { $files } ملفات. الأمر «hanoi check» يقبل أي عدد.
        [many] هذا يتجاوز الحد هنا، وهو { $files } ملفًا. الأمر «hanoi check» يقبل أي عدد.
       *[other] هذا يتجاوز الحد هنا، وهو { $files } ملف. الأمر «hanoi check» يقبل أي عدد.
    }
class-check =
    { $files ->
        [zero] فحص { $files } ملف
        [one] فحص ملف واحد
        [two] فحص ملفين
        [few] فحص { $files } ملفات
        [many] فحص { $files } ملفًا
       *[other] فحص { $files } ملف
    }
class-progress = جارٍ فحص الملف { $number } من { $files }
class-summary =
    { $files ->
        [zero] { $files } ملف
        [one] ملف واحد
        [two] ملفان
        [few] { $files } ملفات
        [many] { $files } ملفًا
       *[other] { $files } ملف
    }. حل أمثل: { $optimal }، حل صحيح: { $solved }، غير مكتمل: { $unfinished }، مخالف للقواعد: { $illegal }، غير مقروء: { $unreadable }.
class-task =
    أساس الفحص: { $discs ->
        [zero] { $discs } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $discs } أقراص
        [many] { $discs } قرصًا
       *[other] { $discs } قرص
    } من { $from } إلى { $to }.
class-zip =
    { $fault ->
       *[tooLarge] محتوى «{ $name }» يتجاوز الحد، وهو { $files } ملف أو { $megabytes } ميغابايت.
        [damaged] الملف «{ $name }» تالف، أو له كلمة مرور، أو ليس ملف zip.
    }
class-no-files = لا توجد فيه أي ملفات.
class-caption = يمكنك اختيار اسم ملف لرؤية تفاصيله وإعادة عرضه.
class-file = الملف
class-verdict = الحكم
class-export = تصدير CSV
class-remove = إزالة الملفات

verdict =
    { $grade ->
       *[optimal] حل أمثل
        [solved] حل صحيح
        [unfinished] غير مكتمل
        [illegal] مخالف للقواعد
    }: { $discs ->
        [zero] { $discs } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $discs } أقراص
        [many] { $discs } قرصًا
       *[other] { $discs } قرص
    } من { $from } إلى { $to }.
verdict-optimal =
    { $moves ->
        [zero] { $moves } نقلة. لا يمكن الحل بأقل من ذلك.
        [one] نقلة واحدة. لا يمكن الحل بأقل من ذلك.
        [two] نقلتان. لا يمكن الحل بأقل من ذلك.
        [few] { $moves } نقلات. لا يمكن الحل بأقل من ذلك.
        [many] { $moves } نقلة. لا يمكن الحل بأقل من ذلك.
       *[other] { $moves } نقلة. لا يمكن الحل بأقل من ذلك.
    }
verdict-solved =
    { $moves ->
        [zero] { $moves } نقلة، بزيادة { $over } على أقل عدد ممكن، وهو { $par }.
        [one] نقلة واحدة، بزيادة { $over } على أقل عدد ممكن، وهو { $par }.
        [two] نقلتان، بزيادة { $over } على أقل عدد ممكن، وهو { $par }.
        [few] { $moves } نقلات، بزيادة { $over } على أقل عدد ممكن، وهو { $par }.
        [many] { $moves } نقلة، بزيادة { $over } على أقل عدد ممكن، وهو { $par }.
       *[other] { $moves } نقلة، بزيادة { $over } على أقل عدد ممكن، وهو { $par }.
    }
verdict-unfinished =
    { $moves ->
        [zero] { $moves } نقلة بلا أي مخالفة، وأقل عدد ممكن هو { $par }.
        [one] نقلة واحدة بلا أي مخالفة، وأقل عدد ممكن هو { $par }.
        [two] نقلتان بلا أي مخالفة، وأقل عدد ممكن هو { $par }.
        [few] { $moves } نقلات بلا أي مخالفة، وأقل عدد ممكن هو { $par }.
        [many] { $moves } نقلة بلا أي مخالفة، وأقل عدد ممكن هو { $par }.
       *[other] { $moves } نقلة بلا أي مخالفة، وأقل عدد ممكن هو { $par }.
    }
verdict-other-size =
    القائمة تحل لغزًا فيه { $discs ->
        [zero] { $discs } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $discs } أقراص
        [many] { $discs } قرصًا
       *[other] { $discs } قرص
    }، لا { $wanted }.
verdict-assumes-order = هذا على افتراض أن كل نقلة تذكر وجهتها أولًا.

mistake =
    { $mistake ->
       *[movesReversed] السبب المرجّح: المصدر والوجهة معكوسان في كل نقلة، ولو بُدّلا لصحّت القائمة. يجب أن يُطبع أولًا العمود الذي يغادره القرص، أو يمكنك تفعيل «الوجهة أولًا» في «خيارات القراءة».
        [endsSwapped] السبب المرجّح: المصدر والوجهة معكوسان في أول استدعاء للدالة، فهي تنقل البرج من الهدف إلى البداية. يجب تبديل هذين الوسيطين.
        [spareAndGoalSwapped] السبب المرجّح: العمود المساعد والهدف معكوسان، فينتهي البرج على العمود المساعد. يجب التحقق من ترتيب الوسائط في أول استدعاء للدالة.
        [firstCallPegs] السبب المرجّح: أعمدة الاستدعاء الذاتي الأول غير صحيحة. يجب أن ينقل الأقراص الأصغر من المصدر إلى العمود المساعد.
        [secondCallPegs] السبب المرجّح: أعمدة الاستدعاء الذاتي الثاني غير صحيحة. يجب أن ينقل الأقراص الأصغر من العمود المساعد إلى الوجهة.
        [moveBeforeCalls] السبب المرجّح: تُطبع النقلة قبل الاستدعاءين الذاتيين. يجب طباعتها بينهما.
        [moveAfterCalls] السبب المرجّح: تُطبع النقلة بعد الاستدعاءين الذاتيين. يجب طباعتها بينهما.
        [firstCallMissing] السبب المرجّح: الاستدعاء الذاتي الأول مفقود. يجب نقل الأقراص الأصغر إلى العمود المساعد قبل النقلة.
        [secondCallMissing] السبب المرجّح: الاستدعاء الذاتي الثاني مفقود. يجب إحضار الأقراص الأصغر من العمود المساعد بعد النقلة.
        [emptyBaseCase] السبب المرجّح: الحالة الأساسية لا تنقل شيئًا. عند قرص واحد، يجب طباعة نقلته قبل العودة.
        [baseCaseTooDeep] السبب المرجّح: الحالة الأساسية أعمق من اللازم بمستوى واحد. حين لا تبقى أقراص، يجب العودة دون طباعة نقلة.
        [oneDiscTooFew] السبب المرجّح: الأقراص التي ينقلها البرنامج أقل من المطلوب بواحد. يجب التحقق من العدد في أول استدعاء للدالة.
    }

fault-empty-peg = السطر { $line }، النقلة { $number }: العمود { $peg } فارغ.
fault-onto-smaller = السطر { $line }، النقلة { $number }: لا يمكن وضع القرص { $disc } فوق القرص { $smaller } الأصغر منه.
fault-forbidden = السطر { $line }، النقلة { $number }: القواعد لا تسمح بالنقل من { $from } إلى { $to }.
fault-wrong-disc = السطر { $line }، النقلة { $number }: أعلى قرص على العمود { $peg } هو { $top }، وليس { $named }.
fault-detour = أول هفوة في السطر { $line }، النقلة { $number }: الأفضل نقل القرص { $disc } من { $from } إلى { $to }.
fault-past-goal = أول هفوة في السطر { $line }، النقلة { $number }: كان الهدف قد تحقق قبلها.

assumed-title = الافتراضات
assumed-aloud = الافتراضات:
assumed-peg-names = الأعمدة { $names } هي على الترتيب { $pegs }.
assumed-four-pegs = توجد أربعة أعمدة.
assumed-destination-first = كل نقلة تذكر وجهتها أولًا.
assumed-discs =
    { $count ->
        [zero] في اللغز { $count } قرص.
        [one] في اللغز قرص واحد.
        [two] في اللغز قرصان.
        [few] في اللغز { $count } أقراص.
        [many] في اللغز { $count } قرصًا.
       *[other] في اللغز { $count } قرص.
    }
assumed-disc-names = الأقراص، بدءًا من الأصغر، هي { $names }.
assumed-not-a-disc = العدد { $text } المتكرر في كل نقلة ليس رقم قرصها.
assumed-start-tower = البداية برج على { $peg }.
assumed-start-board = البداية هي اللوحة الأولى، { $position }.
assumed-goal-tower = الهدف برج على { $peg }.
assumed-first-move = النقلة الأولى في السطر { $line }.
assumed-last-move = النقلة الأخيرة في السطر { $line }.
assumed-skipped =
    { $count ->
        [1] النص الآخر في السطر { $lines } ليس نقلة.
        [2] النص الآخر في السطرين { $lines } ليس نقلة.
       *[other] النص الآخر في الأسطر { $lines } ليس نقلة.
    }
assumed-skipped-and-more =
    { $count ->
        [1] النص الآخر في السطر { $lines } وغيره ليس نقلة.
        [2] النص الآخر في السطرين { $lines } وغيرهما ليس نقلة.
       *[other] النص الآخر في الأسطر { $lines } وغيرها ليس نقلة.
    }

unreadable-on-line = السطر { $line }: { $cause }
unreadable-too-large = القائمة كبيرة جدًا.
unreadable-no-moves = لم نجد أي نقلة. يجب أن تذكر كل نقلة عمودين، مثل «{ "\u2066" }A -> C{ "\u2069" }» أو «{ "\u2066" }1 3{ "\u2069" }».
unreadable-too-few-moves = لا يمكن تمييز النقلات من النص حولها. يمكنك كتابة كل نقلة مثل «{ "\u2066" }A -> C{ "\u2069" }».
unreadable-unlike-move = النص «{ $text }» ليس مكتوبًا مثل بقية النقلات. يمكنك كتابته مثلها أو حذفه.
unreadable-unlike-board = اللوحة «{ $text }» لا تنتج عن نقل قرص واحد في اللوحة التي قبلها.
unreadable-several-runs = تبدأ هنا قائمة ثانية. يمكنك فحص كل قائمة وحدها، أو تفعيل «فحص القائمة الأخيرة» في «خيارات القراءة».
unreadable-unordered-pegs = لا يمكن معرفة العمود المقصود بكل من { $names }. يُرجى كتابتها بالترتيب في «أسماء الأعمدة» ضمن «خيارات القراءة».
unreadable-bad-peg-names = تحتاج خانة «أسماء الأعمدة» إلى ثلاثة أسماء مختلفة أو أربعة، بينها فواصل، مثل «أحمر، أخضر، أزرق».
unreadable-stray-text = النص «{ $text }» ليس مكتوبًا مثل النقلات حوله. إن كان يفصل بين قائمتين، فيمكنك تفعيل «فحص القائمة الأخيرة» في «خيارات القراءة».
unreadable-disc-count =
    { $count ->
        [zero] لا يوجد لغز فيه { $count } قرص.
        [one] لا يوجد لغز فيه قرص واحد.
        [two] لا يوجد لغز فيه قرصان.
        [few] لا يوجد لغز فيه { $count } أقراص.
        [many] لا يوجد لغز فيه { $count } قرصًا.
       *[other] لا يوجد لغز فيه { $count } قرص.
    }
unreadable-mismatch = تختلف القائمة عن اللغز في الأقراص أو في الأعمدة.
unreadable-past-limit =
    { $limit ->
        [zero] القرص { $disc } ليس في مكانه، لكن الحد الأقصى لهذا النوع من ألغاز الأعمدة الأربعة { $limit } قرص.
        [one] القرص { $disc } ليس في مكانه، لكن الحد الأقصى لهذا النوع من ألغاز الأعمدة الأربعة قرص واحد.
        [two] القرص { $disc } ليس في مكانه، لكن الحد الأقصى لهذا النوع من ألغاز الأعمدة الأربعة قرصان.
        [few] القرص { $disc } ليس في مكانه، لكن الحد الأقصى لهذا النوع من ألغاز الأعمدة الأربعة { $limit } أقراص.
        [many] القرص { $disc } ليس في مكانه، لكن الحد الأقصى لهذا النوع من ألغاز الأعمدة الأربعة { $limit } قرصًا.
       *[other] القرص { $disc } ليس في مكانه، لكن الحد الأقصى لهذا النوع من ألغاز الأعمدة الأربعة { $limit } قرص.
    }
unreadable-not-text = هذا ليس نصًا عاديًا بترميز UTF-8 أو UTF-16. يجب حفظه نصًا عاديًا بترميز UTF-8.
unreadable-long-gap = يبدأ هنا نص طويل جدًا بلا أي نقلة. يجب حذفه.
unreadable-too-deep = مستويات JSON كثيرة جدًا. يكفي إدخال قائمة النقلات منه.
unreadable-other-pegs =
    القائمة تنقل برجًا فيه { $discs ->
        [zero] { $discs } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $discs } أقراص
        [many] { $discs } قرصًا
       *[other] { $discs } قرص
    } من { $from } إلى { $to }، ولا شيء يدل على أن هذا هو المطلوب.
unreadable-choose-pegs = إن كان كذلك، فيمكنك اختيار «من { $from }» و«إلى { $to }».
unreadable-crash = النص «{ $text }» يدل على أن البرنامج تعطّل، فقد تكون القائمة ناقصة. يجب تشغيله من جديد.
unreadable-false-count = النص «{ $text }» يذكر عددًا لا يطابق النقلات. يجب تصحيح العدد أو النقلات.
unreadable-false-board = النقلة الأولى غير ممكنة في الوضع الذي يسبقها. يجب حذف هذا الوضع أو تصحيحه.
unreadable-runs-together = يبدو أن قائمة ثانية تبدأ هنا بلا فاصل. يمكنك فحص كل قائمة وحدها.
unreadable-no-common-size = لا يوجد عدد أقراص يظهر في أكثر من نصف الملفات. يمكنك اختياره في «أساس الفحص».
sheet-export = تصدير إلى جدول بيانات
sheet-name =
    { $sheet ->
       *[class] الصف
        [details] التفاصيل
    }
