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

position-run = { $first } bis { $last }
position-peg =
    { $count ->
        [0] Stab { $peg }, leer.
        [1] Stab { $peg }, Scheibe { $discs }.
       *[other] Stab { $peg }, Scheiben { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Stab { $peg }, leer.
        [1] Stab { $peg }, Scheibe { $discs }.
       *[other] Stab { $peg }, von oben: Scheiben { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: leer
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] Scheibe { $discs } auf { $peg }
       *[other] die Scheiben { $discs } auf { $peg }
    }
position-stack-series = { $earlier }; { $next }

coach-cost =
    { $cost ->
        [one] Das hat { $cost } Zug gekostet.
       *[other] Das hat { $cost } Züge gekostet.
    }
coach-dead-end = Das hat in eine Sackgasse geführt.
coach-earlier-cost =
    { $cost ->
        [one] Zug { $number } hat { $cost } Zug gekostet.
       *[other] Zug { $number } hat { $cost } Züge gekostet.
    }
coach-earlier-dead-end = Zug { $number } hat in eine Sackgasse geführt.
coach-better = Besser: zurücknehmen, dann Scheibe { $disc } von { $from } nach { $to }.

slip-opening-odd = Bei ungerader Scheibenzahl muss Scheibe 1 zuerst zum Ziel.
slip-opening-even = Bei gerader Scheibenzahl muss Scheibe 1 zuerst zum Hilfsstab.
slip-there-and-back = Scheibe { $disc } wurde zweimal hintereinander gezogen und lag dann wieder da, wo sie vorher war.
slip-settled = Scheibe { $disc } lag schon an ihrem Platz, und keine größere musste noch weg.
slip-way-was-clear = Für Scheibe { $disc } war der Weg nach { $to } frei.
slip-set-back = Das Ziel war: Scheibe { $disc } nach { $to }, und dafür erst { $stacks }.
slip-better = Besser wäre gewesen: Scheibe { $disc } von { $from } nach { $to }.

why-title = Warum dieser Zug?
why-first = Scheibe { $disc } soll nach { $to }.
why-next = Dafür muss Scheibe { $disc } nach { $to }.
why-now = Also jetzt: Scheibe { $disc } von { $from } nach { $to }.
why-waits =
    { $count ->
        [1] Zuerst muss Scheibe { $discs } auf { $peg } warten.
       *[other] Zuerst müssen die Scheiben { $discs } auf { $peg } warten.
    }
why-waits-apart = Bring zuerst { $stacks }.
why-choose = Wähle ein Ziel. Sein Umriss bleibt auf dem Spielfeld, während du darauf hinspielst.
why-aim = Dein Ziel: Scheibe { $disc } nach { $to }.
why-aim-ready = Schau dir Scheibe { $disc } an: Ihr Weg nach { $to } ist frei.
why-reached = Scheibe { $disc } liegt auf { $to }. Das war dein Ziel, gut gemacht!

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

unplayable-not-a-code = Das ist kein Rätselcode. Ein Code sieht aus wie classic-CCA-AAC: erst die Regeln, dann der Start, dann das Ziel.
unplayable-unknown-rules = Regeln namens „{ $text }“ gibt es nicht. Ein Code beginnt mit classic, reve, cyclic, anticyclic oder adjacent, oder mit einem verbotenen Zug wie noAC.
unplayable-not-a-position = „{ $text }“ sagt nicht, wo die Scheiben liegen. Nötig ist für jede Scheibe der Buchstabe eines Stabs, etwa CCA, oder ein Turm, etwa 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] Der Start hat { $start } Scheibe, das Ziel aber { $goal }. Fehlt ein Stück vom Code?
       *[other] Der Start hat { $start } Scheiben, das Ziel aber { $goal }. Fehlt ein Stück vom Code?
    }
unplayable-missing-peg = Im Code kommt Stab { $peg } vor, aber bei diesen Regeln gibt es nur drei Stäbe.
unplayable-disc-count = Ein solches Rätsel kann 1 bis { $most } Scheiben haben.
unplayable-too-long = Dieses Rätsel braucht mehr als { $most } Züge! Bitte weniger Scheiben nehmen.
unplayable-unreachable = Mit diesen Regeln kommen die Scheiben nie ans Ziel.
unplayable-nothing-to-do = Start und Ziel sind gleich. Bitte eins von beiden ändern.
unplayable-search-failed = Das ließ sich nicht berechnen. Bitte die Verbindung prüfen und es noch einmal versuchen, oder weniger Scheiben nehmen.

fault-puzzle-count = Eine Aufgabe hat 1 bis { $most } Rätsel.
fault-puzzle = Rätsel { $number } kann nicht gestellt werden. { $why }
fault-title = Ein Titel darf höchstens { $most } Zeichen haben.
fault-name = Gib deinen Namen oder deine Nummer ein, mit höchstens { $most } Zeichen.
fault-not-a-number = Beantworte jede Frage mit einer ganzen Zahl.
fault-work-full = In dieser Aufgabe ist kein Platz für weitere Züge. Gib sie so ab, wie sie ist.
fault-device-full = Auf diesem Gerät liegen schon die Arbeiten von { $most } Personen. Bitte unter „Lehren“ bei „Klasse“ einige löschen.
fault-too-much-text = Das sind mehr als { $megabytes } MB. Bitte die Abgaben in kleineren Teilen hinzufügen.
fault-address = Bitte die ganze Adresse eingeben, beginnend mit https://

refused-empty-peg = Stab { $peg } ist leer.
refused-onto-smaller = Scheibe { $disc } ist zu groß und darf nicht auf Scheibe { $smaller }.
refused-forbidden = Der Weg von { $from } nach { $to } ist gesperrt.
refused-by-rules = Die Variante „{ $rules }“ erlaubt keinen Zug von { $from } nach { $to }.
refused-not-a-move = Gib zwei verschiedene Stäbe ein, zum Beispiel „a c“ oder „1 3“.
refused-no-such-move = Diesen Zug gibt es nicht. Gib eine ganze Zahl von 0 bis zum letzten Zug ein.
refused-ambiguous-number = Das Zeichen könnte Dezimalstellen oder Tausender abtrennen. Gib die Zahl ohne dieses Zeichen ein.
refused-bad-link = Dieser Teil des Links ist nicht lesbar: { $part }
refused-nothing-to-review = Die Analyse gibt es erst, wenn du ein Spiel zu Ende gespielt hast.
refused-already-solved = Das hast du schon gelöst. Mit „Neustart“ spielst du es noch einmal.
refused-only-try = Das hast du schon gelöst.
refused-nothing-to-undo = Es gibt nichts zurückzunehmen.
refused-nothing-to-redo = Es gibt nichts wiederherzustellen.
refused-not-allowed = Das geht hier nicht.
refused-still-holding = Du hältst noch Scheibe { $disc }.

reading-holding = Du hältst Scheibe { $disc } von Stab { $from }.
reading-goal = Ziel: { $stacks }.
reading-solved = Gelöst.
reading-count =
    { $moves ->
        [one] { $moves } Zug, Minimum: { $par }, Zeit: { $time }.
       *[other] { $moves } Züge, Minimum: { $par }, Zeit: { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } Zug, { $time }.
       *[other] { $moves } Züge, { $time }.
    }
reading-tower = { $game }, Ziel ist Stab { $goal }.
fault-too-many-classes = Auf diesem Gerät sind schon { $most } Klassen. Bitte zuerst eine alte exportieren und löschen.
name-with-class = { $title } · { $class }
