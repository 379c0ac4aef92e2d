board-name = اللوحة
board-peg-label =
    { $role ->
       *[goal] { $peg } · الهدف
        [source] { $peg } · المصدر
        [helper] { $peg } · المساعد
    }
# These stay in English, like the pseudocode that they belong to.
board-peg-parameter =
    { $role ->
       *[from] from
        [to] to
        [via] via
    }
board-peg-name =
    العمود { $peg }، { $discs ->
        [0] فارغ
        [one] عليه قرص واحد، هو القرص { $top }
        [two] عليه قرصان، أعلاهما القرص { $top }
        [few] عليه { $discs } أقراص، أعلاها القرص { $top }
        [many] عليه { $discs } قرصًا، أعلاها القرص { $top }
       *[other] عليه { $discs } قرص، أعلاها القرص { $top }
    }{ $isGoal ->
        [true] ، الهدف
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] ، يؤدي إلى { $exits }
        [none] ، لا مخرج منه
    }
board-exits = → { $exits }
board-no-exit = لا مخرج

position-run = من { $first } إلى { $last }
position-peg =
    { $count ->
        [0] العمود { $peg }، فارغ.
        [1] العمود { $peg }، القرص { $discs }.
        [2] العمود { $peg }، القرصان { $discs }.
       *[other] العمود { $peg }، الأقراص { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] العمود { $peg }، فارغ.
        [1] العمود { $peg }، القرص { $discs }.
        [2] العمود { $peg }، من الأعلى، القرصان { $discs }.
       *[other] العمود { $peg }، من الأعلى، الأقراص { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: فارغ
       *[other] { $peg }: { $discs }
    }
# The dual is genitive: every message puts $stacks after a verbal noun.
position-stack =
    { $count ->
        [1] القرص { $discs } على { $peg }
        [2] القرصين { $discs } على { $peg }
       *[other] الأقراص { $discs } على { $peg }
    }
position-stack-series = { $earlier }؛ { $next }
