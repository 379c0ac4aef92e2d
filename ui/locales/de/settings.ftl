settings-title = Einstellungen
settings-switch =
    { $name ->
       *[sound] Ton
        [haptics] Vibration
        [coach] Coach
    }
settings-switch-option =
    { $state ->
       *[on] An
        [off] Aus
    }
settings-sound-about = Wenn du nichts hörst, ist dein Gerät vielleicht stummgeschaltet, oder es läuft ein Anruf.
settings-coach-about = Der Coach sagt dir sofort, wenn es einen besseren Zug gab. Für Spiele mit Coach gibt es keine Sterne.
settings-language = Sprache
settings-language-system = Gerätesprache
settings-language-about = Die Texte in allen Sprachen außer Englisch hat ein KI-Modell übersetzt.
settings-language-failed = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.
settings-theme = Design
settings-theme-option =
    { $theme ->
       *[system] System
        [light] Hell
        [dark] Dunkel
    }
settings-motion = Animation
settings-motion-option =
    { $motion ->
       *[system] System
        [full] Normal
        [reduced] Reduziert
    }
settings-wording = Meldungen
settings-wording-option =
    { $wording ->
       *[brief] Kurz
        [full] Ausführlich
    }
