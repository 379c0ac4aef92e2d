play-instruction-tower = Move the tower to peg { $goal }: drag a disc, tap two pegs, or press 1 to { $pegs }.
play-instruction-puzzle = Make the board match the goal: drag a disc, tap two pegs, or press 1 to { $pegs }.
play-more-discs = More discs
play-fewer-discs = Fewer discs
play-moves = Moves
play-par = Par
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
play-auto-solve =
    { $playback ->
       *[off] Auto-solve
        [playing] Pause
        [paused] Resume
    }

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
history-empty = Your moves will be listed here. Choose one to go back to it.
history-row = Move { $number }: disc { $disc }, { $from } to { $to }
