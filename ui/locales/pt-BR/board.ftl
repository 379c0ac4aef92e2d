board-name = Tabuleiro
board-peg-label =
    { $role ->
       *[goal] { $peg } · Destino
        [source] { $peg } · Origem
        [helper] { $peg } · Auxiliar
    }
board-peg-parameter =
    { $role ->
       *[from] orig
        [to] dest
        [via] aux
    }
board-peg-name =
    Pino { $peg }, { $discs ->
        [0] vazio
        [one] { $discs } disco, disco { $top } no topo
        [many] { $discs } de discos, disco { $top } no topo
       *[other] { $discs } discos, disco { $top } no topo
    }{ $isGoal ->
        [true] , destino
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , com saída para { $exits }
        [none] , sem saída
    }
board-exits = → { $exits }
board-no-exit = sem saída

position-run = { $first } a { $last }
position-peg =
    { $count ->
        [0] Pino { $peg }, vazio.
        [1] Pino { $peg }, disco { $discs }.
       *[other] Pino { $peg }, discos { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Pino { $peg }, vazio.
        [1] Pino { $peg }, disco { $discs }.
       *[other] Pino { $peg }, de cima para baixo, discos { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: vazio
       *[other] { $peg }: { $discs }
    }
# These carry their articles, so never put "de" or "em" straight before a list of them.
position-stack =
    { $count ->
        [1] o disco { $discs } em { $peg }
       *[other] os discos { $discs } em { $peg }
    }
position-stack-series = { $earlier }; { $next }
