discuss-title = مناقشة
discuss-parts = أجزاء المناقشة
discuss-part =
    { $part ->
       *[counts] أعدادنا
        [game] أفضل حل
        [rules] قواعدنا
        [predictions] توقعاتنا
        [passes] برامجنا
        [mistakes] أخطاؤنا
        [answer] الإجابة
    }
discuss-slide = { $title } (الشريحة { $number } من { $count })
discuss-previous = السابق
discuss-next = التالي
discuss-counts = ما أقل عدد من النقلات احتجنا إليه؟
discuss-our-best = أفضل نتيجة
discuss-count =
    { $pupils ->
        [zero] { $moves } عند { $pupils } تلميذ
        [one] { $moves } عند تلميذ واحد
        [two] { $moves } عند تلميذين
        [few] { $moves } عند { $pupils } تلاميذ
        [many] { $moves } عند { $pupils } تلميذًا
       *[other] { $moves } عند { $pupils } تلميذ
    }
discuss-game = من أفضل حلولنا: { $puzzle }
discuss-move-number = الرقم
discuss-move = النقلة
discuss-rules = أي قواعدنا يوافق الأعداد؟
discuss-hide = إخفاء هذه القاعدة
discuss-predictions = كم نقلة توقعنا؟
discuss-other-answers = غيرها
discuss-pupils = التلاميذ
discuss-found-by = من وجدوه
discuss-passes = كم برنامجًا من برامجنا نجح؟
discuss-mistake = { $exercise }: ما الخطأ هنا؟
discuss-made-by = البرامج التي فيها هذا الخطأ: { $count }
