rules-title = Rules
rules-button = Rules: { $rules }
rules-name =
    { $name ->
       *[classic] Classic
        [reve] Reve's
        [cyclic] Cyclic
        [anticyclic] Anticyclic
        [adjacent] Adjacent
        [forbidden] Forbidden moves
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } peg, without { $moves }
       *[other] { $pegs } pegs, without { $moves }
    }
rules-about =
    { $name ->
       *[classic] Three pegs. A disc can go to any of them.
        [reve] Four pegs. The extra one saves lots of moves.
        [cyclic] Discs go one way round: A to B, B to C, C to A.
        [anticyclic] Discs go the other way round: A to C, C to B, B to A.
        [adjacent] A disc can only hop next door. No jumping between A and C.
        [forbidden] You choose which moves are allowed.
    }
rules-limit =
    { $mostDiscs ->
        [one] These rules go up to { $mostDiscs } disc.
       *[other] These rules go up to { $mostDiscs } discs.
    }
rules-unsolvable = Nobody can solve it with these rules. Allow one more move.
rules-pegs = Pegs
rules-pegs-option =
    { $pegs ->
       *[3] Three
        [4] Four
    }
rules-allowed = Allowed moves
rules-move = { $from } to { $to }
rules-switched =
    { $allowed ->
        [true] { $from } to { $to } allowed.
       *[false] { $from } to { $to } forbidden.
    }
rules-start = Play these rules
