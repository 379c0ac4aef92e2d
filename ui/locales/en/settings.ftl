settings-title = Settings
settings-switch =
    { $name ->
       *[sound] Sound
        [haptics] Vibration
        [coach] Coach
    }
settings-switch-option =
    { $state ->
       *[on] On
        [off] Off
    }
settings-sound-about = If you hear nothing, your device may be on silent, or in a call.
settings-coach-about = The coach tells you as soon as a move could be better. Games with the coach win no stars.
settings-language = Language
settings-language-system = Same as the device
settings-language-about = All but English are model-translated.
settings-language-failed = That language could not be loaded. Check the connection and try again.
settings-theme = Theme
settings-theme-option =
    { $theme ->
       *[system] System
        [light] Light
        [dark] Dark
    }
settings-motion = Motion
settings-motion-option =
    { $motion ->
       *[system] System
        [full] Full
        [reduced] Reduced
    }
settings-wording = Messages
settings-wording-option =
    { $wording ->
       *[brief] Brief
        [full] Full
    }
