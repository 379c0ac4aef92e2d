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

## Copying a code or a link

copy-button =
    { $kind ->
       *[code] Copy code
        [link] Copy link
    }
copy-done = Copied: { $content }
copy-refused = Copying did not work here. You can copy this by hand: { $content }
save-failed = The file could not be saved: { $reason }.

## Why something to do with an assignment was refused

fault-puzzle-count = An assignment has 1 to { $most } puzzles.
# $why is one of the sentences above.
fault-puzzle = Puzzle { $number } cannot be set. { $why }
fault-title = A title can have up to { $most } characters.
fault-name = Type your name or your number, in up to { $most } characters.
fault-not-a-number = Answer each question with a whole number.
fault-work-full = This assignment has no room for more moves. Hand it in as it is.
fault-device-full = This device already has the work of { $most } pupils. Delete some in Puzzles, under Class.
fault-too-much-text = That is over { $megabytes } MB. Add the hand-ins in smaller lots.
fault-address = Type the whole address, beginning with https://
