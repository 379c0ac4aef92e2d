review-title = Analyse
review-heading =
    { $moves ->
        [one] { $name } : { $moves } coup. Minimum : { $par }.
        [many] { $name } : { $moves } de coups. Minimum : { $par }.
       *[other] { $name } : { $moves } coups. Minimum : { $par }.
    }
review-progress =
    { $total ->
        [one] Analyse en cours : coup { $done } sur { $total }
        [many] Analyse en cours : coup { $done } sur { $total }
       *[other] Analyse en cours : coup { $done } sur { $total }
    }
review-chart = Coups restants jusqu’à l’arrivée
review-chart-name =
    { $moves ->
        [one] Graphique des coups restants jusqu’à l’arrivée : { $par } au départ, puis { $left } après { $moves } coup.
        [many] Graphique des coups restants jusqu’à l’arrivée : { $par } au départ, puis { $left } après { $moves } de coups.
       *[other] Graphique des coups restants jusqu’à l’arrivée : { $par } au départ, puis { $left } après { $moves } coups.
    }
review-chart-name-dead-end =
    { $moves ->
        [one] Graphique des coups restants jusqu’à l’arrivée : { $par } au départ, puis une impasse après { $moves } coup.
        [many] Graphique des coups restants jusqu’à l’arrivée : { $par } au départ, puis une impasse après { $moves } de coups.
       *[other] Graphique des coups restants jusqu’à l’arrivée : { $par } au départ, puis une impasse après { $moves } coups.
    }
review-chart-par = minimum
review-chart-length =
    { $moves ->
        [one] { $moves } coup
        [many] { $moves } de coups
       *[other] { $moves } coups
    }
review-no-slips = Aucun faux pas. Chaque coup était le meilleur possible !
review-no-slips-so-far = Aucun faux pas jusque-là.
review-cut-illegal = La liste devient invalide au coup { $number }, et l’analyse s’arrête juste avant.
review-cut-at-goal = La liste continue jusqu’au coup { $listed }, mais l’analyse s’arrête à l’arrivée, après le coup { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] La liste complète est invalide.
        [unfinished] La liste complète est inachevée : elle se termine ailleurs qu’à l’arrivée.
       *[solved] La liste complète se termine aussi à l’arrivée, mais avec plus de coups qu’il n’en faut.
    }
review-lost =
    { $slips ->
        [one] { $slips } faux pas a coûté
        [many] { $slips } de faux pas ont coûté
       *[other] { $slips } faux pas ont coûté
    } { $lost ->
        [one] { $lost } coup.
        [many] { $lost } de coups.
       *[other] { $lost } coups.
    }
review-dead-end = Un faux pas a mené à une impasse.
review-left =
    { $left ->
        [one] L’arrivée est encore à { $left } coup.
        [many] L’arrivée est encore à { $left } de coups.
       *[other] L’arrivée est encore à { $left } coups.
    }
review-slips = Faux pas, les plus coûteux d’abord
review-slip = Coup { $number } : disque { $disc } vers { $to }.
review-slip-mark = +{ $cost }
review-slip-cost =
    { $cost ->
        [one] Il a fait perdre { $cost } coup.
        [many] Il a fait perdre { $cost } de coups.
       *[other] Il a fait perdre { $cost } coups.
    }
review-slip-dead-end = Il a mené à une impasse.
review-pitfall = Voir dans « Apprendre »
review-retry = Réessayer d’ici
review-more = Autres faux pas ({ $hidden })
review-replay = Revoir
