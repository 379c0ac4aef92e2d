board-name = Spielfeld
# "Ablage" is shorter than "Hilfsstab", for four pegs on a phone. "Hilfe" would mean help.
board-peg-label =
    { $role ->
       *[goal] { $peg } · Ziel
        [source] { $peg } · Start
        [helper] { $peg } · Ablage
    }
board-peg-parameter =
    { $role ->
       *[from] von
        [to] nach
        [via] über
    }
board-peg-name =
    Stab { $peg }, { $discs ->
        [0] leer
        [one] { $discs } Scheibe, oben Scheibe { $top }
       *[other] { $discs } Scheiben, oben Scheibe { $top }
    }{ $isGoal ->
        [true] , Ziel
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , führt nach { $exits }
        [none] , kein Ausweg
    }
board-exits = → { $exits }
board-no-exit = kein Ausweg

play-aim-tower =
    { $input ->
        [touch] Alle Scheiben nach { $goal }: tippen oder ziehen.
       *[mouse] Zieh die Scheiben einzeln nach { $goal }.
        [keys] Bring den Turm mit den Tasten 1 bis { $pegs } nach { $goal }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Fülle die Umrisse: tippen oder ziehen.
       *[mouse] Zieh die Scheiben in ihre Umrisse.
        [keys] Fülle die Umrisse mit den Tasten 1 bis { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Tippe jetzt zum Ablegen auf einen Stab.
       *[mouse] Leg sie jetzt auf einem anderen Stab ab.
        [keys] Drück jetzt zum Ablegen die Taste eines Stabs.
    }
play-size-rule = Eine Scheibe darf nie auf eine kleinere.
play-keys-away = Drück Esc, damit die Tasten wieder das Spielfeld steuern.

play-more-discs = Mehr Scheiben
play-fewer-discs = Weniger Scheiben
play-moves = Züge
play-par = Minimum
play-time = Zeit
play-goal = Ziel
play-helped = Mit Hilfe
play-practice = Übung
play-review = Analyse
play-replay = Abspielen
# Shorter than "Rückgängig" and "Wiederherstellen", for five buttons in a row on a phone.
play-undo = Zurück
play-redo = Vorwärts
play-restart = Neustart
play-hint = Tipp
# "Anstoß" on its own reads as a kick-off.
play-nudge = Teilziel
play-why = Warum?
play-more = Mehr
play-auto-solve =
    { $playback ->
       *[off] Lösung
        [playing] Pause
        [paused] Fortsetzen
    }

playback-name = Wiedergabe
playback-step-back = Schritt zurück
playback-step-forward = Schritt vor
playback-stop = Stopp
playback-speed = Tempo
playback-rate = { $moves }/s
playback-rate-aloud =
    { $moves ->
        [one] { $moves } Zug pro Sekunde
       *[other] { $moves } Züge pro Sekunde
    }

rules-title = Regeln
rules-button = Regeln: { $rules }
rules-name =
    { $name ->
       *[classic] Klassisch
        [reve] Vier Stäbe
        [cyclic] Zyklisch
        [anticyclic] Antizyklisch
        [adjacent] Benachbart
        [forbidden] Verbotene Züge
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } Stab, ohne { $moves }
       *[other] { $pegs } Stäbe, ohne { $moves }
    }
rules-about =
    { $name ->
       *[classic] Drei Stäbe. Alle Wege zwischen ihnen sind offen.
        [reve] Auch „Reve-Rätsel“ genannt. Der vierte Stab spart viele Züge.
        [cyclic] Die Scheiben wandern im Kreis: A nach B, B nach C, C nach A.
        [anticyclic] Die Scheiben wandern andersherum: A nach C, C nach B, B nach A.
        [adjacent] Eine Scheibe hüpft nur nach nebenan. Zwischen A und C darf sie nicht springen.
        [forbidden] Du bestimmst, welche Züge erlaubt sind.
    }
rules-limit =
    { $mostDiscs ->
        [one] Mit diesen Regeln ist höchstens { $mostDiscs } Scheibe möglich.
       *[other] Mit diesen Regeln sind höchstens { $mostDiscs } Scheiben möglich.
    }
rules-unsolvable = Mit diesen Regeln kann es niemand lösen. Erlaube noch einen Zug.
rules-pegs = Stäbe
rules-pegs-option =
    { $pegs ->
       *[3] Drei
        [4] Vier
    }
rules-allowed = Erlaubte Züge
rules-move = { $from } nach { $to }
rules-switched =
    { $allowed ->
        [true] { $from } nach { $to } erlaubt.
       *[false] { $from } nach { $to } verboten.
    }
rules-start = So spielen

history-type = Zug eingeben
history-type-example = a c
