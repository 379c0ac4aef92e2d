## A pupil at an assignment

pupil-views = Assignment
pupil-bad-link = This link cannot be opened
pupil-puzzles =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
pupil-name = Name
pupil-name-about = Your name or your number. It stays on this device until you hand in.
pupil-begin = Begin
pupil-earlier = Begun on this device
pupil-resume = Continue as { $name }
pupil-leave = Leave
pupil-hand-in = Hand in
pupil-place = Puzzle { $number } of { $puzzles }
pupil-previous = Previous puzzle
pupil-next = Next puzzle

## The pupil's own table

pupil-results = My results
pupil-results-of = Results for { $name }
pupil-column =
    { $column ->
       *[puzzle] Puzzle
        [discs] Discs
        [tries] Tries
        [best] My best
    }
pupil-puzzle = Puzzle { $number }
pupil-unsolved = not yet
pupil-finish = Choose a row to go back to it. When you have finished, press “Hand in”.
pupil-predict-title = What do you think?
pupil-predict-about = Look for a pattern in your best counts.
pupil-predict-question =
    { $discs ->
        [one] Fewest moves for { $discs } disc
       *[other] Fewest moves for { $discs } discs
    }
pupil-predict = Check my answers
pupil-predicted =
    { $right ->
        [true] You said { $answer } for a tower of { $discs }, and that is right!
       *[false] You said { $answer } for a tower of { $discs }. The fewest is { $fewest }.
    }
pupil-pattern = One more disc doubles the count and adds one: move the smaller tower, move the new disc, and move the smaller tower again.

## Handing in

hand-in-about = This line holds your name and your work. You can go on, and hand in again.
hand-in-line = Show it as text
hand-in-copy = Copy
hand-in-copied = Copied. Paste it into a message to your teacher.
hand-in-share = Share
hand-in-save = Save as a file
hand-in-next-pupil = Next pupil
pupil-exercises =
    { $exercises ->
        [one] { $exercises } exercise
       *[other] { $exercises } exercises
    }
pupil-place-exercise = Exercise { $number } of { $exercises }
pupil-previous-exercise = Previous exercise
pupil-skip = Go on
pupil-fewer = It can be done in fewer.
pupil-try-again = Try for fewer
pupil-can-be-fewer = can be fewer
pupil-passes = Result
pupil-passed = passed
pupil-predict-once = You can answer only once.
pupil-rule = My rule, in my own words
pupil-predict-keep = Save my answers
pupil-solve-first = Saved. You will see whether they are right once you have solved every puzzle.
pupil-teacher-reveals = Saved. Your teacher will show the answers. Now press “Hand in”.
hand-in-show = Show this to your teacher's camera.
hand-in-too-long = Your work is too long for the camera. Copy it or save it, and send it to your teacher.
hand-in-code = QR code of your work
lms-trouble =
    { $trouble ->
       *[absent] The learning platform was not found, so your score will not reach it. Press “Hand in” when you have finished.
        [refused] The learning platform did not take your score. Press “Hand in” before you leave.
    }
lms-score = Your score of { $score } out of 100 is in the grade book. Choose a row to go back to it.
