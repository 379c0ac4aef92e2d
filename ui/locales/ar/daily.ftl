daily-streak =
    { $streak ->
        [0] لا سلسلة بعد
        [one] يوم واحد حتى الآن
        [two] يومان متتاليان
        [few] { $streak } أيام متتالية
        [many] { $streak } يومًا على التوالي
       *[other] { $streak } يوم على التوالي
    }
daily-week =
    { $count ->
        [0] لم يُحل أي لغز في الأيام السبعة الأخيرة
        [7] حللت ألغاز الأيام السبعة الأخيرة كلها
       *[other] في الأيام السبعة الأخيرة، حللت لغز { $days }
    }
daily-share = مشاركة
daily-copied = تم النسخ
daily-copied-aloud = نُسخت نتيجتك. يمكنك لصقها في رسالة إلى أصدقائك.
daily-by-hand = يمكنك نسخ هذا لمشاركته

daily-shared-title = برج هانوي، لغز يوم { $date }
daily-shared-score =
    { $moves ->
        [zero] { $stars } { $moves } نقلة في { $time } (أقل عدد ممكن: { $par })
        [one] { $stars } نقلة واحدة في { $time } (أقل عدد ممكن: { $par })
        [two] { $stars } نقلتان في { $time } (أقل عدد ممكن: { $par })
        [few] { $stars } { $moves } نقلات في { $time } (أقل عدد ممكن: { $par })
        [many] { $stars } { $moves } نقلة في { $time } (أقل عدد ممكن: { $par })
       *[other] { $stars } { $moves } نقلة في { $time } (أقل عدد ممكن: { $par })
    }
daily-shared-helped =
    { $moves ->
        [zero] { $moves } نقلة، بمساعدة (أقل عدد ممكن: { $par })
        [one] نقلة واحدة، بمساعدة (أقل عدد ممكن: { $par })
        [two] نقلتان، بمساعدة (أقل عدد ممكن: { $par })
        [few] { $moves } نقلات، بمساعدة (أقل عدد ممكن: { $par })
        [many] { $moves } نقلة، بمساعدة (أقل عدد ممكن: { $par })
       *[other] { $moves } نقلة، بمساعدة (أقل عدد ممكن: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } يوم واحد حتى الآن
        [two] { $marks } يومان متتاليان
        [few] { $marks } { $streak } أيام متتالية
        [many] { $marks } { $streak } يومًا على التوالي
       *[other] { $marks } { $streak } يوم على التوالي
    }
