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
set-qr-name = QR-код ссылки
set-try = Попробовать
set-site = Адрес веб-версии игры
set-site-about = Если игра размещена на сайте, доступном ученикам, по его адресу можно получить QR-код.
set-site-save = Сохранить адрес
works-heading = Работы на этом устройстве
works-open = Открыть
works-open-name = Открыть работу: { $name }
works-delete-name = Удалить работу: { $name }
works-undo-delete = Восстановить работу

mark-field = Сданные работы
mark-placeholder = Сюда можно вставить работы — хоть целый чат или письмо.
mark-files = Или перетащить сюда, можно в zip: до { $megabytes } МБ за раз.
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
mark-caption = Нажатие на заголовок сортирует таблицу, на имя — открывает подробности, на результат — повтор.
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
mark-share = { $count } из { $pupils }
mark-trouble-heading = Где класс ошибался
mark-trouble = { $puzzle }: у { $pupils } из { $all } первый промах — ход { $number }, диск { $disc } с { $from } на { $to }.
teach-back = Назад
teach-print = Печать
teach-no-printer = На телефоне и планшете приложение не печатает. Подойдёт веб-версия или компьютер.
ready-title =
    { $name ->
       *[pattern] Поиск закономерности
        [recursion] Пишем рекурсию
        [planning] Планирование
    }
set-templates = Начать с шаблона
set-planning-about = В «Планировании» восемь задач, каждая длиннее предыдущей, по одной попытке. Это не клинический тест.
set-exercises = Упражнения по программированию
start-lesson = Начать
start-class = Название класса
start-class-about = У каждого класса будет своя таблица. Поле можно оставить пустым.
start-scan = Наведи на это камеру своего устройства.
start-copied = Скопировано. Осталось отправить ученикам.
start-other-ways = Другие способы
start-no-address = У этой копии игры нет адреса, доступного ученикам, поэтому нет ни ссылки, ни QR-кода. Вот что подойдёт:
ways-here = На этом устройстве
ways-here-about = Ученики работают здесь по очереди. Так же можно попробовать и самому.
ways-here-open = Открыть здесь
ways-app = В установленном приложении
ways-app-about = Ученики вставляют код в поле «Код»: раздел «Задачи», вкладка «Своя».
ways-site = На сайте
ways-site-local = Этот адрес ведёт только на это устройство.
classes-heading = Классы
classes-none = Здесь появится каждый класс, с которым начат урок, и его результаты.
classes-handed-in = Сдали: { $pupils }
classes-handed-in-of = Сдали: { $pupils } из { $all }
class-pass-on = Выдать ученикам
mark-barren = В файле { $file } нет работы.
mark-no-room = Файл { $file } не прочитан: за раз принимается не больше { $megabytes } МБ.
mark-mixed = Часть работ попала в таблицы других классов.
mark-judging = Программы выполняются. Осталось: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Решено
        [failed] Не решено
        [waiting] В очереди
    }
mark-stopped = ({ $moves })
mark-is-right = верно
mark-best = Наилучший результат
mark-key = Звезда означает минимум ходов, лампочка — помощь, скобки — нерешённую задачу.
mark-rename = Исправить имя
mark-open-program = Посмотреть выполнение
mark-predicted =
    { $right ->
       *[true] Прогноз для башни высотой { $discs }: { $answer }, верно.
        [false] Прогноз для башни высотой { $discs }: { $answer }, а верно { $fewest }.
    }
words-heading = Своими словами
words-about = В обсуждении это показывается без имён. То, что классу видеть не нужно, можно скрыть.
words-hide = Скрыть
words-hide-of = Скрыть слова: { $name }
ways-file = Файлом
ways-file-about = Его можно положить в общую папку или на флешку. На компьютере он открывается двойным щелчком и работает без сети.
ways-file-save = Сохранить файл для учеников
ways-lms = На учебной платформе
ways-lms-about = Пакет SCORM 1.2, который заносит баллы в журнал. Минимум ходов без помощи и решённое упражнение дают полный балл, любое другое собственное решение — половину.
ways-lms-save = Сохранить для СДО
ways-offline = нужно соединение с этим сайтом
ways-no-python = для упражнений нужен Python, а в этой копии игры его нет
