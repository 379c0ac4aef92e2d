climb-title = Aufstieg
climb-invitation = Wie hoch kommst du?
climb-best = Rekord: Level { $bestLevel }
climb-level = Level { $level }
climb-leave = Aufstieg verlassen
climb-make = Bau das nach
climb-exactly =
    { $par ->
        [one] in genau { $par } Zug
       *[other] in genau { $par } Zügen
    }
climb-to-go =
    { $left ->
        [one] Noch { $left } Zug.
       *[other] Noch { $left } Züge.
    }
climb-hearts =
    { $hearts ->
        [0] Kein Herz mehr übrig.
        [one] Noch { $hearts } Herz.
       *[other] Noch { $hearts } Herzen.
    }
climb-stakes = Erst denken: Ein Fehlzug kostet ein Herz.
climb-no-stakes = Hier verlierst du kein Herz.
climb-new-rules = Neue Regeln!
climb-slip = Der Fehlzug kostet ein Herz und geht zurück.
climb-slip-free = Der Fehlzug wird zurückgenommen.
climb-reached = Du hast Level { $level } erreicht
climb-new-best = Neuer Rekord!
climb-new = Neuer Aufstieg
climb-retries = Übe deine Fehlzüge
climb-retry = Level { $level }, Zug { $number }
climb-friend = Mit dem Link spielen andere dieselben Level.
climb-resume = Zurück zu deinem Aufstieg in Level { $level }
