copy-button =
    { $kind ->
       *[code] Code kopieren
        [link] Link kopieren
    }
copy-done = Kopiert: { $content }
copy-refused = Das Kopieren hat hier nicht geklappt. Bitte von Hand kopieren: { $content }
save-failed = Die Datei konnte nicht gespeichert werden: { $reason }.
