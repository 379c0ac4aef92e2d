name-chapter =
    { $chapter ->
       *[gather] Rassembler
        [scatter] Disperser
        [rearrange] Réarranger
        [detour] Le détour
        [adjacent] Entre voisins
        [cyclic] La ronde
        [anticyclic] À contre-courant
        [forbidden] Routes barrées
        [reve] La quatrième tige
    }
name-in-chapter = { $chapter } { $number }
name-daily = Défi du jour
name-daily-of = Défi du { $date }
name-untitled = Défi
name-by-size =
    { $discs ->
        [one] { $discs } disque, { $rules }
        [many] { $discs } de disques, { $rules }
       *[other] { $discs } disques, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disque
        [many] { $rules }, { $discs } de disques
       *[other] { $rules }, { $discs } disques
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disque
        [many] { $title }, { $rules }, { $discs } de disques
       *[other] { $title }, { $rules }, { $discs } disques
    }

name-assignment = Devoir
name-restriction =
    { $condition ->
       *[help] sans aide
        [par] minimum de coups masqué
        [undo] sans annulation
        [retries] un seul essai
    }
