records-title = Récords
records-bests = Tus récords
records-bests-caption = De las partidas que resolviste sin ayuda.
records-empty = Aún no tienes récords. ¡Resuelve un reto sin ayuda y tendrás el primero!
records-puzzle = Reto
records-game = Partida
records-moves = Movimientos
records-time = Tiempo
records-stars = Estrellas
records-par = Mínimo posible: { $par }
records-game-par = mínimo { $par }
records-best = Récord
records-mean = Promedio (últimas 5)
records-move-count =
    { $moves ->
        [one] { $moves } movimiento
        [many] { $moves } de movimientos
       *[other] { $moves } movimientos
    }
records-so-far =
    { $games ->
        [0] Juega otra vez para verlo
        [one] { $games } partida hasta ahora
        [many] { $games } de partidas hasta ahora
       *[other] { $games } partidas hasta ahora
    }
records-trend =
    { $trend ->
        [fewerMoves] Ahora, menos movimientos
        [moreMoves] Ahora, más movimientos
        [faster] Ahora, menos tiempo
        [slower] Ahora, más tiempo
       *[steady] Estable
    }
records-helped = Con ayuda
records-games = Partidas anteriores
records-games-caption =
    { $total ->
        [one] { $first } a { $last } de { $total } partida, empezando por la más reciente.
        [many] { $first } a { $last } de { $total } de partidas, empezando por la más reciente.
       *[other] { $first } a { $last } de { $total } partidas, empezando por la más reciente.
    }
records-all-puzzles = Todos los retos
records-review = Analizar { $name }, { $when }
records-newer = Más recientes
records-older = Más antiguas

records-moves-chart = Movimientos frente al mínimo posible
records-chart-name = { $title }, partida a partida. Las cifras están en la tabla de abajo.
records-times-par =
    { $ratio ->
        [1] mínimo
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Tu partida más antigua está a la izquierda. Un punto hueco es una partida con ayuda.
