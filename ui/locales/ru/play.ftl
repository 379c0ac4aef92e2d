invitation-title = Впервые здесь?
invitation-about = Научись за 10 минут.
invitation-start = Начать курс
invitation-dismiss = Скрыть

history-title = История ходов
history-start = Старт
history-empty = Здесь появятся твои ходы. Выбери любой, чтобы вернуться к нему.
history-row = Ход { $number }: диск { $disc } с { $from } на { $to }

result-title =
    { $kind ->
        [perfect] Идеально!
       *[solved] Молодец!
        [helped] Решено с подсказкой
        [auto] Автоигра
        [practice] Хорошая тренировка!
    }
result-title-aloud =
    { $kind ->
        [perfect] Идеально!
       *[solved] Молодец!
        [helped] Решено с подсказкой.
        [auto] Решил компьютер.
        [practice] Хорошая тренировка!
    }
result-stars =
    { $stars ->
        [one] { $stars } звезда.
        [few] { $stars } звезды.
        [many] { $stars } звёзд.
       *[other] { $stars } звезды.
    }
result-perfect =
    { $moves ->
        [one] Решено за { $moves } ход, это минимум. Время: { $time }.
        [few] Решено за { $moves } хода, это минимум. Время: { $time }.
        [many] Решено за { $moves } ходов, это минимум. Время: { $time }.
       *[other] Решено за { $moves } хода, это минимум. Время: { $time }.
    }
result-solved =
    { $moves ->
        [one] Решено за { $moves } ход. Время: { $time }.
        [few] Решено за { $moves } хода. Время: { $time }.
        [many] Решено за { $moves } ходов. Время: { $time }.
       *[other] Решено за { $moves } хода. Время: { $time }.
    }
result-by-solver =
    { $moves ->
        [one] Вышел { $moves } ход. Твоя очередь!
        [few] Вышло { $moves } хода. Твоя очередь!
        [many] Вышло { $moves } ходов. Твоя очередь!
       *[other] Вышло { $moves } хода. Твоя очередь!
    }
result-try-fewer =
    { $par ->
        [one] Сможешь за { $par } ход?
        [few] Сможешь за { $par } хода?
        [many] Сможешь за { $par } ходов?
       *[other] Сможешь за { $par } хода?
    }
result-no-record =
    { $kind ->
       *[helped] Реши без помощи, чтобы получить звёзды.
        [practice] Сыграй с самого начала, чтобы получить звёзды.
    }
result-uncounted = Эта партия не идёт в счёт твоей серии.
result-first-record = Твой первый рекорд в этой задаче
result-best-moves =
    { $moves ->
        [one] Рекорд улучшен на { $moves } ход
        [few] Рекорд улучшен на { $moves } хода
        [many] Рекорд улучшен на { $moves } ходов
       *[other] Рекорд улучшен на { $moves } хода
    }
result-best-both =
    { $moves ->
        [one] Рекорд улучшен на { $moves } ход и { $time }
        [few] Рекорд улучшен на { $moves } хода и { $time }
        [many] Рекорд улучшен на { $moves } ходов и { $time }
       *[other] Рекорд улучшен на { $moves } хода и { $time }
    }
result-best-time = Рекорд времени улучшен на { $time }

result-next-chapter = Впереди новая глава — «{ $chapter }».
result-next = Новая задача
result-play-again = Ещё раз
result-try-discs =
    { $discs ->
        [one] Взять { $discs } диск
        [few] Взять { $discs } диска
        [many] Взять { $discs } дисков
       *[other] Взять { $discs } диска
    }
result-way-on =
    { $input ->
        [keys] Нажми Enter: { $label }.
        [touch] Дальше — кнопка «{ $label }».
       *[mouse] Дальше — кнопка «{ $label }».
    }

pace-title = Темп и отсечки
pace-rate = Ходов в секунду
pace-average = Среднее из { $games }
pace-missing = ещё { $missing }
pace-arrival = На месте
pace-disc = Диск { $disc }
pace-finish = Финиш
pace-against-best = К рекорду
pace-against-kept = К лучшей из недавних
pace-unkept = Ходы твоей лучшей партии ({ $time }) больше не хранятся.
pace-faster = быстрее на { $time }
pace-slower = медленнее на { $time }
pace-level = Вровень

play-coach = Тренер
play-end-practice = Конец тренировки
play-leave-puzzle = Назад к обычной башне

## What Play shows of a chapter and of the daily puzzle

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
