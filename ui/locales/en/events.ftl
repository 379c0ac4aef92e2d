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
event-records-cleared = Records cleared.
event-records-restored = Records restored.
event-import-undone = Import undone. What you have played yourself is still here.

## Why something was refused

refused-empty-peg = Peg { $peg } is empty.
refused-onto-smaller = Disc { $disc } is too big to go on disc { $smaller }.
refused-forbidden = The way from { $from } to { $to } is closed.
refused-by-rules = { $rules } rules allow no move from { $from } to { $to }.
refused-not-a-move = Type two different pegs, such as “a c” or “1 3”.
refused-no-such-move = There is no such move. Enter a whole number from 0 to the last move.
refused-ambiguous-number = That mark could be a decimal point or a separator of thousands. Type the number without it.
refused-bad-link = This part of the link cannot be read: { $part }
refused-nothing-to-review = Finish a game first, and then you can review it.
refused-already-solved = You have solved this one. Restart to play it again.
refused-only-try = You have solved this one.
refused-nothing-to-undo = Nothing to undo.
refused-nothing-to-redo = Nothing to redo.
refused-not-allowed = That is not available here.
refused-still-holding = Still holding disc { $disc }.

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

## What the player can ask to hear

reading-holding = Holding disc { $disc } from { $from }.
reading-goal = Goal: { $stacks }.
reading-solved = Solved.
reading-count =
    { $moves ->
        [one] { $moves } move, fewest possible { $par }, { $time }.
       *[other] { $moves } moves, fewest possible { $par }, { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } move, { $time }.
       *[other] { $moves } moves, { $time }.
    }
reading-tower = { $game } to peg { $goal }.
