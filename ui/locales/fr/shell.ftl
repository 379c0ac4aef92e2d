language-name = Français
app-title = Tours de Hanoï
app-short-title = Hanoï
app-description = Jouer, apprendre et enseigner avec les tours de Hanoï.
app-loading = Chargement du jeu…
app-views = Rubriques
app-view =
    { $name ->
       *[play] Jouer
        [puzzles] Défis
        [learn] Apprendre
        [teach] Enseigner
        [records] Records
    }
teach-pages = Page
teach-page =
    { $page ->
       *[class] Classe
        [checker] Correcteur
    }
app-tools = Options
app-mute = Couper le son
app-close = Fermer
app-thinking = Calcul en cours…

not-loaded-title = Échec du chargement
not-loaded = Cet élément du jeu n’a pas pu être chargé. Vérifie la connexion et réessaie, ou bien recharge le jeu.
not-loaded-retry = Réessayer

not-shown-title = Un problème est survenu
not-shown = Cet élément du jeu n’a pas pu être affiché. Réessaie, ou bien va à une autre page.

failure-to-start = Le jeu n’a pas pu démarrer. Vérifie la connexion et recharge-le, ou essaie un navigateur plus récent.
failure-in-frame = À l’intérieur d’une autre page, le jeu peut être bloqué. Ouvre-le à part.
failure-in-play = Le jeu s’est arrêté de façon inattendue. Recharge-le pour reprendre à la dernière sauvegarde.
failure-reload = Recharger
failure-open = Ouvrir le jeu

help-title = Comment jouer
help-rule-goal = Amène toute la tour sur la tige d’arrivée.
help-rule-one-disc = Déplace un seul disque à la fois, pris au sommet d’une tige.
help-rule-smaller = Ne pose jamais un disque sur un plus petit.
help-moving =
    { $input ->
        [touch] Touche une tige pour soulever le disque du dessus, puis une autre pour le poser. Ou fais-le simplement glisser.
       *[mouse] Fais glisser un disque vers sa nouvelle tige, ou clique sur une tige puis sur une autre. Tu peux aussi taper tes coups, au-dessus de l’historique.
        [keys] Appuie sur le numéro d’une tige pour soulever le disque du dessus, puis sur un autre pour le poser. Tu peux aussi taper tes coups, au-dessus de l’historique.
    }
help-put-back = Pour reposer un disque, choisis de nouveau la même tige.
help-scoring = Réussis en un minimum de coups pour gagner trois étoiles. Jusqu’à une fois et demie ce minimum, tu en gagnes deux. Les indices et la solution automatique sont là pour t’aider, mais si tu t’en sers, la partie ne rapporte pas d’étoile.
help-puzzles = Après une victoire, « Analyse » te montre où tu pouvais économiser des coups. Dans « Défis », d’autres départs et d’autres arrivées t’attendent.

help-keys = Touches, sur le plateau
help-column-key = Touche
help-column-action = Action
help-row-aloud = { $action } : { $keys }.
help-action-peg = Soulever un disque d’une tige, ou l’y poser (aussi A à D)
help-action-choose = Choisir une tige, puis soulever ou poser
help-action-put-back = Reposer le disque, arrêter la solution automatique ou revenir au plateau
help-action-hint = Indice
help-action-why = Pourquoi ? Les objectifs qui expliquent l’indice
help-action-nudge = Piste : le prochain grand objectif, sans le coup à jouer
help-action-undo = Annuler, rétablir (aussi Ctrl+Z, Ctrl+Maj+Z)
help-action-restart = Recommencer
help-action-auto-solve = Solution automatique, pause ou reprise
help-action-step = Reculer ou avancer d’un pas
help-action-board = Lire tout le plateau
help-action-goal = Lire la position d’arrivée
help-action-status = Faire le point : coups et temps
help-action-repeat = Répéter le dernier message
help-action-zoom = Agrandir ou réduire le texte
help-action-mute = Couper le son
help-action-help = Cette aide
key-enter = Entrée
key-escape = Échap
key-with-shift = Maj+{ $key }
key-with-control = Ctrl+{ $key }

key-left = Flèche gauche
key-right = Flèche droite
key-comma = virgule
key-full-stop = point
key-question-mark = point d’interrogation
key-control-plus = Contrôle plus
key-control-minus = Contrôle moins
