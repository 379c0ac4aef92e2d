coach-cost =
    { $cost ->
        [one] Это { $cost } лишний ход.
        [few] Это { $cost } лишних хода.
        [many] Это { $cost } лишних ходов.
       *[other] Это { $cost } лишнего хода.
    }
coach-dead-end = Этот ход завёл в тупик.
coach-earlier-cost =
    { $cost ->
        [one] Ход { $number } добавил { $cost } лишний ход.
        [few] Ход { $number } добавил { $cost } лишних хода.
        [many] Ход { $number } добавил { $cost } лишних ходов.
       *[other] Ход { $number } добавил { $cost } лишнего хода.
    }
coach-earlier-dead-end = Ход { $number } завёл в тупик.
coach-better = Лучше отмени ход и перенеси диск { $disc } с { $from } на { $to }.

slip-opening-odd = Когда число дисков нечётное, диск 1 сначала идёт на целевой стержень.
slip-opening-even = Когда число дисков чётное, диск 1 сначала идёт на запасной стержень.
slip-there-and-back = Диск { $disc } сделал два хода подряд и вернулся на прежнее место.
slip-settled = Диск { $disc } уже был на месте, как и все диски крупнее.
slip-way-was-clear = Путь на { $to } для диска { $disc } был свободен.
slip-set-back = Нужно было перенести диск { $disc } на { $to }, а для этого убрать { $stacks }.
slip-better = Лучше было перенести диск { $disc } с { $from } на { $to }.

why-title = Почему этот ход?
why-first = Диск { $disc } должен попасть на { $to }.
why-next = Для этого диск { $disc } должен попасть на { $to }.
why-now = Значит, сейчас: диск { $disc } с { $from } на { $to }.
why-waits =
    { $count ->
        [1] Сначала диск { $discs } уходит ждать на { $peg }.
       *[other] Сначала диски { $discs } уходят ждать на { $peg }.
    }
why-waits-apart = Сначала убери { $stacks }.
why-choose = Выбери цель, и её контур останется на поле, пока ты к ней идёшь.
why-aim = Твоя цель: диск { $disc } на { $to }.
why-aim-ready = Посмотри на диск { $disc }: путь на { $to } для него свободен.
why-reached = Диск { $disc } на { $to }. Цель достигнута, молодец!
