puzzles-pages = Seite
puzzles-page =
    { $page ->
       *[chapters] Kapitel
        [editor] Editor
    }
puzzles-continue = Weiter
puzzles-all-won = Alle Sterne gehören dir!
puzzles-all-won-next = Jetzt kommt ein schweres Zufallsrätsel.
puzzles-helped = Mit Hilfe
puzzles-random = Zufallsrätsel
puzzles-random-about = Jedes Mal eine Überraschung. Wie schwer darf es sein?
puzzles-random-name =
    { $difficulty ->
       *[easy] Leichtes Zufallsrätsel
        [medium] Mittelschweres Zufallsrätsel
        [hard] Schweres Zufallsrätsel
        [expert] Zufallsrätsel für Profis
    }
puzzles-codes = Rätselcodes
puzzles-code = Code
puzzles-open = Öffnen
puzzles-on-board = Gerade auf dem Spielfeld
puzzles-tally =
    { $most ->
        [one] { $stars } von { $most } Stern
       *[other] { $stars } von { $most } Sternen
    }

editor-end =
    { $end ->
       *[start] Start
        [goal] Ziel
    }
editor-how = Drück auf eine Scheibe, dann springt sie zum nächsten Stab.
editor-disc =
    { $end ->
       *[start] Start: Scheibe { $disc }, { $peg }
        [goal] Ziel: Scheibe { $disc }, { $peg }
    }
editor-all = Alle auf { $peg }
editor-all-name =
    { $end ->
       *[start] Start: alle auf { $peg }
        [goal] Ziel: alle auf { $peg }
    }
editor-par = Minimum: { $par }
editor-load = Vom Spielfeld übernehmen
editor-play = Rätsel spielen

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
daily-auto-solved = Automatisch gelöst zählt nicht. Jetzt du!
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
