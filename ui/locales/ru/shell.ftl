language-name = Русский
app-title = Ханойская башня
app-short-title = Ханой
app-description = Ханойская башня: играй, учись и учи других.
app-loading = Игра загружается…
app-views = Разделы
app-view =
    { $name ->
       *[play] Игра
        [puzzles] Задачи
        [learn] Учёба
        [teach] Учителю
        [records] Рекорды
    }
teach-pages = Страница
teach-page =
    { $page ->
       *[class] Класс
        [checker] Проверка
    }
app-tools = Параметры
app-mute = Без звука
app-close = Закрыть
app-thinking = Думаю…

not-loaded-title = Не загрузилось
not-loaded = Эта часть игры не загрузилась. Проверь связь и попробуй ещё раз или перезагрузи игру.
not-loaded-retry = Загрузить снова

not-shown-title = Что-то пошло не так
not-shown = Эту часть игры не удалось показать. Попробуй ещё раз или перейди на другую страницу.

failure-to-start = Игра не запустилась. Проверь связь и перезагрузи её или попробуй браузер поновее.
failure-in-frame = Внутри другой страницы запуск может быть запрещён. Открой игру отдельно.
failure-in-play = Игра неожиданно остановилась. Перезагрузи её, чтобы продолжить с последнего сохранения.
failure-reload = Перезагрузить
failure-open = Открыть игру

help-title = Как играть
help-rule-goal = Перенеси всю башню на целевой стержень.
help-rule-one-disc = За ход бери только один диск — верхний на стержне.
help-rule-smaller = Никогда не клади больший диск на меньший.
help-moving =
    { $input ->
        [touch] Коснись стержня, чтобы поднять верхний диск, и другого, чтобы положить. Или просто перетащи диск.
       *[mouse] Перетащи диск на другой стержень или щёлкни по одному стержню, а потом по другому. Ещё ходы можно вводить в строке над историей ходов.
        [keys] Нажми номер стержня, чтобы поднять верхний диск, и другой номер, чтобы положить. Ещё ходы можно вводить в строке над историей ходов.
    }
help-put-back = Чтобы положить диск обратно, выбери тот же стержень ещё раз.
help-scoring = Реши задачу за минимум ходов — получишь три звезды. Уложись в полтора минимума — получишь две. Подсказки и автоигра всегда помогут, но за партию с ними звёзд не дают.
help-puzzles = После победы «Разбор» покажет, где можно было сберечь ходы. А в разделе «Задачи» есть другие старты и цели.

help-keys = Клавиши на поле
help-column-key = Клавиша
help-column-action = Действие
help-row-aloud = { $action }: { $keys }.
help-action-peg = Снять диск со стержня или положить на него (также от A до D)
help-action-choose = Выбрать стержень, затем снять или положить диск
help-action-put-back = Положить диск обратно, остановить автоигру или вернуться на поле
help-action-hint = Подсказка
help-action-why = Почему? Цели, к которым ведёт подсказка
help-action-nudge = Намёк: следующая большая цель, но не сам ход
help-action-undo = Отменить, вернуть (также Ctrl+Z, Ctrl+Shift+Z)
help-action-restart = Начать заново
help-action-auto-solve = Автоигра: пуск, пауза, продолжение
help-action-step = Шаг назад или вперёд
help-action-board = Прочитать всё поле
help-action-goal = Прочитать цель
help-action-status = Сводка: ходы и время
help-action-repeat = Повторить последнее сообщение
help-action-zoom = Увеличить или уменьшить текст
help-action-mute = Без звука
help-action-help = Эта справка
key-enter = Enter
key-escape = Esc
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }

key-left = стрелка влево
key-right = стрелка вправо
key-comma = запятая
key-full-stop = точка
key-question-mark = вопросительный знак
key-control-plus = Control плюс
key-control-minus = Control минус
