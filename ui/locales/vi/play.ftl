invitation-title = Lần đầu chơi?
invitation-about = Học mười phút là biết.
invitation-start = Học ngay
invitation-dismiss = Không cần

history-title = Lịch sử nước đi
history-start = Ban đầu
history-empty = Các nước đi của bạn sẽ hiện ở đây. Chọn một nước để quay về đó.
history-row = Nước { $number }: đĩa { $disc }, { $from } sang { $to }

result-title =
    { $kind ->
        [perfect] Hoàn hảo!
       *[solved] Giỏi lắm!
        [helped] Xong, có trợ giúp
        [auto] Máy đã giải xong
        [practice] Luyện tập tốt lắm!
    }
result-title-aloud =
    { $kind ->
        [perfect] Hoàn hảo!
       *[solved] Giỏi lắm!
        [helped] Xong, có trợ giúp.
        [auto] Máy đã giải xong.
        [practice] Luyện tập tốt lắm!
    }
result-stars = { $stars } sao.
result-perfect = Giải xong trong { $moves } nước, không thể ít hơn. Thời gian: { $time }.
result-solved = Giải xong trong { $moves } nước, hết { $time }.
result-by-solver = Ván này đi hết { $moves } nước. Giờ đến lượt bạn!
result-try-fewer = Bạn có giải được trong { $par } nước không?
result-no-record =
    { $kind ->
       *[helped] Hãy tự mình giải để giành sao.
        [practice] Hãy chơi từ đầu để giành sao.
    }
result-uncounted = Ván này không được tính vào chuỗi ngày của bạn.
result-first-record = Kỷ lục đầu tiên ở câu này
result-best-moves = Kỷ lục mới: bớt { $moves } nước
result-best-both = Kỷ lục: bớt { $moves } nước và { $time }
result-best-time = Kỷ lục mới: nhanh hơn { $time }

result-next-chapter = Tiếp theo là chương mới: { $chapter }.
result-next = Câu đố tiếp theo
result-play-again = Chơi lại
result-try-discs = Thử { $discs } đĩa
result-way-on =
    { $input ->
        [keys] Nhấn Enter: { $label }.
        [touch] Tiếp theo: { $label }.
       *[mouse] Tiếp theo: { $label }.
    }

pace-title = Tốc độ và thời gian từng chặng
pace-rate = Số nước mỗi giây
pace-average = Trung bình { $games } ván
pace-missing = còn { $missing } ván
pace-arrival = Về đích
pace-disc = Đĩa { $disc }
pace-finish = Kết thúc
pace-against-best = So với kỷ lục
pace-against-kept = So với ván tốt gần đây
pace-unkept = Các nước đi của ván tốt nhất ({ $time }) không còn được lưu.
pace-faster = nhanh hơn { $time }
pace-slower = chậm hơn { $time }
pace-level = Bằng nhau

play-coach = Cố vấn
play-end-practice = Dừng luyện tập
play-leave-puzzle = Về tháp cổ điển
