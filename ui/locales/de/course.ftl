course-title =
    { $step ->
       *[1] Eine Scheibe
        [2] Zwei Scheiben
        [3] Platz machen
        [4] Zwei Scheiben als Block
        [5] Drei Scheiben, einzeln
        [6] Drei Scheiben als Block
        [7] Du nennst die Ziele
        [8] Rette den Turm
        [9] Fünf Scheiben, ganz allein
        [10] Deine Entdeckung
    }
course-place = Schritt { $step } von { $steps }
course-previous = Voriger Schritt
course-repeat = Schritt wiederholen
course-skip = Auslassen
course-continue = Weiter
course-take-back = Zurücknehmen

course-one-disc =
    { $input ->
        [touch] Bring die Scheibe nach C. Tippe erst auf sie, dann auf Stab C.
       *[mouse] Bring die Scheibe nach C. Zieh sie dorthin, oder klicke erst auf sie und dann auf Stab C.
        [keys] Bring die Scheibe nach C. Mit Taste 1 hebst du sie an, mit 3 legst du sie ab.
    }
course-two-discs = Bring beide nach C, aber leg nie die große auf die kleine. Der Hilfsstab B ist deine Ablage: Dort kann eine Scheibe warten.
course-name-wait =
    { $disc ->
        [2] Scheibe 2 soll nach { $to }. Wo muss Scheibe 1 warten?
        [3] Scheibe 3 soll nach { $to }. Wo müssen die Scheiben 1 und 2 warten?
       *[other] Scheibe { $disc } soll nach { $to }. Wo müssen die Scheiben 1 bis { $smaller } warten?
    }
course-name-largest = Alle Scheiben gehören auf { $goal }. Welche ist die größte, die noch falsch liegt?
course-disc = Scheibe { $disc }
course-block-aside =
    { $block ->
        [2] Zwei Scheiben kannst du schon versetzen, also nimm sie als einen Block. Bring ihn nach { $peg }, da stört er nicht.
       *[other] { $block } Scheiben kannst du schon versetzen, also nimm sie als einen Block. Bring ihn nach { $peg }, da stört er nicht.
    }
course-way-clear = Jetzt ist der Weg frei. Bring Scheibe { $disc } nach { $to }.
course-block-home = Nun bring den Block nach { $goal }, obendrauf.
course-watch = Schau zu, wie der Block seine Züge macht.
course-outline = Scheibe { $disc } soll nach { $to }, also warten die kleineren auf { $peg }. Fülle die Umrisse.
course-alone = Bring alle fünf nach C. Frag dich immer: Welche ist die größte, die falsch liegt, und wo muss der Rest warten?
course-predict = Jeder Turm braucht doppelt so viele Züge wie der vorige und noch einen dazu. Wie viele sind es bei { $discs } Scheiben?

course-lands-on = Dann würde Scheibe { $disc } auf Scheibe 1 landen.
course-buried = Dann würde Scheibe { $disc } unter den anderen feststecken.
course-already-home = Scheibe { $disc } liegt schon an ihrem Platz.
course-not-largest = Scheibe { $disc } liegt falsch, aber eine größere auch.
course-strayed = Dieser Zug führt vom Ziel weg. Du kannst ihn zurücknehmen oder weiterspielen.
course-mispredicted = Nicht ganz. Rechne { $moves } fürs Platzmachen, 1 für die größte Scheibe und noch einmal { $moves }.

course-done =
    { $step ->
       *[1] Das war ein Zug! Bewegen darfst du immer nur die oberste Scheibe eines Stabs.
        [2] Gut gemacht! Die kleine Scheibe hat gewartet, damit die große nach C konnte.
        [3] Genau! Liegen die kleinen Scheiben auf { $peg }, ist der Weg frei.
        [4] Block, Scheibe, Block. Das ist das ganze Geheimnis!
        [5] Zug um Zug geschafft! Die kleinen Scheiben warten, die große zieht, die kleinen folgen.
        [6] Wieder Block, Scheibe, Block. Bei einem höheren Turm geht es genauso.
        [7] Du hast jedes Ziel selbst genannt. Das klappt mit beliebig vielen Scheiben.
        [8] Gerettet! Dieselben zwei Fragen helfen aus jedem Durcheinander.
        [9] Fünf Scheiben! Du kannst die Türme von Hanoi lösen.
        [10] Ja, { $moves }! Jetzt kannst du es für jeden Turm ausrechnen.
    }
course-again = Geschafft! Probier gleich noch so ein Rätsel.
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

course-table = Deine Züge für jeden Turm
course-discs = Scheiben
course-own = Du
course-fewest = Minimum
course-skipped = –
course-on-method = Code ansehen
course-on-puzzles = Zu den Rätseln
