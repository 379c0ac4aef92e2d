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
