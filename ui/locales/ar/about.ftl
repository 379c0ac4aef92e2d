time-span =
    { $unit ->
       *[second]
            { $amount ->
                [zero] { $amount } ثانية
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $amount } ثوانٍ
                [many] { $amount } ثانية
               *[other] { $amount } ثانية
            }
        [minute]
            { $amount ->
                [zero] { $amount } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتان
                [few] { $amount } دقائق
                [many] { $amount } دقيقة
               *[other] { $amount } دقيقة
            }
        [hour]
            { $amount ->
                [zero] { $amount } ساعة
                [one] ساعة واحدة
                [two] ساعتان
                [few] { $amount } ساعات
                [many] { $amount } ساعة
               *[other] { $amount } ساعة
            }
        [day]
            { $amount ->
                [zero] { $amount } يوم
                [one] يوم واحد
                [two] يومان
                [few] { $amount } أيام
                [many] { $amount } يومًا
               *[other] { $amount } يوم
            }
        [year]
            { $amount ->
                [zero] { $amount } سنة
                [one] سنة واحدة
                [two] سنتان
                [few] { $amount } سنوات
                [many] { $amount } سنة
               *[other] { $amount } سنة
            }
        [millionYears]
            { $amount ->
                [zero] { $amount } مليون سنة
                [one] مليون سنة
                [two] مليونا سنة
                [few] { $amount } ملايين سنة
                [many] { $amount } مليون سنة
               *[other] { $amount } مليون سنة
            }
        [billionYears]
            { $amount ->
                [zero] { $amount } مليار سنة
                [one] مليار سنة
                [two] مليارا سنة
                [few] { $amount } مليارات سنة
                [many] { $amount } مليار سنة
               *[other] { $amount } مليار سنة
            }
    }

temple-title = المعبد
temple-story = تقول الحكاية إن كهنة ينقلون برجًا من 64 قرصًا ذهبيًا، وإن العالم سينتهي حين يكملون نقله. لنفترض أنهم ينقلون قرصًا كل ثانية، ولا يخطئون أبدًا.
temple-after = الوقت منذ بدؤوا
temple-unit = الوحدة
temple-unit-option =
    { $unit ->
       *[second] ثانية
        [minute] دقيقة
        [hour] ساعة
        [day] يوم
        [year] سنة
        [millionYears] مليون سنة
        [billionYears] مليار سنة
    }
temple-clock = الساعة
temple-clock-option =
    { $state ->
       *[still] متوقفة
        [running] تعمل
    }
temple-not-a-number = يُرجى كتابة عدد، مثل 100 أو 13.8.
temple-made = النقلات المنجزة
temple-left = النقلات الباقية
temple-time-left = الوقت الباقي
temple-finished = اكتمل البرج.
temple-largest-moved =
    { $largestMoved ->
        [0] لم يتحرك أي قرص بعد.
       *[other] أكبر قرص تحرك حتى الآن هو القرص { $largestMoved }.
    }
temple-to-go = الوقت الباقي: { $span }.

about-rules = القواعد
about-story = لوكا والأسطورة
about-story-words = نشر عالم الرياضيات الفرنسي إدوار لوكا هذا اللغز عام 1883، وهو أيضًا مؤلف حكايته: في معبد بمدينة بنارس، ينقل الكهنة برجًا من 64 قرصًا ذهبيًا، وحين يستقر آخر قرص في مكانه ينتهي العالم.
about-example = ثلاثة أقراص، نقلة بعد نقلة
about-example-words = نُبعد القرصين الصغيرين إلى B، ثم ننقل الكبير، ثم نعيدهما فوقه.
about-example-start = البداية.
about-example-step = النقلة { $number }: القرص { $disc } من { $from } إلى { $to }.
about-example-previous = النقلة السابقة
about-example-next = النقلة التالية
about-example-open = عرضه في الدرس
about-minimum = لماذا أقل عدد هو { "\u2066" }2ⁿ − 1{ "\u2069" }؟
about-minimum-largest = لا بد أن يتحرك أكبر قرص مرة واحدة على الأقل. قبل نقلته الأولى، يجب جمع بقية الأقراص كلها على عمود واحد آخر. وبعد نقلته الأخيرة، يجب إعادتها كلها فوقه. وكل من هاتين المهمتين هي اللغز نفسه من جديد، بعد إنقاص قرص واحد.
about-minimum-doubling = إذن يحتاج n من الأقراص، على الأقل، إلى ضعف نقلات { "\u2066" }n − 1{ "\u2069" } من الأقراص ونقلة أخرى. وطريقة الاستدعاء الذاتي لا تحتاج إلى أكثر من ذلك. القرص الواحد تكفيه نقلة واحدة، وإذا ضربنا في 2 وأضفنا 1 مرة بعد مرة، حصلنا على { "\u2066" }2ⁿ − 1{ "\u2069" }.
about-growth = ما أسرع نموّه!
about-growth-words = كل قرص يضاعف العمل. هذا معنى { "\u2066" }O(2ⁿ){ "\u2069" }، ولهذا إذا ضاعفنا سرعة الحاسوب لم نكسب إلا قرصًا واحدًا. ولن ينفعنا برنامج أذكى، لأن قائمة النقلات نفسها بهذا الطول.
about-growth-chart = عدد النقلات لكل عدد من الأقراص. الأرقام في الجدول أدناه.
about-growth-caption = الاستدعاءات محسوبة على شيفرة الدرس التي تتوقف عند قرص واحد. والوقت محسوب بنقلة كل ثانية.
about-growth-discs = الأقراص
about-growth-moves = النقلات
about-growth-calls = الاستدعاءات
about-growth-time = الوقت
about-variants = أنواع اللغز
about-variant-par =
    { $par ->
        [zero] تحتاج ثلاثة أقراص إلى { $par } نقلة.
        [one] تحتاج ثلاثة أقراص إلى نقلة واحدة.
        [two] تحتاج ثلاثة أقراص إلى نقلتين.
        [few] تحتاج ثلاثة أقراص إلى { $par } نقلات.
        [many] تحتاج ثلاثة أقراص إلى { $par } نقلة.
       *[other] تحتاج ثلاثة أقراص إلى { $par } نقلة.
    }

pitfall-back = العودة إلى المراجعة
pitfalls-title = ستة أخطاء شائعة
pitfall-title =
    { $name ->
       *[bigOnSmall] قرص كبير فوق قرص صغير
        [noHelper] نسيان العمود المساعد
        [twiceRunning] نقل القرص نفسه مرتين متتاليتين
        [wrongPeg] أكبر قرص على العمود الخطأ
        [oddEven] إهمال قاعدة الفردي والزوجي
        [fastClicks] الخلط بين سرعة النقر وقلة النقلات
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] لا شيء فوق القرص 2، لكنه لا يستطيع اللحاق بالقرص 1 إلى C. مكانه الوحيد هو B.
        [noHelper] القرص 1 يذهب ويعود، والعمود B فارغ. لن نتقدم حتى نستخدم B.
        [twiceRunning] ذهب القرص 1 إلى A ثم إلى B. كانت تكفيه نقلة واحدة ليصل.
        [wrongPeg] القرص 3 على B، والهدف هو C. الآن يجب إبعاد الأقراص الصغيرة عن طريقه مرة ثانية.
        [oddEven] إذا كان عدد الأقراص فرديًا، يبدأ القرص 1 بالذهاب إلى الهدف، وإذا كان زوجيًا فإلى العمود المساعد. تصحيح هذه الهفوة فورًا لا يكلّف الكثير.
        [fastClicks] نقلات بعدد نقلات الحل كله، والقرص 3 لم يتحرك بعد. النجوم تُحسب بالنقلات، لا بالسرعة.
    }
pitfall-after = بعد { $moves }.
pitfall-wasted =
    { $wasted ->
        [zero] هذا يضيّع { $wasted } نقلة.
        [one] هذا يضيّع نقلة واحدة.
        [two] هذا يضيّع نقلتين.
        [few] هذا يضيّع { $wasted } نقلات.
        [many] هذا يضيّع { $wasted } نقلة.
       *[other] هذا يضيّع { $wasted } نقلة.
    }

questions-title = أسئلة شائعة
question-fewest = ما أقل عدد من النقلات؟
answer-fewest = هو { "\u2066" }2ⁿ − 1{ "\u2069" } في القواعد الكلاسيكية، حيث n عدد الأقراص.
question-strategy = هل توجد خطة تنجح دائمًا؟
answer-strategy = نعم. لنقل برج، ننقل كل أقراصه إلا أكبرها إلى العمود المساعد، ثم ننقل القرص الأكبر، ثم ننقل البقية فوقه. ونفعل الشيء نفسه مع كل برج أصغر.
question-no-recursion = هل يمكن حله دون استدعاء ذاتي؟
answer-no-recursion = نعم. ننقل أصغر قرص مرة كل نقلتين، وفي الاتجاه نفسه دائمًا: A ثم C ثم B إذا كان عدد الأقراص فرديًا، أو A ثم B ثم C إذا كان زوجيًا. وبين كل مرتين، نلعب النقلة الأخرى الوحيدة المسموح بها. يعرض الدرس هذه الطريقة وطريقتين أخريين، وكلها تعطي النقلات نفسها.
question-legend = هل الأسطورة حقيقية؟
answer-legend = لا. ألّفها لوكا لترافق لغزه.
question-teaching = ماذا يعلّمنا اللغز في علم الحاسوب؟
answer-teaching = الاستدعاء الذاتي وحالته الأساسية، ومكدّس الاستدعاءات، والبرهان بالاستقراء، والنمو الأسّي، وأن تشغيل برنامج قصير قد يستغرق وقتًا هائلًا.
question-moving = كيف أنقل قرصًا؟
answer-moving = في صفحة «اللعب»، يمكنك سحبه إلى عمود، أو لمس عموده ثم عمود آخر، أو ضغط رقمَي العمودين.

about-app = هذا التطبيق
about-app-words = هذا تطبيق برج هانوي، الإصدار { $version }. وهو مفتوح المصدر، ومبني على أعمال كثيرين آخرين.
about-licences = التراخيص
