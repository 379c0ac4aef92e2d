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

## What Play shows of a chapter and of the daily puzzle

chapter-idea =
    { $chapter ->
       *[gather] The discs are all over the place. Find the biggest one that is not home yet, and clear its way.
        [scatter] This goal is not a tower. Get the biggest disc home first, then pretend it is part of the floor.
        [rearrange] Turn one pattern into another. Pile the small discs out of the big one's way, then spread them out.
        [detour] The plan you think of first is too long. Try moving the largest disc twice!
        [adjacent] Discs can only hop next door, so there is just one road. Which way will you walk?
        [cyclic] Discs go round: A to B to C to A. A step forward is one move, but a step back takes two.
        [anticyclic] Now the circle turns the other way: A to C to B to A. Go too far, and you must go round again.
        [forbidden] Some roads are closed. Read the signs under the pegs, and find each disc a way round.
        [reve] With two spare pegs, the small discs can wait in two piles. How many will you put in each?
    }
daily-streak =
    { $streak ->
        [0] No streak yet
        [one] { $streak } day in a row
       *[other] { $streak } days in a row
    }
daily-week =
    { $count ->
        [0] None solved in the last seven days
        [7] Solved on all of the last seven days
       *[other] In the last seven days, solved on { $days }
    }
daily-share = Share
daily-copied = Copied
daily-copied-aloud = Your result is copied. Paste it to a friend.
daily-by-hand = Copy this to share it
daily-shared-title = Tower of Hanoi, daily puzzle for { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } move in { $time } (fewest possible: { $par })
       *[other] { $stars } { $moves } moves in { $time } (fewest possible: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } move, with help (fewest possible: { $par })
       *[other] { $moves } moves, with help (fewest possible: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } day in a row
       *[other] { $marks } { $streak } days in a row
    }
