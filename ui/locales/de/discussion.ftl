discuss-title = Besprechen
discuss-parts = Teile der Besprechung
discuss-part =
    { $part ->
       *[counts] Zugzahlen
        [game] Beste Partie
        [rules] Regeln
        [predictions] Vorhersagen
        [passes] Programme
        [mistakes] Fehler
        [answer] Die Lösung
    }
discuss-slide = { $title } (Folie { $number } von { $count })
discuss-previous = Zurück
discuss-next = Weiter
discuss-counts = Wie wenige Züge haben wir gebraucht?
discuss-our-best = Unser Rekord
discuss-count =
    { $pupils ->
        [one] { $pupils } Person brauchte { $moves }
       *[other] { $pupils } Personen brauchten { $moves }
    }
discuss-game = Eine unserer besten Partien: { $puzzle }
discuss-move-number = Nummer
discuss-move = Zug
discuss-rules = Welche unserer Regeln passen zu den Zahlen?
discuss-hide = Diese Regel ausblenden
discuss-predictions = Wie viele Züge haben wir vorhergesagt?
discuss-other-answers = Andere
discuss-pupils = Personen
discuss-found-by = Gefunden von
discuss-passes = Wie viele unserer Programme haben bestanden?
discuss-mistake = { $exercise }: Was geht hier schief?
discuss-made-by = Programme mit diesem Fehler: { $count }
