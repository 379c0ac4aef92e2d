play-aim-tower =
    { $input ->
        [touch] Amène tout sur { $goal } : touche ou fais glisser.
       *[mouse] Fais glisser les disques sur { $goal }, un par un.
        [keys] Amène la tour sur { $goal } avec les touches 1 à { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Remplis les contours : touche ou fais glisser.
       *[mouse] Fais glisser les disques dans leurs contours.
        [keys] Remplis les contours, avec les touches 1 à { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Maintenant, touche une tige pour le poser.
       *[mouse] Maintenant, pose-le sur une autre tige.
        [keys] Maintenant, tape le numéro d’une tige pour le poser.
    }
play-size-rule = Un disque ne va jamais sur un plus petit.
play-keys-away = Appuie sur Échap pour que les touches agissent de nouveau sur le plateau.

play-more-discs = Un disque de plus
play-fewer-discs = Un disque de moins
play-moves = Coups
play-par = Minimum
play-time = Temps
play-goal = Arrivée
play-helped = Avec aide
play-practice = Entraînement
play-coach = Coach
play-review = Analyse
play-replay = Revoir
play-end-practice = Finir l’entraînement
play-leave-puzzle = Retour à la tour classique
play-undo = Annuler
play-redo = Rétablir
play-restart = Recommencer
play-hint = Indice
play-nudge = Piste
play-why = Pourquoi ?
play-auto-solve =
    { $playback ->
       *[off] Solution
        [playing] Pause
        [paused] Reprendre
    }

invitation-title = Tu débutes ?
invitation-about = Apprends en 10 minutes.
invitation-start = Démarrer
invitation-dismiss = Non merci

playback-name = Lecture
playback-step-back = Reculer d’un pas
playback-step-forward = Avancer d’un pas
playback-stop = Arrêter
playback-speed = Vitesse
playback-rate = { $moves }/s
playback-rate-aloud =
    { $moves ->
        [one] { $moves } coup par seconde
        [many] { $moves } de coups par seconde
       *[other] { $moves } coups par seconde
    }

history-title = Historique
history-start = Départ
history-map = Carte
history-type = Taper un coup
history-type-example = a c
history-empty = Tes coups s’afficheront ici. Choisis-en un pour y revenir.
history-row = Coup { $number } : disque { $disc }, de { $from } vers { $to }
