board-name = Bàn chơi
board-peg-label =
    { $role ->
       *[goal] { $peg } · Đích
        [source] { $peg } · Nguồn
        [helper] { $peg } · Phụ
    }
board-peg-parameter =
    { $role ->
       *[from] nguồn
        [to] đích
        [via] phụ
    }
board-peg-name =
    Cọc { $peg }, { $discs ->
        [0] trống
       *[other] { $discs } đĩa, trên cùng là đĩa { $top }
    }{ $isGoal ->
        [true] , cọc đích
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , có đường sang { $exits }
        [none] , không có lối ra
    }
board-exits = → { $exits }
board-no-exit = không lối ra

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
play-review = Phân tích
play-replay = Phát lại
play-undo = Hoàn tác
play-redo = Làm lại
play-restart = Ván mới
play-hint = Gợi ý
play-nudge = Mách nhỏ
play-why = Vì sao?
play-more = Thêm
play-auto-solve =
    { $playback ->
       *[off] Máy giải
        [playing] Tạm dừng
        [paused] Chạy tiếp
    }

playback-name = Điều khiển phát
playback-step-back = Lùi một bước
playback-step-forward = Tiến một bước
playback-stop = Dừng
playback-speed = Tốc độ
playback-rate = { $moves }/giây
playback-rate-aloud = { $moves } nước mỗi giây

rules-title = Luật chơi
rules-button = Luật: { $rules }
rules-name =
    { $name ->
       *[classic] Cổ điển
        [reve] Reve
        [cyclic] Vòng xuôi
        [anticyclic] Vòng ngược
        [adjacent] Liền kề
        [forbidden] Cấm đường
    }
rules-name-in-full = { $pegs } cọc, cấm đi { $moves }
rules-about =
    { $name ->
       *[classic] Ba cọc. Đĩa sang cọc nào cũng được.
        [reve] Bốn cọc. Thêm một cọc là bớt được rất nhiều nước đi.
        [cyclic] Đĩa đi vòng theo một chiều: A sang B, B sang C, C sang A.
        [anticyclic] Đĩa đi vòng theo chiều ngược lại: A sang C, C sang B, B sang A.
        [adjacent] Đĩa chỉ được sang cọc bên cạnh. Không được nhảy thẳng giữa A và C.
        [forbidden] Bạn tự chọn những nước được phép đi.
    }
rules-limit = Luật này chơi được tối đa { $mostDiscs } đĩa.
rules-unsolvable = Với luật này thì không ai giải nổi. Hãy cho phép thêm một nước đi.
rules-pegs = Số cọc
rules-pegs-option =
    { $pegs ->
       *[3] Ba
        [4] Bốn
    }
rules-allowed = Các nước được phép
rules-move = { $from } sang { $to }
rules-switched =
    { $allowed ->
        [true] Được đi từ { $from } sang { $to }.
       *[false] Cấm đi từ { $from } sang { $to }.
    }
rules-start = Chơi theo luật này

history-type = Gõ nước đi
history-type-example = a c
