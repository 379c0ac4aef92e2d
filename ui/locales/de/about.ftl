time-span =
    { $unit ->
       *[second]
            { $amount ->
                [one] { $amount } Sekunde
               *[other] { $amount } Sekunden
            }
        [minute]
            { $amount ->
                [one] { $amount } Minute
               *[other] { $amount } Minuten
            }
        [hour]
            { $amount ->
                [one] { $amount } Stunde
               *[other] { $amount } Stunden
            }
        [day]
            { $amount ->
                [one] { $amount } Tag
               *[other] { $amount } Tage
            }
        [year]
            { $amount ->
                [one] { $amount } Jahr
               *[other] { $amount } Jahre
            }
        [millionYears] { $years } Jahre
        [billionYears] { $years } Jahre
    }

temple-title = Der Tempel
temple-story = Der Legende nach versetzen Priester einen Turm aus 64 goldenen Scheiben. Wenn sie fertig sind, geht die Welt unter. Nehmen wir an, sie machen jede Sekunde einen Zug und nie einen Fehler.
temple-after = Zeit seit Beginn
temple-unit = Einheit
temple-unit-option =
    { $unit ->
       *[second] Sekunden
        [minute] Minuten
        [hour] Stunden
        [day] Tage
        [year] Jahre
        [millionYears] Mio. Jahre
        [billionYears] Mrd. Jahre
    }
temple-clock = Uhr
temple-clock-option =
    { $state ->
       *[still] Uhr steht
        [running] Uhr läuft
    }
temple-not-a-number = Gib eine Zahl ein, zum Beispiel 100 oder 13,8.
temple-made = Züge bisher
temple-left = Züge übrig
temple-time-left = Restzeit
temple-finished = Der Turm ist fertig.
temple-largest-moved =
    { $largestMoved ->
        [0] Noch wurde keine Scheibe bewegt.
       *[other] Die größte bisher bewegte Scheibe ist Scheibe { $largestMoved }.
    }
temple-to-go = Es dauert noch { $span }.

about-rules = Die Regeln
about-story = Lucas und die Legende
about-story-words = Der französische Mathematiker Édouard Lucas veröffentlichte das Rätsel 1883. Auch die Geschichte dazu stammt von ihm: In einem Tempel in Benares versetzen Priester einen Turm aus 64 goldenen Scheiben, und wenn die letzte an ihrem Platz liegt, geht die Welt unter.
about-example = Drei Scheiben, Zug um Zug
about-example-words = Bring die beiden kleinen Scheiben nach B, zieh die große und setz die kleinen wieder darauf.
about-example-start = Die Startstellung.
about-example-step = Zug { $number }: Scheibe { $disc } von { $from } nach { $to }.
about-example-previous = Voriger Zug
about-example-next = Nächster Zug
about-example-open = In der Lektion ansehen
about-minimum = Warum 2ⁿ − 1 das Minimum ist
about-minimum-largest = Die größte Scheibe muss mindestens einmal bewegt werden. Vor ihrem ersten Zug müssen alle übrigen auf einem einzigen anderen Stab gesammelt werden. Nach ihrem letzten müssen sie alle wieder auf sie gelegt werden. Beides ist jeweils wieder das ganze Rätsel, nur mit einer Scheibe weniger.
about-minimum-doubling = Also brauchen n Scheiben mindestens doppelt so viele Züge wie n − 1 Scheiben und noch einen dazu; mehr braucht die rekursive Methode auch nicht. Eine Scheibe braucht einen Zug. Immer wieder verdoppeln und eins addieren ergibt 2ⁿ − 1.
about-growth = So schnell wächst der Aufwand
about-growth-words = Jede Scheibe verdoppelt die Arbeit. Genau das bedeutet O(2ⁿ), und deshalb schafft ein doppelt so schneller Computer nur eine Scheibe mehr. Da hilft auch kein klügeres Programm, denn schon die Liste der Züge ist so lang.
about-growth-chart = Züge je nach Scheibenzahl. Die Werte stehen in der Tabelle darunter.
about-growth-caption = Die Aufrufe gelten für den Code der Lektion, der bei einer Scheibe abbricht, die Zeiten für einen Zug pro Sekunde.
about-growth-discs = Scheiben
about-growth-moves = Züge
about-growth-calls = Aufrufe
about-growth-time = Zeit
about-variants = Varianten
about-variant-par = Drei Scheiben brauchen { $par } Züge.

pitfall-back = Zurück zur Analyse
pitfalls-title = Sechs Stolperfallen
pitfall-title =
    { $name ->
       *[bigOnSmall] Eine große Scheibe auf einer kleinen
        [noHelper] Den Hilfsstab vergessen
        [twiceRunning] Dieselbe Scheibe zweimal hintereinander
        [wrongPeg] Die größte Scheibe auf dem falschen Stab
        [oddEven] Nicht auf gerade und ungerade achten
        [fastClicks] Tempo machen statt Züge sparen
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] Scheibe 2 ist frei, kann Scheibe 1 aber nicht nach C folgen. Für sie bleibt nur B.
        [noHelper] Scheibe 1 wandert hin und her, und B bleibt leer. Ohne B geht es nicht weiter.
        [twiceRunning] Scheibe 1 kam erst nach A und dann nach B. Ein Zug hätte gereicht.
        [wrongPeg] Scheibe 3 liegt auf B, das Ziel ist aber C. Nun müssen ihr die kleinen Scheiben ein zweites Mal Platz machen.
        [oddEven] Bei ungerader Scheibenzahl zieht Scheibe 1 zuerst zum Ziel, bei gerader zum Hilfsstab. Wird der Fehlzug gleich korrigiert, kostet er wenig.
        [fastClicks] Schon so viele Züge wie in der ganzen Lösung, und Scheibe 3 hat sich nicht gerührt. Für die Sterne zählen die Züge, nicht das Tempo.
    }
pitfall-after = Gezogen wurde: { $moves }.
pitfall-wasted =
    { $wasted ->
        [one] Das kostet { $wasted } Zug mehr.
       *[other] Das kostet { $wasted } Züge mehr.
    }

questions-title = Häufige Fragen
question-fewest = Wie viele Züge braucht man mindestens?
answer-fewest = 2ⁿ − 1 bei n Scheiben, nach den klassischen Regeln.
question-strategy = Gibt es eine Strategie, die immer klappt?
answer-strategy = Ja. Um einen Turm zu versetzen, bringst du alle Scheiben außer der größten auf den Hilfsstab, ziehst die größte und setzt den Rest darauf. Mit jedem kleineren Turm machst du es genauso.
question-no-recursion = Geht es auch ohne Rekursion?
answer-no-recursion = Ja. Beweg in jedem zweiten Zug die kleinste Scheibe, immer in derselben Richtung im Kreis: A, C, B bei ungerader Scheibenzahl und A, B, C bei gerader. Dazwischen machst du den einzigen anderen erlaubten Zug. Die Lektion zeigt diese und zwei weitere Methoden, und alle ergeben dieselben Züge.
question-legend = Ist die Legende wahr?
answer-legend = Nein. Lucas hat sie sich für sein Rätsel ausgedacht.
question-teaching = Was lernt man daran für die Informatik?
answer-teaching = Die Rekursion und ihren Basisfall, den Aufrufstapel, die vollständige Induktion, exponentielles Wachstum und dass ein kurzes Programm eine riesige Laufzeit haben kann.
question-moving = Wie bewege ich eine Scheibe?
answer-moving = Zieh sie unter „Spielen“ auf einen Stab. Oder tippe erst auf ihren Stab und dann auf einen anderen. Oder drück die Nummern der beiden Stäbe.

about-app = Diese App
about-app-words = Das ist „Türme von Hanoi“, Version { $version }. Die App ist Open Source und baut auf der Arbeit vieler anderer auf.
about-licences = Lizenzen
unfit-disk = Diese Seite läuft nur von einer Website. Zum Spielen von einem Datenträger gibt es tower-of-hanoi.html, das ganze Spiel in einer Datei.
unfit-old = Dieser Browser ist zu alt für das Spiel. Es braucht Safari 15.4, Chrome 105, Firefox 121 oder neuer.
unfit-wasm = Das Spiel braucht WebAssembly, und das ist in diesem Browser ausgeschaltet. Das kann am Blockierungsmodus oder an Einstellungen der Schule liegen.
