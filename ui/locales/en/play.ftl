## The invitation to the course

invitation-title = New to this?
invitation-about = Learn it in ten minutes.
invitation-start = Start the course
invitation-dismiss = Dismiss

## The move history

history-title = Move history
history-start = Start
history-empty = Your moves will appear here. Choose one to go back to it.
history-row = Move { $number }: disc { $disc }, { $from } to { $to }

## A win. $time is written as “12.48s”, or spoken as “12 seconds”.

result-title =
    { $kind ->
        [perfect] Perfect!
       *[solved] Well done!
        [helped] Solved, with help
        [auto] Auto-solved
        [practice] Good practice!
    }
result-title-aloud =
    { $kind ->
        [perfect] Perfect!
       *[solved] Well done!
        [helped] Solved, with help.
        [auto] Auto-solved.
        [practice] Good practice!
    }
result-stars =
    { $stars ->
        [one] { $stars } star.
       *[other] { $stars } stars.
    }
result-perfect =
    { $moves ->
        [one] Solved in { $moves } move, the fewest possible, in { $time }.
       *[other] Solved in { $moves } moves, the fewest possible, in { $time }.
    }
result-solved =
    { $moves ->
        [one] Solved in { $moves } move, in { $time }.
       *[other] Solved in { $moves } moves, in { $time }.
    }
result-by-solver =
    { $moves ->
        [one] That took { $moves } move. Now you try!
       *[other] That took { $moves } moves. Now you try!
    }
result-try-fewer = Can you do it in { $par }?
result-no-record =
    { $kind ->
       *[helped] Do it on your own to win stars.
        [practice] Play it from the start to win stars.
    }
result-uncounted = This game does not count for your daily streak.
result-first-record = Your first record here
result-best-moves =
    { $moves ->
        [one] Your best, by { $moves } move
       *[other] Your best, by { $moves } moves
    }
result-best-both =
    { $moves ->
        [one] Your best, by { $moves } move and { $time }
       *[other] Your best, by { $moves } moves and { $time }
    }
result-best-time = Your best time, by { $time }

## What to try next

result-next-chapter = Next is a new chapter, { $chapter }.
result-next = Next puzzle
result-play-again = Play again
result-try-discs =
    { $discs ->
        [one] Try { $discs } disc
       *[other] Try { $discs } discs
    }
# $label is the name of a button.
result-way-on =
    { $input ->
        [keys] Press Enter: { $label }.
        [touch] Next: { $label }.
       *[mouse] Next: { $label }.
    }

## The pace of a win. An average is of so many games, and a split is the time at which a disc arrived.

pace-title = Speed and splits
pace-rate = Moves a second
pace-average = Average of { $games }
# How many more games an average needs.
pace-missing = { $missing } to go
pace-arrival = Arrival
pace-disc = Disc { $disc }
pace-finish = Finish
pace-against-best = Against best
pace-against-kept = Against recent best
pace-unkept = The moves of your best game ({ $time }) are no longer kept.
pace-faster = { $time } faster
pace-slower = { $time } slower
pace-level = Level

## Above the board

play-coach = Coach
play-end-practice = End practice
play-leave-puzzle = Back to the classic tower
