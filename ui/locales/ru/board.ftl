board-name = Поле
board-peg-label =
    { $role ->
       *[goal] { $peg } · Цель
        [source] { $peg } · Старт
        [helper] { $peg } · Запас
    }
board-peg-parameter =
    { $role ->
       *[from] откуда
        [to] куда
        [via] через
    }
board-peg-name =
    Стержень { $peg }, { $discs ->
        [0] пусто
        [one] { $discs } диск, сверху диск { $top }
        [few] { $discs } диска, сверху диск { $top }
        [many] { $discs } дисков, сверху диск { $top }
       *[other] { $discs } диска, сверху диск { $top }
    }{ $isGoal ->
        [true] , цель
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , отсюда можно на { $exits }
        [none] , выхода нет
    }
board-exits = → { $exits }
board-no-exit = выхода нет

play-aim-tower =
    { $input ->
        [touch] Двигай диски на { $goal } пальцем, по одному.
       *[mouse] Перетащи диски на { $goal } по одному.
        [keys] Перенеси башню на { $goal } клавишами от 1 до { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Разложи диски пальцем по контурам.
       *[mouse] Перетащи диски в их контуры.
        [keys] Заполни контуры клавишами от 1 до { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Теперь коснись стержня, чтобы положить диск.
       *[mouse] Теперь положи его на другой стержень.
        [keys] Теперь нажми номер стержня, чтобы положить диск.
    }
play-size-rule = Не клади больший диск на меньший.
play-keys-away = Нажми Esc, чтобы клавиши снова управляли полем.

play-more-discs = Больше дисков
play-fewer-discs = Меньше дисков
play-moves = Ходы
play-par = Минимум
play-time = Время
play-goal = Цель
play-helped = С подсказкой
play-practice = Тренировка
play-review = Разбор
play-replay = Повтор
play-undo = Отменить
play-redo = Вернуть
play-restart = Заново
play-hint = Подсказка
play-nudge = Намёк
play-why = Почему?
play-more = Ещё
play-auto-solve =
    { $playback ->
       *[off] Автоигра
        [playing] Пауза
        [paused] Продолжить
    }

playback-name = Просмотр ходов
playback-step-back = Шаг назад
playback-step-forward = Шаг вперёд
playback-stop = Стоп
playback-speed = Скорость
playback-rate = { $moves }/с
playback-rate-aloud =
    { $moves ->
        [one] { $moves } ход в секунду
        [few] { $moves } хода в секунду
        [many] { $moves } ходов в секунду
       *[other] { $moves } хода в секунду
    }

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

history-type = Введи ход
history-type-example = a c
