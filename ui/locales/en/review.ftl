## A game's result

solved-title =
    { $moves ->
        [one] Solved in { $moves } move
       *[other] Solved in { $moves } moves
    }
solved-title-by-solver =
    { $moves ->
        [one] Auto-solved in { $moves } move
       *[other] Auto-solved in { $moves } moves
    }
solved-against-par =
    { $over ->
        [0] Right on par. It cannot be done in fewer.
       *[other] { $over } over the par of { $par }.
    }
solved-best-both = New best moves and time
solved-best-moves = New best moves
solved-best-time = New best time
solved-assist =
    { $assist ->
       *[hint] Helped by a hint, the coach or a review, so it sets no record.
        [solver] Auto-solve played in this game, so it earns no stars and no record.
        [practice] This was practice, so it is not recorded.
    }
solved-stars =
    { $stars ->
        [one] { $stars } star.
       *[other] { $stars } stars.
    }
solved-next-chapter = Next is a new chapter, { $chapter }.
solved-next = Next puzzle
solved-browse = More puzzles
solved-play-again = Play again
solved-try-discs =
    { $discs ->
        [one] Try { $discs } disc
       *[other] Try { $discs } discs
    }

## Its review

review-title = Review
review-heading =
    { $moves ->
        [one] { $name }: { $moves } move, par { $par }.
       *[other] { $name }: { $moves } moves, par { $par }.
    }
review-progress =
    { $total ->
        [one] Reviewing: { $done } of { $total } move
       *[other] Reviewing: { $done } of { $total } moves
    }
review-chart = Moves left to the goal
review-chart-name =
    { $moves ->
        [one] A chart of the moves left to the goal, from { $par } at the start to { $left } after { $moves } move.
       *[other] A chart of the moves left to the goal, from { $par } at the start to { $left } after { $moves } moves.
    }
review-chart-name-dead-end =
    { $moves ->
        [one] A chart of the moves left to the goal, from { $par } at the start to a dead end after { $moves } move.
       *[other] A chart of the moves left to the goal, from { $par } at the start to a dead end after { $moves } moves.
    }
review-chart-par = at par
review-chart-length =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
review-no-slips = No slips: every move was a best one.
review-no-slips-so-far = No slips up to there.
review-cut-illegal = The list is illegal at move { $number }, and this review stops before that move.
review-cut-at-goal = The list goes on to move { $listed }, but this review stops at the goal, after move { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] The whole list is illegal.
        [unfinished] The whole list is unfinished: it ends away from the goal.
       *[solved] The whole list ends at the goal too, but over par.
    }
review-lost =
    { $slips ->
        [one] { $slips } slip
       *[other] { $slips } slips
    } cost { $lost ->
        [one] { $lost } move.
       *[other] { $lost } moves.
    }
review-dead-end = One slip led to a dead end.
review-left =
    { $left ->
        [one] The goal is still { $left } move away.
       *[other] The goal is still { $left } moves away.
    }
review-slips = Slips, the costliest first
review-slip = Move { $number }: disc { $disc } to { $to }.
review-slip-mark = +{ $cost }
review-slip-cost =
    { $cost ->
        [one] It cost { $cost } move.
       *[other] It cost { $cost } moves.
    }
review-slip-dead-end = It led to a dead end.
review-pitfall = See in Learn
review-retry = Retry from here
review-more = More slips ({ $hidden })
review-replay = Replay
