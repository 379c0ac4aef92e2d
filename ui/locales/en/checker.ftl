checker-about = Paste the moves just as a program printed them, in any language or layout. Prompts and totals may stay. For a whole class, choose its files. They may also be Python programs, or a zip of either.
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
checker-options = Reading options
checker-peg-names = Peg names
checker-peg-names-example = red, green, blue
checker-destination-first = Destination comes first
checker-last = Judge the last list
checker-check = Check
checker-unopened = This file could not be read. If it is a folder, choose the files in it.
checker-too-large = That is over the limit of { $megabytes } MB here. The “hanoi check” command takes longer lists.
checker-position =
    { $grade ->
       *[illegal] The position before that move
        [unfinished] Where it stops
    }
checker-task = Judged as
checker-discs = Discs
checker-from = From
checker-to = To
checker-from-peg = From { $peg }
checker-to-peg = To { $peg }
checker-read = How it was read
checker-read-marked = The marked lines were taken as moves.
checker-read-part = These are lines { $first } to { $last } of { $lines }.
checker-taken = Move:
checker-replay = Replay and review
checker-replay-unplayable = It cannot be replayed.
checker-replay-too-long = It cannot be replayed: the limit is { $most } moves.
checker-replay-stops = The replay stops after move { $count }.

## A whole class

class-choose = Choose files
class-limits = Or drop them here: up to { $files } files, of { $megabytes } MB each.
class-too-many = That is over the limit of { $files } files here. The “hanoi check” command takes any number.
class-check =
    { $files ->
        [one] Check { $files } file
       *[other] Check { $files } files
    }
class-progress = Checking file { $number } of { $files }
class-summary =
    { $files ->
        [one] { $files } file:
       *[other] { $files } files:
    } { $optimal } optimal, { $solved } solved, { $unfinished } unfinished, { $illegal } illegal, { $unreadable } unreadable.
class-task =
    Judged as { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    } from { $from } to { $to }.
class-zip =
    { $fault ->
       *[tooLarge] “{ $name }” unpacks to more than the limit of { $files } files or { $megabytes } MB.
        [damaged] “{ $name }” is damaged, has a password, or is not a zip.
    }
class-no-files = There are no files in that.
class-caption = Choose a file’s name for its details and replay.
class-file = File
class-verdict = Verdict
class-export = Export CSV
class-remove = Remove files

## Verdicts

verdict =
    { $grade ->
       *[optimal] Optimal
        [solved] Solved
        [unfinished] Unfinished
        [illegal] Illegal
    }: { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    } from { $from } to { $to }.
verdict-optimal =
    { $moves ->
        [one] { $moves } move. It cannot be done in fewer.
       *[other] { $moves } moves. It cannot be done in fewer.
    }
verdict-solved =
    { $moves ->
        [one] { $moves } move, { $over } over the par of { $par }.
       *[other] { $moves } moves, { $over } over the par of { $par }.
    }
verdict-unfinished =
    { $moves ->
        [one] { $moves } move, all legal, and par is { $par }.
       *[other] { $moves } moves, all legal, and par is { $par }.
    }
verdict-other-size =
    It solves { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }, not { $wanted }.
verdict-assumes-order = That assumes that each move names its destination first.

## Well-known mistakes that print exactly these moves

mistake =
    { $mistake ->
       *[movesReversed] Likely cause: source and destination are swapped in every move, so the list would be right the other way round. Print the peg that a disc leaves first, or turn on “Destination comes first” under Reading options.
        [endsSwapped] Likely cause: source and destination are swapped where the function is first called, so it carries the tower from the goal to the start. Swap those two arguments.
        [spareAndGoalSwapped] Likely cause: spare and goal are swapped, so the tower ends on the spare peg. Check the order of the arguments where the function is first called.
        [firstCallPegs] Likely cause: the first recursive call has the wrong pegs. It must take the smaller discs from the source to the spare.
        [secondCallPegs] Likely cause: the second recursive call has the wrong pegs. It must take the smaller discs from the spare to the destination.
        [moveBeforeCalls] Likely cause: the move is printed before both recursive calls. Print it between them.
        [moveAfterCalls] Likely cause: the move is printed after both recursive calls. Print it between them.
        [firstCallMissing] Likely cause: the first recursive call is missing. Take the smaller discs to the spare before the move.
        [secondCallMissing] Likely cause: the second recursive call is missing. Bring the smaller discs from the spare after the move.
        [emptyBaseCase] Likely cause: the base case moves nothing. At one disc, print its move before returning.
        [baseCaseTooDeep] Likely cause: the base case goes one too deep. At no discs, return without printing a move.
        [oneDiscTooFew] Likely cause: the program moves one disc too few. Check the number that the function is first called with.
    }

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
        [1] Other text on line { $lines } is not a move.
       *[other] Other text on lines { $lines } is not a move.
    }
assumed-skipped-and-more =
    { $count ->
        [1] Other text on line { $lines } and more is not a move.
       *[other] Other text on lines { $lines } and more is not a move.
    }

## Why the list cannot be read

# $cause is one of the sentences below.
unreadable-on-line = Line { $line }: { $cause }
unreadable-too-large = The list is too large.
unreadable-no-moves = No moves were found. Each must name two pegs, as in “A -> C” or “1 3”.
unreadable-too-few-moves = The moves cannot be told from the text around them. Write each as in “A -> C”.
unreadable-unlike-move = “{ $text }” is not written like the other moves. Write it like them, or remove it.
unreadable-unlike-board = “{ $text }” is not the board before it with one disc moved.
unreadable-several-runs = A second list begins here. Check one at a time, or turn on “Judge the last list” under Reading options.
unreadable-unordered-pegs = There is no telling which of { $names } is which peg. Give them in order as “Peg names” under Reading options.
unreadable-bad-peg-names = “Peg names” needs three or four different names with commas between, as in “red, green, blue”.
unreadable-stray-text = “{ $text }” is not written like the moves around it. If it parts two lists, turn on “Judge the last list” under Reading options.
unreadable-disc-count =
    { $count ->
        [one] No puzzle has { $count } disc.
       *[other] No puzzle has { $count } discs.
    }
unreadable-mismatch = The list and the puzzle differ in their discs or their pegs.
unreadable-past-limit = Disc { $disc } is out of place, but the limit for this kind of four-peg puzzle is { $limit } discs.
unreadable-not-text = This is not plain text in UTF-8 or UTF-16. Save it as plain text, in UTF-8.
unreadable-long-gap = Too much text with no move begins here. Remove it.
unreadable-too-deep = The JSON is nested too deeply. Give only its list of moves.
unreadable-other-pegs =
    The list carries { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    } from { $from } to { $to }, but nothing says that this is the task.
unreadable-choose-pegs = If it is, choose “From { $from }” and “To { $to }”.
unreadable-crash = “{ $text }” says that the program failed, so the list may not be whole. Run it again.
unreadable-false-count = “{ $text }” gives a count that the moves do not bear out. Correct it, or the moves.
unreadable-false-board = The first move cannot be made on the board before it. Remove the board, or correct it.
unreadable-runs-together = A second list seems to begin here, with nothing before it. Check one at a time.
unreadable-no-common-size = No number of discs is shown by over half of the files. Choose it under “Judged as”.
sheet-export = Export for a spreadsheet
sheet-name =
    { $sheet ->
       *[class] Class
        [details] Details
    }
