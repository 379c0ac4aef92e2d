event-lifted = Disque { $disc } soulevé.
event-lifted-block = Bloc de { $discs } disques soulevé.
event-put-back = Disque { $disc } reposé sur { $peg }.
event-moved = Disque { $disc }, de { $from } vers { $to }.
event-undone = Coup annulé : le disque { $disc } revient sur { $to }.
event-redone = Coup rétabli : disque { $disc }, de { $from } vers { $to }.
event-dead-end = C’est une impasse ! D’ici, aucun chemin ne mène à l’arrivée. Choisis « Annuler » pour revenir en arrière.
event-stray-tower = Une tour entière sur { $peg }, bien joué ! Mais sa place est sur { $goal }, alors continue.
event-hinted = Indice : déplace le disque { $disc } de { $from } vers { $to }.
event-jumped = Coup { $moves } sur { $historyLength }.
event-jumped-to-start = Position de départ.
event-solved =
    { $moves ->
        [one] Résolu en { $moves } coup.
        [many] Résolu en { $moves } de coups.
       *[other] Résolu en { $moves } coups.
    }
event-reviewing = Analyse en cours
event-started-tower = Nouvelle partie : { $game }, vers la tige { $goal }.
event-started-puzzle = Nouvelle partie : { $game }.
event-par = Minimum de coups : { $par }.
event-started-practice = Entraînement, à partir du coup { $number }. Il ne compte pas pour les records.
event-restored =
    { $moves ->
        [one] Retour à la partie précédente : { $game }, { $moves } coup.
        [many] Retour à la partie précédente : { $game }, { $moves } de coups.
       *[other] Retour à la partie précédente : { $game }, { $moves } coups.
    }
event-resumed =
    { $moves ->
        [one] Te revoilà ! { $game }, { $moves } coup.
        [many] Te revoilà ! { $game }, { $moves } de coups.
       *[other] Te revoilà ! { $game }, { $moves } coups.
    }
event-resumed-solved =
    { $moves ->
        [one] Te revoilà ! { $game }, partie gagnée en { $moves } coup.
        [many] Te revoilà ! { $game }, partie gagnée en { $moves } de coups.
       *[other] Te revoilà ! { $game }, partie gagnée en { $moves } coups.
    }
event-auto-solving = Solution automatique. Soulève un disque pour reprendre la main.
event-replaying = Relecture. Soulève un disque pour reprendre la main.
event-advanced =
    { $moves ->
        [one] { $moves } coup pour l’instant.
        [many] { $moves } de coups pour l’instant.
       *[other] { $moves } coups pour l’instant.
    }
event-paused = Pause au coup { $moves }.
event-stopped = Arrêt.
event-auto-solve-stopped = Solution automatique arrêtée.
event-sound-on = Son activé.
event-sound-off = Son coupé.

detail-targets = Il peut aller de { $from } vers { $targets }.
detail-no-target = Il ne peut que revenir sur { $from }.
detail-on-disc = Il est sur le disque { $under }.
detail-alone = Il est seul sur { $peg }.
detail-moves =
    { $moves ->
        [one] { $moves } coup.
        [many] { $moves } de coups.
       *[other] { $moves } coups.
    }
detail-count =
    { $moves ->
        [one] { $moves } coup, minimum { $par }.
        [many] { $moves } de coups, minimum { $par }.
       *[other] { $moves } coups, minimum { $par }.
    }
