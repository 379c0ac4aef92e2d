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
slip-twice-running = Disc { $disc } moved twice running, from { $from } to { $to }, where one move would do.
slip-wrong-peg = Disc { $disc }, the largest out of place, belongs on { $goal }, not { $to }.
slip-settled = Disc { $disc } was already in place, and so was any larger disc.
slip-way-was-clear = The way was already clear for disc { $disc }.
slip-set-back = The aim was to get { $stacks }, so that disc { $disc } could go from { $from } to { $to }.
slip-better = Better was disc { $disc } from { $from } to { $to }.
