play-aim-tower =
    { $input ->
        [touch] Chạm hoặc kéo để đưa từng đĩa sang { $goal }.
       *[mouse] Kéo từng đĩa một sang { $goal }.
        [keys] Đưa tháp sang { $goal } bằng các phím từ 1 đến { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Chạm hoặc kéo đĩa vào đúng ô nét đứt.
       *[mouse] Kéo các đĩa vào đúng ô nét đứt.
        [keys] Xếp đĩa vào ô nét đứt bằng các phím từ 1 đến { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Giờ hãy chạm vào một cọc để đặt đĩa xuống.
       *[mouse] Giờ hãy đặt đĩa xuống một cọc khác.
        [keys] Giờ hãy nhấn phím của một cọc để đặt đĩa xuống.
    }
play-size-rule = Đĩa lớn không được nằm trên đĩa nhỏ.
play-keys-away = Nhấn Esc để dùng lại các phím trên bàn chơi.

play-more-discs = Thêm đĩa
play-fewer-discs = Bớt đĩa
play-moves = Số nước
play-par = Ít nhất
play-time = Thời gian
play-goal = Đích
play-helped = Có trợ giúp
play-practice = Luyện tập
play-coach = Cố vấn
play-review = Phân tích
play-replay = Phát lại
play-end-practice = Dừng luyện tập
play-leave-puzzle = Về tháp cổ điển
play-undo = Hoàn tác
play-redo = Làm lại
play-restart = Ván mới
play-hint = Gợi ý
play-nudge = Mách nhỏ
play-why = Vì sao?
play-auto-solve =
    { $playback ->
       *[off] Máy giải
        [playing] Tạm dừng
        [paused] Chạy tiếp
    }

invitation-title = Lần đầu chơi?
invitation-about = Học mười phút là biết.
invitation-start = Học ngay
invitation-dismiss = Không cần

playback-name = Điều khiển phát
playback-step-back = Lùi một bước
playback-step-forward = Tiến một bước
playback-stop = Dừng
playback-speed = Tốc độ
playback-rate = { $moves }/giây
playback-rate-aloud = { $moves } nước mỗi giây

history-title = Lịch sử nước đi
history-start = Ban đầu
history-map = Bản đồ
history-type = Gõ nước đi
history-type-example = a c
history-empty = Các nước đi của bạn sẽ hiện ở đây. Chọn một nước để quay về đó.
history-row = Nước { $number }: đĩa { $disc }, { $from } sang { $to }
