checker-about = Paste the moves just as a program printed them, in any language or layout. Prompts and totals may stay.
checker-list = List of moves
checker-example =
    Move disc 1 from A to C
    Move disc 2 from A to B
    …
checker-pasted =
    { $lines ->
        [one] { $lines } line pasted.
       *[other] { $lines } lines pasted.
    }
    The list is too long to show,
    but it is ready to check.
checker-code = Puzzle code (optional)
checker-check = Check
checker-too-large = That is over the limit of { $megabytes } MB here. The “hanoi check” command takes longer lists.
checker-position =
    { $grade ->
       *[illegal] The position before that move
        [unfinished] Where it stops
    }
checker-replay = Replay and review
checker-replay-unplayable = It cannot be replayed.
checker-replay-too-long = It cannot be replayed: the limit is { $most } moves.
checker-replay-stops = The replay stops after move { $count }.

## Verdicts

verdict-optimal =
    { $moves ->
        [one] Optimal: { $moves } move. It cannot be done in fewer.
       *[other] Optimal: { $moves } moves. It cannot be done in fewer.
    }
verdict-solved =
    { $moves ->
        [one] Solved in { $moves } move, { $over } over the par of { $par }.
       *[other] Solved in { $moves } moves, { $over } over the par of { $par }.
    }
verdict-unfinished =
    { $moves ->
        [one] Unfinished: { $moves } move, all legal, and par is { $par }.
       *[other] Unfinished: { $moves } moves, all legal, and par is { $par }.
    }
verdict-illegal = Illegal.

## The illegal move, or else the first slip

fault-empty-peg = Line { $line }, move { $number }: peg { $peg } is empty.
fault-onto-smaller = Line { $line }, move { $number }: disc { $disc } cannot go on smaller disc { $smaller }.
fault-forbidden = Line { $line }, move { $number }: the rules allow no move from { $from } to { $to }.
fault-wrong-disc = Line { $line }, move { $number }: the top disc of peg { $peg } is { $top }, not { $named }.
fault-detour = The first slip is on line { $line }, move { $number }: disc { $disc } from { $from } to { $to } is better.
fault-past-goal = The first slip is on line { $line }, move { $number }: the goal was already reached.

## What was assumed in order to read the list

assumed-title = Assumed
assumed-aloud = Assumed:
assumed-peg-names = Pegs { $names } are { $pegs }.
assumed-four-pegs = There are four pegs.
assumed-destination-first = Each move names its destination first.
assumed-discs =
    { $count ->
        [one] The puzzle has { $count } disc.
       *[other] The puzzle has { $count } discs.
    }
assumed-disc-names = The discs, from the smallest, are { $names }.
assumed-not-a-disc = The { $text } in every move is not its disc.
assumed-start-tower = The start is a tower on { $peg }.
assumed-start-board = The start is the first board, { $position }.
assumed-goal-tower = The goal is a tower on { $peg }.
assumed-first-move = The first move is on line { $line }.
assumed-last-move = The last move is on line { $line }.
assumed-skipped =
    { $count ->
        [one] Other text on line { $lines } is not a move.
       *[other] Other text on lines { $lines } is not a move.
    }
assumed-skipped-and-more =
    { $count ->
        [one] Other text on line { $lines } and more is not a move.
       *[other] Other text on lines { $lines } and more is not a move.
    }

## Why the list cannot be read

# $cause is one of the sentences below.
unreadable-on-line = Line { $line }: { $cause }
unreadable-too-large = The list is too large.
unreadable-no-moves = No moves were found. Each must name two pegs, as in “A -> C” or “1 3”.
unreadable-too-few-moves = There are too few moves to tell them from the text around them.
unreadable-unlike-move = “{ $text }” is not written like the other moves.
unreadable-unlike-board = “{ $text }” is not the board before it with one disc moved.
unreadable-heading-or-move = This is either a heading or a wrong move: the list works without it.
unreadable-several-runs = A second run begins here. Check one run at a time.
unreadable-unordered-pegs = There is no telling which of { $names } is which peg. Use letters or numbers.
unreadable-disc-count =
    { $count ->
        [one] No puzzle has { $count } disc.
       *[other] No puzzle has { $count } discs.
    }
unreadable-mismatch = The list and the puzzle differ in their discs or their pegs.
unreadable-past-limit = Disc { $disc } is out of place, but the limit for this kind of four-peg puzzle is { $limit } discs.
