event-lifted = Диск { $disc } поднят.
event-lifted-block =
    { $discs ->
        [one] Поднят блок из { $discs } диска.
        [few] Поднят блок из { $discs } дисков.
        [many] Поднят блок из { $discs } дисков.
       *[other] Поднят блок из { $discs } диска.
    }
event-put-back = Диск { $disc } снова на { $peg }.
event-moved = Диск { $disc } с { $from } на { $to }.
event-undone = Ход отменён: диск { $disc } снова на { $to }.
event-redone = Ход возвращён: диск { $disc } с { $from } на { $to }.
event-dead-end = Тупик! Отсюда до цели не добраться. Отмени ход, чтобы вернуться.
event-stray-tower = Целая башня на { $peg }, отлично! Но её место на { $goal }, так что продолжай.
event-hinted = Подсказка: перенеси диск { $disc } с { $from } на { $to }.
event-jumped = Ход { $moves } из { $historyLength }.
event-jumped-to-start = Начальная позиция.
event-solved =
    { $moves ->
        [one] Решено за { $moves } ход.
        [few] Решено за { $moves } хода.
        [many] Решено за { $moves } ходов.
       *[other] Решено за { $moves } хода.
    }
event-reviewing = Идёт разбор
event-started-tower = Новая партия: { $game }, цель — стержень { $goal }.
event-started-puzzle = Новая партия: { $game }.
event-par = Минимум ходов: { $par }.
event-started-practice = Тренировка с хода { $number }. В рекорды она не идёт.
event-restored =
    { $moves ->
        [one] Снова прошлая партия: { $game }, { $moves } ход.
        [few] Снова прошлая партия: { $game }, { $moves } хода.
        [many] Снова прошлая партия: { $game }, { $moves } ходов.
       *[other] Снова прошлая партия: { $game }, { $moves } хода.
    }
event-resumed =
    { $moves ->
        [one] С возвращением! { $game }, { $moves } ход.
        [few] С возвращением! { $game }, { $moves } хода.
        [many] С возвращением! { $game }, { $moves } ходов.
       *[other] С возвращением! { $game }, { $moves } хода.
    }
event-resumed-solved =
    { $moves ->
        [one] С возвращением! { $game }, решено за { $moves } ход.
        [few] С возвращением! { $game }, решено за { $moves } хода.
        [many] С возвращением! { $game }, решено за { $moves } ходов.
       *[other] С возвращением! { $game }, решено за { $moves } хода.
    }
event-auto-solving = Идёт автоигра. Подними диск, чтобы дальше играть самостоятельно.
event-replaying = Идёт повтор. Подними диск, чтобы дальше играть самостоятельно.
event-advanced =
    { $moves ->
        [one] Уже { $moves } ход.
        [few] Уже { $moves } хода.
        [many] Уже { $moves } ходов.
       *[other] Уже { $moves } хода.
    }
event-paused = Пауза на ходе { $moves }.
event-stopped = Остановлено.
event-auto-solve-stopped = Автоигра остановлена.
event-sound-on = Звук включён.
event-sound-off = Звук выключен.

detail-targets = Его можно перенести с { $from } на { $targets }.
detail-no-target = Его можно только вернуть на { $from }.
detail-on-disc = Он лежит на диске { $under }.
detail-alone = Других дисков на { $peg } нет.
detail-moves =
    { $moves ->
        [one] { $moves } ход.
        [few] { $moves } хода.
        [many] { $moves } ходов.
       *[other] { $moves } хода.
    }
detail-count =
    { $moves ->
        [one] { $moves } ход, минимум — { $par }.
        [few] { $moves } хода, минимум — { $par }.
        [many] { $moves } ходов, минимум — { $par }.
       *[other] { $moves } хода, минимум — { $par }.
    }
