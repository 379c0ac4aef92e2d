records-title = النتائج
records-bests = أفضل نتائجك
records-bests-caption = من الجولات التي حللتها بلا مساعدة.
records-empty = لا نتائج بعد. حلّك لأي لغز وحدك سيكون أول نتيجة هنا!
records-puzzle = اللغز
records-game = الجولة
records-moves = النقلات
records-time = الوقت
records-stars = النجوم
records-par = أقل عدد ممكن: { $par }
records-game-par = أقل عدد { $par }
records-best = الأفضل
records-mean = متوسط آخر 5 جولات
records-move-count =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
records-so-far =
    { $games ->
        [0] يظهر بعد جولة أخرى
        [one] جولة واحدة حتى الآن
        [two] جولتان حتى الآن
        [few] { $games } جولات حتى الآن
        [many] { $games } جولة حتى الآن
       *[other] { $games } جولة حتى الآن
    }
records-trend =
    { $trend ->
        [fewerMoves] نقلات أقل مؤخرًا
        [moreMoves] نقلات أكثر مؤخرًا
        [faster] أسرع مؤخرًا
        [slower] أبطأ مؤخرًا
       *[steady] مستوى ثابت
    }
records-helped = بمساعدة
records-games = الجولات السابقة
records-games-caption =
    { $total ->
        [zero] من { $first } إلى { $last } من أصل { $total } جولة، الأحدث أولًا.
        [one] من { $first } إلى { $last } من أصل جولة واحدة، الأحدث أولًا.
        [two] من { $first } إلى { $last } من أصل جولتين، الأحدث أولًا.
        [few] من { $first } إلى { $last } من أصل { $total } جولات، الأحدث أولًا.
        [many] من { $first } إلى { $last } من أصل { $total } جولة، الأحدث أولًا.
       *[other] من { $first } إلى { $last } من أصل { $total } جولة، الأحدث أولًا.
    }
records-all-puzzles = كل الألغاز
records-review = مراجعة: { $name }، { $when }
records-newer = الأحدث
records-older = الأقدم

records-moves-chart = النقلات، مقارنة بأقل عدد ممكن
records-chart-name = { $title }، جولة بعد جولة. الأرقام في الجدول أدناه.
records-times-par =
    { $ratio ->
        [1] الأقل
       *[other] { "\u2066" }{ NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×{ "\u2069" }
    }
records-legend = أقدم جولاتك على اليسار. النقطة المفرغة جولة بمساعدة.
