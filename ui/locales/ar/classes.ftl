set-heading = إعداد واجب
set-about = رابط واحد يكفي لإرساله. لا توجد حسابات، ولا يخرج شيء من أي جهاز حتى يسلّمه صاحبه.
set-back = العودة إلى مسودتك
set-title = العنوان
set-empty = يمكنك إضافة 20 لغزًا على الأكثر.
set-tower = برج
set-chapter = لغز من المراحل
set-add =
    { $kind ->
       *[tower] إضافة برج
        [chapter] إضافة لغز
        [code] إضافة رمز
        [editor] إضافة لغز المحرر
    }
set-added = أُضيف اللغز برقم { $number }.
set-raise = تقديم اللغز { $number } في الترتيب
set-remove = إزالة اللغز { $number }
set-condition =
    { $condition ->
       *[help] المساعدة
        [par] أقل عدد نقلات
        [undo] التراجع
        [retries] المحاولات
    }
set-allowed =
    { $condition ->
       *[help] مع المساعدة
        [par] ظاهر
        [undo] مع التراجع
        [retries] عدة محاولات
    }
set-restricted =
    { $condition ->
       *[help] بلا مساعدة
        [par] مخفي
        [undo] بلا تراجع
        [retries] محاولة واحدة
    }
set-qr-name = رمز QR للرابط
set-try = تجربة الواجب
set-site = عنوان اللعبة على الويب
set-site-about = إن كانت اللعبة على موقع يصل إليه التلاميذ، فيكفي كتابة عنوانه للحصول على رمز QR.
set-site-save = استخدام هذا العنوان
works-heading = الأعمال على هذا الجهاز
works-open = فتح
works-open-name = فتح عمل { $name }
works-delete-name = حذف عمل { $name }
works-undo-delete = التراجع عن حذف العمل

mark-field = التسليمات
mark-placeholder = يمكنك لصق التسليمات هنا، ولو في محادثة أو رسالة كاملة.
mark-files = أو إفلاتها هنا، ولو في ملف zip: حتى { $megabytes } ميغابايت في المرة.
mark-unopened = تعذّر فتح { $file }.
mark-none = لا يوجد هنا أي تسليم. كل تسليم يبدأ بكلمة HANOI.
mark-added =
    { $added ->
        [zero] أُضيف { $added } تسليم.
        [one] أُضيف تسليم واحد.
        [two] أُضيف تسليمان.
        [few] أُضيف { $added } تسليمات.
        [many] أُضيف { $added } تسليمًا.
       *[other] أُضيف { $added } تسليم.
    }
mark-repeats =
    { $repeats ->
        [zero] { $repeats } تسليم كانت موجودة من قبل.
        [one] تسليم واحد كان موجودًا من قبل.
        [two] تسليمان كانا موجودين من قبل.
        [few] { $repeats } تسليمات كانت موجودة من قبل.
        [many] { $repeats } تسليمًا كانت موجودة من قبل.
       *[other] { $repeats } تسليم كانت موجودة من قبل.
    }
mark-rejected =
    { $rejected ->
        [zero] تعذّر استخدام { $rejected } تسليم.
        [one] تعذّر استخدام تسليم واحد.
        [two] تعذّر استخدام تسليمين.
        [few] تعذّر استخدام { $rejected } تسليمات.
        [many] تعذّر استخدام { $rejected } تسليمًا.
       *[other] تعذّر استخدام { $rejected } تسليم.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: تالف أو ناقص. يُرجى طلبه مرة أخرى.
        [impossible] { $which }: لا يمكن أن يكون قد لُعب وفق قواعده وشروطه.
        [newer] { $which }: من إصدار أحدث من اللعبة. يلزم تحديث اللعبة لقراءته.
        [tooLong] { $which }: أطول من أي تسليم ممكن.
        [noRoom] { $which }: لا توجد مساحة. يُرجى تصدير جدول قديم وحذفه أولًا.
    }
mark-which = التسليم { $number }
mark-which-named = التسليم { $number }، من { $name }
mark-which-in-file = { $which }، في { $file }
mark-pupils =
    { $pupils ->
        [zero] { $pupils } تلميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $pupils } تلاميذ
        [many] { $pupils } تلميذًا
       *[other] { $pupils } تلميذ
    }
mark-export-events = تصدير الأحداث بصيغة CSV
mark-delete = حذف هذا الجدول
mark-delete-pupil = حذف سطر { $name }
mark-deleted = تم الحذف. يمكنك التراجع عنه.
mark-undo-delete = التراجع عن الحذف
mark-restored = تمت الاستعادة.
mark-caption = يمكنك اختيار عنوان للترتيب حسبه، أو اسم للتفاصيل، أو نتيجة لإعادة عرضها.
mark-column =
    { $column ->
       *[name] الاسم
        [thought] متوسط الوقت قبل أول نقلة
        [undos] التراجعات
        [refused] النقلات المرفوضة
        [delete] حذف
    }
mark-column-prediction =
    { $discs ->
        [zero] التوقّع لبرج من { $discs } قرص
        [one] التوقّع لبرج من قرص واحد
        [two] التوقّع لبرج من قرصين
        [few] التوقّع لبرج من { $discs } أقراص
        [many] التوقّع لبرج من { $discs } قرصًا
       *[other] التوقّع لبرج من { $discs } قرص
    }
mark-later = تسليم لاحق، وهو الأخير من أصل { $count }
mark-begun = البدء: { $date }
mark-moves =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
mark-perfect = أقل عدد
mark-unfinished = توقّف الحل عند النقلة { $moves }
mark-untried = لا محاولة
mark-tries =
    { $tries ->
        [zero] { $time }، { $tries } محاولة
        [one] { $time }، محاولة واحدة
        [two] { $time }، محاولتان
        [few] { $time }، { $tries } محاولات
        [many] { $time }، { $tries } محاولة
       *[other] { $time }، { $tries } محاولة
    }
mark-first-move = أول نقلة بعد { $time }
mark-undos =
    { $undos ->
        [zero] { $undos } تراجع
        [one] تراجع واحد
        [two] تراجعان
        [few] { $undos } تراجعات
        [many] { $undos } تراجعًا
       *[other] { $undos } تراجع
    }
mark-refused = المرفوضة: { $refused }
mark-share = { $count } من { $pupils }
mark-trouble-heading = أين أخطأ الصف
mark-trouble = { $puzzle }: عند { $pupils } من أصل { $all }، وقع أول خطأ في النقلة { $number }، بنقل القرص { $disc } من { $from } إلى { $to }.
teach-back = رجوع
teach-print = طباعة
teach-no-printer = لا يطبع هذا التطبيق على الهاتف أو الجهاز اللوحي. يمكنك استخدام اللعبة على الويب أو حاسوب.
ready-title =
    { $name ->
       *[pattern] اكتشاف النمط
        [recursion] كتابة الاستدعاء الذاتي
        [planning] مهمة تخطيط
    }
set-templates = البدء من قالب
set-planning-about = في مهمة التخطيط ثمانية ألغاز، كل لغز أطول من الذي قبله، ولكل لغز محاولة واحدة. وهي ليست اختبارًا سريريًا.
set-exercises = تمارين البرمجة
start-lesson = بدء
start-class = اسم الصف
start-class-about = لكل صف جدول خاص به. ويمكن ترك هذه الخانة فارغة.
start-scan = يمكنك مسح هذا الرمز بكاميرا جهازك.
start-copied = تم النسخ. يمكنك إرساله إلى تلاميذك.
start-other-ways = طرق أخرى
start-no-address = ليس لهذه النسخة من اللعبة عنوان تصل إليه أجهزة التلاميذ، فلا يوجد رابط ولا رمز QR. وهذه الطرق تعمل:
ways-here = على هذا الجهاز
ways-here-about = يتناوب التلاميذ هنا. وهكذا أيضًا يمكنك تجربته بنفسك.
ways-here-open = فتحه هنا
ways-app = في التطبيق المثبّت
ways-app-about = يلصق التلاميذ رمزًا في خانة «الرمز» في «المحرر» ضمن «الألغاز».
ways-site = على موقع ويب
ways-site-local = لا يؤدي هذا العنوان إلا إلى هذا الجهاز.
classes-heading = الصفوف
classes-none = سيظهر هنا كل صف تبدأ معه، ومعه نتائجه.
classes-handed-in = التسليمات: { $pupils }
classes-handed-in-of = التسليمات: { $pupils } من { $all }
class-pass-on = إعطاؤه للتلاميذ
mark-barren = لا يوجد تسليم في { $file }.
mark-no-room = لم يُقرأ { $file }، فالحد { $megabytes } ميغابايت في المرة.
mark-mixed = بعضها في جداول صفوف أخرى.
mark-judging = جارٍ تشغيل البرامج. المتبقي: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] ناجح
        [failed] غير ناجح
        [waiting] في الانتظار
    }
mark-stopped = ({ $moves })
mark-is-right = صحيح
mark-best = أفضل نتيجة ممكنة
mark-key = النجمة لأقل عدد من النقلات، والمصباح للمساعدة، والقوسان للغز لم يكتمل.
mark-rename = تصحيح الاسم
mark-open-program = مشاهدة تشغيله
mark-predicted =
    { $right ->
       *[true] التوقع لبرج حجمه { $discs }: { $answer }، وهو صحيح.
        [false] التوقع لبرج حجمه { $discs }: { $answer }، والصحيح { $fewest }.
    }
words-heading = بكلماتهم
words-about = تعرض «مناقشة» هذه النصوص بلا أسماء. ويمكنك إخفاء ما لا ينبغي أن يراه الصف.
words-hide = إخفاء
words-hide-of = إخفاء كلمات { $name }
ways-file = في ملف
ways-file-about = يمكن وضعه على قرص مشترك أو ذاكرة USB. يُفتح على الحاسوب بنقرة مزدوجة، ولا يحتاج إلى شبكة.
ways-file-save = حفظ في ملف للتلاميذ
ways-lms = على منصة تعليمية
ways-lms-about = حزمة SCORM 1.2 تضع الدرجات في سجل الدرجات. الدرجة كاملة للغز يُحل بأقل عدد من النقلات بلا مساعدة، وللتمرين الناجح. ولأي حل آخر من التلميذ نصفها.
ways-lms-save = حفظ لمنصة تعليمية
ways-offline = يلزم اتصال بهذا الموقع
ways-no-python = تحتاج تمارينه إلى بايثون، وليس في هذه النسخة من اللعبة
