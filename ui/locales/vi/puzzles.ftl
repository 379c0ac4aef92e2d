puzzles-pages = Trang
puzzles-page =
    { $page ->
       *[chapters] Chương
        [editor] Tự tạo
    }
puzzles-continue = Tiếp tục
puzzles-all-won = Bạn đã có đủ mọi ngôi sao!
puzzles-all-won-next = Tiếp theo là một câu đố ngẫu nhiên khó.
puzzles-helped = Có trợ giúp
puzzles-random = Câu đố ngẫu nhiên
puzzles-random-about = Mỗi lần một bất ngờ. Bạn muốn khó cỡ nào?
puzzles-random-name =
    { $difficulty ->
       *[easy] Câu đố ngẫu nhiên mức Dễ
        [medium] Câu đố ngẫu nhiên mức Vừa
        [hard] Câu đố ngẫu nhiên mức Khó
        [expert] Câu đố ngẫu nhiên mức Cực khó
    }
puzzles-codes = Mã câu đố
puzzles-code = Mã
puzzles-open = Mở
puzzles-on-board = Đang ở trên bàn chơi
puzzles-tally = { $stars } trên { $most } sao

editor-end =
    { $end ->
       *[start] Ban đầu
        [goal] Đích
    }
editor-how = Nhấn vào một đĩa để đưa nó sang cọc kế tiếp.
editor-disc =
    { $end ->
       *[start] Ban đầu: đĩa { $disc }, { $peg }
        [goal] Đích: đĩa { $disc }, { $peg }
    }
editor-all = Tất cả ở { $peg }
editor-all-name =
    { $end ->
       *[start] Ban đầu: tất cả ở { $peg }
        [goal] Đích: tất cả ở { $peg }
    }
editor-par = Ít nhất: { $par }
editor-load = Sửa câu đố đang chơi
editor-play = Chơi câu đố này

chapter-idea =
    { $chapter ->
       *[gather] Đĩa nằm lung tung khắp nơi. Hãy tìm đĩa lớn nhất chưa về đúng chỗ và dọn đường cho nó.
        [scatter] Lần này đích không phải là một tháp. Hãy đưa đĩa lớn nhất về chỗ trước, rồi coi nó như mặt sàn.
        [rearrange] Biến cách xếp này thành cách xếp khác. Dồn các đĩa nhỏ lại để nhường đường cho đĩa lớn, rồi chia chúng ra.
        [detour] Cách bạn nghĩ ra đầu tiên sẽ dài quá đấy. Thử chuyển đĩa lớn nhất hai lần xem!
        [adjacent] Đĩa chỉ nhảy được sang cọc bên cạnh, nên chỉ có một con đường. Bạn sẽ đi hướng nào?
        [cyclic] Đĩa đi vòng tròn: A sang B, sang C, rồi về A. Tiến một bước mất một nước, nhưng lùi một bước mất hai nước.
        [anticyclic] Giờ vòng tròn quay ngược lại: A sang C, sang B, rồi về A. Lỡ đi quá là phải vòng lại đấy.
        [forbidden] Một số con đường đã bị cấm. Hãy đọc biển báo dưới các cọc và tìm đường vòng cho từng đĩa.
        [reve] Có hai cọc phụ, các đĩa nhỏ có thể chia thành hai chồng để chờ. Bạn sẽ xếp mỗi chồng mấy đĩa?
    }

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
daily-auto-solved = Máy giải thì không tính. Đến lượt bạn!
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
