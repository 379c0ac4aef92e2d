workshop-invitation = Write it yourself
workshop-exercise = Exercise
workshop-title =
    { $exercise ->
       *[order] Put the lines in order
        [arguments] Choose the pegs
        [tower] Move a tower
        [adjacent] Neighbours only
        [cyclic] Round in a circle
        [loop] With no recursion
        [gather] Gather the discs
        [reve] Four pegs
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (passed)
workshop-task =
    { $exercise ->
       *[order] Arrange the four lines to move n discs from src to dst. Drag a line, or choose it and then its new place.
        [arguments] Choose the pegs of each call, to move n discs from src to dst.
        [tower] Move n discs from src to dst. Call move(disc, src, dst) for each move. Disc 1 is the smallest, and the pegs are "A", "B", "C".
        [adjacent] Move n discs from src to dst, in the fewest calls of move(disc, src, dst). A disc moves only to or from via, the middle peg.
        [cyclic] Move n discs from src to dst, in the fewest calls of move(disc, src, dst). A disc moves only one way round: src → via → dst → src.
        [loop] Move n discs from src to dst with move(disc, src, dst). No function may call itself.
        [gather] Bring every disc to dst, in the fewest calls of move(disc, src, dst). The list pegs has each disc’s peg, smallest first.
        [reve] Move n discs from src to dst, in the fewest calls of move(disc, src, dst). There are two spare pegs, via1 and via2.
    }
workshop-hints = Hints
workshop-hint-1 =
    { $exercise ->
       *[order] Which line must run first, so that the calls can end?
        [arguments] Start with move: where does disc n leave, and where must it end?
        [tower] Suppose that you can already move n − 1 discs. What must happen before disc n can move?
        [adjacent] Disc n cannot go straight to dst. How many moves does it need?
        [cyclic] Going from src to dst takes two steps round the circle. Going from src to via takes one.
        [loop] Watch only disc 1 in the Lesson. How often does it move?
        [gather] Look at the largest disc first. If it is on dst already, what is left to do?
        [reve] Park some of the smallest discs on one spare peg. How many pegs are left for the rest?
    }
workshop-hint-2 =
    { $exercise ->
       *[order] Disc n can move only when the smaller discs are out of its way.
        [arguments] The smaller discs must wait on the one peg that disc n does not use.
        [tower] When n is 0 there is nothing to do. Say that first, or the calls never end.
        [adjacent] Before each move of disc n, all the smaller discs must be on the one peg that it does not use.
        [cyclic] Those are two different jobs. Try a function for each, which may call the other.
        [loop] Disc 1 always goes round the same way. Which way depends on whether n is odd.
        [gather] If it is not, all the smaller discs must first gather on the third peg.
        [reve] The rest move as on three pegs. Then the parked discs follow, with all four.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] The smaller discs go to via first, and leave it last.
        [arguments] In each call the pegs come in this order: where from, where to, and the one that is left.
        [tower] The smaller discs move twice: away to the spare peg, and then onto disc n. Which peg is spare each time?
        [adjacent] So the smaller discs cross from end to end three times.
        [cyclic] In each job, ask where the smaller discs must be for each step of disc n, and how many steps away that is.
        [loop] Between two moves of disc 1 there is only one other legal move. Keep a list for each peg to find it.
        [gather] After that the smaller discs are a tower. Keep track of where each disc is, as it moves.
        [reve] Half is not always the best number to park. Count the moves for each choice, and remember the counts.
    }

## The program

workshop-program = Your program
workshop-editor-how = Tab leaves the editor. Control with a square bracket changes the indent, and Control Enter runs the program.
workshop-order-how = The up and down arrows move this line.
workshop-argument =
    Line { $line }, peg for { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = Indent
workshop-outdent = Remove indent
workshop-too-long = A program can have at most { $most } characters, so that was left out.
workshop-start-again = Start again
workshop-started-again = Started again. You can bring your program back.
workshop-take-back = Bring my program back

## A run

workshop-run = Run
workshop-stop = Stop
workshop-running = Running…
workshop-stopped = Stopped.
workshop-downloading = Fetching Python. After this it works offline.
workshop-unavailable = The program could not be run. Python needs a connection the first time, and a recent browser. Try again.
workshop-next = Next exercise
workshop-passed = Passed: the fewest moves every time, with up to { $most } discs.
workshop-fails-with =
    It fails with { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }.

## What went wrong, after the sentence that says with how many discs

failure-onto-smaller = Line { $line } puts disc { $disc } on disc { $smaller }.
failure-buried = Line { $line } moves disc { $disc } from under disc { $top }.
failure-elsewhere = Line { $line } takes disc { $disc } from { $from }, but it is not there.
failure-empty-peg = Line { $line } takes a disc from { $from }, which is empty.
failure-forbidden = Line { $line } moves from { $from } to { $to }, which the rules do not allow.
failure-not-a-move = Line { $line } calls move({ $text }), but there is no such disc or peg.
failure-no-moves = It makes no move.
failure-unfinished = It ends with disc { $disc } on { $from }, not on { $to }.
failure-longer = Its moves are legal, but there are { $moves } of them, and the fewest is { $par }.
failure-recursive = Line { $line } calls a function that is still running, and that is recursion.
failure-blank = Line { $line } still has a peg to choose.
failure-error = Python stops at line { $line }. { $text }
failure-call = Python cannot make the call { $call }. { $text }
failure-unread = It never calls move, and what it prints cannot be read as moves: “{ $text }”.
failure-too-many-lines = It did not finish within 100,000 steps, and was at line { $line }.
failure-too-deep = The recursion never stops: line { $line } keeps calling.
failure-too-much-output = It printed more than the limit of 200,000 characters.
failure-too-much-memory = It needed more than the limit of 256 MB of memory.
failure-too-slow = It did not finish within { $seconds } seconds.
failure-crashed = It made Python itself stop.
workshop-mistake =
    { $mistake ->
       *[movesReversed] Source and destination are swapped in every move.
        [endsSwapped] The tower goes from the goal to the start: those two pegs are swapped.
        [spareAndGoalSwapped] Spare and goal are swapped, so the tower ends on the spare peg.
        [firstCallPegs] The first recursive call has the wrong pegs. Where should the smaller discs wait?
        [secondCallPegs] The second recursive call has the wrong pegs. Where are the smaller discs now, and where do they belong?
        [moveBeforeCalls] The move comes before both recursive calls. What has to happen before that disc can move?
        [moveAfterCalls] The move comes after both recursive calls. When is that disc free to move?
        [firstCallMissing] The first recursive call is missing, so the smaller discs are still in the way.
        [secondCallMissing] The second recursive call is missing, so the smaller discs stay on the spare peg.
        [emptyBaseCase] The base case moves nothing, so disc 1 never moves.
        [baseCaseTooDeep] The base case goes one too deep: there is no disc 0.
        [oneDiscTooFew] The program moves one disc too few.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] The base case is missing, or is never reached. When is there nothing left to do?
        [pegsWrittenIn] It makes the same moves whichever pegs it is given. Use the arguments, and not the letters.
        [movesWrittenOut] It makes the same moves for any number of discs. The moves must follow from the arguments.
    }

## Stepping through a run

workshop-watch = Watch
workshop-line = line { $line }
workshop-line-aloud = Line { $line }: { $code }
workshop-move-aloud = Move { $number }: disc { $disc } from { $from } to { $to }.
workshop-printed = What it printed

## A class’s programs, in the checker

workshop-back = Back to the class
workshop-visiting = You can change and run this copy. Nothing here is saved, and your own programs are untouched.
marks-way-own =
    { $way ->
       *[call] A call of my own
        [script] A script that reads n
    }
marks-call = Call
marks-own-about = The tower must go from the first peg to the last, such as A to C or 1 to 3. The moves may be printed.
marks-again = Mark again
marks-progress = Marked: { $number } of { $files }.
marks-summary =
    { $files ->
        [one] { $files } file:
       *[other] { $files } files:
    } { $passed } passed, { $failed } failed, { $unreadable } unreadable.
marks-caption = Choose a file’s name to open it in the workshop.
marks-skip =
    { $skip ->
       *[notPython] This is not a .py file, so it was not run.
        [tooLong] This is over the limit of { $most } characters, so it was not run.
        [unopened] This file could not be read.
    }
workshop-finish = Finish
workshop-no-python = This file was saved without Python, since its assignment needs none.
