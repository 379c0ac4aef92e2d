review-title = Analyse
review-heading =
    { $moves ->
        [one] { $name }: { $moves } Zug. Minimum: { $par }.
       *[other] { $name }: { $moves } Züge. Minimum: { $par }.
    }
review-progress =
    { $total ->
        [one] Analyse läuft: { $done } von { $total } Zug
       *[other] Analyse läuft: { $done } von { $total } Zügen
    }
review-chart = Züge bis zum Ziel
review-chart-name =
    { $moves ->
        [one] Ein Diagramm der Züge, die bis zum Ziel fehlen: am Anfang { $par }, nach { $moves } Zug noch { $left }.
       *[other] Ein Diagramm der Züge, die bis zum Ziel fehlen: am Anfang { $par }, nach { $moves } Zügen noch { $left }.
    }
review-chart-name-dead-end =
    { $moves ->
        [one] Ein Diagramm der Züge, die bis zum Ziel fehlen: am Anfang { $par }, nach { $moves } Zug eine Sackgasse.
       *[other] Ein Diagramm der Züge, die bis zum Ziel fehlen: am Anfang { $par }, nach { $moves } Zügen eine Sackgasse.
    }
review-chart-par = Minimum
review-chart-length =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
review-no-slips = Kein Fehlzug. Besser geht es nicht!
review-no-slips-so-far = Bis dahin kein Fehlzug.
review-cut-illegal = Zug { $number } der Liste ist regelwidrig. Die Analyse endet vor diesem Zug.
review-cut-at-goal = Die Liste geht bis Zug { $listed }, aber die Analyse endet am Ziel, nach Zug { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] Als Ganzes ist die Liste regelwidrig.
        [unfinished] Als Ganzes ist die Liste unvollständig: Sie endet nicht am Ziel.
       *[solved] Auch die ganze Liste endet am Ziel, aber mit mehr Zügen als nötig.
    }
review-lost =
    { $slips ->
        [one] { $slips } Fehlzug hat
       *[other] { $slips } Fehlzüge haben
    } { $lost ->
        [one] { $lost } Zug gekostet.
       *[other] { $lost } Züge gekostet.
    }
review-dead-end = Ein Fehlzug hat in eine Sackgasse geführt.
review-left =
    { $left ->
        [one] Bis zum Ziel fehlt noch { $left } Zug.
       *[other] Bis zum Ziel fehlen noch { $left } Züge.
    }
review-slips = Fehlzüge, die teuersten zuerst
review-slip = Zug { $number }: Scheibe { $disc } nach { $to }.
review-slip-mark = +{ $cost }
review-slip-cost =
    { $cost ->
        [one] Das hat { $cost } Zug gekostet.
       *[other] Das hat { $cost } Züge gekostet.
    }
review-slip-dead-end = Das hat in eine Sackgasse geführt.
review-pitfall = Mehr unter „Lernen“
review-retry = Ab hier üben
review-more = Mehr Fehlzüge ({ $hidden })
review-replay = Abspielen
