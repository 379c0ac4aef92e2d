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
