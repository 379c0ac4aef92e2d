## What puzzles and games are called

name-chapter =
    { $chapter ->
       *[gather] Gathering
        [scatter] Scattering
        [rearrange] Rearranging
        [detour] The detour
        [adjacent] Neighbours
        [cyclic] Round and round
        [anticyclic] Against the flow
        [forbidden] Closed roads
        [reve] The fourth peg
    }
name-in-chapter = { $chapter } { $number }
name-daily = Daily puzzle
name-daily-of = Daily puzzle, { $date }
name-untitled = Puzzle
name-by-size =
    { $discs ->
        [one] { $discs } disc, { $rules }
       *[other] { $discs } discs, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disc
       *[other] { $rules }, { $discs } discs
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disc
       *[other] { $title }, { $rules }, { $discs } discs
    }

## Assignments

name-assignment = Assignment
name-restriction =
    { $condition ->
       *[help] no help
        [par] fewest moves hidden
        [undo] no undo
        [retries] one try
    }
