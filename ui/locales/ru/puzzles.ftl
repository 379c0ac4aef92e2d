puzzles-pages = Страница
puzzles-page =
    { $page ->
       *[chapters] Главы
        [editor] Своя
    }
puzzles-continue = Дальше
puzzles-all-won = Все звёзды твои!
puzzles-all-won-next = Впереди трудная случайная задача.
puzzles-helped = С подсказкой
puzzles-random = Случайная задача
puzzles-random-about = Каждый раз сюрприз. Какую сложность выберешь?
puzzles-random-name =
    { $difficulty ->
       *[easy] Легко: случайная задача
        [medium] Средне: случайная задача
        [hard] Сложно: случайная задача
        [expert] Эксперт: случайная задача
    }
puzzles-codes = Коды задач
puzzles-code = Код
puzzles-open = Открыть
puzzles-on-board = Сейчас на поле
puzzles-tally =
    { $most ->
        [one] { $stars } из { $most } звезды
        [few] { $stars } из { $most } звёзд
        [many] { $stars } из { $most } звёзд
       *[other] { $stars } из { $most } звезды
    }

editor-end =
    { $end ->
       *[start] Старт
        [goal] Цель
    }
editor-how = Нажми на диск, чтобы отправить его на следующий стержень.
editor-disc =
    { $end ->
       *[start] Старт: диск { $disc } на { $peg }
        [goal] Цель: диск { $disc } на { $peg }
    }
editor-all = Все на { $peg }
editor-all-name =
    { $end ->
       *[start] Старт: все на { $peg }
        [goal] Цель: все на { $peg }
    }
editor-par = Минимум ходов: { $par }
editor-load = Взять задачу с поля
editor-play = Решать

# These two must fit beside the week on a 320 px phone, which «Поделиться» and «Скопировано» do not.
daily-auto-solved = Автоигра не считается. Теперь ты!
