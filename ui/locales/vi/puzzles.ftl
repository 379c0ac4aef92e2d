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

daily-auto-solved = Máy giải thì không tính. Đến lượt bạn!
