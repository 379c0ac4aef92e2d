## Used all over the app

# A name or a label that stands among sentences.
label-as-sentence = { $label }.
# What stands between the items of a list that has no “and”.
list-separator = { ", " }
seconds-short = { $seconds }s
difficulty =
    { $difficulty ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
    }
stars-earned = { $stars } of 3 stars
disc-count =
    { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }
discs-and-par =
    { $discs ->
        [one] { $discs } disc, fewest { $par }
       *[other] { $discs } discs, fewest { $par }
    }
# In words, which a screen reader will not mistake for a time of day.
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } minute{ " " }
       *[other] { $minutes } minutes{ " " }
    }{ $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }

## Positions. $discs is a list such as “1 to 3, 7”, and $count is how many discs are in it.

position-run = { $first } to { $last }
position-peg =
    { $count ->
        [0] Peg { $peg }, empty.
        [1] Peg { $peg }, disc { $discs }.
       *[other] Peg { $peg }, discs { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Peg { $peg }, empty.
        [1] Peg { $peg }, disc { $discs }.
       *[other] Peg { $peg }, from the top, discs { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: empty
       *[other] { $peg }: { $discs }
    }
# One item in the list of stacks that a goal or an aim names.
position-stack =
    { $count ->
        [1] disc { $discs } on { $peg }
       *[other] discs { $discs } on { $peg }
    }
# Lists three or more stacks, which have commas of their own.
position-stack-series = { $earlier }; { $next }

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
slip-settled = Disc { $disc } was already in place, and so was any larger disc.
slip-way-was-clear = The way was clear for disc { $disc } to go to { $to }.
slip-set-back = The goal was disc { $disc } to { $to }, with { $stacks } out of its way.
slip-better = Better was disc { $disc } from { $from } to { $to }.

## The goals behind a hint. $discs is a list such as “1 to 3, 5”, and $count is how many are in it.

why-title = Why this move?
why-first = Disc { $disc } goes to { $to }.
why-next = For that, disc { $disc } goes to { $to }.
why-now = So now: disc { $disc } from { $from } to { $to }.
why-waits =
    { $count ->
        [1] First disc { $discs } waits on { $peg }.
       *[other] First discs { $discs } wait on { $peg }.
    }
# On four pegs they may wait in two places. $stacks is like “disc 1 on B and disc 2 on C”.
why-waits-apart = First get { $stacks }.
why-choose = Choose a goal to keep its outline on the board while you play towards it.
why-aim = Your goal: disc { $disc } to { $to }.
why-aim-ready = Look at disc { $disc }: its way to { $to } is clear.
why-reached = Disc { $disc } is on { $to }. That was your goal, well done!

## What puzzles and games are called

name-chapter =
    { $chapter ->
       *[gather] Gathering
        [scatter] Scattering
        [rearrange] Rearranging
        [detour] The detour
        [adjacent] Neighbours
        [cyclic] Round and round
        [anticyclic] Against the flow
        [forbidden] Closed roads
        [reve] The fourth peg
    }
name-in-chapter = { $chapter } { $number }
name-daily = Daily puzzle
name-daily-of = Daily puzzle, { $date }
name-untitled = Puzzle
name-by-size =
    { $discs ->
        [one] { $discs } disc, { $rules }
       *[other] { $discs } discs, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disc
       *[other] { $rules }, { $discs } discs
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disc
       *[other] { $title }, { $rules }, { $discs } discs
    }

## Assignments

name-assignment = Assignment
name-restriction =
    { $condition ->
       *[help] no help
        [par] fewest moves hidden
        [undo] no undo
        [retries] one try
    }

## Why a puzzle cannot be played. The codes in these sentences are the same in every language.

unplayable-not-a-code = That is not a puzzle code. A code looks like classic-CCA-AAC: the rules, the start, then the goal.
unplayable-unknown-rules = There are no rules called “{ $text }”. Start the code with classic, reve, cyclic, anticyclic or adjacent, or with a forbidden move like noAC.
unplayable-not-a-position = “{ $text }” does not say where the discs go. Write a peg letter for each disc, like CCA, or a tower, like 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] The start has { $start } disc, but the goal has { $goal }. Is a bit of the code missing?
       *[other] The start has { $start } discs, but the goal has { $goal }. Is a bit of the code missing?
    }
unplayable-missing-peg = That code uses peg { $peg }, but its rules have only three pegs.
unplayable-disc-count = This kind of puzzle can have 1 to { $most } discs.
unplayable-too-long = That puzzle takes more than { $most } moves! Try fewer discs.
unplayable-unreachable = With these rules, the discs can never reach the goal.
unplayable-nothing-to-do = The start is already the goal. Change one of them.
unplayable-search-failed = The game could not work that out. Check your connection and try again, or use fewer discs.

## Why something to do with an assignment was refused

fault-puzzle-count = An assignment has 1 to { $most } puzzles.
# $why is one of the sentences above.
fault-puzzle = Puzzle { $number } cannot be set. { $why }
fault-title = A title can have up to { $most } characters.
fault-name = Type your name or your number, in up to { $most } characters.
fault-not-a-number = Answer each question with a whole number.
fault-work-full = This assignment has no room for more moves. Hand it in as it is.
fault-device-full = This device already has the work of { $most } pupils. Delete some in Teach, under Class.
fault-too-much-text = That is over { $megabytes } MB. Add the hand-ins in smaller lots.
fault-address = Type the whole address, beginning with https://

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
fault-too-many-classes = This device already has { $most } classes. Export and delete an old one first.
name-with-class = { $title } · { $class }
