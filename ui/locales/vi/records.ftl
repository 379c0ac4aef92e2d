records-title = Thành tích
records-bests = Kỷ lục của bạn
records-bests-caption = Tính từ những ván bạn giải mà không cần trợ giúp.
records-empty = Chưa có thành tích nào. Hãy tự giải một câu đố để lập kỷ lục đầu tiên!
records-puzzle = Câu đố
records-game = Ván
records-moves = Số nước
records-time = Thời gian
records-stars = Số sao
records-par = Số nước ít nhất: { $par }
records-game-par = ít nhất { $par }
records-best = Kỷ lục
records-mean = Trung bình 5 ván cuối
records-move-count = { $moves } nước
records-so-far =
    { $games ->
        [0] Chơi thêm để xem
       *[other] Mới có { $games } ván
    }
records-trend =
    { $trend ->
        [fewerMoves] Gần đây đi ít nước hơn
        [moreMoves] Gần đây đi nhiều nước hơn
        [faster] Gần đây nhanh hơn
        [slower] Gần đây chậm hơn
       *[steady] Ổn định
    }
records-helped = Có trợ giúp
records-games = Các ván đã chơi
records-games-caption = Ván { $first } đến { $last } trong số { $total } ván, mới nhất xếp trước.
records-all-puzzles = Mọi câu đố
records-review = Phân tích { $name }, { $when }
records-newer = Mới hơn
records-older = Cũ hơn

records-moves-chart = Số nước đã đi so với số nước ít nhất
records-chart-name = { $title }, qua từng ván. Số liệu có trong bảng bên dưới.
records-times-par =
    { $ratio ->
        [1] ít nhất
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Ván cũ nhất ở bên trái. Chấm rỗng là ván có trợ giúp.
