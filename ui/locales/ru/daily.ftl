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
