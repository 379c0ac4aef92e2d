## Before the first move, in the words of the input that the player last used

play-aim-tower =
    { $input ->
        [touch] Tap or drag the discs to { $goal }, one at a time.
       *[mouse] Drag the discs to { $goal }, one at a time.
        [keys] Take the tower to { $goal } with the keys 1 to { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Tap or drag the discs into their outlines.
       *[mouse] Drag the discs into their outlines.
        [keys] Fill the outlines, with the keys 1 to { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Now tap a peg to put it down.
       *[mouse] Now put it down on another peg.
        [keys] Now press a peg's key to put it down.
    }
play-size-rule = A disc never goes on a smaller one.
play-keys-away = Press Esc to give the keys back to the board.

## Around the board

play-more-discs = More discs
play-fewer-discs = Fewer discs
play-moves = Moves
play-par = Fewest possible
play-time = Time
play-goal = Goal
play-helped = Helped
play-practice = Practice
play-coach = Coach
play-review = Review
play-replay = Replay
play-end-practice = End practice
play-leave-puzzle = Back to the classic tower
play-undo = Undo
play-redo = Redo
play-restart = Restart
play-hint = Hint
play-nudge = Nudge
play-why = Why?
play-auto-solve =
    { $playback ->
       *[off] Auto-solve
        [playing] Pause
        [paused] Resume
    }

## The invitation to the course

invitation-title = New to this?
invitation-about = Learn it in ten minutes.
invitation-start = Start the course
invitation-dismiss = Dismiss

## Playback

playback-name = Playback
playback-step-back = Step back
playback-step-forward = Step forward
playback-stop = Stop
playback-speed = Speed
playback-rate = { $moves }/s
playback-rate-aloud =
    { $moves ->
        [one] { $moves } move a second
       *[other] { $moves } moves a second
    }

## The move history

history-title = Move history
history-start = Start
history-map = Map
history-type = Type a move
history-type-example = a c
history-empty = Your moves will appear here. Choose one to go back to it.
history-row = Move { $number }: disc { $disc }, { $from } to { $to }
