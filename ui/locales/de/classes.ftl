set-heading = Aufgabe stellen
set-about = Es entsteht ein Link zum Verschicken. Konten gibt es nicht, und erst mit der Abgabe verlassen Daten das Gerät.
set-back = Zurück zum eigenen Entwurf
set-title = Titel
set-empty = Bis zu 20 Rätsel hinzufügen.
set-tower = Turm
set-chapter = Kapitelrätsel
set-add =
    { $kind ->
       *[tower] Turm hinzufügen
        [chapter] Rätsel hinzufügen
        [code] Code hinzufügen
        [editor] Aus Editor hinzufügen
    }
set-added = Als Rätsel { $number } hinzugefügt.
set-raise = Rätsel { $number } nach oben schieben
set-remove = Rätsel { $number } entfernen
set-condition =
    { $condition ->
       *[help] Hilfe
        [par] Minimum
        [undo] Zugrücknahme
        [retries] Versuche
    }
set-allowed =
    { $condition ->
       *[help] Mit Hilfe
        [par] Sichtbar
        [undo] Erlaubt
        [retries] Mehrere
    }
set-restricted =
    { $condition ->
       *[help] Ohne Hilfe
        [par] Verborgen
        [undo] Gesperrt
        [retries] Nur einer
    }
set-link = Der Link
set-qr = QR-Code zeigen
set-qr-name = QR-Code des Links
set-try = Testen
set-site = Adresse der Webversion
set-site-about = Für Links und QR-Codes die Adresse der Webversion angeben. Ohne sie können die Lernenden den Text in der App unter „Rätsel“ im „Editor“ in das Feld „Code“ einfügen.
set-site-save = Adresse verwenden
ready-title =
    { $name ->
       *[pattern] Das Muster finden
        [planning] Planungsaufgabe
    }
ready-about =
    { $name ->
       *[pattern] Türme mit 1 bis 5 Scheiben lösen, ohne das Minimum zu sehen. Dann das Minimum für 6 und 10 Scheiben vorhersagen.
        [planning] Acht Rätsel, jedes länger als das vorige. Je ein Versuch, ohne Hilfe und ohne Zugrücknahme.
    }
ready-play = Selbst spielen
ready-set = Der Klasse stellen
works-heading = Arbeiten auf diesem Gerät
works-open = Öffnen
works-open-name = Arbeit von { $name } öffnen
works-delete-name = Arbeit von { $name } löschen
works-undo-delete = Arbeit doch nicht löschen

mark-heading = Abgaben auswerten
mark-field = Abgaben
mark-placeholder = Abgaben hier einfügen, gern auch einen ganzen Chat oder eine E-Mail.
mark-files = Oder hier ablegen: bis zu { $megabytes } MB auf einmal.
mark-unopened = { $file } konnte nicht geöffnet werden.
mark-none = Darin ist keine Abgabe enthalten. Abgaben beginnen mit HANOI.
mark-added =
    { $added ->
        [one] { $added } Abgabe hinzugefügt.
       *[other] { $added } Abgaben hinzugefügt.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } Abgabe lag schon vor.
       *[other] { $repeats } Abgaben lagen schon vor.
    }
mark-rejected =
    { $rejected ->
        [one] { $rejected } Abgabe war nicht verwendbar.
       *[other] { $rejected } Abgaben waren nicht verwendbar.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: beschädigt oder abgeschnitten. Bitte neu anfordern.
        [impossible] { $which }: kann nach den Regeln und Bedingungen der Aufgabe so nicht gespielt worden sein.
        [newer] { $which }: stammt aus einer neueren Version. Zum Lesen bitte die App aktualisieren.
        [tooLong] { $which }: länger, als eine Abgabe sein kann.
        [noRoom] { $which }: kein Platz mehr. Bitte zuerst eine alte Tabelle exportieren und löschen.
    }
mark-which = Abgabe { $number }
mark-which-named = Abgabe { $number } von { $name }
mark-which-in-file = { $which } in { $file }
mark-pupils =
    { $pupils ->
        [one] { $pupils } Person
       *[other] { $pupils } Personen
    }
mark-export-events = Ereignisse als CSV
mark-delete = Tabelle löschen
mark-delete-pupil = Zeile von { $name } löschen
mark-deleted = Gelöscht. Das lässt sich rückgängig machen.
mark-undo-delete = Doch nicht löschen
mark-restored = Wiederhergestellt.
mark-caption = Zum Sortieren eine Überschrift wählen, zum Abspielen und Analysieren ein Ergebnis. Ein Stern heißt: Minimum ohne Hilfe erreicht.
mark-column =
    { $column ->
       *[name] Name
        [thought] Mittlere Zeit bis zum ersten Zug
        [undos] Rücknahmen
        [refused] Abgelehnte Züge
        [delete] Löschen
    }
mark-column-prediction = Vorhersage für Turmhöhe { $discs }
mark-later = Spätere Abgabe, die letzte von { $count }
mark-begun = Beginn: { $date }
mark-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
mark-perfect = das Minimum
mark-unfinished = Bei Zug { $moves } aufgehört
mark-untried = Nicht versucht
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } Versuch
       *[other] { $time }, { $tries } Versuche
    }
mark-first-move = erster Zug nach { $time }
mark-undos =
    { $undos ->
        [one] { $undos } Rücknahme
       *[other] { $undos } Rücknahmen
    }
mark-refused = { $refused } abgelehnt
mark-right = { $answer }, richtig
mark-wrong = { $answer } statt { $fewest }
mark-in-fewest = Minimum erreicht
mark-share = { $count } von { $pupils }
mark-trouble-heading = Wo die Klasse gestolpert ist
mark-trouble = { $puzzle }: Bei { $pupils } von { $all } war Zug { $number } der erste Fehlzug, nämlich Scheibe { $disc } von { $from } nach { $to }.
