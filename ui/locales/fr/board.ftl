board-name = Plateau
board-peg-label =
    { $role ->
       *[goal] { $peg } · Arrivée
        [source] { $peg } · Départ
        [helper] { $peg } · Relais
    }
board-peg-parameter =
    { $role ->
       *[from] dép
        [to] arr
        [via] via
    }
board-peg-name =
    Tige { $peg }, { $discs ->
        [0] vide
        [one] { $discs } disque, disque { $top } au sommet
        [many] { $discs } de disques, disque { $top } au sommet
       *[other] { $discs } disques, disque { $top } au sommet
    }{ $isGoal ->
        [true] , arrivée
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , mène à { $exits }
        [none] , sans issue
    }
board-exits = → { $exits }
board-no-exit = sans issue

position-run = { $first } à { $last }
position-peg =
    { $count ->
        [0] Tige { $peg }, vide.
        [1] Tige { $peg }, disque { $discs }.
       *[other] Tige { $peg }, disques { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Tige { $peg }, vide.
        [1] Tige { $peg }, disque { $discs }.
       *[other] Tige { $peg }, de haut en bas, disques { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg } : vide
       *[other] { $peg } : { $discs }
    }
# This has its article, so no sentence may put "de" or "à" before $stacks.
position-stack =
    { $count ->
        [1] le disque { $discs } sur { $peg }
       *[other] les disques { $discs } sur { $peg }
    }
position-stack-series = { $earlier } ; { $next }
