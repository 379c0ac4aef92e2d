board-name = Tablero
board-peg-label =
    { $role ->
       *[goal] { $peg } · Meta
        [source] { $peg } · Origen
        [helper] { $peg } · Auxiliar
    }
board-peg-parameter =
    { $role ->
       *[from] orig
        [to] dest
        [via] aux
    }
board-peg-name =
    Poste { $peg }, { $discs ->
        [0] vacío
        [one] { $discs } disco, el { $top }
        [many] { $discs } de discos, arriba el { $top }
       *[other] { $discs } discos, arriba el { $top }
    }{ $isGoal ->
        [true] , meta
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , lleva a { $exits }
        [none] , sin salida
    }
board-exits = → { $exits }
board-no-exit = sin salida

position-run = { $first } a { $last }
position-peg =
    { $count ->
        [0] Poste { $peg }, vacío.
        [1] Poste { $peg }, disco { $discs }.
       *[other] Poste { $peg }, discos { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Poste { $peg }, vacío.
        [1] Poste { $peg }, disco { $discs }.
       *[other] Poste { $peg }, de arriba abajo, discos { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: vacío
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] el disco { $discs } en { $peg }
       *[other] los discos { $discs } en { $peg }
    }
position-stack-series = { $earlier }; { $next }
