pupil-views = Aufgabe
pupil-bad-link = Dieser Link lässt sich nicht öffnen
pupil-puzzles =
    { $puzzles ->
        [one] { $puzzles } Rätsel
       *[other] { $puzzles } Rätsel
    }
pupil-name = Name
pupil-name-about = Dein Name oder deine Nummer. Die Angabe bleibt auf diesem Gerät, bis du abgibst.
pupil-begin = Anfangen
pupil-earlier = Auf diesem Gerät begonnen
pupil-resume = Weiter als { $name }
pupil-leave = Verlassen
pupil-hand-in = Abgeben
pupil-place = Rätsel { $number } von { $puzzles }
pupil-previous = Voriges Rätsel
pupil-next = Nächstes Rätsel

pupil-results = Meine Ergebnisse
pupil-results-of = Ergebnisse von { $name }
pupil-column =
    { $column ->
       *[puzzle] Rätsel
        [discs] Scheiben
        [tries] Versuche
        [best] Rekord
    }
pupil-puzzle = Rätsel { $number }
pupil-unsolved = noch nicht
pupil-finish = Wähle ein Rätsel, um zu ihm zurückzukehren. Wenn du fertig bist, drück auf „Abgeben“.
pupil-predict-title = Was meinst du?
pupil-predict-about = Such in deinen Rekorden nach einem Muster. Du kannst nur einmal antworten.
pupil-predict-question =
    { $discs ->
        [one] Minimum an Zügen für { $discs } Scheibe
       *[other] Minimum an Zügen für { $discs } Scheiben
    }
pupil-predict = Antworten prüfen
pupil-predicted =
    Für { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    } { $right ->
        [true] hast du { $answer } gesagt, und das stimmt!
       *[false] hast du { $answer } gesagt. Das Minimum ist { $fewest }.
    }
pupil-pattern = Eine Scheibe mehr heißt doppelt so viele Züge und noch einer dazu: den kleineren Turm versetzen, die neue Scheibe ziehen und den kleineren Turm noch einmal versetzen.

hand-in-about = Schick diese ganze Zeile an deine Lehrkraft. Darin stecken dein Name und deine Züge. Du kannst weitermachen und noch einmal abgeben.
hand-in-line = Deine Abgabe
hand-in-copy = Kopieren
hand-in-copied = Kopiert. Füge die Zeile in eine Nachricht an deine Lehrkraft ein.
hand-in-share = Teilen
hand-in-save = Als Datei speichern
hand-in-next-pupil = Nächste Person
