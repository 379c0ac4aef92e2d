records-title = Records
records-bests = Tes records
records-bests-caption = D’après les parties que tu as gagnées sans aide.
records-empty = Pas encore de record. Résous un défi sans aide, et ce sera le premier !
records-puzzle = Défi
records-game = Partie
records-moves = Coups
records-time = Temps
records-stars = Étoiles
records-par = Minimum : { $par }
records-game-par = minimum { $par }
records-best = Record
records-mean = Moyenne des 5 dernières
records-move-count =
    { $moves ->
        [one] { $moves } coup
        [many] { $moves } de coups
       *[other] { $moves } coups
    }
records-so-far =
    { $games ->
        [0] Rejoue pour le savoir
        [one] { $games } partie pour l’instant
        [many] { $games } de parties pour l’instant
       *[other] { $games } parties pour l’instant
    }
records-trend =
    { $trend ->
        [fewerMoves] Moins de coups qu’avant
        [moreMoves] Plus de coups qu’avant
        [faster] Plus vite qu’avant
        [slower] Moins vite qu’avant
       *[steady] Stable
    }
records-helped = Avec aide
records-games = Parties passées
records-games-caption =
    { $total ->
        [one] { $total } partie.
        [many] Parties { $first } à { $last } sur { $total }, les plus récentes d’abord.
       *[other] Parties { $first } à { $last } sur { $total }, les plus récentes d’abord.
    }
records-all-puzzles = Tous les défis
records-review = Analyser la partie : { $name }, { $when }
records-newer = Plus récentes
records-older = Plus anciennes

records-moves-chart = Coups, comparés au minimum
records-chart-name = { $title }, partie par partie. Les valeurs sont dans le tableau ci-dessous.
records-times-par =
    { $ratio ->
        [1] minimum
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Ta partie la plus ancienne est à gauche. Un point creux indique une partie avec aide.
