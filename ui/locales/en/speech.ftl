## What has just happened. $game is a name such as “Classic, 3 discs”.

event-lifted = Lifted disc { $disc }.
event-lifted-block = Lifted the block of { $discs } discs.
event-put-back = Disc { $disc } is back on { $peg }.
event-moved = Disc { $disc }, { $from } to { $to }.
event-undone = Undone: disc { $disc } back to { $to }.
event-redone = Redone: disc { $disc }, { $from } to { $to }.
event-dead-end = Dead end! There is no way to the goal from here. Undo to go back.
event-stray-tower = A whole tower on { $peg }, well built! It belongs on { $goal }, so keep going.
event-hinted = Hint: move disc { $disc } from { $from } to { $to }.
event-jumped = Move { $moves } of { $historyLength }.
event-jumped-to-start = At the start.
event-solved =
    { $moves ->
        [one] Solved in { $moves } move.
       *[other] Solved in { $moves } moves.
    }
event-reviewing = Reviewing
event-started-tower = New game: { $game } to peg { $goal }.
event-started-puzzle = New game: { $game }.
event-par = Fewest possible: { $par }.
event-started-practice = Practice, from move { $number }. It sets no record.
event-restored =
    { $moves ->
        [one] Back to the last game: { $game }, { $moves } move.
       *[other] Back to the last game: { $game }, { $moves } moves.
    }
event-resumed =
    { $moves ->
        [one] Welcome back: { $game }, { $moves } move.
       *[other] Welcome back: { $game }, { $moves } moves.
    }
event-resumed-solved =
    { $moves ->
        [one] Welcome back: { $game }, solved in { $moves } move.
       *[other] Welcome back: { $game }, solved in { $moves } moves.
    }
event-auto-solving = Auto-solving. Lift a disc to take over.
event-replaying = Replaying. Lift a disc to take over.
event-advanced =
    { $moves ->
        [one] { $moves } move so far.
       *[other] { $moves } moves so far.
    }
event-paused = Paused at move { $moves }.
event-stopped = Stopped.
event-auto-solve-stopped = Auto-solve stopped.
event-sound-on = Sound on.
event-sound-off = Sound off.

## What full wording adds to the news

detail-targets = It can go from { $from } to { $targets }.
detail-no-target = It can only go back on { $from }.
detail-on-disc = It is on disc { $under }.
detail-alone = It is alone on { $peg }.
# For when the fewest possible is hidden.
detail-moves =
    { $moves ->
        [one] { $moves } move.
       *[other] { $moves } moves.
    }
detail-count =
    { $moves ->
        [one] { $moves } move, fewest possible { $par }.
       *[other] { $moves } moves, fewest possible { $par }.
    }
