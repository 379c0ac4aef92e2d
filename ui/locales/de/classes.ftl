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
set-qr-name = QR-Code des Links
set-try = Testen
set-site = Adresse der Webversion
set-site-about = Liegt das Spiel auf einer Website, die die Klasse erreicht, gibt es mit deren Adresse einen QR-Code.
set-site-save = Adresse verwenden
works-heading = Arbeiten auf diesem Gerät
works-open = Öffnen
works-open-name = Arbeit von { $name } öffnen
works-delete-name = Arbeit von { $name } löschen
works-undo-delete = Arbeit doch nicht löschen

mark-field = Abgaben
mark-placeholder = Abgaben hier einfügen, gern auch einen ganzen Chat oder eine E-Mail.
mark-files = Oder hier ablegen, auch als Zip: bis zu { $megabytes } MB auf einmal.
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
mark-caption = Zum Sortieren eine Überschrift wählen, für Einzelheiten einen Namen, zum Abspielen ein Ergebnis.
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
mark-share = { $count } von { $pupils }
mark-trouble-heading = Wo die Klasse gestolpert ist
mark-trouble = { $puzzle }: Bei { $pupils } von { $all } war Zug { $number } der erste Fehlzug, nämlich Scheibe { $disc } von { $from } nach { $to }.
teach-back = Zurück
teach-print = Drucken
teach-no-printer = Auf Handy und Tablet kann die App nicht drucken. Das geht in der Webversion oder am Computer.
ready-title =
    { $name ->
       *[pattern] Das Muster finden
        [recursion] Die Rekursion schreiben
        [planning] Planungsaufgabe
    }
set-templates = Mit einer Vorlage beginnen
set-planning-about = Die Planungsaufgabe hat acht Rätsel, jedes länger als das vorige, mit je einem Versuch. Sie ist kein klinischer Test.
set-exercises = Programmieraufgaben
start-lesson = Starten
start-class = Name der Klasse
start-class-about = Jede Klasse bekommt eine eigene Tabelle. Das Feld darf leer bleiben.
start-scan = Scanne das mit der Kamera deines Geräts.
start-copied = Kopiert. Das kann jetzt an die Klasse gehen.
start-other-ways = Andere Wege
start-no-address = Dieses Spiel hat keine Adresse, die andere Geräte erreichen. Darum gibt es weder Link noch QR-Code. So geht es trotzdem:
ways-here = Auf diesem Gerät
ways-here-about = Die Lernenden wechseln sich hier ab. So lässt es sich auch selbst ausprobieren.
ways-here-open = Hier öffnen
ways-app = In der installierten App
ways-app-about = Die Lernenden fügen unter „Rätsel“ im „Editor“ einen Code in das Feld „Code“ ein.
ways-site = Auf einer Website
ways-site-local = Diese Adresse führt nur zu diesem Gerät.
classes-heading = Klassen
classes-none = Jede gestartete Klasse steht dann hier, mit ihren Ergebnissen.
classes-handed-in = Abgegeben: { $pupils }
classes-handed-in-of = Abgegeben: { $pupils } von { $all }
class-pass-on = An die Klasse geben
mark-barren = { $file } enthält keine Abgabe.
mark-no-room = { $file } wurde nicht gelesen, denn auf einmal gehen nur { $megabytes } MB.
mark-mixed = Einige stehen in den Tabellen anderer Klassen.
mark-judging = Die Programme laufen. Noch offen: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Bestanden
        [failed] Nicht bestanden
        [waiting] Wartet
    }
mark-stopped = ({ $moves })
mark-is-right = richtig
mark-best = Bestmöglich
mark-key = Ein Stern steht für das Minimum, eine Glühbirne für Hilfe, Klammern für ein ungelöstes Rätsel.
mark-rename = Namen korrigieren
mark-open-program = Ablauf ansehen
mark-predicted =
    { $right ->
       *[true] Vorhersage für Turmhöhe { $discs }: { $answer }, richtig.
        [false] Vorhersage für Turmhöhe { $discs }: { $answer } statt { $fewest }.
    }
words-heading = In eigenen Worten
words-about = „Besprechen“ zeigt das ohne Namen. Was die Klasse nicht sehen soll, lässt sich ausblenden.
words-hide = Ausblenden
words-hide-of = Ausblenden: die Worte von { $name }
ways-file = Als Datei
ways-file-about = Für ein Netzlaufwerk oder einen USB-Stick. Am Computer öffnet sie sich per Doppelklick, ganz ohne Internet.
ways-file-save = Als Datei für die Klasse speichern
ways-lms = Auf einer Lernplattform
ways-lms-about = Ein SCORM-1.2-Paket, das Punkte in die Bewertungen einträgt. Volle Punkte gibt es für das Minimum ohne Hilfe und für eine bestandene Programmieraufgabe, halbe für jede andere eigene Lösung.
ways-lms-save = Für eine Lernplattform speichern
ways-offline = dafür braucht es eine Verbindung zu dieser Website
ways-no-python = die Aufgaben brauchen Python, und das fehlt in dieser Kopie des Spiels
