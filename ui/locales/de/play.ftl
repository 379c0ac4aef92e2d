invitation-title = Neu hier?
invitation-about = Lern es in zehn Minuten.
invitation-start = Kurs starten
invitation-dismiss = Nein, danke

history-title = Zugverlauf
history-start = Start
history-empty = Hier erscheinen deine Züge. Wähle einen, um dorthin zurückzugehen.
history-row = Zug { $number }: Scheibe { $disc }, { $from } nach { $to }

result-title =
    { $kind ->
        [perfect] Perfekt!
       *[solved] Gut gemacht!
        [helped] Mit Hilfe gelöst
        [auto] Automatisch gelöst
        [practice] Gut geübt!
    }
result-title-aloud =
    { $kind ->
        [perfect] Perfekt!
       *[solved] Gut gemacht!
        [helped] Mit Hilfe gelöst.
        [auto] Automatisch gelöst.
        [practice] Gut geübt!
    }
result-stars =
    { $stars ->
        [one] { $stars } Stern.
       *[other] { $stars } Sterne.
    }
result-perfect =
    { $moves ->
        [one] Gelöst mit dem Minimum von { $moves } Zug, in { $time }.
       *[other] Gelöst mit dem Minimum von { $moves } Zügen, in { $time }.
    }
result-solved =
    { $moves ->
        [one] Gelöst mit { $moves } Zug in { $time }.
       *[other] Gelöst mit { $moves } Zügen in { $time }.
    }
result-by-solver =
    { $moves ->
        [one] Das war { $moves } Zug. Jetzt du!
       *[other] Das waren { $moves } Züge. Jetzt du!
    }
result-try-fewer =
    { $par ->
        [one] Schaffst du es mit { $par } Zug?
       *[other] Schaffst du es mit { $par } Zügen?
    }
result-no-record =
    { $kind ->
       *[helped] Sterne gibt es, wenn du es allein schaffst.
        [practice] Sterne gibt es, wenn du von Anfang an spielst.
    }
result-uncounted = Dieses Spiel zählt nicht für deine Serie.
result-first-record = Dein erster Rekord hier
result-best-moves =
    { $moves ->
        [one] Neuer Rekord: { $moves } Zug weniger
       *[other] Neuer Rekord: { $moves } Züge weniger
    }
result-best-both =
    { $moves ->
        [one] Rekord: { $moves } Zug und { $time } besser
       *[other] Rekord: { $moves } Züge und { $time } besser
    }
result-best-time = Neue Bestzeit: { $time } schneller

result-next-chapter = Jetzt kommt ein neues Kapitel: „{ $chapter }“.
result-next = Nächstes Rätsel
result-play-again = Nochmal
result-try-discs =
    { $discs ->
        [one] Mit { $discs } Scheibe
       *[other] Mit { $discs } Scheiben
    }
result-way-on =
    { $input ->
        [keys] Drück Enter: { $label }.
        [touch] So geht es weiter: { $label }.
       *[mouse] So geht es weiter: { $label }.
    }

pace-title = Tempo und Zwischenzeiten
pace-rate = Züge pro Sekunde
pace-average = Schnitt aus { $games }
pace-missing = noch { $missing }
pace-arrival = Ankunft
pace-disc = Scheibe { $disc }
pace-finish = Ende
pace-against-best = Zum Rekord
pace-against-kept = Zum Besten zuletzt
pace-unkept = Die Züge deines besten Spiels ({ $time }) sind nicht mehr gespeichert.
pace-faster = { $time } schneller
pace-slower = { $time } langsamer
pace-level = Gleichauf

play-coach = Coach
play-end-practice = Übung beenden
play-leave-puzzle = Zum klassischen Turm
