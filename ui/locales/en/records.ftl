records-title = Records
records-bests = Your bests
records-bests-caption = From the games you solved without help.
records-empty = No records yet. Solve a puzzle by yourself, and it will be the first!
records-puzzle = Puzzle
records-game = Game
records-moves = Moves
records-time = Time
records-stars = Stars
records-par = Fewest possible: { $par }
records-game-par = fewest { $par }
records-best = Best
records-mean = Average of last five
records-move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
records-so-far =
    { $games ->
        [0] Play it again to see
        [one] { $games } game so far
       *[other] { $games } games so far
    }
records-trend =
    { $trend ->
        [fewerMoves] Fewer moves lately
        [moreMoves] More moves lately
        [faster] Faster lately
        [slower] Slower lately
       *[steady] Steady
    }
records-helped = With help
records-games = Past games
records-games-caption =
    { $total ->
        [one] { $first } to { $last } of { $total } game, newest first.
       *[other] { $first } to { $last } of { $total } games, newest first.
    }
records-all-puzzles = All puzzles
records-review = Review { $name }, { $when }
records-newer = Newer
records-older = Older

## The charts

records-moves-chart = Moves, next to the fewest possible
records-chart-name = { $title }, game by game. The numbers are in the table below.
records-times-par =
    { $ratio ->
        [1] fewest
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Your oldest game is on the left. A hollow dot is a game with help.
