climb-title = Подъём
climb-invitation = Как высоко заберёшься?
climb-best = Рекорд: уровень { $bestLevel }
climb-level = Уровень { $level }
climb-leave = Выйти из подъёма
climb-make = Собери так
climb-exactly =
    { $par ->
        [one] ровно за { $par } ход
        [few] ровно за { $par } хода
        [many] ровно за { $par } ходов
       *[other] ровно за { $par } хода
    }
climb-to-go =
    { $left ->
        [one] Остался { $left } ход.
        [few] Осталось { $left } хода.
        [many] Осталось { $left } ходов.
       *[other] Осталось { $left } хода.
    }
climb-hearts =
    { $hearts ->
        [0] Сердец не осталось.
        [one] Осталось { $hearts } сердце.
        [few] Осталось { $hearts } сердца.
        [many] Осталось { $hearts } сердец.
       *[other] Осталось { $hearts } сердца.
    }
climb-stakes = Сначала подумай: промах отнимает сердце.
climb-no-stakes = Здесь сердца не тратятся.
climb-new-rules = Новые правила!
climb-slip = Промах отнимает сердце, и ход отменяется.
climb-slip-free = Это промах, ход отменяется.
climb-reached = Достигнут уровень { $level }
climb-new-best = Новый рекорд!
climb-new = Новый подъём
climb-retries = Переиграй свои промахи
climb-retry = Уровень { $level }, ход { $number }
climb-friend = По ссылке друзья получат те же уровни.
climb-resume = Вернуться к своему подъёму: уровень { $level }
