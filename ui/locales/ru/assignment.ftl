pupil-views = Задание
pupil-bad-link = Эта ссылка не открывается
pupil-puzzles =
    { $puzzles ->
        [one] { $puzzles } задача
        [few] { $puzzles } задачи
        [many] { $puzzles } задач
       *[other] { $puzzles } задачи
    }
pupil-name = Имя
pupil-name-about = Твоё имя или номер. Всё останется на этом устройстве, пока ты не сдашь работу.
pupil-begin = Начать
pupil-earlier = Начато на этом устройстве
pupil-resume = Продолжить как { $name }
pupil-leave = Выйти
pupil-hand-in = Сдать
pupil-place = Задача { $number } из { $puzzles }
pupil-previous = Предыдущая задача
pupil-next = Следующая

pupil-results = Мои итоги
pupil-results-of = Итоги: { $name }
pupil-column =
    { $column ->
       *[puzzle] Задача
        [discs] Диски
        [tries] Попытки
        [best] Рекорд
    }
pupil-puzzle = Задача { $number }
pupil-unsolved = пока нет
pupil-finish = Выбери строку, чтобы вернуться к ней. Когда закончишь, нажми «Сдать».
pupil-predict-title = Как ты думаешь?
pupil-predict-about = Поищи закономерность в своих рекордах.
pupil-predict-question =
    { $discs ->
        [one] Минимум ходов для { $discs } диска
        [few] Минимум ходов для { $discs } дисков
        [many] Минимум ходов для { $discs } дисков
       *[other] Минимум ходов для { $discs } диска
    }
pupil-predict = Проверить ответы
pupil-predicted =
    { $right ->
        [true]
            { $discs ->
                [one] Твой ответ для { $discs } диска — { $answer }, и это верно!
                [few] Твой ответ для { $discs } дисков — { $answer }, и это верно!
                [many] Твой ответ для { $discs } дисков — { $answer }, и это верно!
               *[other] Твой ответ для { $discs } диска — { $answer }, и это верно!
            }
       *[false]
            { $discs ->
                [one] Твой ответ для { $discs } диска — { $answer }. А минимум — { $fewest }.
                [few] Твой ответ для { $discs } дисков — { $answer }. А минимум — { $fewest }.
                [many] Твой ответ для { $discs } дисков — { $answer }. А минимум — { $fewest }.
               *[other] Твой ответ для { $discs } диска — { $answer }. А минимум — { $fewest }.
            }
    }
pupil-pattern = С каждым новым диском ходов становится вдвое больше и ещё один: переносим меньшую башню, потом новый диск, потом снова меньшую башню.

hand-in-about = В этой строке твоё имя и твоя работа. Можно решать дальше и сдать работу ещё раз.
hand-in-line = Показать текстом
hand-in-copy = Копировать
hand-in-copied = Скопировано. Вставь строку в сообщение учителю.
hand-in-share = Поделиться
hand-in-save = Сохранить в файл
hand-in-next-pupil = Следующий ученик
pupil-exercises =
    { $exercises ->
        [one] { $exercises } упражнение
        [few] { $exercises } упражнения
        [many] { $exercises } упражнений
       *[other] { $exercises } упражнения
    }
pupil-place-exercise = Упражнение { $number } из { $exercises }
pupil-previous-exercise = Предыдущее упражнение
pupil-skip = Дальше
pupil-fewer = Можно и короче.
pupil-try-again = Ещё раз
pupil-can-be-fewer = можно короче
pupil-passes = Результат
pupil-passed = решено
pupil-predict-once = Ответить можно только один раз.
pupil-rule = Моё правило своими словами
pupil-predict-keep = Сохранить ответы
pupil-solve-first = Сохранено. Верны ли ответы, ты узнаешь, когда решишь все задачи.
pupil-teacher-reveals = Сохранено. Верные ответы покажет учитель. Теперь нажми «Сдать».
hand-in-show = Покажи это камере учителя.
hand-in-too-long = Твоя работа слишком длинная для камеры. Скопируй или сохрани её и отправь учителю.
hand-in-code = QR-код твоей работы
lms-trouble =
    { $trouble ->
       *[absent] Учебная платформа не найдена, и твой балл туда не попадёт. Когда закончишь, нажми «Сдать».
        [refused] Учебная платформа не приняла твой балл. Перед уходом нажми «Сдать».
    }
lms-score = Твой балл уже в журнале: { $score } из 100. Выбери строку, чтобы вернуться к ней.
