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
play-coach = Coach
play-review = Analyse
play-replay = Abspielen
play-end-practice = Übung beenden
play-leave-puzzle = Zum klassischen Turm
# Shorter than "Rückgängig" and "Wiederherstellen", for five buttons in a row on a phone.
play-undo = Zurück
play-redo = Vorwärts
play-restart = Neustart
play-hint = Tipp
# "Anstoß" on its own reads as a kick-off.
play-nudge = Teilziel
play-why = Warum?
play-auto-solve =
    { $playback ->
       *[off] Lösung
        [playing] Pause
        [paused] Fortsetzen
    }

invitation-title = Neu hier?
invitation-about = Lern es in zehn Minuten.
invitation-start = Kurs starten
invitation-dismiss = Nein, danke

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

history-title = Zugverlauf
history-start = Start
history-map = Karte
history-type = Zug eingeben
history-type-example = a c
history-empty = Hier erscheinen deine Züge. Wähle einen, um dorthin zurückzugehen.
history-row = Zug { $number }: Scheibe { $disc }, { $from } nach { $to }
