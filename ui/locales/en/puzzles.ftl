puzzles-pages = Page
puzzles-page =
    { $page ->
       *[chapters] Chapters
        [editor] Editor
    }
puzzles-continue = Continue
puzzles-all-won = Every star is yours!
puzzles-all-won-next = Next is a hard random puzzle.
puzzles-helped = With help
puzzles-random = Random puzzle
puzzles-random-about = A surprise every time. How hard would you like it?
puzzles-random-name =
    { $difficulty ->
       *[easy] Easy random puzzle
        [medium] Medium random puzzle
        [hard] Hard random puzzle
        [expert] Expert random puzzle
    }
puzzles-codes = Puzzle codes
puzzles-code = Code
puzzles-open = Open
puzzles-on-board = On the board now
puzzles-tally =
    { $most ->
        [one] { $stars } of { $most } star
       *[other] { $stars } of { $most } stars
    }

## The editor

editor-end =
    { $end ->
       *[start] Start
        [goal] Goal
    }
editor-how = Press a disc to send it to the next peg.
editor-disc =
    { $end ->
       *[start] Start: disc { $disc }, { $peg }
        [goal] Goal: disc { $disc }, { $peg }
    }
editor-all = All on { $peg }
editor-all-name =
    { $end ->
       *[start] Start: all on { $peg }
        [goal] Goal: all on { $peg }
    }
editor-par = Fewest possible: { $par }
editor-load = Edit the puzzle on the board
editor-play = Play this puzzle

## The daily puzzle

daily-auto-solved = Auto-solve does not count. Now you try!
