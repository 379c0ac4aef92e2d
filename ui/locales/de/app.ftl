language-name = Deutsch
app-title = Türme von Hanoi
app-short-title = Hanoi
app-description = Die Türme von Hanoi spielen, verstehen und im Unterricht einsetzen.
app-loading = Das Spiel wird geladen …
app-views = Ansichten
app-view =
    { $name ->
       *[play] Spielen
        [learn] Lernen
        [puzzles] Rätsel
        [records] Rekorde
    }
app-tools = Optionen
app-mute = Stumm
app-close = Schließen
app-thinking = Ich überlege …

not-loaded-title = Nicht geladen
not-loaded = Dieser Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal, oder lade das Spiel neu.
not-loaded-retry = Erneut versuchen

label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } s
difficulty =
    { $difficulty ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Profi
    }
stars-earned = { $stars } von 3 Sternen
disc-count =
    { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    }
discs-and-par =
    { $discs ->
        [one] { $discs } Scheibe, Minimum { $par }
       *[other] { $discs } Scheiben, Minimum { $par }
    }
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } Minute{ " " }
       *[other] { $minutes } Minuten{ " " }
    }{ $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }

failure-to-start = Das Spiel konnte nicht starten. Prüfe die Verbindung und lade es neu, oder nimm einen neueren Browser.
failure-in-frame = Innerhalb einer anderen Seite darf es vielleicht nicht laufen. Öffne es direkt.
failure-in-play = Das Spiel wurde unerwartet beendet. Lade es neu, dann geht es beim zuletzt gespeicherten Stand weiter.
failure-reload = Neu laden
failure-open = Spiel öffnen
