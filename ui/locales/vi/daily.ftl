daily-streak =
    { $streak ->
        [0] Chưa có chuỗi
       *[other] { $streak } ngày liền
    }
daily-week =
    { $count ->
        [0] Bảy ngày qua bạn chưa giải câu nào
        [7] Bảy ngày qua, ngày nào bạn cũng giải được
       *[other] Trong bảy ngày qua, bạn đã giải vào { $days }
    }
daily-share = Chia sẻ
daily-copied = Đã sao chép
daily-copied-aloud = Đã sao chép kết quả. Hãy dán và gửi cho bạn bè nhé.
daily-by-hand = Sao chép đoạn này để chia sẻ

daily-shared-title = Tháp Hà Nội, câu đố hằng ngày, { $date }
daily-shared-score = { $stars } { $moves } nước trong { $time } (ít nhất có thể: { $par })
daily-shared-helped = { $moves } nước, có trợ giúp (ít nhất có thể: { $par })
daily-shared-streak =
    { $streak ->
        [0] { $marks }
       *[other] { $marks } { $streak } ngày liền
    }
