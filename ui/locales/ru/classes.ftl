set-heading = Составить задание
set-about = Получится одна ссылка для всего класса. Регистрация не нужна, и ничто не покидает устройство, пока ученик не сдаст работу.
set-back = Вернуться к своему черновику
set-title = Название
set-empty = Можно добавить до 20 задач.
set-tower = Башня
set-chapter = Задача из главы
set-add =
    { $kind ->
       *[tower] Добавить башню
        [chapter] Добавить задачу
        [code] Добавить код
        [editor] Из вкладки «Своя»
    }
set-added = Добавлена задача { $number }.
set-raise = Поднять задачу { $number } выше
set-remove = Убрать задачу { $number }
set-condition =
    { $condition ->
       *[help] Помощь
        [par] Минимум ходов
        [undo] Отмена ходов
        [retries] Попытки
    }
set-allowed =
    { $condition ->
       *[help] С помощью
        [par] Показан
        [undo] С отменой
        [retries] Много
    }
set-restricted =
    { $condition ->
       *[help] Без помощи
        [par] Скрыт
        [undo] Без отмены
        [retries] Одна
    }
set-link = Ссылка
set-qr = Показать QR-код
set-qr-name = QR-код ссылки
set-try = Попробовать
set-site = Адрес веб-версии игры
set-site-about = Для ссылок и QR-кодов нужно указать адрес веб-версии игры. Без него ученики могут вставить текст в поле «Код» в приложении: раздел «Задачи», вкладка «Своя».
set-site-save = Сохранить адрес
ready-title =
    { $name ->
       *[pattern] Поиск закономерности
        [planning] Планирование
    }
ready-about =
    { $name ->
       *[pattern] Перенести башни от 1 до 5 дисков, не видя минимума ходов. Затем предсказать его для 6 и 10 дисков.
        [planning] Восемь задач, каждая длиннее предыдущей. По одной попытке, без помощи и без отмены ходов.
    }
ready-play = Сыграть
ready-set = Задать классу
works-heading = Работы на этом устройстве
works-open = Открыть
works-open-name = Открыть работу: { $name }
works-delete-name = Удалить работу: { $name }
works-undo-delete = Восстановить работу

mark-heading = Проверить работы
mark-field = Сданные работы
mark-placeholder = Сюда можно вставить работы — хоть целый чат или письмо.
mark-files = Или перетащить сюда: до { $megabytes } МБ за раз.
mark-unopened = Не удалось открыть { $file }.
mark-none = Работ здесь нет. Каждая работа начинается с HANOI.
mark-added =
    { $added ->
        [one] Добавлена { $added } работа.
        [few] Добавлены { $added } работы.
        [many] Добавлено { $added } работ.
       *[other] Добавлено { $added } работы.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } работа уже была в таблице.
        [few] { $repeats } работы уже были в таблице.
        [many] { $repeats } работ уже было в таблице.
       *[other] { $repeats } работы уже было в таблице.
    }
mark-rejected =
    { $rejected ->
        [one] Не удалось принять { $rejected } работу.
        [few] Не удалось принять { $rejected } работы.
        [many] Не удалось принять { $rejected } работ.
       *[other] Не удалось принять { $rejected } работы.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: повреждена или обрезана. Нужно запросить её ещё раз.
        [impossible] { $which }: при её правилах и условиях так сыграть невозможно.
        [newer] { $which }: сделана в более новой версии игры. Чтобы прочитать её, нужно обновить игру.
        [tooLong] { $which }: таких длинных работ не бывает.
        [noRoom] { $which }: нет места. Сначала нужно экспортировать и удалить старую таблицу.
    }
mark-which = Работа { $number }
mark-which-named = Работа { $number } ({ $name })
mark-which-in-file = { $which } в файле { $file }
mark-pupils =
    { $pupils ->
        [one] { $pupils } ученик
        [few] { $pupils } ученика
        [many] { $pupils } учеников
       *[other] { $pupils } ученика
    }
mark-export-events = Экспорт событий в CSV
mark-delete = Удалить таблицу
mark-delete-pupil = Удалить строку: { $name }
mark-deleted = Удалено. Это можно отменить.
mark-undo-delete = Восстановить
mark-restored = Восстановлено.
mark-caption = Нажатие на заголовок сортирует таблицу, а на результат — открывает повтор и разбор. Звезда означает минимум ходов без помощи.
mark-column =
    { $column ->
       *[name] Имя
        [thought] Среднее время до первого хода
        [undos] Отмены
        [refused] Ходы не по правилам
        [delete] Удалить
    }
mark-column-prediction =
    { $discs ->
        [one] Прогноз для { $discs } диска
        [few] Прогноз для { $discs } дисков
        [many] Прогноз для { $discs } дисков
       *[other] Прогноз для { $discs } диска
    }
mark-later = Сдано повторно, последняя работа из { $count }
mark-begun = Начато { $date }
mark-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
mark-perfect = минимум
mark-unfinished = Прервано на ходе { $moves }
mark-untried = Нет попыток
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } попытка
        [few] { $time }, { $tries } попытки
        [many] { $time }, { $tries } попыток
       *[other] { $time }, { $tries } попытки
    }
mark-first-move = первый ход через { $time }
mark-undos =
    { $undos ->
        [one] { $undos } отмена
        [few] { $undos } отмены
        [many] { $undos } отмен
       *[other] { $undos } отмены
    }
mark-refused = { $refused } не по правилам
mark-right = { $answer }, верно
mark-wrong = { $answer } вместо { $fewest }
mark-in-fewest = За минимум ходов
mark-share = { $count } из { $pupils }
mark-trouble-heading = Где класс ошибался
mark-trouble = { $puzzle }: у { $pupils } из { $all } первый промах — ход { $number }, диск { $disc } с { $from } на { $to }.
