board-name = 棋盘
board-peg-label =
    { $role ->
       *[goal] { $peg } · 目标
        [source] { $peg } · 起始
        [helper] { $peg } · 辅助
    }
board-peg-parameter =
    { $role ->
       *[from] 起点
        [to] 终点
        [via] 中转
    }
board-peg-name =
    { $peg } 柱，{ $discs ->
        [0] 没有圆盘
       *[other] { $discs } 个圆盘，最上面是 { $top } 号盘
    }{ $isGoal ->
        [true] ，目标柱
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] ，通往 { $exits }
        [none] ，没有出路
    }
board-exits = → { $exits }
board-no-exit = 没有出路

position-run = { $first } 至 { $last }
position-peg =
    { $count ->
        [0] { $peg } 柱，没有圆盘。
        [1] { $peg } 柱，{ $discs } 号盘。
       *[other] { $peg } 柱，{ $discs } 号盘。
    }
position-peg-from-top =
    { $count ->
        [0] { $peg } 柱，没有圆盘。
        [1] { $peg } 柱，{ $discs } 号盘。
       *[other] { $peg } 柱，从上往下是 { $discs } 号盘。
    }
position-line =
    { $count ->
        [0] { $peg }：空
       *[other] { $peg }：{ $discs }
    }
# Two of these are joined by 和 with no spaces, so each begins and ends with a Chinese character.
position-stack =
    { $count ->
        [1] 把 { $discs } 号盘放到 { $peg } 柱
       *[other] 把 { $discs } 号盘放到 { $peg } 柱
    }
position-stack-series = { $earlier }；{ $next }
