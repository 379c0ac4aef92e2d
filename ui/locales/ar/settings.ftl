settings-title = الإعدادات
settings-switch =
    { $name ->
       *[sound] الصوت
        [haptics] الاهتزاز
        [coach] المدرّب
    }
settings-switch-option =
    { $state ->
       *[on] مفعّل
        [off] معطّل
    }
settings-sound-about = إن لم يصدر أي صوت، فقد يكون جهازك في الوضع الصامت أو في مكالمة.
settings-coach-about = ينبّهك المدرّب فورًا إذا كانت هناك نقلة أفضل. لا نجوم للجولات مع المدرّب.
settings-language = اللغة
settings-language-system = لغة الجهاز
settings-language-about = كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي.
settings-language-failed = تعذّر تحميل هذه اللغة. يُرجى التحقق من الاتصال والمحاولة مجددًا.
settings-theme = المظهر
settings-theme-option =
    { $theme ->
       *[system] النظام
        [light] فاتح
        [dark] داكن
    }
settings-motion = الحركة
settings-motion-option =
    { $motion ->
       *[system] النظام
        [full] كاملة
        [reduced] مخففة
    }
settings-wording = الرسائل
settings-wording-option =
    { $wording ->
       *[brief] موجزة
        [full] مفصّلة
    }
