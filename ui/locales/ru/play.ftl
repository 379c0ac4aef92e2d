play-aim-tower =
    { $input ->
        [touch] Двигай диски на { $goal } пальцем, по одному.
       *[mouse] Перетащи диски на { $goal } по одному.
        [keys] Перенеси башню на { $goal } клавишами от 1 до { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Разложи диски пальцем по контурам.
       *[mouse] Перетащи диски в их контуры.
        [keys] Заполни контуры клавишами от 1 до { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Теперь коснись стержня, чтобы положить диск.
       *[mouse] Теперь положи его на другой стержень.
        [keys] Теперь нажми номер стержня, чтобы положить диск.
    }
play-size-rule = Не клади больший диск на меньший.
play-keys-away = Нажми Esc, чтобы клавиши снова управляли полем.

play-more-discs = Больше дисков
play-fewer-discs = Меньше дисков
play-moves = Ходы
play-par = Минимум
play-time = Время
play-goal = Цель
play-helped = С подсказкой
play-practice = Тренировка
play-coach = Тренер
play-review = Разбор
play-replay = Повтор
play-end-practice = Конец тренировки
play-leave-puzzle = Назад к обычной башне
play-undo = Отменить
play-redo = Вернуть
play-restart = Заново
play-hint = Подсказка
play-nudge = Намёк
play-why = Почему?
play-auto-solve =
    { $playback ->
       *[off] Автоигра
        [playing] Пауза
        [paused] Продолжить
    }

invitation-title = Впервые здесь?
invitation-about = Научись за 10 минут.
invitation-start = Начать курс
invitation-dismiss = Скрыть

playback-name = Просмотр ходов
playback-step-back = Шаг назад
playback-step-forward = Шаг вперёд
playback-stop = Стоп
playback-speed = Скорость
playback-rate = { $moves }/с
playback-rate-aloud =
    { $moves ->
        [one] { $moves } ход в секунду
        [few] { $moves } хода в секунду
        [many] { $moves } ходов в секунду
       *[other] { $moves } хода в секунду
    }

history-title = История ходов
history-start = Старт
history-map = Карта
history-type = Введи ход
history-type-example = a c
history-empty = Здесь появятся твои ходы. Выбери любой, чтобы вернуться к нему.
history-row = Ход { $number }: диск { $disc } с { $from } на { $to }
