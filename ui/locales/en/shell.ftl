# This language's name for itself, as the list in Settings shows it.
language-name = English
app-title = Tower of Hanoi
# Under the icon on a home screen, where there is room for about 12 letters.
app-short-title = Hanoi
app-description = Play, learn and teach the Tower of Hanoi.
app-loading = Loading the game…
app-views = Views
app-view =
    { $name ->
       *[play] Play
        [puzzles] Puzzles
        [learn] Learn
        [teach] Teach
        [records] Records
    }
teach-pages = Page
teach-page =
    { $page ->
       *[class] Class
        [checker] Checker
    }
app-tools = Options
app-mute = Mute
app-close = Close
app-thinking = Thinking…

## When a view, a dialog or the map cannot be fetched

not-loaded-title = Not loaded
not-loaded = This part of the game could not be loaded. Check the connection and try again, or else reload.
not-loaded-retry = Try again

## When a view or a dialog has a fault. It has the same button

not-shown-title = Something went wrong
not-shown = This part of the game could not be shown. Try again, or go to another page.

## When there is no game to play

failure-to-start = The game could not start. Check the connection and reload, or try a newer browser.
failure-in-frame = Inside another page it may not be allowed to run. Open it on its own.
failure-in-play = The game has stopped unexpectedly. Reload to go on from what was last saved.
failure-reload = Reload
failure-open = Open the game

## Help

help-title = How to play
help-rule-goal = Get the whole tower to the goal peg.
help-rule-one-disc = Move one disc at a time, from the top of a peg.
help-rule-smaller = Never put a disc on a smaller one.
help-moving =
    { $input ->
        [touch] Tap a peg to lift its top disc, and tap another to put it down. Or just drag it.
       *[mouse] Drag a disc to its new peg, or click one peg and then another. You can also type moves, above the move history.
        [keys] Press a peg's number to lift its top disc, and another to put it down. You can also type moves, above the move history.
    }
# Some screen readers keep Esc for themselves, so this way has to be told.
help-put-back = To put a disc back, choose the same peg again.
help-scoring = Solve it in the fewest moves possible for three stars, or in up to half as many again for two. Hints and auto-solve are there to help, but a game that uses them wins no stars.
help-puzzles = After a win, Review shows where you could have saved moves. Puzzles has other starts and goals to try.

## The table of keys

help-keys = Keys, on the board
help-column-key = Key
help-column-action = Action
help-row-aloud = { $action }: { $keys }.
help-action-peg = Lift from a peg, or place on it (also A to D)
help-action-choose = Choose a peg, then lift or place
help-action-put-back = Put the disc back, stop auto-solve, or return to the board
help-action-hint = Hint
help-action-why = Why? The goals behind the hint
help-action-nudge = Nudge: the next big goal, but not the move
help-action-undo = Undo, redo (also Ctrl+Z, Ctrl+Shift+Z)
help-action-restart = Restart
help-action-auto-solve = Auto-solve, pause or resume
help-action-step = One step back, or forward
help-action-board = Read the whole board
help-action-goal = Read the goal
help-action-status = Status: moves and time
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
