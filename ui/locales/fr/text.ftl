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

position-run = { $first } à { $last }
position-peg =
    { $count ->
        [0] Tige { $peg }, vide.
        [1] Tige { $peg }, disque { $discs }.
       *[other] Tige { $peg }, disques { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Tige { $peg }, vide.
        [1] Tige { $peg }, disque { $discs }.
       *[other] Tige { $peg }, de haut en bas, disques { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg } : vide
       *[other] { $peg } : { $discs }
    }
# This has its article, so no sentence may put "de" or "à" before $stacks.
position-stack =
    { $count ->
        [1] le disque { $discs } sur { $peg }
       *[other] les disques { $discs } sur { $peg }
    }
position-stack-series = { $earlier } ; { $next }

coach-cost =
    { $cost ->
        [one] Ce faux pas coûte { $cost } coup.
        [many] Ce faux pas coûte { $cost } de coups.
       *[other] Ce faux pas coûte { $cost } coups.
    }
coach-dead-end = Ce faux pas mène à une impasse.
coach-earlier-cost =
    { $cost ->
        [one] Le coup { $number } t’a fait perdre { $cost } coup.
        [many] Le coup { $number } t’a fait perdre { $cost } de coups.
       *[other] Le coup { $number } t’a fait perdre { $cost } coups.
    }
coach-earlier-dead-end = Le coup { $number } a mené à une impasse.
coach-better = Pour faire mieux, annule, puis joue le disque { $disc } de { $from } vers { $to }.

slip-opening-odd = Avec un nombre impair de disques, le disque 1 doit partir vers l’arrivée.
slip-opening-even = Avec un nombre pair de disques, le disque 1 doit partir vers la tige relais.
slip-there-and-back = Le disque { $disc } a bougé deux fois de suite, pour revenir au même endroit.
slip-settled = Le disque { $disc } était déjà à sa place, et aucun disque plus grand n’avait à bouger.
slip-way-was-clear = La voie était libre pour amener le disque { $disc } sur { $to }.
slip-set-back = L’objectif était d’amener le disque { $disc } sur { $to }, avec { $stacks } pour libérer la voie.
slip-better = Il valait mieux jouer le disque { $disc } de { $from } vers { $to }.

why-title = Pourquoi ce coup ?
why-first = Le disque { $disc } doit aller sur { $to }.
why-next = Pour cela, le disque { $disc } doit aller sur { $to }.
why-now = Donc, maintenant : disque { $disc } de { $from } vers { $to }.
why-waits =
    { $count ->
        [1] D’abord, le disque { $discs } attend sur { $peg }.
       *[other] D’abord, les disques { $discs } attendent sur { $peg }.
    }
why-waits-apart = Mets d’abord { $stacks }.
why-choose = Choisis un objectif : son contour restera sur le plateau pendant que tu cherches à l’atteindre.
why-aim = Ton objectif : le disque { $disc } sur { $to }.
why-aim-ready = Regarde le disque { $disc } : la voie est libre vers { $to }.
why-reached = Le disque { $disc } est sur { $to }. Objectif atteint, bravo !

name-chapter =
    { $chapter ->
       *[gather] Rassembler
        [scatter] Disperser
        [rearrange] Réarranger
        [detour] Le détour
        [adjacent] Entre voisins
        [cyclic] La ronde
        [anticyclic] À contre-courant
        [forbidden] Routes barrées
        [reve] La quatrième tige
    }
name-in-chapter = { $chapter } { $number }
name-daily = Défi du jour
name-daily-of = Défi du { $date }
name-untitled = Défi
name-by-size =
    { $discs ->
        [one] { $discs } disque, { $rules }
        [many] { $discs } de disques, { $rules }
       *[other] { $discs } disques, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disque
        [many] { $rules }, { $discs } de disques
       *[other] { $rules }, { $discs } disques
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disque
        [many] { $title }, { $rules }, { $discs } de disques
       *[other] { $title }, { $rules }, { $discs } disques
    }

name-assignment = Devoir
name-restriction =
    { $condition ->
       *[help] sans aide
        [par] minimum de coups masqué
        [undo] sans annulation
        [retries] un seul essai
    }

unplayable-not-a-code = Ce n’est pas un code de défi. Un code ressemble à classic-CCA-AAC : les règles, le départ, puis l’arrivée.
unplayable-unknown-rules = Il n’existe pas de règles appelées « { $text } ». Le code doit commencer par classic, reve, cyclic, anticyclic ou adjacent, ou par un coup interdit comme noAC.
unplayable-not-a-position = « { $text } » ne dit pas où vont les disques. Il faut une lettre de tige par disque, comme CCA, ou une tour, comme 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] Il y a { $start } disque au départ, mais { $goal } à l’arrivée. Il manque peut-être un bout du code ?
        [many] Il y a { $start } de disques au départ, mais { $goal } à l’arrivée. Il manque peut-être un bout du code ?
       *[other] Il y a { $start } disques au départ, mais { $goal } à l’arrivée. Il manque peut-être un bout du code ?
    }
unplayable-missing-peg = Ce code utilise la tige { $peg }, mais ses règles n’ont que trois tiges.
unplayable-disc-count = Ce type de défi peut avoir de 1 à { $most } disques.
unplayable-too-long = Ce défi demande plus de { $most } coups ! Il faut moins de disques.
unplayable-unreachable = Avec ces règles, les disques ne pourront jamais atteindre l’arrivée.
unplayable-nothing-to-do = Le départ et l’arrivée sont identiques. Il faut changer l’un des deux.
unplayable-search-failed = Le jeu n’a pas réussi ce calcul. Il faut vérifier la connexion et réessayer, ou prendre moins de disques.

fault-puzzle-count = Un devoir compte de 1 à { $most } défis.
fault-puzzle = Le défi { $number } ne peut pas être donné. { $why }
fault-title = Un titre ne peut pas dépasser { $most } caractères.
fault-name = Écris ton nom ou ton numéro, en { $most } caractères au plus.
fault-not-a-number = Réponds à chaque question par un nombre entier.
fault-work-full = Ce devoir ne peut pas contenir d’autres coups. Rends-le tel qu’il est.
fault-device-full = Cet appareil contient déjà les travaux de { $most } élèves. Il faut en supprimer dans « Enseigner », onglet « Classe ».
fault-too-much-text = La limite de { $megabytes } Mo est dépassée. Ajouter les copies en plusieurs fois.
fault-address = Saisir l’adresse complète, en commençant par https://

refused-empty-peg = La tige { $peg } est vide.
refused-onto-smaller = Le disque { $disc } est trop grand pour aller sur le disque { $smaller }.
refused-forbidden = La route de { $from } vers { $to } est barrée.
refused-by-rules = La variante « { $rules } » interdit d’aller de { $from } vers { $to }.
refused-not-a-move = Tape deux tiges différentes, comme « a c » ou « 1 3 ».
refused-no-such-move = Ce coup n’existe pas. Il faut un nombre entier, de 0 au numéro du dernier coup.
refused-ambiguous-number = Ce signe peut séparer les décimales ou les milliers. Il faut écrire le nombre sans ce signe.
refused-bad-link = Cette partie du lien est illisible : { $part }
refused-nothing-to-review = Termine d’abord une partie, et tu pourras l’analyser.
refused-already-solved = Tu as déjà résolu ce défi. Choisis « Recommencer » pour y rejouer.
refused-only-try = Tu as déjà résolu ce défi.
refused-nothing-to-undo = Rien à annuler.
refused-nothing-to-redo = Rien à rétablir.
refused-not-allowed = Ce n’est pas possible ici.
refused-still-holding = Tu tiens toujours le disque { $disc }.

reading-holding = Tu tiens le disque { $disc }, pris sur { $from }.
reading-goal = Arrivée : { $stacks }.
reading-solved = Résolu.
reading-count =
    { $moves ->
        [one] { $moves } coup, minimum { $par }. Temps : { $time }.
        [many] { $moves } de coups, minimum { $par }. Temps : { $time }.
       *[other] { $moves } coups, minimum { $par }. Temps : { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } coup, { $time }.
        [many] { $moves } de coups, { $time }.
       *[other] { $moves } coups, { $time }.
    }
reading-tower = { $game }, vers la tige { $goal }.
fault-too-many-classes = Cet appareil contient déjà { $most } classes. Il faut d’abord en exporter puis en supprimer une ancienne.
name-with-class = { $title } · { $class }
