review-title = Review
review-heading =
    { $moves ->
        [one] { $name }: { $moves } move. Fewest possible: { $par }.
       *[other] { $name }: { $moves } moves. Fewest possible: { $par }.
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
review-chart-par = fewest
review-chart-length =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
review-no-slips = No slips. Every move was as good as it could be!
review-no-slips-so-far = No slips up to there.
review-cut-illegal = The list is illegal at move { $number }, and this review stops before that move.
review-cut-at-goal = The list goes on to move { $listed }, but this review stops at the goal, after move { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] The whole list is illegal.
        [unfinished] The whole list is unfinished: it ends away from the goal.
       *[solved] The whole list ends at the goal too, but in more moves than it needs.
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
