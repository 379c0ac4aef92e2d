review-title = Разбор
review-heading =
    { $moves ->
        [one] { $name }: { $moves } ход. Минимум: { $par }.
        [few] { $name }: { $moves } хода. Минимум: { $par }.
        [many] { $name }: { $moves } ходов. Минимум: { $par }.
       *[other] { $name }: { $moves } хода. Минимум: { $par }.
    }
review-progress =
    { $total ->
        [one] Идёт разбор: { $done } из { $total } хода
        [few] Идёт разбор: { $done } из { $total } ходов
        [many] Идёт разбор: { $done } из { $total } ходов
       *[other] Идёт разбор: { $done } из { $total } хода
    }
review-chart = Осталось ходов до цели
review-chart-name =
    { $moves ->
        [one] График числа ходов до цели: от { $par } на старте до { $left } после { $moves } хода.
        [few] График числа ходов до цели: от { $par } на старте до { $left } после { $moves } ходов.
        [many] График числа ходов до цели: от { $par } на старте до { $left } после { $moves } ходов.
       *[other] График числа ходов до цели: от { $par } на старте до { $left } после { $moves } хода.
    }
review-chart-name-dead-end =
    { $moves ->
        [one] График числа ходов до цели: от { $par } на старте до тупика после { $moves } хода.
        [few] График числа ходов до цели: от { $par } на старте до тупика после { $moves } ходов.
        [many] График числа ходов до цели: от { $par } на старте до тупика после { $moves } ходов.
       *[other] График числа ходов до цели: от { $par } на старте до тупика после { $moves } хода.
    }
review-chart-par = минимум
review-chart-length =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
review-no-slips = Ни одного промаха. Каждый ход — лучший из возможных!
review-no-slips-so-far = До этого места промахов нет.
review-cut-illegal = Ход { $number } в списке нарушает правила, и разбор заканчивается перед ним.
review-cut-at-goal = Список продолжается до хода { $listed }, но разбор заканчивается на цели, после хода { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] Список в целом нарушает правила.
        [unfinished] Список в целом не закончен: он обрывается не на цели.
       *[solved] Весь список тоже приводит к цели, но ходов в нём больше, чем нужно.
    }
review-lost =
    { $slips ->
        [one] { $slips } промах
        [few] { $slips } промаха
        [many] { $slips } промахов
       *[other] { $slips } промаха
    } — { $lost ->
        [one] { $lost } лишний ход.
        [few] { $lost } лишних хода.
        [many] { $lost } лишних ходов.
       *[other] { $lost } лишнего хода.
    }
review-dead-end = Один промах завёл в тупик.
review-left =
    { $left ->
        [one] До цели ещё { $left } ход.
        [few] До цели ещё { $left } хода.
        [many] До цели ещё { $left } ходов.
       *[other] До цели ещё { $left } хода.
    }
review-slips = Промахи, сначала самые крупные
review-slip = Ход { $number }: диск { $disc } на { $to }.
review-slip-mark = +{ $cost }
review-slip-cost =
    { $cost ->
        [one] Это { $cost } лишний ход.
        [few] Это { $cost } лишних хода.
        [many] Это { $cost } лишних ходов.
       *[other] Это { $cost } лишнего хода.
    }
review-slip-dead-end = Он завёл в тупик.
review-pitfall = Открыть в «Учёбе»
review-retry = Переиграть отсюда
review-more = Ещё промахи ({ $hidden })
review-replay = Повтор
