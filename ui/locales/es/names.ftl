name-chapter =
    { $chapter ->
       *[gather] Reunir
        [scatter] Repartir
        [rearrange] Reordenar
        [detour] El rodeo
        [adjacent] Vecinos
        [cyclic] Vueltas y vueltas
        [anticyclic] A contracorriente
        [forbidden] Caminos cerrados
        [reve] El cuarto poste
    }
name-in-chapter = { $chapter } { $number }
name-daily = Reto diario
name-daily-of = Reto diario, { $date }
name-untitled = Reto
name-by-size =
    { $discs ->
        [one] { $discs } disco, { $rules }
        [many] { $discs } de discos, { $rules }
       *[other] { $discs } discos, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disco
        [many] { $rules }, { $discs } de discos
       *[other] { $rules }, { $discs } discos
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disco
        [many] { $title }, { $rules }, { $discs } de discos
       *[other] { $title }, { $rules }, { $discs } discos
    }

name-assignment = Tarea
name-restriction =
    { $condition ->
       *[help] sin ayuda
        [par] mínimo oculto
        [undo] sin deshacer
        [retries] un intento
    }
