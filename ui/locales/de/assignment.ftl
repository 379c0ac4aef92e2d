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
pupil-finish = Wähle eine Zeile, um dorthin zurückzukehren. Wenn du fertig bist, drück auf „Abgeben“.
pupil-predict-title = Was meinst du?
pupil-predict-about = Such in deinen Rekorden nach einem Muster.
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

hand-in-about = In dieser Zeile stecken dein Name und deine Arbeit. Du kannst weitermachen und noch einmal abgeben.
hand-in-line = Als Text zeigen
hand-in-copy = Kopieren
hand-in-copied = Kopiert. Füge die Zeile in eine Nachricht an deine Lehrkraft ein.
hand-in-share = Teilen
hand-in-save = Als Datei speichern
hand-in-next-pupil = Nächste Person
pupil-exercises =
    { $exercises ->
        [one] { $exercises } Programmieraufgabe
       *[other] { $exercises } Programmieraufgaben
    }
pupil-place-exercise = Aufgabe { $number } von { $exercises }
pupil-previous-exercise = Vorige Aufgabe
pupil-skip = Weiter
pupil-fewer = Es geht mit weniger Zügen.
pupil-try-again = Noch einmal
pupil-can-be-fewer = geht kürzer
pupil-passes = Ergebnis
pupil-passed = bestanden
pupil-predict-once = Du kannst nur einmal antworten.
pupil-rule = Meine Regel in eigenen Worten
pupil-predict-keep = Antworten speichern
pupil-solve-first = Gespeichert. Ob sie stimmen, siehst du, wenn du alle Rätsel gelöst hast.
pupil-teacher-reveals = Gespeichert. Deine Lehrkraft zeigt später die Lösung. Drück jetzt auf „Abgeben“.
hand-in-show = Halte das in die Kamera deiner Lehrkraft.
hand-in-too-long = Deine Arbeit ist zu lang für die Kamera. Kopiere oder speichere sie und schick sie deiner Lehrkraft.
hand-in-code = QR-Code deiner Arbeit
lms-trouble =
    { $trouble ->
       *[absent] Die Lernplattform wurde nicht gefunden, deine Punkte kommen dort nicht an. Drück auf „Abgeben“, wenn du fertig bist.
        [refused] Die Lernplattform hat deine Punkte nicht angenommen. Drück auf „Abgeben“, bevor du gehst.
    }
lms-score = Deine Punkte sind eingetragen: { $score } von 100. Wähle eine Zeile, um dorthin zurückzukehren.
