invitation-title = Tu débutes ?
invitation-about = Apprends en 10 minutes.
invitation-start = Démarrer
invitation-dismiss = Non merci

history-title = Historique
history-start = Départ
history-empty = Tes coups s’afficheront ici. Choisis-en un pour y revenir.
history-row = Coup { $number } : disque { $disc }, de { $from } vers { $to }

result-title =
    { $kind ->
        [perfect] Parfait !
       *[solved] Bravo !
        [helped] Résolu, avec aide
        [auto] Solution automatique
        [practice] Bien travaillé !
    }
result-title-aloud =
    { $kind ->
        [perfect] Parfait !
       *[solved] Bravo !
        [helped] Résolu, avec aide.
        [auto] Solution automatique.
        [practice] Bien travaillé !
    }
result-stars =
    { $stars ->
        [one] { $stars } étoile.
        [many] { $stars } d’étoiles.
       *[other] { $stars } étoiles.
    }
result-perfect =
    { $moves ->
        [one] Résolu en { $moves } coup, le minimum ! Temps : { $time }.
        [many] Résolu en { $moves } de coups, le minimum ! Temps : { $time }.
       *[other] Résolu en { $moves } coups, le minimum ! Temps : { $time }.
    }
result-solved =
    { $moves ->
        [one] Résolu en { $moves } coup et en { $time }.
        [many] Résolu en { $moves } de coups et en { $time }.
       *[other] Résolu en { $moves } coups et en { $time }.
    }
result-by-solver =
    { $moves ->
        [one] Il a fallu { $moves } coup. À toi de jouer !
        [many] Il a fallu { $moves } de coups. À toi de jouer !
       *[other] Il a fallu { $moves } coups. À toi de jouer !
    }
result-try-fewer =
    { $par ->
        [one] Peux-tu y arriver en { $par } coup ?
        [many] Peux-tu y arriver en { $par } de coups ?
       *[other] Peux-tu y arriver en { $par } coups ?
    }
result-no-record =
    { $kind ->
       *[helped] Réussis sans aide pour gagner des étoiles.
        [practice] Joue depuis le début pour gagner des étoiles.
    }
result-uncounted = Cette partie ne compte pas pour ta série.
result-first-record = Ton premier record sur ce défi
result-best-moves =
    { $moves ->
        [one] Record battu de { $moves } coup
        [many] Record battu de { $moves } de coups
       *[other] Record battu de { $moves } coups
    }
result-best-both =
    { $moves ->
        [one] Record battu de { $moves } coup et de { $time }
        [many] Record battu de { $moves } de coups et de { $time }
       *[other] Record battu de { $moves } coups et de { $time }
    }
result-best-time = Record de temps battu de { $time }

result-next-chapter = Place à un nouveau chapitre : « { $chapter } ».
result-next = Défi suivant
result-play-again = Rejouer
result-try-discs =
    { $discs ->
        [one] Avec { $discs } disque
        [many] Avec { $discs } de disques
       *[other] Avec { $discs } disques
    }
result-way-on =
    { $input ->
        [keys] Appuie sur Entrée : { $label }.
        [touch] Ensuite : { $label }.
       *[mouse] Ensuite : { $label }.
    }

pace-title = Vitesse et temps de passage
pace-rate = Coups par seconde
pace-average = Moyenne sur { $games }
pace-missing = encore { $missing }
pace-arrival = Arrivée
pace-disc = Disque { $disc }
pace-finish = Fin
pace-against-best = Écart au record
pace-against-kept = Écart au meilleur récent
pace-unkept = Les coups de ta meilleure partie ({ $time }) ne sont plus conservés.
pace-faster = { $time } de moins
pace-slower = { $time } de plus
pace-level = Égalité

play-coach = Coach
play-end-practice = Finir l’entraînement
play-leave-puzzle = Retour à la tour classique

## What Play shows of a chapter and of the daily puzzle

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
