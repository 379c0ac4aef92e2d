workshop-invitation = كتابته بنفسك
workshop-exercise = التمرين
workshop-title =
    { $exercise ->
       *[order] ترتيب الأسطر
        [arguments] اختيار الأعمدة
        [tower] نقل برج
        [adjacent] بين المتجاورين فقط
        [cyclic] في دائرة
        [loop] بلا استدعاء ذاتي
        [gather] جمع الأقراص
        [reve] أربعة أعمدة
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (ناجح)
workshop-task =
    { $exercise ->
       *[order] المطلوب ترتيب الأسطر الأربعة لنقل n من الأقراص من src إلى dst. يمكنك سحب سطر، أو اختياره ثم اختيار مكانه الجديد.
        [arguments] المطلوب اختيار أعمدة كل استدعاء لنقل n من الأقراص من src إلى dst.
        [tower] المطلوب نقل n من الأقراص من src إلى dst، باستدعاء { "\u2066move(disc,\u00A0src,\u00A0dst)\u2069" } لكل نقلة. القرص 1 هو الأصغر، والأعمدة هي { "\u2066" }"A", "B", "C"{ "\u2069" }.
        [adjacent] المطلوب نقل n من الأقراص من src إلى dst بأقل عدد من استدعاءات { "\u2066move(disc,\u00A0src,\u00A0dst)\u2069" }. كل نقلة تبدأ من العمود الأوسط via أو تنتهي إليه.
        [cyclic] المطلوب نقل n من الأقراص من src إلى dst بأقل عدد من استدعاءات { "\u2066move(disc,\u00A0src,\u00A0dst)\u2069" }. الدوران في اتجاه واحد فقط: { "\u2066" }src → via → dst → src{ "\u2069" }.
        [loop] المطلوب نقل n من الأقراص من src إلى dst باستخدام { "\u2066move(disc,\u00A0src,\u00A0dst)\u2069" }. لا يجوز لدالة أن تستدعي نفسها.
        [gather] المطلوب جمع كل الأقراص على dst بأقل عدد من استدعاءات { "\u2066move(disc,\u00A0src,\u00A0dst)\u2069" }. في القائمة pegs عمود كل قرص، بدءًا من الأصغر.
        [reve] المطلوب نقل n من الأقراص من src إلى dst بأقل عدد من استدعاءات { "\u2066move(disc,\u00A0src,\u00A0dst)\u2069" }. هناك عمودان مساعدان، هما via1 وvia2.
    }
workshop-hints = التلميحات
workshop-hint-1 =
    { $exercise ->
       *[order] أي سطر يجب أن يعمل أولًا كي تنتهي الاستدعاءات؟
        [arguments] البداية من move: من أين يخرج القرص n، وإلى أين يجب أن يصل؟
        [tower] لنفترض أن نقل الأقراص الأصغر معروف. ما الذي يجب أن يحدث قبل أن يتحرك القرص n؟
        [adjacent] لا يمكن للقرص n أن يذهب مباشرة إلى dst. كم نقلة يحتاج؟
        [cyclic] من src إلى dst خطوتان على الدائرة، ومن src إلى via خطوة واحدة.
        [loop] تفيد مراقبة القرص 1 وحده في الدرس. كم مرة يتحرك؟
        [gather] البداية من القرص الأكبر. إن كان على dst أصلًا، فما الذي يبقى؟
        [reve] يمكن ركن بعض الأقراص الصغرى على عمود مساعد. كم عمودًا يبقى للباقي؟
    }
workshop-hint-2 =
    { $exercise ->
       *[order] لا يتحرك القرص n إلا حين تبتعد الأقراص الأصغر عن طريقه.
        [arguments] يجب أن تنتظر الأقراص الأصغر على العمود الذي لا يستعمله القرص n.
        [tower] حين تكون n صفرًا فلا شيء يُفعل. يجب ذكر ذلك أولًا، وإلا لن تنتهي الاستدعاءات.
        [adjacent] قبل كل نقلة للقرص n، يجب أن تكون الأقراص الأصغر كلها على العمود الذي لا يستعمله.
        [cyclic] هاتان مهمتان مختلفتان. يمكن كتابة دالة لكل منهما، تستدعي إحداهما الأخرى.
        [loop] يدور القرص 1 دائمًا في الاتجاه نفسه، ويتوقف الاتجاه على كون n فرديًا أو زوجيًا.
        [gather] وإن لم يكن، فيجب أن تجتمع الأقراص الأصغر أولًا على العمود الثالث.
        [reve] يتحرك الباقي كما على ثلاثة أعمدة، ثم تلحق به الأقراص المركونة باستخدام الأربعة.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] تذهب الأقراص الأصغر إلى via أولًا، وتغادره آخرًا.
        [arguments] ترتيب الأعمدة في كل استدعاء هو: من أين، وإلى أين، ثم العمود الباقي.
        [tower] تنتقل الأقراص الأصغر مرتين: إلى العمود المساعد، ثم فوق القرص n. أي عمود هو المساعد في كل مرة؟
        [adjacent] إذن تعبر الأقراص الأصغر من طرف إلى طرف ثلاث مرات.
        [cyclic] في كل مهمة: أين يجب أن تكون الأقراص الأصغر عند كل خطوة للقرص n، وكم خطوة يبعد ذلك؟
        [loop] بين كل نقلتين للقرص 1 نقلة مسموحة واحدة أخرى. تساعد قائمة لكل عمود على إيجادها.
        [gather] بعد ذلك تصير الأقراص الأصغر برجًا. يجب تتبع مكان كل قرص مع كل نقلة.
        [reve] ركن النصف ليس الأفضل دائمًا. يمكن عدّ النقلات لكل اختيار، وحفظ الأعداد.
    }
workshop-program = برنامجك
workshop-editor-how = مفتاح Tab يخرج من المحرر. ومفتاح Control مع قوس مربع يغيّر الإزاحة، ومع Enter يشغّل البرنامج.
workshop-order-how = السهمان إلى الأعلى والأسفل يحركان هذا السطر.
workshop-argument =
    السطر { $line }، العمود في موضع { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = زيادة الإزاحة
workshop-outdent = إنقاص الإزاحة
workshop-too-long = الحد الأقصى لطول البرنامج { $most } حرف، لذلك لم يُضف هذا.
workshop-start-again = البدء من جديد
workshop-started-again = بدأ التمرين من جديد. يمكنك استعادة برنامجك.
workshop-take-back = استعادة برنامجي
workshop-run = تشغيل
workshop-stop = إيقاف
workshop-running = قيد التشغيل…
workshop-stopped = توقف التشغيل.
workshop-downloading = جارٍ تنزيل Python. بعد ذلك يعمل دون اتصال.
workshop-unavailable = تعذّر تشغيل البرنامج. يحتاج Python إلى اتصال في المرة الأولى، وإلى متصفح حديث. يمكنك المحاولة مرة أخرى.
workshop-next = التمرين التالي
workshop-passed = ناجح: أقل عدد من النقلات في كل مرة، حتى { $most } أقراص.
workshop-fails-with =
    يفشل في حالة فيها { $discs ->
        [zero] { $discs } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $discs } أقراص
        [many] { $discs } قرصًا
       *[other] { $discs } قرص
    }.
failure-onto-smaller = السطر { $line } يضع القرص { $disc } فوق القرص { $smaller }.
failure-buried = السطر { $line } يسحب القرص { $disc } من تحت القرص { $top }.
failure-elsewhere = السطر { $line } يأخذ القرص { $disc } من { $from }، وهو ليس هناك.
failure-empty-peg = السطر { $line } يأخذ قرصًا من { $from }، وهو فارغ.
failure-forbidden = السطر { $line } ينقل من { $from } إلى { $to }، والقواعد لا تسمح بذلك.
failure-not-a-move = السطر { $line } يستدعي { "\u2066" }move({ $text }){ "\u2069" }، ولا يوجد قرص أو عمود كهذا.
failure-no-moves = لا يقوم بأي نقلة.
failure-unfinished = ينتهي والقرص { $disc } على { $from }، لا على { $to }.
failure-longer = نقلاته مسموحة، لكن عددها { $moves }، وأقل عدد ممكن هو { $par }.
failure-recursive = السطر { $line } يستدعي دالة ما زالت تعمل، وهذا استدعاء ذاتي.
failure-blank = في السطر { $line } عمود لم يُختر بعد.
failure-error = يتوقف Python عند السطر { $line }. { $text }
failure-call = لا يستطيع Python تنفيذ الاستدعاء { $call }. { $text }
failure-unread = لا يستدعي move أبدًا، وما يطبعه لا يُقرأ على أنه نقلات: «{ $text }».
failure-too-many-lines = لم ينتهِ خلال 100,000 خطوة، وكان عند السطر { $line }.
failure-too-deep = الاستدعاء الذاتي لا يتوقف: السطر { $line } يستدعي بلا نهاية.
failure-too-much-output = طبع أكثر من الحد، وهو 200,000 حرف.
failure-too-much-memory = احتاج إلى ذاكرة أكثر من الحد، وهو 256 ميغابايت.
failure-too-slow = لم ينتهِ خلال { $seconds } ثوانٍ.
failure-crashed = تسبب في توقف Python نفسه.
workshop-mistake =
    { $mistake ->
       *[movesReversed] المصدر والوجهة معكوسان في كل نقلة.
        [endsSwapped] يذهب البرج من الهدف إلى البداية: هذان العمودان معكوسان.
        [spareAndGoalSwapped] العمود المساعد والهدف معكوسان، فينتهي البرج على المساعد.
        [firstCallPegs] أعمدة الاستدعاء الذاتي الأول خاطئة. أين يجب أن تنتظر الأقراص الأصغر؟
        [secondCallPegs] أعمدة الاستدعاء الذاتي الثاني خاطئة. أين الأقراص الأصغر الآن، وإلى أين يجب أن تذهب؟
        [moveBeforeCalls] النقلة تأتي قبل الاستدعاءين. ما الذي يجب أن يحدث قبل أن يتحرك هذا القرص؟
        [moveAfterCalls] النقلة تأتي بعد الاستدعاءين. متى يكون هذا القرص حرًا؟
        [firstCallMissing] الاستدعاء الذاتي الأول مفقود، فما زالت الأقراص الأصغر في الطريق.
        [secondCallMissing] الاستدعاء الذاتي الثاني مفقود، فتبقى الأقراص الأصغر على العمود المساعد.
        [emptyBaseCase] الحالة الأساسية لا تنقل شيئًا، فلا يتحرك القرص 1 أبدًا.
        [baseCaseTooDeep] الحالة الأساسية أعمق بمستوى: لا يوجد قرص 0.
        [oneDiscTooFew] ينقل البرنامج أقراصًا أقل من المطلوب بواحد.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] الحالة الأساسية مفقودة، أو لا يصل إليها البرنامج. متى لا يبقى شيء يُفعل؟
        [pegsWrittenIn] يقوم بالنقلات نفسها أيًا كانت الأعمدة. يجب استخدام الوسائط لا الحروف.
        [movesWrittenOut] يقوم بالنقلات نفسها مع أي عدد من الأقراص. يجب أن تُستنتج النقلات من الوسائط.
    }
workshop-watch = مشاهدة
workshop-line = السطر { $line }
workshop-line-aloud = السطر { $line }: { $code }
workshop-move-aloud = النقلة { $number }: القرص { $disc } من { $from } إلى { $to }.
workshop-printed = ما طبعه البرنامج
workshop-back = العودة إلى الصف
workshop-visiting = يمكنك تعديل هذه النسخة وتشغيلها. لا يُحفظ شيء هنا، وتبقى برامجك كما هي.
marks-way-own =
    { $way ->
       *[call] استدعاء من اختياري
        [script] برنامج يقرأ n
    }
marks-call = الاستدعاء
marks-own-about = يجب أن ينتقل البرج من العمود الأول إلى الأخير، مثل من A إلى C أو من 1 إلى 3. ويجوز طبع النقلات.
marks-again = التصحيح من جديد
marks-progress = صُحّح { $number } من { $files }.
marks-summary =
    { $files ->
        [zero] { $files } ملف
        [one] ملف واحد
        [two] ملفان
        [few] { $files } ملفات
        [many] { $files } ملفًا
       *[other] { $files } ملف
    }. الناجحة { $passed }، وغير الناجحة { $failed }، وغير المقروءة { $unreadable }.
marks-caption = اختيار اسم ملف يفتحه في الورشة.
marks-skip =
    { $skip ->
       *[notPython] هذا ليس ملف Python، لذلك لم يُشغَّل.
        [tooLong] يتجاوز الحد، وهو { $most } حرف، لذلك لم يُشغَّل.
        [unopened] تعذّرت قراءة هذا الملف.
    }
workshop-finish = إنهاء
workshop-no-python = حُفظ هذا الملف من دون بايثون، لأن واجبه لا يحتاج إليه.
