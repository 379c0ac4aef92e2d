learn-pages = Page
learn-page =
    { $page ->
        [course] Course
       *[lesson] Lesson
        [workshop] Workshop
        [temple] Temple
        [about] About
    }

## The lesson's controls

lesson-discs = Discs
lesson-move = Move
lesson-calls = Calls so far
# It stands beside the count of moves or calls.
lesson-total = of { $total }
lesson-to-start = To the start
lesson-to-end = To the end
lesson-run = Run
lesson-scrubber = Place in the solution
lesson-place = Move { $made } of { $total }
lesson-go-to = Go to move
lesson-skip-call = Skip this call
lesson-step-by = Step by
lesson-stride =
    { $stride ->
       *[move] By move
        [call] By call
        [line] By line
    }
lesson-options = More options
lesson-present = Present
lesson-leave-present = Stop presenting
lesson-blank = The screen is blank. Any key brings the lesson back.
lesson-panels = Show
lesson-panel =
    { $panel ->
       *[method] Method
        [code] Code
        [stack] Stack
        [tree] Tree
        [map] Map
    }
lesson-stacks = The discs on each peg
lesson-methods = Method
lesson-method =
    { $method ->
       *[recursive] Recursive
        [parity] Parity
        [pairs] Pairs
        [binary] Binary
    }
lesson-only-recursive = Parity, peg pairs and binary need the classic rules.
lesson-no-method = The methods carry a whole tower, on three pegs or in Reve's puzzle. None of them fits this puzzle.

## Predicting

predict = Predict
predict-name = Predict the next move
predict-how = Make the move that you think comes next, on the board.
predict-score = { $right } of { $tried } right
# It marks the rule or the pair of pegs whose turn is next.
predict-next = next
predict-parity =
    { $smallest ->
        [true] The next move is an odd one.
       *[false] The next move is an even one.
    }
predict-pairs = Next is the turn of { $pair }.

## Its news

lesson-started =
    { $total ->
        [one] { $game }: { $total } move.
       *[other] { $game }: { $total } moves.
    }
lesson-back = Back to move { $made }.
lesson-playing = Playing.
lesson-paused = Paused.
lesson-guess-right = Yes, the method agrees.
lesson-guess-wrong = The method does not move disc { $disc } to { $to }.
lesson-last-move = That is the last move.
lesson-over =
    { $touch ->
        [true] That was the last move.
       *[false] That was the last move. Press N to start again.
    }

## Why a move was made

# Neighbouring discs, which the sentences below name as $discs, $callerDiscs, $rest and $part.
why-discs =
    { $count ->
        [0] no discs
        [1] disc { $top }
        [2] discs { $top } and { $base }
       *[other] discs { $top } to { $base }
    }
why-first-call = The first call must carry { $discs } from { $from } to { $to }.
why-new-call = To carry { $callerDiscs } from { $callerFrom } to { $callerTo }, a new call carries { $discs } from { $from } to { $to }.
why-test =
    { $isBase ->
        [true] The number of discs is { $count }. This is the base case, so the call makes no other.
       *[false] The number of discs is { $count }. This is not the base case, so the call goes on.
    }
why-test-allowed = The call asks whether a disc may go straight from { $from } to { $to }.
why-calling = The call that carries { $discs } needs a new call here, and will wait for it.
why-return = The call has carried { $discs } from { $from } to { $to }. It returns to line { $line } of the call that made it.
why-empty-return = With nothing to carry, the call returns at once to line { $line } of the call that made it.
why-last-return = The first call has carried { $discs } from { $from } to { $to }, and returns. The program is over.
why-unhindered = Nothing is in the way, so disc { $disc } goes from { $from } to { $to }.
# On four pegs, $stage is the part of the Frame–Stewart split that the move belongs to.
why-cross =
    { $stage ->
       *[none] With { $rest } out of the way, disc { $disc } goes from { $from } to { $to }.
        [park] Parking { $part } on { $partTo }: with { $rest } out of the way, disc { $disc } goes from { $from } to { $to }.
        [carry] Carrying { $part } to { $partTo } on three pegs: with { $rest } out of the way, disc { $disc } goes from { $from } to { $to }.
        [fetch] Fetching { $part } from { $partFrom }: with { $rest } out of the way, disc { $disc } goes from { $from } to { $to }.
    }
why-lone =
    { $stage ->
       *[none] A tower of one disc needs no further call, so disc { $disc } goes from { $from } to { $to }.
        [park] Parking { $part } on { $partTo }: a tower of one disc needs no further call, so disc { $disc } goes from { $from } to { $to }.
        [carry] Carrying { $part } to { $partTo } on three pegs: a tower of one disc needs no further call, so disc { $disc } goes from { $from } to { $to }.
        [fetch] Fetching { $part } from { $partFrom }: a tower of one disc needs no further call, so disc { $disc } goes from { $from } to { $to }.
    }
why-halfway = { $from } to { $goal } is not allowed, so disc { $disc } goes from { $from } to { $to } on its way.
why-onward = The way is clear, so disc { $disc } goes from { $from } to { $to } to finish its trip from { $start }.
why-parity-start =
    { $odd ->
        [true] The number of discs is odd, so disc 1 will go round { $first } to { $second } to { $third } to { $first }.
       *[false] The number of discs is even, so disc 1 will go round { $first } to { $second } to { $third } to { $first }.
    }
why-parity-odd-move = On odd moves disc 1 takes one step round, so it goes from { $from } to { $to }.
why-parity-even-move = On even moves disc 1 rests, and there is only one other move: disc { $disc } goes from { $from } to { $to }.
why-pairs-start = The pairs of pegs take turns, beginning with { $pair }.
why-pairs = It is the turn of { $pair }, and between them only one move is legal: disc { $disc } goes from { $from } to { $to }.
why-binary-start = Count the moves in binary: the lowest 1 names the disc to move.
why-binary = In binary the lowest 1 of { $made } is bit { $disc }, which is also the Gray bit that flips, so disc { $disc } goes from { $from } to { $to }.
why-search-start = No method fits this puzzle, so the solver has found a shortest way.
why-search = The solver shows that it is one move nearer the goal if disc { $disc } goes from { $from } to { $to }.

## The recursion. The lesson lights a listing's lines by number, so each must stay in its place.
## The parameters must have the names that board-peg-parameter gives them.

code-title = Code
code-language = Language
code-language-option =
    { $language ->
       *[pseudocode] Pseudocode
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Base case
code-base-option = Stop at n = { $discs }
code-copy = Copy
code-copied = Copied a whole program.
code-classic =
    tower(n, from, to, via):
      if n = { $base }:
        move 1 from → to
        return
      tower(n−1, from, via, to)
      move n from → to
      tower(n−1, via, to, from)
code-restricted =
    tower(n, from, to, via):
      if from → to is allowed:
        rest(from, via)
        move n from → to
        rest(via, to)
      else:
        rest(from, to)
        move n from → via
        rest(to, from)
        move n via → to
        rest(from, to)
      return
    rest(a, b):
      if n > 1: tower(n−1, a, b)
code-frame-stewart =
    four(discs, from, to):
      if one disc: move it; return
      split them: top and base
      four(top, from, spare)
      three(base, from, to)
      four(top, spare, to)
    three(discs, from, to):
      if one disc: move it; return
      three(smaller, from, via)
      move largest from → to
      three(smaller, via, to)
# The words of the pseudocode to set in bold, with “, ” between them.
code-keywords = if, else, return
code-current-line = (current line)
stack-title = Call stack
stack-call-tower = tower({ $base }, { $from }, { $to }, { $via })
stack-call-three = three({ $discs }, { $from }, { $to })
stack-call-four = four({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] No discs from { $from } to { $to }:
        [1] Disc { $top } from { $from } to { $to }:
        [2] Discs { $top } and { $base } from { $from } to { $to }:
       *[other] Discs { $top } to { $base } from { $from } to { $to }:
    }
stack-state =
    { $state ->
       *[waiting] goes on after line { $line }
        [running] running
        [returning] returns
    }
tree-title = Call tree
tree-state =
    { $state ->
       *[finished] finished
        [running] running
        [waiting] waiting
    }
tree-name = Calls drawn, from the one that moves disc { $disc }: { $finished } finished, { $running } running, { $waiting } waiting.

## The other methods

parity-circuit = Disc 1 goes round { $first } to { $second } to { $third } to { $first }.
parity-odd-moves =
    { $odd ->
        [true] Odd moves: disc 1 takes one step round { $first } → { $second } → { $third } → { $first }, because the number of discs is odd.
       *[false] Odd moves: disc 1 takes one step round { $first } → { $second } → { $third } → { $first }, because the number of discs is even.
    }
parity-even-moves = Even moves: make the only legal move that leaves disc 1 alone.
parity-otherwise =
    { $odd ->
        [true] With an even number of discs it would go round the other way.
       *[false] With an odd number of discs it would go round the other way.
    }
pairs-rule =
    Take the pairs in this order, round and round, and make the one legal move within each. { $odd ->
        [true] With an even number of discs the first two change places.
       *[false] With an odd number of discs the first two change places.
    }
binary-rule = Each bit stands for a disc, with disc 1 on the right. The disc to move is the lowest 1 of the move's number. In Gray code it is the one bit that changes.
binary-pegs = The pegs
binary-peg-rule = Take the value of the lowest 1 from the move's number, and add it. Divide each answer by 3. A remainder of 0 means { $first }, 1 means { $second }, and 2 means { $third }.
binary-from = { $made } − { $bit } = { $sum }, remainder { $remainder }: from { $peg }
binary-to = { $made } + { $bit } = { $sum }, remainder { $remainder }: to { $peg }
binary-next = The next move's number, in binary
binary-row =
    { $row ->
       *[binary] Move number, in binary
        [grayBefore] Gray code of the move before
        [gray] Gray code of this move
    }
binary-marked = { $bits }; bit { $disc } from the right is marked
