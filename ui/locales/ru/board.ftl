board-name = Поле
board-peg-label =
    { $role ->
       *[goal] { $peg } · Цель
        [source] { $peg } · Старт
        [helper] { $peg } · Запас
    }
board-peg-parameter =
    { $role ->
       *[from] откуда
        [to] куда
        [via] через
    }
board-peg-name =
    Стержень { $peg }, { $discs ->
        [0] пусто
        [one] { $discs } диск, сверху диск { $top }
        [few] { $discs } диска, сверху диск { $top }
        [many] { $discs } дисков, сверху диск { $top }
       *[other] { $discs } диска, сверху диск { $top }
    }{ $isGoal ->
        [true] , цель
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , отсюда можно на { $exits }
        [none] , выхода нет
    }
board-exits = → { $exits }
board-no-exit = выхода нет

position-run = от { $first } до { $last }
position-peg =
    { $count ->
        [0] Стержень { $peg }, пусто.
        [1] Стержень { $peg }, диск { $discs }.
       *[other] Стержень { $peg }, диски { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Стержень { $peg }, пусто.
        [1] Стержень { $peg }, диск { $discs }.
       *[other] Стержень { $peg }, сверху вниз: диски { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: пусто
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] диск { $discs } на { $peg }
       *[other] диски { $discs } на { $peg }
    }
position-stack-series = { $earlier }; { $next }
