event-lifted = Scheibe { $disc } angehoben.
event-lifted-block = Block aus { $discs } Scheiben angehoben.
event-put-back = Scheibe { $disc } liegt wieder auf { $peg }.
event-moved = Scheibe { $disc }, { $from } nach { $to }.
event-undone = Zurückgenommen: Scheibe { $disc } wieder auf { $to }.
event-redone = Wiederhergestellt: Scheibe { $disc }, { $from } nach { $to }.
event-dead-end = Sackgasse! Von hier führt kein Weg zum Ziel. Mit „Zurück“ kommst du wieder heraus.
event-stray-tower = Ein ganzer Turm auf { $peg }, schön gebaut! Er gehört aber auf { $goal }, also mach weiter.
event-hinted = Tipp: Zieh Scheibe { $disc } von { $from } nach { $to }.
event-jumped = Zug { $moves } von { $historyLength }.
event-jumped-to-start = Am Anfang.
event-solved =
    { $moves ->
        [one] Gelöst in { $moves } Zug.
       *[other] Gelöst in { $moves } Zügen.
    }
event-reviewing = Analyse läuft
event-started-tower = Neues Spiel: { $game }, Ziel ist Stab { $goal }.
event-started-puzzle = Neues Spiel: { $game }.
event-par = Minimum: { $par }.
event-started-practice = Übung ab Zug { $number }. Sie zählt nicht für Rekorde.
event-restored =
    { $moves ->
        [one] Zurück zum letzten Spiel: { $game }, { $moves } Zug.
       *[other] Zurück zum letzten Spiel: { $game }, { $moves } Züge.
    }
event-resumed =
    { $moves ->
        [one] Willkommen zurück: { $game }, { $moves } Zug.
       *[other] Willkommen zurück: { $game }, { $moves } Züge.
    }
event-resumed-solved =
    { $moves ->
        [one] Willkommen zurück: { $game }, gelöst in { $moves } Zug.
       *[other] Willkommen zurück: { $game }, gelöst in { $moves } Zügen.
    }
event-auto-solving = Wird automatisch gelöst. Heb eine Scheibe an, um zu übernehmen.
event-replaying = Wird abgespielt. Heb eine Scheibe an, um zu übernehmen.
event-advanced =
    { $moves ->
        [one] Bisher { $moves } Zug.
       *[other] Bisher { $moves } Züge.
    }
event-paused = Pause bei Zug { $moves }.
event-stopped = Gestoppt.
event-auto-solve-stopped = Automatisches Lösen gestoppt.
event-sound-on = Ton an.
event-sound-off = Ton aus.

detail-targets = Sie kann von { $from } nach { $targets }.
detail-no-target = Sie kann nur zurück auf { $from }.
detail-on-disc = Sie liegt auf Scheibe { $under }.
detail-alone = Sie liegt allein auf { $peg }.
detail-moves =
    { $moves ->
        [one] { $moves } Zug.
       *[other] { $moves } Züge.
    }
detail-count =
    { $moves ->
        [one] { $moves } Zug, Minimum: { $par }.
       *[other] { $moves } Züge, Minimum: { $par }.
    }
