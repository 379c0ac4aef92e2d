learn-pages = Page
learn-page =
    { $page ->
        [course] Course
       *[lesson] Lesson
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
lesson-step-by-option =
    { $by ->
       *[move] By move
        [call] By call
    }
lesson-predict = Predict the next move
lesson-predict-how = Make the move that you think comes next, on the board.
lesson-methods = Method
lesson-method =
    { $method ->
       *[recursive] Recursive
        [parity] Parity
        [pairs] Pairs
        [binary] Binary
    }
lesson-only-recursive = Parity, peg pairs and binary need the classic rules.
lesson-no-method = No recursion is known to be shortest on four pegs with forbidden moves, so these moves come from a search.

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
lesson-over = That was the last move. Press N to start again.

## Why a move was made

# Neighbouring discs, which the sentences below name as $discs, $callerDiscs, $rest and $part.
why-discs =
    { $count ->
        [1] disc { $top }
        [2] discs { $top } and { $base }
       *[other] discs { $top } to { $base }
    }
why-first-call = The first call must carry { $discs } from { $from } to { $to }.
why-new-call = To carry { $callerDiscs } from { $callerFrom } to { $callerTo }, a new call carries { $discs } from { $from } to { $to }.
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
why-search-start = No formula is known for these rules, so a search found the shortest way.
why-search = A search of every position shows that it is one move nearer the goal if disc { $disc } goes from { $from } to { $to }.

## The recursion. The lesson lights a listing's lines by number, so each must stay in its place.

code-title =
    { $plan ->
       *[classic] Code
        [restricted] Code
        [frameStewart] Code: the Frame–Stewart split
    }
code-listing =
    { $plan ->
       *[classic]
            tower(n, from, to, via):
              if n = 1:
                move 1 from → to; return
              tower(n−1, from, via, to)
              move n from → to
              tower(n−1, via, to, from)
        [restricted]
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
            rest(a, b):
              if n > 1: tower(n−1, a, b)
        [frameStewart]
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
    }
code-current-line = (current line)
stack-title = Call stack
stack-call-tower = tower({ $base }, { $from } → { $to }, via { $via })
stack-call-three = three({ $discs }, { $from } → { $to })
stack-call-four = four({ $discs }, { $from } → { $to })
stack-call-aloud =
    { $count ->
        [1] Disc { $top } from { $from } to { $to }:
        [2] Discs { $top } and { $base } from { $from } to { $to }:
       *[other] Discs { $top } to { $base } from { $from } to { $to }:
    }
# $rest is the discs above the call's largest, such as “1–3”.
stack-doing =
    { $line ->
       *[enter] just called
        [lone] moving disc { $base }
        [clear] clearing { $rest }
        [cross] moving disc { $base }
        [restack] restacking { $rest }
        [aside] clearing { $rest }
        [halfway] moving disc { $base }
        [back] bringing back { $rest }
        [onward] moving disc { $base }
        [finish] restacking { $rest }
        [park] parking the top
        [carry] carrying the base
        [fetch] fetching the top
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
binary-row =
    { $row ->
       *[binary] Move number, in binary
        [grayBefore] Gray code of the move before
        [gray] Gray code of this move
    }
binary-marked = { $bits }; bit { $disc } from the right is marked
