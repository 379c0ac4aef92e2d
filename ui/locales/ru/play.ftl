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
