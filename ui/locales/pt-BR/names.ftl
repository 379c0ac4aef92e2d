name-chapter =
    { $chapter ->
       *[gather] Juntar
        [scatter] Espalhar
        [rearrange] Reorganizar
        [detour] O desvio
        [adjacent] Vizinhos
        [cyclic] Ciranda
        [anticyclic] Na contramão
        [forbidden] Ruas fechadas
        [reve] O quarto pino
    }
name-in-chapter = { $chapter } { $number }
name-daily = Desafio do dia
name-daily-of = Desafio do dia { $date }
name-untitled = Desafio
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

name-assignment = Atividade
name-restriction =
    { $condition ->
       *[help] sem ajuda
        [par] mínimo oculto
        [undo] sem desfazer
        [retries] uma tentativa
    }
