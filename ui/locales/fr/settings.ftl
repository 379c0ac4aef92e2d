settings-title = Réglages
settings-switch =
    { $name ->
       *[sound] Son
        [haptics] Vibration
        [coach] Coach
    }
settings-switch-option =
    { $state ->
       *[on] Oui
        [off] Non
    }
settings-sound-about = Si tu n’entends rien, ton appareil est peut-être en mode silencieux, ou un appel est en cours.
settings-coach-about = Le coach te prévient dès qu’il y avait mieux à jouer. Les parties avec le coach ne rapportent pas d’étoile.
settings-language = Langue
settings-language-system = Celle de l’appareil
settings-language-about = Les langues autres que l’anglais ont été traduites par un modèle d’IA.
settings-language-failed = Cette langue n’a pas pu être chargée. Vérifie la connexion et réessaie.
settings-theme = Thème
settings-theme-option =
    { $theme ->
       *[system] Système
        [light] Clair
        [dark] Sombre
    }
settings-motion = Animations
settings-motion-option =
    { $motion ->
       *[system] Système
        [full] Normales
        [reduced] Réduites
    }
settings-wording = Messages
settings-wording-option =
    { $wording ->
       *[brief] Courts
        [full] Détaillés
    }
