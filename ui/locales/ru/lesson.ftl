learn-pages = Страница
learn-page =
    { $page ->
        [course] Курс
       *[lesson] Урок
        [workshop] Код
        [temple] Храм
        [about] Об игре
    }

lesson-discs = Диски
lesson-move = Ход
lesson-calls = Вызовов
lesson-total = из { $total }
lesson-to-start = В начало
lesson-to-end = В конец
lesson-run = Пуск
lesson-scrubber = Место в решении
lesson-place = Ход { $made } из { $total }
lesson-go-to = Перейти к ходу
lesson-skip-call = Пропустить вызов
lesson-step-by = Шаги
lesson-stride =
    { $stride ->
       *[move] Ходы
        [call] Вызовы
        [line] Строки
    }
lesson-options = Другие настройки
lesson-present = Показ
lesson-leave-present = Закончить показ
lesson-blank = Экран погашен. Любая клавиша вернёт урок.
lesson-panels = Панель
lesson-panel =
    { $panel ->
       *[method] Метод
        [code] Код
        [stack] Стек
        [tree] Дерево
        [map] Карта
    }
lesson-stacks = Диски на каждом стержне
lesson-methods = Метод
lesson-method =
    { $method ->
       *[recursive] Рекурсия
        [parity] Чётность
        [pairs] Пары
        [binary] Биты
    }
lesson-only-recursive = Для методов «Чётность», «Пары» и «Биты» нужны классические правила.
lesson-no-method = Методы переносят целую башню — на трёх стержнях или в задаче Реве. К этой задаче ни один из них не подходит.

predict = Угадать
predict-name = Угадать следующий ход
predict-how = Сделай на поле ход, который, по-твоему, будет следующим.
predict-score = Верно: { $right } из { $tried }
predict-next = далее
predict-parity =
    { $smallest ->
        [true] Следующий ход нечётный.
       *[false] Следующий ход чётный.
    }
predict-pairs = Теперь очередь пары { $pair }.

lesson-started =
    { $total ->
        [one] { $game }: { $total } ход.
        [few] { $game }: { $total } хода.
        [many] { $game }: { $total } ходов.
       *[other] { $game }: { $total } хода.
    }
lesson-back = Назад к ходу { $made }.
lesson-playing = Запущено.
lesson-paused = Пауза.
lesson-guess-right = Да, метод ходит так же.
lesson-guess-wrong = Метод сейчас не переносит диск { $disc } на { $to }.
lesson-last-move = Это последний ход.
lesson-over =
    { $touch ->
        [true] Это был последний ход.
       *[false] Это был последний ход. Нажми N, чтобы начать заново.
    }

# It may be singular or plural, so the sentences below use it only as a direct object.
why-discs =
    { $count ->
        [0] ноль дисков
        [1] диск { $top }
        [2] диски { $top } и { $base }
       *[other] диски от { $top } до { $base }
    }
why-first-call = Первый вызов должен перенести { $discs } с { $from } на { $to }.
why-new-call = Чтобы перенести { $callerDiscs } с { $callerFrom } на { $callerTo }, новый вызов переносит { $discs } с { $from } на { $to }.
why-test =
    { $isBase ->
        [true] Число дисков — { $count }. Это базовый случай, поэтому новых вызовов не будет.
       *[false] Число дисков — { $count }. Это не базовый случай, поэтому вызов продолжается.
    }
why-test-allowed = Вызов проверяет, может ли диск пойти прямо с { $from } на { $to }.
why-calling = Вызов, который переносит { $discs }, делает здесь новый вызов и ждёт его завершения.
why-return = Вызов перенёс { $discs } с { $from } на { $to }. Он возвращается в строку { $line } вызова, который его породил.
why-empty-return = Переносить нечего, и вызов сразу возвращается в строку { $line } вызова, который его породил.
why-last-return = Первый вызов перенёс { $discs } с { $from } на { $to } и завершается. Программа окончена.
why-unhindered = Ничто не мешает, поэтому диск { $disc } идёт с { $from } на { $to }.
why-cross =
    { $stage ->
       *[none] Мы убрали с дороги { $rest }, и диск { $disc } идёт с { $from } на { $to }.
        [park] Откладываем { $part } на { $partTo }: мы убрали с дороги { $rest }, и диск { $disc } идёт с { $from } на { $to }.
        [carry] Переносим { $part } на { $partTo } по трём стержням: мы убрали с дороги { $rest }, и диск { $disc } идёт с { $from } на { $to }.
        [fetch] Забираем { $part } с { $partFrom }: мы убрали с дороги { $rest }, и диск { $disc } идёт с { $from } на { $to }.
    }
why-lone =
    { $stage ->
       *[none] Для башни из одного диска новый вызов не нужен, поэтому диск { $disc } идёт с { $from } на { $to }.
        [park] Откладываем { $part } на { $partTo }: для башни из одного диска новый вызов не нужен, поэтому диск { $disc } идёт с { $from } на { $to }.
        [carry] Переносим { $part } на { $partTo } по трём стержням: для башни из одного диска новый вызов не нужен, поэтому диск { $disc } идёт с { $from } на { $to }.
        [fetch] Забираем { $part } с { $partFrom }: для башни из одного диска новый вызов не нужен, поэтому диск { $disc } идёт с { $from } на { $to }.
    }
why-halfway = Ход с { $from } на { $goal } запрещён, поэтому диск { $disc } сначала идёт с { $from } на { $to }.
why-onward = Дорога свободна, поэтому диск { $disc } идёт с { $from } на { $to } и завершает путь, начатый на { $start }.
why-parity-start =
    { $odd ->
        [true] Число дисков нечётное, поэтому диск 1 пойдёт по кругу: { $first }, { $second }, { $third } и снова { $first }.
       *[false] Число дисков чётное, поэтому диск 1 пойдёт по кругу: { $first }, { $second }, { $third } и снова { $first }.
    }
why-parity-odd-move = На нечётных ходах диск 1 делает шаг по кругу, поэтому он идёт с { $from } на { $to }.
why-parity-even-move = На чётных ходах диск 1 отдыхает, и остаётся только один ход: диск { $disc } идёт с { $from } на { $to }.
why-pairs-start = Пары стержней чередуются, начиная с пары { $pair }.
why-pairs = Сейчас очередь пары { $pair }, а в ней возможен только один ход: диск { $disc } идёт с { $from } на { $to }.
why-binary-start = Считай ходы в двоичной системе: младшая единица показывает, какой диск переносить.
why-binary = В двоичной записи числа { $made } младшая единица — это бит { $disc }, и он же меняется в коде Грея. Поэтому диск { $disc } идёт с { $from } на { $to }.
why-search-start = К этой задаче не подходит ни один метод, поэтому кратчайший путь нашёл компьютер.
why-search = По расчёту компьютера, цель станет на ход ближе, если перенести диск { $disc } с { $from } на { $to }.

code-title = Код
code-language = Язык
code-language-option =
    { $language ->
       *[pseudocode] Псевдокод
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Базовый случай
code-base-option = При n = { $discs }
code-copy = Копировать
code-copied = Программа скопирована целиком.
code-classic =
    башня(n, откуда, куда, через):
      если n = { $base }:
        перенести 1: откуда → куда
        выход
      башня(n−1, откуда, через, куда)
      перенести n: откуда → куда
      башня(n−1, через, куда, откуда)
code-restricted =
    башня(n, откуда, куда, через):
      если можно откуда → куда:
        остальные(откуда, через)
        перенести n: откуда → куда
        остальные(через, куда)
      иначе:
        остальные(откуда, куда)
        перенести n: откуда → через
        остальные(куда, откуда)
        перенести n: через → куда
        остальные(откуда, куда)
      выход
    остальные(a, b):
      если n > 1: башня(n−1, a, b)
code-frame-stewart =
    четыре(диски, откуда, куда):
      если диск один: ход; выход
      разделить их: верх и низ
      четыре(верх, откуда, запас)
      три(низ, откуда, куда)
      четыре(верх, запас, куда)
    три(диски, откуда, куда):
      если диск один: ход; выход
      три(меньшие, откуда, через)
      ход нижним: откуда → куда
      три(меньшие, через, куда)
code-keywords = если, иначе, выход
code-current-line = (текущая строка)
stack-title = Стек вызовов
stack-call-tower = башня({ $base }, { $from }, { $to }, { $via })
stack-call-three = три({ $discs }, { $from }, { $to })
stack-call-four = четыре({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] Ноль дисков с { $from } на { $to }:
        [1] Диск { $top } с { $from } на { $to }:
        [2] Диски { $top } и { $base } с { $from } на { $to }:
       *[other] Диски от { $top } до { $base } с { $from } на { $to }:
    }
stack-state =
    { $state ->
       *[waiting] продолжит после строки { $line }
        [running] выполняется
        [returning] завершается
    }
tree-title = Дерево вызовов
tree-state =
    { $state ->
       *[finished] завершён
        [running] выполняется
        [waiting] ждёт
    }
tree-name = Показаны вызовы, начиная с того, который переносит диск { $disc }. Завершено: { $finished }, выполняется: { $running }, в ожидании: { $waiting }.

parity-circuit = Диск 1 идёт по кругу: { $first }, { $second }, { $third } и снова { $first }.
parity-odd-moves =
    { $odd ->
        [true] Нечётные ходы: диск 1 делает шаг по кругу { $first } → { $second } → { $third } → { $first }, потому что число дисков нечётное.
       *[false] Нечётные ходы: диск 1 делает шаг по кругу { $first } → { $second } → { $third } → { $first }, потому что число дисков чётное.
    }
parity-even-moves = Чётные ходы: сделай единственный возможный ход, не трогая диск 1.
parity-otherwise =
    { $odd ->
        [true] При чётном числе дисков он шёл бы в другую сторону.
       *[false] При нечётном числе дисков он шёл бы в другую сторону.
    }
pairs-rule =
    Перебирай пары в этом порядке, круг за кругом, и в каждой делай единственный возможный ход. { $odd ->
        [true] При чётном числе дисков первые две пары меняются местами.
       *[false] При нечётном числе дисков первые две пары меняются местами.
    }
binary-rule = Каждому биту соответствует диск, крайнему справа — диск 1. Какой диск ходит, показывает младшая единица в номере хода. В коде Грея это единственный бит, который меняется.
binary-pegs = Стержни
binary-peg-rule = Найди разность и сумму номера хода и веса его младшей единицы. Раздели каждую на 3. Остаток 0 означает { $first }, 1 — { $second }, а 2 — { $third }.
binary-from = { $made } − { $bit } = { $sum }, остаток { $remainder }: с { $peg }
binary-to = { $made } + { $bit } = { $sum }, остаток { $remainder }: на { $peg }
binary-next = Двоичный номер следующего хода
binary-row =
    { $row ->
       *[binary] Двоичный номер хода
        [grayBefore] Код Грея прошлого хода
        [gray] Код Грея этого хода
    }
binary-marked = { $bits }; отмечен бит { $disc }, считая справа
