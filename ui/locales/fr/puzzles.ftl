puzzles-pages = Page
puzzles-page =
    { $page ->
       *[chapters] Chapitres
        [editor] Éditeur
    }
puzzles-continue = Continuer
puzzles-all-won = Tu as toutes les étoiles !
puzzles-all-won-next = Place à un défi difficile, au hasard.
puzzles-helped = Avec aide
puzzles-random = Défi au hasard
puzzles-random-about = Une surprise à chaque fois. Quel niveau choisis-tu ?
puzzles-random-name =
    { $difficulty ->
       *[easy] Défi au hasard, niveau facile
        [medium] Défi au hasard, niveau moyen
        [hard] Défi au hasard, niveau difficile
        [expert] Défi au hasard, niveau expert
    }
puzzles-codes = Codes des défis
puzzles-code = Code
puzzles-open = Ouvrir
puzzles-on-board = Sur le plateau
puzzles-tally =
    { $most ->
        [one] Étoiles : { $stars } sur { $most }
        [many] Étoiles : { $stars } sur { $most }
       *[other] Étoiles : { $stars } sur { $most }
    }

editor-end =
    { $end ->
       *[start] Départ
        [goal] Arrivée
    }
editor-how = Appuie sur un disque pour l’envoyer sur la tige suivante.
editor-disc =
    { $end ->
       *[start] Départ : disque { $disc }, { $peg }
        [goal] Arrivée : disque { $disc }, { $peg }
    }
editor-all = Tous sur { $peg }
editor-all-name =
    { $end ->
       *[start] Départ : tous sur { $peg }
        [goal] Arrivée : tous sur { $peg }
    }
editor-par = Minimum : { $par }
editor-load = Modifier le défi du plateau
editor-play = Jouer ce défi

daily-auto-solved = La solution automatique ne compte pas. À toi !
