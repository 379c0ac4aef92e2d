board-name = Spielfeld
# "Ablage" is shorter than "Hilfsstab", for four pegs on a phone. "Hilfe" would mean help.
board-peg-label =
    { $role ->
       *[goal] { $peg } · Ziel
        [source] { $peg } · Start
        [helper] { $peg } · Ablage
    }
board-peg-parameter =
    { $role ->
       *[from] von
        [to] nach
        [via] über
    }
board-peg-name =
    Stab { $peg }, { $discs ->
        [0] leer
        [one] { $discs } Scheibe, oben Scheibe { $top }
       *[other] { $discs } Scheiben, oben Scheibe { $top }
    }{ $isGoal ->
        [true] , Ziel
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , führt nach { $exits }
        [none] , kein Ausweg
    }
board-exits = → { $exits }
board-no-exit = kein Ausweg

position-run = { $first } bis { $last }
position-peg =
    { $count ->
        [0] Stab { $peg }, leer.
        [1] Stab { $peg }, Scheibe { $discs }.
       *[other] Stab { $peg }, Scheiben { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Stab { $peg }, leer.
        [1] Stab { $peg }, Scheibe { $discs }.
       *[other] Stab { $peg }, von oben: Scheiben { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: leer
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] Scheibe { $discs } auf { $peg }
       *[other] die Scheiben { $discs } auf { $peg }
    }
position-stack-series = { $earlier }; { $next }
