collect-title = Einsammeln
collect-about = Die Lernenden drücken auf „Abgeben“ und halten nacheinander den Bildschirm in die Kamera. Kein Bild wird gespeichert.
collect-reading = Still halten: { $have } von { $count }
collect-got =
    { $isNew ->
       *[true] { $name } hat abgegeben.
        [false] { $name } hatte schon abgegeben.
    }
collect-foreign = Dieser Code ist keine Abgabe.
collect-trouble =
    { $trouble ->
       *[missing] Es wurde keine Kamera gefunden.
        [refused] Die Kamera wurde nicht erlaubt. Bitte in den Einstellungen von Browser oder Gerät erlauben und erneut versuchen.
        [busy] Die Kamera ließ sich nicht starten. Vielleicht nutzt sie eine andere App.
        [insecure] Ein Browser gibt die Kamera nur für Adressen frei, die mit https beginnen.
        [noReader] Der Leser für QR-Codes ließ sich nicht laden. Bitte die Verbindung prüfen.
    }
collect-without = Ohne Kamera können die Lernenden ihre Abgaben kopieren oder speichern. Die lassen sich dann einfügen oder ablegen.
collect-done = Fertig
collect-missing = Es fehlen: { $count }
collect-present = Abgegeben: { $count }
collect-others = Abgegeben, aber nicht in der Liste gefunden: { $count }
collect-list = Klassenliste
collect-list-about = Die Namen einfügen, einen je Zeile, um zu sehen, wer fehlt.
