records-title = Rekorde
records-bests = Deine Rekorde
records-bests-caption = Aus den Spielen, die du ohne Hilfe gelöst hast.
records-empty = Noch keine Rekorde. Löse ein Rätsel ganz allein, dann hast du deinen ersten!
records-puzzle = Rätsel
records-game = Spiel
records-moves = Züge
records-time = Zeit
records-stars = Sterne
records-par = Minimum: { $par }
records-game-par = Minimum { $par }
records-best = Rekord
records-mean = Schnitt der letzten fünf
records-move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
records-so-far =
    { $games ->
        [0] Ab dem nächsten Spiel
        [one] Bisher { $games } Spiel
       *[other] Bisher { $games } Spiele
    }
records-trend =
    { $trend ->
        [fewerMoves] Zuletzt weniger Züge
        [moreMoves] Zuletzt mehr Züge
        [faster] Zuletzt schneller
        [slower] Zuletzt langsamer
       *[steady] Stabil
    }
records-helped = Mit Hilfe
records-games = Bisherige Spiele
records-games-caption =
    { $total ->
        [one] { $total } Spiel.
       *[other] { $first } bis { $last } von { $total } Spielen, das neueste zuerst.
    }
records-all-puzzles = Alle Rätsel
records-review = Analyse: { $name }, { $when }
records-newer = Neuere
records-older = Ältere

records-moves-chart = Züge im Vergleich zum Minimum
records-chart-name = { $title }, Spiel für Spiel. Die Zahlen stehen in der Tabelle darunter.
records-times-par =
    { $ratio ->
        [1] Minimum
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Dein ältestes Spiel steht links. Ein hohler Punkt ist ein Spiel mit Hilfe.
