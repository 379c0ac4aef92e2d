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
