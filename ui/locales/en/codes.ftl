## Why a puzzle cannot be played. The codes in these sentences are the same in every language.

unplayable-not-a-code = That is not a puzzle code. A code has three parts: the rules, the start and the goal, as in classic-CCA-AAC.
unplayable-unknown-rules = A code begins with its rules, and “{ $text }” is none of classic, reve, cyclic, anticyclic, adjacent, or forbidden moves like noAC.
unplayable-not-a-position = “{ $text }” in that code is not a position. Give a peg letter for each disc, such as CCA, or a tower, such as 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] The start has { $start } disc, but the goal has { $goal }.
       *[other] The start has { $start } discs, but the goal has { $goal }.
    } Some of the code may be missing.
unplayable-missing-peg = That code uses peg { $peg }, but its rules have only three pegs.
unplayable-disc-count = A puzzle of this kind has 1 to { $most } discs.
unplayable-too-long = That puzzle takes more than { $most } moves, which is too long to play.
unplayable-unreachable = The goal cannot be reached from the start under these rules.
unplayable-nothing-to-do = The start is already the goal.
unplayable-search-failed = The search could not be finished. Check the connection and try again, or choose fewer discs.

## Copying a code or a link

copy-button =
    { $kind ->
       *[code] Copy code
        [link] Copy link
    }
copy-done = Copied: { $content }
copy-refused = Copying is not allowed here. Copy this by hand: { $content }
