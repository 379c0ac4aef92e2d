name-chapter =
    { $chapter ->
       *[gather] Einsammeln
        [scatter] Verteilen
        [rearrange] Umbauen
        [detour] Der Umweg
        [adjacent] Nachbarn
        [cyclic] Im Kreis
        [anticyclic] Gegen den Strom
        [forbidden] Gesperrte Wege
        [reve] Der vierte Stab
    }
name-in-chapter = { $chapter } { $number }
name-daily = Tagesrätsel
name-daily-of = Tagesrätsel, { $date }
name-untitled = Rätsel
name-by-size =
    { $discs ->
        [one] { $discs } Scheibe, { $rules }
       *[other] { $discs } Scheiben, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } Scheibe
       *[other] { $rules }, { $discs } Scheiben
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } Scheibe
       *[other] { $title }, { $rules }, { $discs } Scheiben
    }

name-assignment = Aufgabe
name-restriction =
    { $condition ->
       *[help] ohne Hilfe
        [par] Minimum verborgen
        [undo] ohne Zugrücknahme
        [retries] ein Versuch
    }
