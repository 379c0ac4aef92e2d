help-title = How to play
help-rule-goal = Move the whole tower from peg A to the goal peg.
help-rule-one-disc = Move one disc at a time, and only the top disc of a peg.
help-rule-smaller = Never put a disc on a smaller one.
help-moving = Drag a disc to its new peg, or tap one peg to lift and another to place. Moves can also be typed, above the move history.
help-scoring = Par is the fewest moves possible. Match it for three stars, or stay within one and a half times par for two. Games with a hint, the coach or auto-solve set no record.
help-puzzles = Puzzles have other starts and goals, shown above the board. Every finished game is reviewed, and retrying or replaying it is practice, which is not recorded.

## The table of keys

help-keys = Keys, on the board
help-column-key = Key
help-column-action = Action
help-row-aloud = { $action }: { $keys }.
help-action-peg = Lift from a peg, or place on it (also A to D)
help-action-choose = Choose a peg, then lift or place
help-action-put-back = Put the disc back, or stop auto-solve
help-action-hint = Hint
help-action-undo = Undo, redo (also Ctrl+Z, Ctrl+Shift+Z)
help-action-restart = Restart
help-action-auto-solve = Auto-solve, pause or resume
help-action-step = One step back, or forward
help-action-board = Read the whole board
help-action-goal = Read the goal
help-action-status = Status: moves, par and time
help-action-repeat = The last message again
help-action-zoom = Larger or smaller text
help-action-mute = Mute
help-action-help = This help
key-enter = Enter
key-escape = Esc
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }

## A screen reader skips punctuation, so these keys have names.

key-left = Left
key-right = Right
key-comma = comma
key-full-stop = full stop
key-question-mark = question mark
key-control-plus = Control plus
key-control-minus = Control minus
