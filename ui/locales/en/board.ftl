board-name = Board
board-peg-label =
    { $role ->
       *[goal] { $peg } · Goal
        [source] { $peg } · Source
        [helper] { $peg } · Helper
    }
# In a lesson, the name that the pseudocode has for a peg.
board-peg-parameter =
    { $role ->
       *[from] from
        [to] to
        [via] via
    }
# What a screen reader calls a peg. Its exits are told only under rules that close some moves.
board-peg-name =
    Peg { $peg }, { $discs ->
        [0] empty
        [one] { $discs } disc, top disc { $top }
       *[other] { $discs } discs, top disc { $top }
    }{ $isGoal ->
        [true] , goal
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , leads to { $exits }
        [none] , no way out
    }
board-exits = → { $exits }
board-no-exit = no way out

## Positions. $discs is a list such as “1 to 3, 7”, and $count is how many discs are in it.

position-run = { $first } to { $last }
position-peg =
    { $count ->
        [0] Peg { $peg }, empty.
        [1] Peg { $peg }, disc { $discs }.
       *[other] Peg { $peg }, discs { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Peg { $peg }, empty.
        [1] Peg { $peg }, disc { $discs }.
       *[other] Peg { $peg }, from the top, discs { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: empty
       *[other] { $peg }: { $discs }
    }
# One item in the list of stacks that a goal or an aim names.
position-stack =
    { $count ->
        [1] disc { $discs } on { $peg }
       *[other] discs { $discs } on { $peg }
    }
# Lists three or more stacks, which have commas of their own.
position-stack-series = { $earlier }; { $next }
