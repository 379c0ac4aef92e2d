unplayable-not-a-code = Das ist kein Rätselcode. Ein Code sieht aus wie classic-CCA-AAC: erst die Regeln, dann der Start, dann das Ziel.
unplayable-unknown-rules = Regeln namens „{ $text }“ gibt es nicht. Ein Code beginnt mit classic, reve, cyclic, anticyclic oder adjacent, oder mit einem verbotenen Zug wie noAC.
unplayable-not-a-position = „{ $text }“ sagt nicht, wo die Scheiben liegen. Nötig ist für jede Scheibe der Buchstabe eines Stabs, etwa CCA, oder ein Turm, etwa 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] Der Start hat { $start } Scheibe, das Ziel aber { $goal }. Fehlt ein Stück vom Code?
       *[other] Der Start hat { $start } Scheiben, das Ziel aber { $goal }. Fehlt ein Stück vom Code?
    }
unplayable-missing-peg = Im Code kommt Stab { $peg } vor, aber bei diesen Regeln gibt es nur drei Stäbe.
unplayable-disc-count = Ein solches Rätsel kann 1 bis { $most } Scheiben haben.
unplayable-too-long = Dieses Rätsel braucht mehr als { $most } Züge! Bitte weniger Scheiben nehmen.
unplayable-unreachable = Mit diesen Regeln kommen die Scheiben nie ans Ziel.
unplayable-nothing-to-do = Start und Ziel sind gleich. Bitte eins von beiden ändern.
unplayable-search-failed = Das ließ sich nicht berechnen. Bitte die Verbindung prüfen und es noch einmal versuchen, oder weniger Scheiben nehmen.

copy-button =
    { $kind ->
       *[code] Code kopieren
        [link] Link kopieren
    }
copy-done = Kopiert: { $content }
copy-refused = Das Kopieren hat hier nicht geklappt. Bitte von Hand kopieren: { $content }
save-failed = Die Datei konnte nicht gespeichert werden: { $reason }.

fault-puzzle-count = Eine Aufgabe hat 1 bis { $most } Rätsel.
fault-puzzle = Rätsel { $number } kann nicht gestellt werden. { $why }
fault-title = Ein Titel darf höchstens { $most } Zeichen haben.
fault-name = Gib deinen Namen oder deine Nummer ein, mit höchstens { $most } Zeichen.
fault-not-a-number = Beantworte jede Frage mit einer ganzen Zahl.
fault-work-full = In dieser Aufgabe ist kein Platz für weitere Züge. Gib sie so ab, wie sie ist.
fault-device-full = Auf diesem Gerät liegen schon die Arbeiten von { $most } Personen. Bitte unter „Rätsel“ bei „Klasse“ einige löschen.
fault-too-much-text = Das sind mehr als { $megabytes } MB. Bitte die Abgaben in kleineren Teilen hinzufügen.
fault-address = Bitte die ganze Adresse eingeben, beginnend mit https://
