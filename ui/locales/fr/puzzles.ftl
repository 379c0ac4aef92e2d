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

chapter-idea =
    { $chapter ->
       *[gather] Il y a des disques partout ! Trouve le plus grand qui n’est pas encore à sa place, et libère-lui la voie.
        [scatter] Ici, l’arrivée n’est pas une tour. Place d’abord le plus grand disque, puis fais comme s’il faisait partie du sol.
        [rearrange] Passe d’une figure à une autre. Empile les petits disques là où ils ne gênent pas le grand, puis répartis-les.
        [detour] Le premier plan qui vient à l’esprit est trop long. Essaie de déplacer deux fois le plus grand disque !
        [adjacent] Les disques ne sautent que sur la tige voisine : il n’y a donc qu’une route. Dans quel sens vas-tu la prendre ?
        [cyclic] Les disques font la ronde : A, B, C, puis encore A. Un pas en avant coûte un coup, mais un pas en arrière en coûte deux.
        [anticyclic] La ronde change de sens : A, C, B, puis encore A. Si tu vas trop loin, il faudra refaire un tour.
        [forbidden] Certaines routes sont barrées. Lis les panneaux sous les tiges, et trouve un chemin pour chaque disque.
        [reve] Avec deux tiges relais, les petits disques peuvent attendre en deux piles. Combien en mettras-tu dans chacune ?
    }

daily-streak =
    { $streak ->
        [0] Pas de série
        [one] { $streak } jour de suite
        [many] { $streak } de jours de suite
       *[other] { $streak } jours de suite
    }
daily-week =
    { $count ->
        [0] Aucun défi résolu ces sept derniers jours
        [7] Défi résolu chacun des sept derniers jours
       *[other] Ces sept derniers jours, défi résolu { $days }
    }
daily-auto-solved = La solution automatique ne compte pas. À toi !
daily-share = Partager
daily-copied = Copié
daily-copied-aloud = Ton résultat est copié. Colle-le dans un message pour le partager.
daily-by-hand = Copie ce texte pour le partager

daily-shared-title = Tours de Hanoï, défi du { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } coup en { $time } (minimum : { $par })
        [many] { $stars } { $moves } de coups en { $time } (minimum : { $par })
       *[other] { $stars } { $moves } coups en { $time } (minimum : { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } coup, avec aide (minimum : { $par })
        [many] { $moves } de coups, avec aide (minimum : { $par })
       *[other] { $moves } coups, avec aide (minimum : { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } jour de suite
        [many] { $marks } { $streak } de jours de suite
       *[other] { $marks } { $streak } jours de suite
    }
