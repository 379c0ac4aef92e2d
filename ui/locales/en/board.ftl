board-name = Board
board-peg-label =
    { $role ->
       *[goal] { $peg } · Goal
        [source] { $peg } · Source
        [helper] { $peg } · Helper
    }
# In a lesson, the name that the pseudocode has for a peg.
board-peg-parameter =
    { $role ->
       *[from] from
        [to] to
        [via] via
    }
# What a screen reader calls a peg. Its exits are told only under rules that close some moves.
board-peg-name =
    Peg { $peg }, { $discs ->
        [0] empty
        [one] { $discs } disc, top disc { $top }
       *[other] { $discs } discs, top disc { $top }
    }{ $isGoal ->
        [true] , goal
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , leads to { $exits }
        [none] , no way out
    }
board-exits = → { $exits }
board-no-exit = no way out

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
play-review = Review
play-replay = Replay
play-undo = Undo
play-redo = Redo
play-restart = Restart
play-hint = Hint
play-nudge = Nudge
play-why = Why?
# The button, and the sheet, of the controls that a small screen has no room for.
play-more = More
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

## Choosing the rules

rules-title = Rules
rules-button = Rules: { $rules }
rules-name =
    { $name ->
       *[classic] Classic
        [reve] Reve's
        [cyclic] Cyclic
        [anticyclic] Anticyclic
        [adjacent] Adjacent
        [forbidden] Forbidden moves
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } peg, without { $moves }
       *[other] { $pegs } pegs, without { $moves }
    }
rules-about =
    { $name ->
       *[classic] Three pegs. A disc can go to any of them.
        [reve] Four pegs. The extra one saves lots of moves.
        [cyclic] Discs go one way round: A to B, B to C, C to A.
        [anticyclic] Discs go the other way round: A to C, C to B, B to A.
        [adjacent] A disc can only hop next door. No jumping between A and C.
        [forbidden] You choose which moves are allowed.
    }
rules-limit =
    { $mostDiscs ->
        [one] These rules go up to { $mostDiscs } disc.
       *[other] These rules go up to { $mostDiscs } discs.
    }
rules-unsolvable = Nobody can solve it with these rules. Allow one more move.
rules-pegs = Pegs
rules-pegs-option =
    { $pegs ->
       *[3] Three
        [4] Four
    }
rules-allowed = Allowed moves
rules-move = { $from } to { $to }
rules-switched =
    { $allowed ->
        [true] { $from } to { $to } allowed.
       *[false] { $from } to { $to } forbidden.
    }
rules-start = Play these rules

## Typing a move

history-type = Type a move
history-type-example = a c
