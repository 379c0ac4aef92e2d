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
set-qr-name = QR code du lien
set-try = Tester
set-site = Adresse du jeu en ligne
set-site-about = Si le jeu est sur un site accessible aux élèves, saisir son adresse pour obtenir un QR code.
set-site-save = Utiliser cette adresse
works-heading = Travaux sur cet appareil
works-open = Ouvrir
# A name may begin with a vowel, so "de" never stands just before one.
works-open-name = Ouvrir le travail de l’élève { $name }
works-delete-name = Supprimer le travail de l’élève { $name }
works-undo-delete = Récupérer le travail supprimé

mark-field = Copies
mark-placeholder = Coller les copies ici, même avec toute une discussion ou tout un e-mail.
mark-files = Ou les déposer ici, même dans un zip : jusqu’à { $megabytes } Mo à la fois.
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
mark-caption = Choisir un en-tête pour trier, un nom pour les détails ou un résultat pour revoir la partie.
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
mark-share = { $count } sur { $pupils }
mark-trouble-heading = Où la classe s’est trompée
mark-trouble =
    { $pupils ->
        [one] { $puzzle } : pour { $pupils } élève sur { $all }, le premier faux pas est le coup { $number }, disque { $disc } de { $from } vers { $to }.
        [many] { $puzzle } : pour { $pupils } d’élèves sur { $all }, le premier faux pas est le coup { $number }, disque { $disc } de { $from } vers { $to }.
       *[other] { $puzzle } : pour { $pupils } élèves sur { $all }, le premier faux pas est le coup { $number }, disque { $disc } de { $from } vers { $to }.
    }
teach-back = Retour
teach-print = Imprimer
teach-no-printer = L’application ne peut pas imprimer sur téléphone ou tablette. Utiliser le jeu en ligne ou un ordinateur.
ready-title =
    { $name ->
       *[pattern] Trouver la suite
        [recursion] Écrire la récursion
        [planning] Tâche de planification
    }
set-templates = Partir d’un modèle
set-planning-about = La tâche de planification compte huit défis de plus en plus longs, avec un seul essai pour chacun. Ce n’est pas un test clinique.
set-exercises = Exercices de programmation
start-lesson = Lancer
start-class = Nom de la classe
start-class-about = Chaque classe a son propre tableau. Ce champ peut rester vide.
start-scan = Scanne ceci avec la caméra de ton appareil.
start-copied = Copié. Il reste à l’envoyer aux élèves.
start-other-ways = Autres moyens
start-no-address = Cet exemplaire du jeu n’a pas d’adresse accessible aux élèves. Il n’y a donc ni lien ni QR code. Voici ce qui fonctionne :
ways-here = Sur cet appareil
ways-here-about = Les élèves se relaient ici. C’est aussi le moyen de l’essayer soi-même.
ways-here-open = Ouvrir ici
ways-app = Dans l’application installée
ways-app-about = Les élèves collent un code dans le champ « Code » de l’éditeur de défis.
ways-site = Sur un site web
ways-site-local = Cette adresse ne mène qu’à cet appareil.
classes-heading = Classes
classes-none = Chaque classe lancée figurera ici, avec ses résultats.
classes-handed-in = Copies rendues : { $pupils }
classes-handed-in-of = Copies rendues : { $pupils } sur { $all }
class-pass-on = Donner aux élèves
mark-barren = { $file } ne contient aucune copie.
mark-no-room = { $file } n’a pas été lu, car la limite est de { $megabytes } Mo à la fois.
mark-mixed = Certaines sont dans les tableaux d’autres classes.
mark-judging = Exécution des programmes. Reste : { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Réussi
        [failed] Non réussi
        [waiting] En attente
    }
mark-stopped = ({ $moves })
mark-is-right = juste
mark-best = Au mieux
mark-key = L’étoile signale le minimum de coups, l’ampoule une aide, les parenthèses un défi inachevé.
mark-rename = Corriger le nom
mark-open-program = Voir l’exécution
mark-predicted =
    { $right ->
       *[true] A prédit { $answer } pour une tour de { $discs }, ce qui est juste.
        [false] A prédit { $answer } pour une tour de { $discs }, au lieu de { $fewest }.
    }
words-heading = Avec leurs mots
words-about = « Discuter » montre ceci sans les noms. Masquer ce que la classe ne doit pas voir.
words-hide = Masquer
words-hide-of = Masquer les mots de { $name }
ways-file = En fichier
ways-file-about = À mettre sur un lecteur partagé ou une clé USB. Sur ordinateur, il s’ouvre d’un double clic, sans réseau.
ways-file-save = Enregistrer un fichier pour les élèves
ways-lms = Sur une plateforme de cours
ways-lms-about = Un paquet SCORM 1.2, qui remplit le carnet de notes. Un défi résolu en un minimum de coups sans aide, ou un exercice réussi, vaut tous les points. Toute autre solution de l’élève en vaut la moitié.
ways-lms-save = Enregistrer pour un LMS
ways-offline = il faut une connexion à ce site
ways-no-python = ses exercices ont besoin de Python, absent de cet exemplaire du jeu
