workshop-invitation = L’écrire soi-même
workshop-exercise = Exercice
workshop-title =
    { $exercise ->
       *[order] Ordonner les lignes
        [arguments] Choisir les tiges
        [tower] Déplacer une tour
        [adjacent] Entre voisines
        [cyclic] En cercle
        [loop] Sans récursion
        [gather] Rassembler les disques
        [reve] Quatre tiges
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (réussi)
workshop-task =
    { $exercise ->
       *[order] Range les quatre lignes pour porter n disques de src à dst. Fais glisser une ligne, ou choisis-la puis sa nouvelle place.
        [arguments] Choisis les tiges de chaque appel pour porter n disques de src à dst.
        [tower] Porte n disques de src à dst. Appelle move(disc, src, dst) à chaque coup. Le disque 1 est le plus petit, et les tiges sont "A", "B", "C".
        [adjacent] Porte n disques de src à dst avec le moins d’appels à move(disc, src, dst). Chaque coup part de via, la tige du milieu, ou y arrive.
        [cyclic] Porte n disques de src à dst avec le moins d’appels à move(disc, src, dst). On ne tourne que dans un sens : src → via → dst → src.
        [loop] Porte n disques de src à dst avec move(disc, src, dst). Aucune fonction ne peut s’appeler elle-même.
        [gather] Amène tous les disques sur dst avec le moins d’appels à move(disc, src, dst). La liste pegs donne la tige de chaque disque, le plus petit d’abord.
        [reve] Porte n disques de src à dst avec le moins d’appels à move(disc, src, dst). Il y a deux tiges libres, via1 et via2.
    }
workshop-hints = Indices
workshop-hint-1 =
    { $exercise ->
       *[order] Quelle ligne doit passer en premier pour que les appels s’arrêtent ?
        [arguments] Commence par move : d’où part le disque n, et où doit-il arriver ?
        [tower] Suppose que tu sais déjà déplacer n − 1 disques. Que faut-il faire avant de bouger le disque n ?
        [adjacent] Le disque n ne peut pas aller droit sur dst. Combien de coups lui faut-il ?
        [cyclic] De src à dst, il y a deux pas sur le cercle. De src à via, il y en a un.
        [loop] Dans la Leçon, regarde seulement le disque 1. À quel rythme bouge-t-il ?
        [gather] Regarde d’abord le plus grand disque. S’il est déjà sur dst, que reste-t-il à faire ?
        [reve] Gare quelques petits disques sur une tige libre. Combien de tiges reste-t-il pour les autres ?
    }
workshop-hint-2 =
    { $exercise ->
       *[order] Le disque n ne peut bouger que si les plus petits ne le gênent plus.
        [arguments] Les plus petits disques doivent attendre sur la tige dont le disque n ne se sert pas.
        [tower] Quand n vaut 0, il n’y a rien à faire. Dis-le d’abord, sinon les appels ne s’arrêtent jamais.
        [adjacent] Avant chaque coup du disque n, tous les plus petits doivent être sur la tige dont il ne se sert pas.
        [cyclic] Ce sont deux tâches différentes. Essaie une fonction pour chacune, qui peut appeler l’autre.
        [loop] Le disque 1 tourne toujours dans le même sens. Ce sens dépend de la parité de n.
        [gather] Sinon, tous les plus petits disques doivent d’abord se rassembler sur la troisième tige.
        [reve] Les autres se déplacent comme sur trois tiges. Puis les disques garés suivent, avec les quatre.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] Les plus petits disques vont d’abord sur via, et la quittent en dernier.
        [arguments] Dans chaque appel, les tiges viennent dans cet ordre : le départ, l’arrivée, et celle qui reste.
        [tower] Les plus petits disques déménagent deux fois : vers la tige libre, puis sur le disque n. Quelle tige est libre à chaque fois ?
        [adjacent] Les plus petits disques vont donc trois fois d’un bout à l’autre.
        [cyclic] Dans chaque tâche, cherche où doivent être les plus petits à chaque pas du disque n, et à combien de pas c’est.
        [loop] Entre deux coups du disque 1, il n’y a qu’un autre coup permis. Tiens une liste par tige pour le trouver.
        [gather] Ensuite, les plus petits disques forment une tour. Note où se trouve chaque disque après chaque coup.
        [reve] En garer la moitié n’est pas toujours le mieux. Compte les coups pour chaque choix, et retiens ces nombres.
    }
workshop-program = Ton programme
workshop-editor-how = Tab quitte l’éditeur. Contrôle avec un crochet change l’indentation, et Contrôle Entrée lance le programme.
workshop-order-how = Les flèches haut et bas déplacent cette ligne.
workshop-argument =
    Ligne { $line }, tige pour { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = Indenter
workshop-outdent = Désindenter
workshop-too-long = Un programme a au plus { $most } caractères : cet ajout est ignoré.
workshop-start-again = Repartir de zéro
workshop-started-again = Tu repars de zéro. Tu peux récupérer ton programme.
workshop-take-back = Récupérer mon programme
workshop-run = Exécuter
workshop-stop = Arrêter
workshop-running = Exécution…
workshop-stopped = Arrêté.
workshop-downloading = Téléchargement de Python. Ensuite, il marche hors ligne.
workshop-unavailable = Le programme n’a pas pu être lancé. Python demande une connexion la première fois, et un navigateur récent. Réessaie.
workshop-next = Exercice suivant
workshop-passed = Réussi : le minimum de coups à chaque fois, jusqu’à { $most } disques.
workshop-fails-with =
    Il échoue avec { $discs ->
        [one] { $discs } disque
        [many] { $discs } de disques
       *[other] { $discs } disques
    }.
failure-onto-smaller = La ligne { $line } pose le disque { $disc } sur le disque { $smaller }.
failure-buried = La ligne { $line } tire le disque { $disc } de sous le disque { $top }.
failure-elsewhere = La ligne { $line } prend le disque { $disc } sur { $from }, mais il n’y est pas.
failure-empty-peg = La ligne { $line } prend un disque sur { $from }, qui est vide.
failure-forbidden = La ligne { $line } joue de { $from } vers { $to }, ce que les règles interdisent.
failure-not-a-move = La ligne { $line } appelle move({ $text }), mais ce disque ou cette tige n’existe pas.
failure-no-moves = Il ne joue aucun coup.
failure-unfinished = Il finit avec le disque { $disc } sur { $from }, et non sur { $to }.
failure-longer = Ses coups sont valides, mais il y en a { $moves }, et le minimum est de { $par }.
failure-recursive = La ligne { $line } appelle une fonction encore en cours : c’est de la récursion.
failure-blank = Il reste une tige à choisir à la ligne { $line }.
failure-error = Python s’arrête à la ligne { $line }. { $text }
failure-call = Python ne peut pas faire l’appel { $call }. { $text }
failure-unread = Il n’appelle jamais move, et ce qu’il affiche ne se lit pas comme des coups : « { $text } ».
failure-too-many-lines = Il n’a pas fini en 100 000 étapes, et en était à la ligne { $line }.
failure-too-deep = La récursion ne s’arrête jamais : la ligne { $line } appelle sans fin.
failure-too-much-output = Il a affiché plus que la limite de 200 000 caractères.
failure-too-much-memory = Il lui fallait plus que la limite de 256 Mo de mémoire.
failure-too-slow = Il n’a pas fini en { $seconds } secondes.
failure-crashed = Il a fait s’arrêter Python lui-même.
workshop-mistake =
    { $mistake ->
       *[movesReversed] Départ et arrivée sont inversés à chaque coup.
        [endsSwapped] La tour va du but vers le départ : ces deux tiges sont inversées.
        [spareAndGoalSwapped] La tige libre et le but sont inversés : la tour finit sur la tige libre.
        [firstCallPegs] Le premier appel récursif n’a pas les bonnes tiges. Où les plus petits disques doivent-ils attendre ?
        [secondCallPegs] Le second appel récursif n’a pas les bonnes tiges. Où sont les plus petits disques, et où doivent-ils aller ?
        [moveBeforeCalls] Le coup vient avant les deux appels récursifs. Que faut-il faire avant de bouger ce disque ?
        [moveAfterCalls] Le coup vient après les deux appels récursifs. Quand ce disque est-il libre ?
        [firstCallMissing] Le premier appel récursif manque : les plus petits disques gênent encore.
        [secondCallMissing] Le second appel récursif manque : les plus petits disques restent sur la tige libre.
        [emptyBaseCase] Le cas de base ne déplace rien : le disque 1 ne bouge jamais.
        [baseCaseTooDeep] Le cas de base descend un cran trop bas : il n’y a pas de disque 0.
        [oneDiscTooFew] Le programme déplace un disque de moins qu’il ne faut.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] Le cas de base manque, ou n’est jamais atteint. Quand n’y a-t-il plus rien à faire ?
        [pegsWrittenIn] Il joue les mêmes coups quelles que soient les tiges reçues. Utilise les arguments, pas les lettres.
        [movesWrittenOut] Il joue les mêmes coups pour tout nombre de disques. Les coups doivent découler des arguments.
    }
workshop-watch = Regarder
workshop-line = ligne { $line }
workshop-line-aloud = Ligne { $line } : { $code }
workshop-move-aloud = Coup { $number } : disque { $disc } de { $from } vers { $to }.
workshop-printed = Ce qu’il a affiché
workshop-back = Retour à la classe
workshop-visiting = Cette copie peut être modifiée et exécutée. Rien n’est enregistré ici, et les programmes personnels restent intacts.
marks-way-own =
    { $way ->
       *[call] Un appel de mon choix
        [script] Un script qui lit n
    }
marks-call = Appel
marks-own-about = La tour doit aller de la première tige à la dernière, par exemple de A à C ou de 1 à 3. Les coups peuvent être affichés.
marks-again = Corriger à nouveau
marks-progress = Corrigés : { $number } sur { $files }.
marks-summary =
    { $files ->
        [one] { $files } fichier :
        [many] { $files } de fichiers :
       *[other] { $files } fichiers :
    } réussis { $passed }, échoués { $failed }, illisibles { $unreadable }.
marks-caption = Choisir le nom d’un fichier pour l’ouvrir dans l’atelier.
marks-skip =
    { $skip ->
       *[notPython] Ce n’est pas un fichier .py : il n’a pas été exécuté.
        [tooLong] Il dépasse la limite de { $most } caractères : il n’a pas été exécuté.
        [unopened] Ce fichier n’a pas pu être lu.
    }
workshop-finish = Terminer
workshop-no-python = Ce fichier a été enregistré sans Python, car son devoir n’en a pas besoin.
