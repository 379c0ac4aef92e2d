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

position-run = { $first } đến { $last }
position-peg =
    { $count ->
        [0] Cọc { $peg }, trống.
        [1] Cọc { $peg }, đĩa { $discs }.
       *[other] Cọc { $peg }, các đĩa { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Cọc { $peg }, trống.
        [1] Cọc { $peg }, đĩa { $discs }.
       *[other] Cọc { $peg }, từ trên xuống là các đĩa { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: trống
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] đĩa { $discs } ở { $peg }
       *[other] các đĩa { $discs } ở { $peg }
    }
position-stack-series = { $earlier }; { $next }
