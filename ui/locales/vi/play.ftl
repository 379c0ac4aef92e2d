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

## What Play shows of a chapter and of the daily puzzle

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
