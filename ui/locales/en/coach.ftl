## What the coach says of a slip: its cost, its reason, and the better move

coach-cost =
    { $cost ->
        [one] That cost { $cost } move.
       *[other] That cost { $cost } moves.
    }
coach-dead-end = That led to a dead end.
coach-earlier-cost =
    { $cost ->
        [one] Move { $number } cost { $cost } move.
       *[other] Move { $number } cost { $cost } moves.
    }
coach-earlier-dead-end = Move { $number } led to a dead end.
coach-better = Better: undo, then disc { $disc } from { $from } to { $to }.

## Why a move was a slip. The review says these too.

slip-opening-odd = With an odd number of discs, disc 1 opens towards the goal.
slip-opening-even = With an even number of discs, disc 1 opens towards the helper peg.
slip-there-and-back = Disc { $disc } moved twice running, and ended where it began.
slip-settled = Disc { $disc } was already in place, and so was any larger disc.
slip-way-was-clear = The way was clear for disc { $disc } to go to { $to }.
slip-set-back = The goal was disc { $disc } to { $to }, with { $stacks } out of its way.
slip-better = Better was disc { $disc } from { $from } to { $to }.

## The goals behind a hint. $discs is a list such as “1 to 3, 5”, and $count is how many are in it.

why-title = Why this move?
why-first = Disc { $disc } goes to { $to }.
why-next = For that, disc { $disc } goes to { $to }.
why-now = So now: disc { $disc } from { $from } to { $to }.
why-waits =
    { $count ->
        [1] First disc { $discs } waits on { $peg }.
       *[other] First discs { $discs } wait on { $peg }.
    }
# On four pegs they may wait in two places. $stacks is like “disc 1 on B and disc 2 on C”.
why-waits-apart = First get { $stacks }.
why-choose = Choose a goal to keep its outline on the board while you play towards it.
why-aim = Your goal: disc { $disc } to { $to }.
why-aim-ready = Look at disc { $disc }: its way to { $to } is clear.
why-reached = Disc { $disc } is on { $to }. That was your goal, well done!
