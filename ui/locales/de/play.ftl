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

## What Play shows of a chapter and of the daily puzzle

chapter-idea =
    { $chapter ->
       *[gather] Die Scheiben liegen kreuz und quer. Such die größte, die noch nicht am Ziel ist, und mach ihr den Weg frei.
        [scatter] Diesmal ist das Ziel kein Turm. Bring zuerst die größte Scheibe an ihren Platz und tu dann so, als gehörte sie zum Boden.
        [rearrange] Mach aus einem Muster ein anderes. Staple die kleinen Scheiben dort, wo sie die große nicht stören, und verteile sie danach.
        [detour] Der Plan, der dir zuerst einfällt, dauert zu lange. Versuch, die größte Scheibe zweimal zu ziehen!
        [adjacent] Die Scheiben hüpfen nur nach nebenan, also gibt es nur einen Weg. In welche Richtung gehst du?
        [cyclic] Die Scheiben wandern im Kreis: von A über B und C wieder nach A. Ein Schritt vor kostet einen Zug, ein Schritt zurück aber zwei.
        [anticyclic] Jetzt geht es andersherum: von A über C und B wieder nach A. Wer zu weit zieht, muss noch eine Runde drehen.
        [forbidden] Manche Wege sind gesperrt. Lies die Schilder unter den Stäben und finde für jede Scheibe eine Umleitung.
        [reve] Mit zwei Hilfsstäben können die kleinen Scheiben in zwei Stapeln warten. Wie teilst du sie auf?
    }
daily-streak =
    { $streak ->
        [0] Keine Serie
        [one] { $streak } Tag in Folge
       *[other] { $streak } Tage in Folge
    }
daily-week =
    { $count ->
        [0] In den letzten sieben Tagen keins gelöst
        [7] An jedem der letzten sieben Tage gelöst
       *[other] In den letzten sieben Tagen gelöst am { $days }
    }
daily-share = Teilen
daily-copied = Kopiert
daily-copied-aloud = Dein Ergebnis ist kopiert. Füge es in eine Nachricht ein, um es zu teilen.
daily-by-hand = Zum Teilen kopieren
daily-shared-title = Türme von Hanoi, Tagesrätsel vom { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } Zug in { $time } (Minimum: { $par })
       *[other] { $stars } { $moves } Züge in { $time } (Minimum: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } Zug, mit Hilfe (Minimum: { $par })
       *[other] { $moves } Züge, mit Hilfe (Minimum: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } Tag in Folge
       *[other] { $marks } { $streak } Tage in Folge
    }
