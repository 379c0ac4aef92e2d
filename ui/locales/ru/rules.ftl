rules-title = Правила
rules-button = Правила: { $rules }
rules-name =
    { $name ->
       *[classic] Классика
        [reve] Задача Реве
        [cyclic] По кругу
        [anticyclic] Обратный круг
        [adjacent] По соседству
        [forbidden] С запретами
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } стержень, нельзя { $moves }
        [few] { $pegs } стержня, нельзя { $moves }
        [many] { $pegs } стержней, нельзя { $moves }
       *[other] { $pegs } стержня, нельзя { $moves }
    }
rules-about =
    { $name ->
       *[classic] Три стержня. Диск может пойти на любой из них.
        [reve] Четыре стержня. С четвёртым ходов нужно намного меньше.
        [cyclic] Диски идут по кругу в одну сторону: с A на B, с B на C, с C на A.
        [anticyclic] Диски идут по кругу в другую сторону: с A на C, с C на B, с B на A.
        [adjacent] Диск ходит только на соседний стержень. Прыгать между A и C нельзя.
        [forbidden] Какие ходы разрешены, выбираешь ты.
    }
rules-limit =
    { $mostDiscs ->
        [one] По этим правилам — не больше { $mostDiscs } диска.
        [few] По этим правилам — не больше { $mostDiscs } дисков.
        [many] По этим правилам — не больше { $mostDiscs } дисков.
       *[other] По этим правилам — не больше { $mostDiscs } диска.
    }
rules-unsolvable = По таким правилам задачу никому не решить. Разреши ещё один ход.
rules-pegs = Стержни
rules-pegs-option =
    { $pegs ->
       *[3] Три
        [4] Четыре
    }
rules-allowed = Разрешённые ходы
rules-move = с { $from } на { $to }
rules-switched =
    { $allowed ->
        [true] Ход с { $from } на { $to } разрешён.
       *[false] Ход с { $from } на { $to } запрещён.
    }
rules-start = Начать игру
