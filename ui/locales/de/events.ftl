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
event-records-cleared = Rekorde gelöscht.
event-records-restored = Die Rekorde sind wieder da.
event-import-undone = Import zurückgenommen. Was du selbst gespielt hast, ist noch da.

refused-empty-peg = Stab { $peg } ist leer.
refused-onto-smaller = Scheibe { $disc } ist zu groß und darf nicht auf Scheibe { $smaller }.
refused-forbidden = Der Weg von { $from } nach { $to } ist gesperrt.
refused-by-rules = Die Variante „{ $rules }“ erlaubt keinen Zug von { $from } nach { $to }.
refused-not-a-move = Gib zwei verschiedene Stäbe ein, zum Beispiel „a c“ oder „1 3“.
refused-no-such-move = Diesen Zug gibt es nicht. Gib eine ganze Zahl von 0 bis zum letzten Zug ein.
refused-ambiguous-number = Das Zeichen könnte Dezimalstellen oder Tausender abtrennen. Gib die Zahl ohne dieses Zeichen ein.
refused-bad-link = Dieser Teil des Links ist nicht lesbar: { $part }
refused-nothing-to-review = Die Analyse gibt es erst, wenn du ein Spiel zu Ende gespielt hast.
refused-already-solved = Das hast du schon gelöst. Mit „Neustart“ spielst du es noch einmal.
refused-only-try = Das hast du schon gelöst.
refused-nothing-to-undo = Es gibt nichts zurückzunehmen.
refused-nothing-to-redo = Es gibt nichts wiederherzustellen.
refused-not-allowed = Das geht hier nicht.
refused-still-holding = Du hältst noch Scheibe { $disc }.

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

reading-holding = Du hältst Scheibe { $disc } von Stab { $from }.
reading-goal = Ziel: { $stacks }.
reading-solved = Gelöst.
reading-count =
    { $moves ->
        [one] { $moves } Zug, Minimum: { $par }, Zeit: { $time }.
       *[other] { $moves } Züge, Minimum: { $par }, Zeit: { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } Zug, { $time }.
       *[other] { $moves } Züge, { $time }.
    }
reading-tower = { $game }, Ziel ist Stab { $goal }.
