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

position-run = от { $first } до { $last }
position-peg =
    { $count ->
        [0] Стержень { $peg }, пусто.
        [1] Стержень { $peg }, диск { $discs }.
       *[other] Стержень { $peg }, диски { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Стержень { $peg }, пусто.
        [1] Стержень { $peg }, диск { $discs }.
       *[other] Стержень { $peg }, сверху вниз: диски { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: пусто
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] диск { $discs } на { $peg }
       *[other] диски { $discs } на { $peg }
    }
position-stack-series = { $earlier }; { $next }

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

name-chapter =
    { $chapter ->
       *[gather] Все вместе
        [scatter] Врассыпную
        [rearrange] Новый узор
        [detour] В обход
        [adjacent] Соседи
        [cyclic] Карусель
        [anticyclic] Против течения
        [forbidden] Закрытые дороги
        [reve] Четвёртый стержень
    }
name-in-chapter = { $chapter } { $number }
name-daily = Задача дня
name-daily-of = Задача дня, { $date }
name-untitled = Задача
name-by-size =
    { $discs ->
        [one] { $discs } диск, { $rules }
        [few] { $discs } диска, { $rules }
        [many] { $discs } дисков, { $rules }
       *[other] { $discs } диска, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } диск
        [few] { $rules }, { $discs } диска
        [many] { $rules }, { $discs } дисков
       *[other] { $rules }, { $discs } диска
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } диск
        [few] { $title }, { $rules }, { $discs } диска
        [many] { $title }, { $rules }, { $discs } дисков
       *[other] { $title }, { $rules }, { $discs } диска
    }

name-assignment = Задание
name-restriction =
    { $condition ->
       *[help] без помощи
        [par] минимум ходов скрыт
        [undo] без отмены ходов
        [retries] одна попытка
    }

# Both players and teachers see these refusals, so they are impersonal.
unplayable-not-a-code = Это не код задачи. Код выглядит так: classic-CCA-AAC — правила, старт и цель.
unplayable-unknown-rules = Правил «{ $text }» не существует. Код начинается с classic, reve, cyclic, anticyclic, adjacent или с запрещённого хода, например noAC.
unplayable-not-a-position = Из записи «{ $text }» непонятно, где лежат диски. Нужна латинская буква стержня для каждого диска, например CCA, или башня, например 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] На старте { $start } диск, а в цели — { $goal }. Может быть, часть кода потерялась?
        [few] На старте { $start } диска, а в цели — { $goal }. Может быть, часть кода потерялась?
        [many] На старте { $start } дисков, а в цели — { $goal }. Может быть, часть кода потерялась?
       *[other] На старте { $start } диска, а в цели — { $goal }. Может быть, часть кода потерялась?
    }
unplayable-missing-peg = В коде есть стержень { $peg }, но по его правилам стержней только три.
unplayable-disc-count =
    { $most ->
        [one] В такой задаче может быть от 1 до { $most } диска.
        [few] В такой задаче может быть от 1 до { $most } дисков.
        [many] В такой задаче может быть от 1 до { $most } дисков.
       *[other] В такой задаче может быть от 1 до { $most } диска.
    }
unplayable-too-long =
    { $most ->
        [one] Для этой задачи нужно больше { $most } хода! Лучше взять поменьше дисков.
        [few] Для этой задачи нужно больше { $most } ходов! Лучше взять поменьше дисков.
        [many] Для этой задачи нужно больше { $most } ходов! Лучше взять поменьше дисков.
       *[other] Для этой задачи нужно больше { $most } хода! Лучше взять поменьше дисков.
    }
unplayable-unreachable = По этим правилам диски никогда не доберутся до цели.
unplayable-nothing-to-do = Старт и цель совпадают. Нужно изменить что-то одно.
unplayable-search-failed = Найти решение не удалось. Можно проверить связь и попробовать ещё раз или взять поменьше дисков.

fault-puzzle-count =
    { $most ->
        [one] В задании может быть от 1 до { $most } задачи.
        [few] В задании может быть от 1 до { $most } задач.
        [many] В задании может быть от 1 до { $most } задач.
       *[other] В задании может быть от 1 до { $most } задачи.
    }
fault-puzzle = Задачу { $number } нельзя включить в задание. { $why }
fault-title =
    { $most ->
        [one] В названии может быть не больше { $most } символа.
        [few] В названии может быть не больше { $most } символов.
        [many] В названии может быть не больше { $most } символов.
       *[other] В названии может быть не больше { $most } символа.
    }
fault-name =
    { $most ->
        [one] Введи своё имя или номер, не длиннее { $most } символа.
        [few] Введи своё имя или номер, не длиннее { $most } символов.
        [many] Введи своё имя или номер, не длиннее { $most } символов.
       *[other] Введи своё имя или номер, не длиннее { $most } символа.
    }
fault-not-a-number = Ответь на каждый вопрос целым числом.
fault-work-full = В этом задании больше нет места для ходов. Сдай работу как есть.
fault-device-full =
    { $most ->
        [one] На этом устройстве уже есть работы { $most } ученика. Удалить лишние можно в разделе «Учителю», на вкладке «Класс».
        [few] На этом устройстве уже есть работы { $most } учеников. Удалить лишние можно в разделе «Учителю», на вкладке «Класс».
        [many] На этом устройстве уже есть работы { $most } учеников. Удалить лишние можно в разделе «Учителю», на вкладке «Класс».
       *[other] На этом устройстве уже есть работы { $most } ученика. Удалить лишние можно в разделе «Учителю», на вкладке «Класс».
    }
fault-too-much-text = Здесь больше { $megabytes } МБ. Нужно добавлять работы по частям.
fault-address = Нужен полный адрес, начиная с https://

refused-empty-peg = Стержень { $peg } пуст.
refused-onto-smaller = Диск { $disc } слишком большой, его нельзя класть на диск { $smaller }.
refused-forbidden = Путь с { $from } на { $to } закрыт.
refused-by-rules = Правила «{ $rules }» запрещают ход с { $from } на { $to }.
refused-not-a-move = Введи два разных стержня, например «a c» или «1 3».
refused-no-such-move = Такого хода нет. Введи целое число от 0 до номера последнего хода.
refused-ambiguous-number = Этот знак может отделять и дробную часть, и тысячи. Введи число без него.
refused-bad-link = Не удалось прочитать эту часть ссылки: { $part }
refused-nothing-to-review = Сначала закончи партию, тогда её можно будет разобрать.
refused-already-solved = Эта задача решена. Нажми «Заново», чтобы сыграть ещё раз.
refused-only-try = Эта задача решена.
refused-nothing-to-undo = Отменять нечего.
refused-nothing-to-redo = Возвращать нечего.
refused-not-allowed = Здесь это недоступно.
refused-still-holding = Диск { $disc } всё ещё в руке.

reading-holding = В руке диск { $disc } со стержня { $from }.
reading-goal = Цель: { $stacks }.
reading-solved = Решено.
reading-count =
    { $moves ->
        [one] { $moves } ход, минимум — { $par }. Время: { $time }.
        [few] { $moves } хода, минимум — { $par }. Время: { $time }.
        [many] { $moves } ходов, минимум — { $par }. Время: { $time }.
       *[other] { $moves } хода, минимум — { $par }. Время: { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } ход. Время: { $time }.
        [few] { $moves } хода. Время: { $time }.
        [many] { $moves } ходов. Время: { $time }.
       *[other] { $moves } хода. Время: { $time }.
    }
reading-tower = { $game }, цель — стержень { $goal }.
fault-too-many-classes = На этом устройстве уже { $most } классов. Сначала нужно экспортировать и удалить один из старых.
name-with-class = { $title } · { $class }
