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
