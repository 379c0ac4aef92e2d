set-heading = Donner un devoir
set-about = Il suffit d’envoyer un lien. Il n’y a pas de compte à créer, et rien ne quitte un appareil tant que l’élève n’a pas rendu sa copie.
set-back = Revenir au brouillon
set-title = Titre
set-empty = Ajouter jusqu’à 20 défis.
set-tower = Tour
set-chapter = Défi d’un chapitre
set-add =
    { $kind ->
       *[tower] Ajouter la tour
        [chapter] Ajouter le défi
        [code] Ajouter le code
        [editor] Ajouter le défi de l’éditeur
    }
set-added = Défi { $number } ajouté.
set-raise = Monter le défi { $number }
set-remove = Retirer le défi { $number }
set-condition =
    { $condition ->
       *[help] Aide
        [par] Minimum de coups
        [undo] Annulation
        [retries] Essais
    }
set-allowed =
    { $condition ->
       *[help] Avec aide
        [par] Affiché
        [undo] Avec annulation
        [retries] Plusieurs essais
    }
set-restricted =
    { $condition ->
       *[help] Sans aide
        [par] Masqué
        [undo] Sans annulation
        [retries] Un seul essai
    }
set-link = Le lien
set-qr = Afficher le QR code
set-qr-name = QR code du lien
set-try = Tester
set-site = Adresse du jeu en ligne
set-site-about = Pour créer des liens et des QR codes, indiquer l’adresse du jeu en ligne. À défaut, les élèves peuvent coller le texte dans le champ « Code » de l’éditeur de défis de l’application.
set-site-save = Utiliser cette adresse
ready-title =
    { $name ->
       *[pattern] Trouver la suite
        [planning] Tâche de planification
    }
ready-about =
    { $name ->
       *[pattern] Résoudre les tours de 1 à 5 disques sans voir le minimum de coups, puis le prédire pour 6 et 10 disques.
        [planning] Huit défis de plus en plus longs. Un seul essai pour chacun, sans aide ni annulation.
    }
ready-play = Y jouer
ready-set = Donner à une classe
works-heading = Travaux sur cet appareil
works-open = Ouvrir
# A name may begin with a vowel, so "de" never stands just before one.
works-open-name = Ouvrir le travail de l’élève { $name }
works-delete-name = Supprimer le travail de l’élève { $name }
works-undo-delete = Récupérer le travail supprimé

mark-heading = Corriger les copies
mark-field = Copies
mark-placeholder = Coller les copies ici, même avec toute une discussion ou tout un e-mail.
mark-files = Ou les déposer ici : jusqu’à { $megabytes } Mo à la fois.
mark-unopened = Impossible d’ouvrir { $file }.
mark-none = Aucune copie trouvée. Une copie commence par HANOI.
mark-added =
    { $added ->
        [one] { $added } copie ajoutée.
        [many] { $added } de copies ajoutées.
       *[other] { $added } copies ajoutées.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } copie était déjà là.
        [many] { $repeats } de copies étaient déjà là.
       *[other] { $repeats } copies étaient déjà là.
    }
mark-rejected =
    { $rejected ->
        [one] { $rejected } copie est inutilisable.
        [many] { $rejected } de copies sont inutilisables.
       *[other] { $rejected } copies sont inutilisables.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which } : endommagée ou tronquée. La redemander à l’élève.
        [impossible] { $which } : ces coups n’ont pas pu être joués avec les règles et les conditions du devoir.
        [newer] { $which } : elle vient d’une version plus récente du jeu. Mettre le jeu à jour pour la lire.
        [tooLong] { $which } : trop longue pour être une copie.
        [noRoom] { $which } : il n’y a plus de place. Exporter puis supprimer d’abord un ancien tableau.
    }
mark-which = Copie { $number }
mark-which-named = Copie { $number }, rendue par { $name }
mark-which-in-file = { $which }, dans { $file }
mark-pupils =
    { $pupils ->
        [one] { $pupils } élève
        [many] { $pupils } d’élèves
       *[other] { $pupils } élèves
    }
mark-export-events = Exporter les actions en CSV
mark-delete = Supprimer ce tableau
mark-delete-pupil = Supprimer la ligne de l’élève { $name }
mark-deleted = Suppression effectuée. Elle peut être annulée.
mark-undo-delete = Annuler la suppression
mark-restored = Suppression annulée.
mark-caption = Choisir un en-tête pour trier, ou un résultat pour revoir et analyser la partie. L’étoile signale un minimum de coups atteint sans aide.
mark-column =
    { $column ->
       *[name] Nom
        [thought] Temps moyen avant le premier coup
        [undos] Annulations
        [refused] Coups refusés
        [delete] Supprimer
    }
mark-column-prediction =
    { $discs ->
        [one] Prédiction pour { $discs } disque
        [many] Prédiction pour { $discs } de disques
       *[other] Prédiction pour { $discs } disques
    }
mark-later = Nouvelle copie, la dernière sur { $count }
mark-begun = Début : { $date }
mark-moves =
    { $moves ->
        [one] { $moves } coup
        [many] { $moves } de coups
       *[other] { $moves } coups
    }
mark-perfect = le minimum
mark-unfinished = Arrêt au coup { $moves }
mark-untried = Aucun essai
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } essai
        [many] { $time }, { $tries } d’essais
       *[other] { $time }, { $tries } essais
    }
mark-first-move = premier coup après { $time }
mark-undos =
    { $undos ->
        [one] { $undos } annulation
        [many] { $undos } d’annulations
       *[other] { $undos } annulations
    }
mark-refused = { $refused } refus
mark-right = { $answer }, juste
mark-wrong = { $answer } au lieu de { $fewest }
mark-in-fewest = En un minimum de coups
mark-share = { $count } sur { $pupils }
mark-trouble-heading = Où la classe s’est trompée
mark-trouble =
    { $pupils ->
        [one] { $puzzle } : pour { $pupils } élève sur { $all }, le premier faux pas est le coup { $number }, disque { $disc } de { $from } vers { $to }.
        [many] { $puzzle } : pour { $pupils } d’élèves sur { $all }, le premier faux pas est le coup { $number }, disque { $disc } de { $from } vers { $to }.
       *[other] { $puzzle } : pour { $pupils } élèves sur { $all }, le premier faux pas est le coup { $number }, disque { $disc } de { $from } vers { $to }.
    }
