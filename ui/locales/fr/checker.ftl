checker-about = Coller les coups tels qu’un programme les a affichés, quelles que soient la langue et la présentation. Inutile de retirer les invites et les totaux. Pour toute une classe, choisir ses fichiers. Ce peut aussi être des programmes Python, ou un zip des uns ou des autres.
checker-list = Liste de coups
checker-example =
    Disque 1 de A vers C
    Disque 2 de A vers B
    …
checker-pasted =
    { $lines ->
        [one] { $lines } ligne collée.
        [many] { $lines } de lignes collées.
       *[other] { $lines } lignes collées.
    }
    Liste trop longue à afficher,
    mais prête à être vérifiée.
checker-code = Code du défi (facultatif)
checker-options = Options de lecture
checker-peg-names = Noms des tiges
checker-peg-names-example = rouge, vert, bleu
checker-destination-first = Destination en premier
checker-last = Évaluer la dernière liste
checker-check = Vérifier
checker-unopened = Impossible de lire ce fichier. S’il s’agit d’un dossier, choisir les fichiers qu’il contient.
checker-too-large = La limite est ici de { $megabytes } Mo. La commande « hanoi check » accepte des listes plus longues.
checker-position =
    { $grade ->
       *[illegal] La position avant ce coup
        [unfinished] La position atteinte
    }
checker-task = Évalué comme
checker-discs = Disques
checker-from = Départ
checker-to = Arrivée
checker-from-peg = De { $peg }
checker-to-peg = Vers { $peg }
checker-read = Lecture du texte
checker-read-marked = Les lignes marquées ont été lues comme des coups.
checker-read-part = Ce sont les lignes { $first } à { $last } sur { $lines }.
checker-taken = Coup :
checker-replay = Revoir et analyser
checker-replay-unplayable = Impossible de revoir cette partie.
checker-replay-too-long =
    { $most ->
        [one] Impossible de revoir cette partie : la limite est de { $most } coup.
        [many] Impossible de revoir cette partie : la limite est de { $most } de coups.
       *[other] Impossible de revoir cette partie : la limite est de { $most } coups.
    }
checker-replay-stops = La relecture s’arrête après le coup { $count }.

class-choose = Choisir des fichiers
class-limits = Ou les déposer ici : jusqu’à { $files } fichiers, de { $megabytes } Mo chacun.
class-too-many = La limite est ici de { $files } fichiers. La commande « hanoi check » en accepte autant qu’on veut.
class-check =
    { $files ->
        [one] Vérifier { $files } fichier
        [many] Vérifier { $files } de fichiers
       *[other] Vérifier { $files } fichiers
    }
class-progress = Vérification du fichier { $number } sur { $files }
class-summary =
    { $files ->
        [one] { $files } fichier :
        [many] { $files } de fichiers :
       *[other] { $files } fichiers :
    } { $optimal ->
        [one] { $optimal } optimal
        [many] { $optimal } d’optimaux
       *[other] { $optimal } optimaux
    }, { $solved ->
        [one] { $solved } résolu
        [many] { $solved } de résolus
       *[other] { $solved } résolus
    }, { $unfinished ->
        [one] { $unfinished } inachevé
        [many] { $unfinished } d’inachevés
       *[other] { $unfinished } inachevés
    }, { $illegal ->
        [one] { $illegal } invalide
        [many] { $illegal } d’invalides
       *[other] { $illegal } invalides
    }, { $unreadable ->
        [one] { $unreadable } illisible
        [many] { $unreadable } d’illisibles
       *[other] { $unreadable } illisibles
    }.
class-task =
    Évalué comme { $discs ->
        [one] { $discs } disque
        [many] { $discs } de disques
       *[other] { $discs } disques
    } de { $from } vers { $to }.
class-zip =
    { $fault ->
       *[tooLarge] « { $name } » contient plus que la limite de { $files } fichiers ou { $megabytes } Mo.
        [damaged] « { $name } » est abîmé, protégé par un mot de passe, ou n’est pas un zip.
    }
class-no-files = Il n’y a aucun fichier là-dedans.
class-caption = Choisir le nom d’un fichier pour afficher les détails et revoir la partie.
class-file = Fichier
class-verdict = Verdict
class-export = Exporter en CSV
class-remove = Retirer les fichiers

verdict =
    { $grade ->
       *[optimal] Optimal
        [solved] Résolu
        [unfinished] Inachevé
        [illegal] Invalide
    } : { $discs ->
        [one] { $discs } disque
        [many] { $discs } de disques
       *[other] { $discs } disques
    } de { $from } vers { $to }.
verdict-optimal =
    { $moves ->
        [one] { $moves } coup. Impossible de faire moins.
        [many] { $moves } de coups. Impossible de faire moins.
       *[other] { $moves } coups. Impossible de faire moins.
    }
verdict-solved =
    { $moves ->
        [one] { $moves } coup, soit { $over } de plus que le minimum, qui est de { $par }.
        [many] { $moves } de coups, soit { $over } de plus que le minimum, qui est de { $par }.
       *[other] { $moves } coups, soit { $over } de plus que le minimum, qui est de { $par }.
    }
verdict-unfinished =
    { $moves ->
        [one] { $moves } coup, valide. Le minimum est de { $par }.
        [many] { $moves } de coups, tous valides. Le minimum est de { $par }.
       *[other] { $moves } coups, tous valides. Le minimum est de { $par }.
    }
verdict-other-size =
    La liste résout { $discs ->
        [one] { $discs } disque
        [many] { $discs } de disques
       *[other] { $discs } disques
    }, et non { $wanted }.
verdict-assumes-order = Ce verdict suppose que chaque coup donne sa destination en premier.

mistake =
    { $mistake ->
       *[movesReversed] Cause probable : le départ et la destination sont inversés dans chaque coup ; dans l’autre sens, la liste serait juste. Afficher d’abord la tige que le disque quitte, ou activer « Destination en premier » dans « Options de lecture ».
        [endsSwapped] Cause probable : le départ et la destination sont inversés dans l’appel initial de la fonction, qui transporte donc la tour de l’arrivée vers le départ. Échanger ces deux arguments.
        [spareAndGoalSwapped] Cause probable : la tige relais et la tige d’arrivée sont inversées, si bien que la tour finit sur la tige relais. Vérifier l’ordre des arguments dans l’appel initial de la fonction.
        [firstCallPegs] Cause probable : le premier appel récursif ne reçoit pas les bonnes tiges. Il doit transporter les disques plus petits du départ vers la tige relais.
        [secondCallPegs] Cause probable : le second appel récursif ne reçoit pas les bonnes tiges. Il doit transporter les disques plus petits de la tige relais vers la destination.
        [moveBeforeCalls] Cause probable : le coup est affiché avant les deux appels récursifs. L’afficher entre les deux.
        [moveAfterCalls] Cause probable : le coup est affiché après les deux appels récursifs. L’afficher entre les deux.
        [firstCallMissing] Cause probable : il manque le premier appel récursif. Avant le coup, transporter les disques plus petits sur la tige relais.
        [secondCallMissing] Cause probable : il manque le second appel récursif. Après le coup, ramener les disques plus petits depuis la tige relais.
        [emptyBaseCase] Cause probable : le cas de base ne déplace rien. Pour un seul disque, afficher son coup avant de sortir de la fonction.
        [baseCaseTooDeep] Cause probable : le cas de base se trouve un niveau trop bas. Pour zéro disque, sortir de la fonction sans afficher de coup.
        [oneDiscTooFew] Cause probable : le programme déplace un disque de moins que prévu. Vérifier le nombre passé à la fonction dans l’appel initial.
    }

fault-empty-peg = Ligne { $line }, coup { $number } : la tige { $peg } est vide.
fault-onto-smaller = Ligne { $line }, coup { $number } : le disque { $disc } ne peut pas aller sur le disque { $smaller }, qui est plus petit.
fault-forbidden = Ligne { $line }, coup { $number } : les règles interdisent tout coup de { $from } vers { $to }.
fault-wrong-disc = Ligne { $line }, coup { $number } : le disque au sommet de la tige { $peg } est le { $top }, et non le { $named }.
fault-detour = Le premier faux pas est à la ligne { $line }, coup { $number } : il valait mieux jouer le disque { $disc } de { $from } vers { $to }.
fault-past-goal = Le premier faux pas est à la ligne { $line }, coup { $number } : l’arrivée était déjà atteinte.

assumed-title = Hypothèses
assumed-aloud = Hypothèses :
assumed-peg-names = Les tiges { $names } correspondent à { $pegs }.
assumed-four-pegs = Il y a quatre tiges.
assumed-destination-first = Chaque coup donne sa destination en premier.
assumed-discs =
    { $count ->
        [one] Le défi compte { $count } disque.
        [many] Le défi compte { $count } de disques.
       *[other] Le défi compte { $count } disques.
    }
assumed-disc-names = Les disques, du plus petit au plus grand, sont { $names }.
assumed-not-a-disc = Le { $text } présent dans chaque coup ne désigne pas le disque.
assumed-start-tower = Le départ est une tour sur { $peg }.
assumed-start-board = Le départ est le premier plateau, { $position }.
assumed-goal-tower = L’arrivée est une tour sur { $peg }.
assumed-first-move = Le premier coup est à la ligne { $line }.
assumed-last-move = Le dernier coup est à la ligne { $line }.
assumed-skipped =
    { $count ->
        [1] Le reste du texte, à la ligne { $lines }, n’est pas un coup.
       *[other] Le reste du texte, aux lignes { $lines }, n’est pas un coup.
    }
assumed-skipped-and-more =
    { $count ->
        [1] Le reste du texte, à la ligne { $lines } et ailleurs, n’est pas un coup.
       *[other] Le reste du texte, aux lignes { $lines } et ailleurs, n’est pas un coup.
    }

unreadable-on-line = Ligne { $line } : { $cause }
unreadable-too-large = La liste est trop volumineuse.
unreadable-no-moves = Aucun coup trouvé. Chaque coup doit nommer deux tiges, comme « A -> C » ou « 1 3 ».
unreadable-too-few-moves = Impossible de distinguer les coups du texte qui les entoure. Écrire chacun comme « A -> C ».
unreadable-unlike-move = « { $text } » n’est pas écrit comme les autres coups. L’écrire comme eux, ou le retirer.
unreadable-unlike-board = « { $text } » ne s’obtient pas en déplaçant un seul disque du plateau précédent.
unreadable-several-runs = Une deuxième liste commence ici. Vérifier une liste à la fois, ou activer « Évaluer la dernière liste » dans « Options de lecture ».
unreadable-unordered-pegs = Impossible de savoir à quelles tiges correspondent les noms { $names }. Les saisir dans l’ordre sous « Noms des tiges », dans « Options de lecture ».
unreadable-bad-peg-names = Le champ « Noms des tiges » attend trois ou quatre noms différents, séparés par des virgules, comme « rouge, vert, bleu ».
unreadable-stray-text = « { $text } » n’est pas écrit comme les coups voisins. Si ce texte sépare deux listes, activer « Évaluer la dernière liste » dans « Options de lecture ».
unreadable-disc-count =
    { $count ->
        [one] Aucun défi ne compte { $count } disque.
        [many] Aucun défi ne compte { $count } de disques.
       *[other] Aucun défi ne compte { $count } disques.
    }
unreadable-mismatch = La liste et le défi n’ont pas les mêmes disques ou pas les mêmes tiges.
unreadable-past-limit = Le disque { $disc } n’est pas à sa place, mais ce type de défi à quatre tiges est limité à { $limit } disques.
unreadable-not-text = Ce n’est pas du texte brut en UTF-8 ou en UTF-16. L’enregistrer en texte brut, en UTF-8.
unreadable-long-gap = Ici commence un texte trop long sans aucun coup. Le retirer.
unreadable-too-deep = Le JSON a trop de niveaux. N’en donner que la liste de coups.
unreadable-other-pegs =
    La liste déplace { $discs ->
        [one] { $discs } disque
        [many] { $discs } de disques
       *[other] { $discs } disques
    } de { $from } vers { $to }, mais rien n’indique que ce soit la consigne.
unreadable-choose-pegs = Si c’est le cas, choisir « De { $from } » et « Vers { $to } ».
unreadable-crash = « { $text } » indique que le programme a échoué : la liste est peut-être incomplète. Le relancer.
unreadable-false-count = « { $text } » donne un nombre que les coups ne confirment pas. Corriger ce nombre ou les coups.
unreadable-false-board = Le premier coup est impossible dans la position qui le précède. Retirer cette position, ou la corriger.
unreadable-runs-together = Une deuxième liste semble commencer ici, sans séparation. Vérifier une liste à la fois.
unreadable-no-common-size = Aucun nombre de disques n’apparaît dans plus de la moitié des fichiers. Le choisir sous « Évalué comme ».
sheet-export = Exporter pour un tableur
sheet-name =
    { $sheet ->
       *[class] Classe
        [details] Détails
    }
