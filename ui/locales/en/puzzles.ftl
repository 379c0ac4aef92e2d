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

## The chapters

chapter-idea =
    { $chapter ->
       *[gather] The discs are all over the place. Find the biggest one that is not home yet, and clear its way.
        [scatter] This goal is not a tower. Get the biggest disc home first, then pretend it is part of the floor.
        [rearrange] Turn one pattern into another. Pile the small discs out of the big one's way, then spread them out.
        [detour] The plan you think of first is too long. Try moving the largest disc twice!
        [adjacent] Discs can only hop next door, so there is just one road. Which way will you walk?
        [cyclic] Discs go round: A to B to C to A. A step forward is one move, but a step back takes two.
        [anticyclic] Now the circle turns the other way: A to C to B to A. Go too far, and you must go round again.
        [forbidden] Some roads are closed. Read the signs under the pegs, and find each disc a way round.
        [reve] With two spare pegs, the small discs can wait in two piles. How many will you put in each?
    }

## The daily puzzle

daily-streak =
    { $streak ->
        [0] No streak yet
        [one] { $streak } day in a row
       *[other] { $streak } days in a row
    }
daily-week =
    { $count ->
        [0] None solved in the last seven days
        [7] Solved on all of the last seven days
       *[other] In the last seven days, solved on { $days }
    }
daily-auto-solved = Auto-solve does not count. Now you try!
daily-share = Share
daily-copied = Copied
daily-copied-aloud = Your result is copied. Paste it to a friend.
daily-by-hand = Copy this to share it

## The three lines that are shared. The stars and the week's marks are emoji.

daily-shared-title = Tower of Hanoi, daily puzzle for { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } move in { $time } (fewest possible: { $par })
       *[other] { $stars } { $moves } moves in { $time } (fewest possible: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } move, with help (fewest possible: { $par })
       *[other] { $moves } moves, with help (fewest possible: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } day in a row
       *[other] { $marks } { $streak } days in a row
    }
