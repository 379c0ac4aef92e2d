records-title = Рекорды
records-bests = Твои рекорды
records-bests-caption = По партиям, сыгранным без помощи.
records-empty = Рекордов пока нет. Реши задачу без помощи — и появится первый!
records-puzzle = Задача
records-game = Партия
records-moves = Ходы
records-time = Время
records-stars = Звёзды
records-par = Минимум: { $par }
records-game-par = минимум { $par }
records-best = Рекорд
records-mean = Среднее за 5 последних
records-move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
records-so-far =
    { $games ->
        [0] Сыграй ещё — узнаешь
        [one] Пока { $games } партия
        [few] Пока { $games } партии
        [many] Пока { $games } партий
       *[other] Пока { $games } партии
    }
records-trend =
    { $trend ->
        [fewerMoves] Ходов меньше
        [moreMoves] Ходов больше
        [faster] Стало быстрее
        [slower] Стало медленнее
       *[steady] Без перемен
    }
records-helped = С подсказкой
records-games = Прошлые партии
records-games-caption =
    { $total ->
        [one] От { $first } до { $last } из { $total } партии, сначала новые.
        [few] От { $first } до { $last } из { $total } партий, сначала новые.
        [many] От { $first } до { $last } из { $total } партий, сначала новые.
       *[other] От { $first } до { $last } из { $total } партии, сначала новые.
    }
records-all-puzzles = Все задачи
records-review = Разбор: { $name }, { $when }
records-newer = Позже
records-older = Раньше

records-moves-chart = Ходы в сравнении с минимумом
records-chart-name = { $title }, партия за партией. Числа — в таблице ниже.
records-times-par =
    { $ratio ->
        [1] минимум
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Самая старая партия слева. Незакрашенная точка — партия с подсказкой.
