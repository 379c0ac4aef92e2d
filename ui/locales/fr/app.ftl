language-name = Français
app-title = Tours de Hanoï
app-short-title = Hanoï
app-description = Jouer, apprendre et enseigner avec les tours de Hanoï.
app-loading = Chargement du jeu…
app-views = Rubriques
app-view =
    { $name ->
       *[play] Jouer
        [learn] Apprendre
        [puzzles] Défis
        [records] Records
    }
app-tools = Options
app-mute = Couper le son
app-close = Fermer
app-thinking = Calcul en cours…

not-loaded-title = Échec du chargement
not-loaded = Cet élément du jeu n’a pas pu être chargé. Vérifie la connexion et réessaie, ou bien recharge le jeu.
not-loaded-retry = Réessayer

label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } s
difficulty =
    { $difficulty ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
    }
stars-earned =
    { $stars ->
        [one] { $stars } étoile sur 3
        [many] { $stars } d’étoiles sur 3
       *[other] { $stars } étoiles sur 3
    }
disc-count =
    { $discs ->
        [one] { $discs } disque
        [many] { $discs } de disques
       *[other] { $discs } disques
    }
discs-and-par =
    { $discs ->
        [one] { $discs } disque, minimum { $par }
        [many] { $discs } de disques, minimum { $par }
       *[other] { $discs } disques, minimum { $par }
    }
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } minute{ " " }
        [many] { $minutes } de minutes{ " " }
       *[other] { $minutes } minutes{ " " }
    }{ $seconds ->
        [one] { $seconds } seconde
        [many] { $seconds } de secondes
       *[other] { $seconds } secondes
    }

failure-to-start = Le jeu n’a pas pu démarrer. Vérifie la connexion et recharge-le, ou essaie un navigateur plus récent.
failure-in-frame = À l’intérieur d’une autre page, le jeu peut être bloqué. Ouvre-le à part.
failure-in-play = Le jeu s’est arrêté de façon inattendue. Recharge-le pour reprendre à la dernière sauvegarde.
failure-reload = Recharger
failure-open = Ouvrir le jeu
