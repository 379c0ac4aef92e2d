language-name = Русский
app-title = Ханойская башня
app-short-title = Ханой
app-description = Ханойская башня: играй, учись и учи других.
app-loading = Игра загружается…
app-views = Разделы
app-view =
    { $name ->
       *[play] Игра
        [learn] Учёба
        [puzzles] Задачи
        [records] Рекорды
    }
app-tools = Параметры
app-mute = Без звука
app-close = Закрыть
app-thinking = Думаю…

not-loaded-title = Не загрузилось
not-loaded = Эта часть игры не загрузилась. Проверь связь и попробуй ещё раз или перезагрузи игру.
not-loaded-retry = Загрузить снова

label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } с
difficulty =
    { $difficulty ->
       *[easy] Легко
        [medium] Средне
        [hard] Сложно
        [expert] Эксперт
    }
stars-earned =
    { $stars ->
        [one] { $stars } звезда из 3
        [few] { $stars } звезды из 3
        [many] { $stars } звёзд из 3
       *[other] { $stars } звезды из 3
    }
disc-count =
    { $discs ->
        [one] { $discs } диск
        [few] { $discs } диска
        [many] { $discs } дисков
       *[other] { $discs } диска
    }
discs-and-par =
    { $discs ->
        [one] { $discs } диск, минимум ходов: { $par }
        [few] { $discs } диска, минимум ходов: { $par }
        [many] { $discs } дисков, минимум ходов: { $par }
       *[other] { $discs } диска, минимум ходов: { $par }
    }
# This is in the nominative, so $time must never follow a preposition where it may be spoken.
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } минута{ " " }
        [few] { $minutes } минуты{ " " }
        [many] { $minutes } минут{ " " }
       *[other] { $minutes } минуты{ " " }
    }{ $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }

failure-to-start = Игра не запустилась. Проверь связь и перезагрузи её или попробуй браузер поновее.
failure-in-frame = Внутри другой страницы запуск может быть запрещён. Открой игру отдельно.
failure-in-play = Игра неожиданно остановилась. Перезагрузи её, чтобы продолжить с последнего сохранения.
failure-reload = Перезагрузить
failure-open = Открыть игру
