## The course. A step says two short sentences at most, to someone who has never seen the puzzle.

course-title =
    { $step ->
       *[1] One disc
        [2] Two discs
        [3] Make room
        [4] Two discs, as one
        [5] Three discs, by hand
        [6] Three discs, as one
        [7] You name the goals
        [8] To the rescue
        [9] Five discs, on your own
        [10] What you found
    }
course-place = Step { $step } of { $steps }
course-previous = Previous step
course-repeat = Repeat this step
course-skip = Skip
course-continue = Continue
course-take-back = Take it back

## What to do

course-one-disc =
    { $input ->
        [touch] Get the disc to C. Tap it, then tap peg C.
       *[mouse] Get the disc to C. Drag it there, or click it and then peg C.
        [keys] Get the disc to C. Press 1 to lift it, and 3 to put it down.
    }
course-two-discs = Get both to C, but never put the big one on the small one. Peg B is spare: a disc can wait there.
course-name-wait =
    { $disc ->
        [2] Disc 2 has to reach { $to }. Where must disc 1 wait?
        [3] Disc 3 has to reach { $to }. Where must discs 1 and 2 wait?
       *[other] Disc { $disc } has to reach { $to }. Where must discs 1 to { $smaller } wait?
    }
course-name-largest = Every disc belongs on { $goal }. Which is the largest disc out of place?
course-disc = Disc { $disc }
course-block-aside =
    { $block ->
        [2] You know how to move two discs, so move them as one block. Take it to { $peg }, out of the way.
       *[other] You know how to move { $block } discs, so move them as one block. Take it to { $peg }, out of the way.
    }
course-way-clear = Now the way is clear. Take disc { $disc } to { $to }.
course-block-home = Now bring the block to { $goal }, on top.
course-watch = Watch the block make its moves.
course-outline = Disc { $disc } goes to { $to }, so the smaller ones wait on { $peg }. Fill the outlines.
course-alone = Take all five to C. Keep asking: which is the largest out of place, and where must the rest wait?
course-predict = Each tower takes the one before it twice, and one move more. How many moves will { $discs } discs take?

## What went wrong. A question is asked again under its correction, so that must be short.

course-lands-on = Then disc { $disc } would land on disc 1.
course-buried = Then disc { $disc } would be stuck under the others.
course-already-home = Disc { $disc } is already where it belongs.
course-not-largest = Disc { $disc } is out of place, but so is a larger one.
course-strayed = That move leads away from the goal. You can take it back, or play on.
course-mispredicted = Not quite. Count { $moves } to clear the way, 1 for the largest disc, and { $moves } again.

## What was learnt

course-done =
    { $step ->
       *[1] That is a move! Only the top disc of a peg can make one.
        [2] Well done! The small disc waited, so that the big one could get to C.
        [3] Yes! With the small discs on { $peg }, the way is clear.
        [4] Block, disc, block. That is the whole secret!
        [5] You did it by hand! The small discs wait, the big one goes, the small ones follow.
        [6] Block, disc, block again. A taller tower works just the same way.
        [7] You named every goal yourself. That works for any number of discs.
        [8] Rescued! The same two questions work from any muddle.
        [9] Five discs! You can solve the Tower of Hanoi.
        [10] Yes, { $moves }! Now you can work out any tower.
    }
course-again = You got there! Try one more like it.
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

## The table at the end

course-table = Your moves for each tower
course-discs = Discs
course-own = You
course-fewest = Fewest
course-skipped = –
course-on-method = See it as a program
course-on-puzzles = Try the puzzles
