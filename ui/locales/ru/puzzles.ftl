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

chapter-idea =
    { $chapter ->
       *[gather] Диски разбрелись кто куда. Найди самый большой из тех, что ещё не на месте, и освободи ему путь.
        [scatter] Здесь цель — не башня. Сначала поставь на место самый большой диск, а потом считай его частью пола.
        [rearrange] Преврати один узор в другой. Сложи маленькие диски стопкой, чтобы не мешали большому, а потом разложи по местам.
        [detour] План, который первым приходит в голову, слишком длинный. Попробуй перенести самый большой диск дважды!
        [adjacent] Диски прыгают только на соседний стержень, так что дорога одна. В какую сторону пойдёшь?
        [cyclic] Диски идут по кругу: с A на B, с B на C, с C на A. Шаг вперёд — это один ход, а шаг назад — целых два.
        [anticyclic] Теперь круг вертится в другую сторону: с A на C, с C на B, с B на A. Проскочишь — придётся идти на новый круг.
        [forbidden] Некоторые дороги закрыты. Посмотри на знаки под стержнями и найди объезд для каждого диска.
        [reve] Запасных стержней два, и маленькие диски могут ждать в двух стопках. Сколько положишь в каждую?
    }

daily-streak =
    { $streak ->
        [0] Нет серии
        [one] { $streak } день подряд
        [few] { $streak } дня подряд
        [many] { $streak } дней подряд
       *[other] { $streak } дня подряд
    }
daily-week =
    { $count ->
        [0] За последние семь дней решений нет
        [7] Решены задачи всех семи последних дней
       *[other] За последние семь дней задача решена в такие дни: { $days }
    }
# These two must fit beside the week on a 320 px phone, which «Поделиться» and «Скопировано» do not.
daily-auto-solved = Автоигра не считается. Теперь ты!
daily-share = Друзьям
daily-copied = В буфере
daily-copied-aloud = Твой результат скопирован. Вставь его в сообщение друзьям.
daily-by-hand = Скопируй, чтобы поделиться

daily-shared-title = Ханойская башня, задача дня за { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } ход за { $time } (минимум: { $par })
        [few] { $stars } { $moves } хода за { $time } (минимум: { $par })
        [many] { $stars } { $moves } ходов за { $time } (минимум: { $par })
       *[other] { $stars } { $moves } хода за { $time } (минимум: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } ход, с подсказкой (минимум: { $par })
        [few] { $moves } хода, с подсказкой (минимум: { $par })
        [many] { $moves } ходов, с подсказкой (минимум: { $par })
       *[other] { $moves } хода, с подсказкой (минимум: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } день подряд
        [few] { $marks } { $streak } дня подряд
        [many] { $marks } { $streak } дней подряд
       *[other] { $marks } { $streak } дня подряд
    }
