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
