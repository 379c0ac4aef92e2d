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

daily-auto-solved = Automatisch gelöst zählt nicht. Jetzt du!
