records-title = Records
records-bests = Bests
records-bests-caption = From games played without help.
records-empty = No records yet. Solve a puzzle without help to set the first.
records-puzzle = Puzzle
records-best-moves = Best moves
records-best-time = Best time
records-game = Game
records-moves = Moves
records-time = Time
records-stars = Stars
records-par = par { $par }
records-games = Past games
records-games-caption =
    { $total ->
        [one] { $first } to { $last } of { $total } game, newest first.
       *[other] { $first } to { $last } of { $total } games, newest first.
    }
records-all-puzzles = All puzzles
records-review = Review { $name }, { $when }
records-assist =
    { $assist ->
       *[hint] Helped
        [solver] Auto-solved
        [practice] Practice
    }
records-newer = Newer
records-older = Older

## The charts

records-moves-chart = Moves against par
records-chart-name = { $title }, game by game. The table below has the figures.
records-times-par =
    { $ratio ->
        [1] par
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Oldest on the left. Hollow points are games played with help.
