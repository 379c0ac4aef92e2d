# $years is a large number in words, such as “13.8 billion”.
time-span =
    { $unit ->
       *[second]
            { $amount ->
                [one] { $amount } second
               *[other] { $amount } seconds
            }
        [minute]
            { $amount ->
                [one] { $amount } minute
               *[other] { $amount } minutes
            }
        [hour]
            { $amount ->
                [one] { $amount } hour
               *[other] { $amount } hours
            }
        [day]
            { $amount ->
                [one] { $amount } day
               *[other] { $amount } days
            }
        [year]
            { $amount ->
                [one] { $amount } year
               *[other] { $amount } years
            }
        [millionYears] { $years } years
        [billionYears] { $years } years
    }

## The temple

temple-title = The temple
temple-story = In the tale, priests move a tower of 64 golden discs, and the world ends when they finish. Suppose that they make a move a second, and never a mistake.
temple-after = Time since they began
temple-unit = Unit
temple-unit-option =
    { $unit ->
       *[second] seconds
        [minute] minutes
        [hour] hours
        [day] days
        [year] years
        [millionYears] million years
        [billionYears] billion years
    }
temple-clock = Clock
temple-clock-option =
    { $state ->
       *[still] Still
        [running] Running
    }
temple-not-a-number = Enter a number, such as 100 or 13.8.
temple-made = Moves made
temple-left = Moves to go
temple-time-left = Time to go
temple-finished = The tower is finished.
temple-largest-moved =
    { $largestMoved ->
        [0] No disc has moved yet.
       *[other] The largest disc to have moved is disc { $largestMoved }.
    }
# $span is a time such as “3 days”, and $amount is its number.
temple-to-go =
    { $amount ->
        [one] There is { $span } to go.
       *[other] There are { $span } to go.
    }

## About the puzzle

about-rules = The rules
about-story = Lucas and the legend
about-story-words = The French mathematician Édouard Lucas published the puzzle in 1883. The tale that goes with it is his too: in a temple at Benares, priests are moving a tower of 64 golden discs, and when the last is in place the world will end.
about-example = Three discs, move by move
about-example-words = Clear the two small discs onto B, move the large one, and bring them back on top of it.
about-example-start = The start.
about-example-step = Move { $number }: disc { $disc } from { $from } to { $to }.
about-example-previous = Previous move
about-example-next = Next move
about-example-open = Play it in the lesson
about-minimum = Why 2ⁿ − 1 is the minimum
about-minimum-largest = The largest disc must move at least once. Before its first move, all the others must be gathered on one other peg. After its last, they must all be brought back on top of it. Each of those is the whole puzzle again, with one disc fewer.
about-minimum-doubling = So n discs need at least twice the moves of n − 1, and one more; and the recursive method needs no more than that. One disc takes one move. Doubling and adding one, again and again, gives 2ⁿ − 1.
about-growth = How fast it grows
about-growth-words = Each disc doubles the work. That is what O(2ⁿ) means, and why a computer twice as fast earns just one more disc. No cleverer program can help, because the list of moves is itself that long.
about-growth-chart = Moves for each number of discs. The table below has the figures.
about-growth-caption = Calls are those of the lesson's code, which stops at one disc. Times are at a move a second.
about-growth-discs = Discs
about-growth-moves = Moves
about-growth-calls = Calls
about-growth-time = Time
about-variants = Variants
about-variant-par = Three discs take { $par } moves.

## Pitfalls

pitfall-back = Back to the review
pitfalls-title = Six pitfalls
pitfall-title =
    { $name ->
       *[bigOnSmall] A big disc on a small one
        [noHelper] Forgetting the helper peg
        [twiceRunning] Moving one disc twice running
        [wrongPeg] The largest disc on the wrong peg
        [oddEven] Ignoring the odd–even rule
        [fastClicks] Taking speed for few moves
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] Disc 2 is free, but it cannot follow disc 1 to C. Its only place is B.
        [noHelper] Disc 1 goes to and fro while B stands empty. Nothing more can happen until B is used.
        [twiceRunning] Disc 1 went to A and then on to B. One move would have taken it there.
        [wrongPeg] Disc 3 is on B, and the goal is C. The small discs must now be cleared for it a second time.
        [oddEven] With an odd number of discs, disc 1 starts towards the goal; with an even number, towards the helper. Put right at once, the slip is cheap.
        [fastClicks] As many moves as the whole solution, and disc 3 has not stirred. Stars count moves, not speed.
    }
pitfall-after = After { $moves }.
pitfall-wasted =
    { $wasted ->
        [one] This wastes { $wasted } move.
       *[other] This wastes { $wasted } moves.
    }

## Questions

questions-title = Common questions
question-fewest = What is the fewest moves?
answer-fewest = 2ⁿ − 1 for n discs, under the classic rules.
question-strategy = Is there a strategy that always works?
answer-strategy = Yes. To move a tower, move all but its largest disc to the spare peg, move that disc, and move the rest onto it. Treat each smaller tower in the same way.
question-no-recursion = Can it be solved without recursion?
answer-no-recursion = Yes. Move the smallest disc on every other turn, always the same way round: A, C, B for an odd number of discs and A, B, C for an even one. In between, make the only other legal move. The lesson shows this and two more ways, and all give the same moves.
question-legend = Is the legend true?
answer-legend = No. Lucas made it up to go with his puzzle.
question-teaching = What does it teach in computer science?
answer-teaching = Recursion and its base case, the call stack, proof by induction, exponential growth, and that a short program can have an enormous running time.
question-moving = How do I move a disc?
answer-moving = In Play, drag it to a peg, or tap its peg and then another, or press the two pegs' numbers.

## The app itself

about-app = This app
about-app-words = This is Tower of Hanoi, version { $version }. It is open source, and is built with the work of many others.
about-licences = Licences
unfit-disk = This page works only from a website. To play from a disk, open tower-of-hanoi.html, which is the whole game in one file.
unfit-old = This browser is too old for the game. It needs Safari 15.4, Chrome 105, Firefox 121 or later.
unfit-wasm = The game needs WebAssembly, which is switched off in this browser. Lockdown Mode or a school's settings can do that.
