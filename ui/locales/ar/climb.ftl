climb-title = التسلّق
climb-invitation = إلى أي مستوى يمكنك الوصول؟
climb-best = أفضل نتيجة: المستوى { $bestLevel }
climb-level = المستوى { $level }
climb-leave = مغادرة التسلّق
climb-make = لنصنع هذا
climb-exactly =
    { $par ->
        [zero] في { $par } نقلة بالضبط
        [one] في نقلة واحدة بالضبط
        [two] في نقلتين بالضبط
        [few] في { $par } نقلات بالضبط
        [many] في { $par } نقلة بالضبط
       *[other] في { $par } نقلة بالضبط
    }
climb-to-go =
    { $left ->
        [zero] لم تبقَ أي نقلة.
        [one] بقيت نقلة واحدة.
        [two] بقيت نقلتان.
        [few] بقيت { $left } نقلات.
        [many] بقيت { $left } نقلة.
       *[other] بقيت { $left } نقلة.
    }
climb-hearts =
    { $hearts ->
        [0] لم يبقَ أي قلب.
        [zero] لم يبقَ أي قلب.
        [one] بقي قلب واحد.
        [two] بقي قلبان.
        [few] بقيت { $hearts } قلوب.
        [many] بقي { $hearts } قلبًا.
       *[other] بقي { $hearts } قلب.
    }
climb-stakes = لنفكّر أولًا: كل هفوة تكلّف قلبًا.
climb-no-stakes = لا خسارة للقلوب هنا.
climb-new-rules = قواعد جديدة!
climb-slip = هذه الهفوة تكلّف قلبًا، ويتم التراجع عنها.
climb-slip-free = يتم التراجع عن هذه الهفوة.
climb-reached = وصلت إلى المستوى { $level }
climb-new-best = رقم قياسي جديد!
climb-new = تسلّق جديد
climb-retries = إعادة المحاولة عند هفواتك
climb-retry = المستوى { $level }، النقلة { $number }
climb-friend = يعطي الرابط أصدقاءك المستويات نفسها.
climb-resume = العودة إلى تسلّقك عند المستوى { $level }
