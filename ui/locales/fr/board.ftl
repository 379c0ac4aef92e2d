board-name = Plateau
board-peg-label =
    { $role ->
       *[goal] { $peg } · Arrivée
        [source] { $peg } · Départ
        [helper] { $peg } · Relais
    }
board-peg-parameter =
    { $role ->
       *[from] dép
        [to] arr
        [via] via
    }
board-peg-name =
    Tige { $peg }, { $discs ->
        [0] vide
        [one] { $discs } disque, disque { $top } au sommet
        [many] { $discs } de disques, disque { $top } au sommet
       *[other] { $discs } disques, disque { $top } au sommet
    }{ $isGoal ->
        [true] , arrivée
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , mène à { $exits }
        [none] , sans issue
    }
board-exits = → { $exits }
board-no-exit = sans issue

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
play-review = Analyse
play-replay = Revoir
play-undo = Annuler
play-redo = Rétablir
play-restart = Recommencer
play-hint = Indice
play-nudge = Piste
play-why = Pourquoi ?
play-more = Plus
play-auto-solve =
    { $playback ->
       *[off] Solution
        [playing] Pause
        [paused] Reprendre
    }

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

rules-title = Règles
rules-button = Règles : { $rules }
# "Reve" on its own reads as a misspelling of "rêve", so rules-about gives that name instead.
rules-name =
    { $name ->
       *[classic] Classique
        [reve] Quatre tiges
        [cyclic] Cyclique
        [anticyclic] Anticyclique
        [adjacent] Voisinage
        [forbidden] Coups interdits
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } tige, sans { $moves }
        [many] { $pegs } de tiges, sans { $moves }
       *[other] { $pegs } tiges, sans { $moves }
    }
rules-about =
    { $name ->
       *[classic] Trois tiges. Un disque peut aller sur n’importe laquelle.
        [reve] Le casse-tête dit « de Reve ». Avec une tige de plus, il faut bien moins de coups.
        [cyclic] Les disques tournent dans un seul sens : de A vers B, de B vers C, de C vers A.
        [anticyclic] Les disques tournent dans l’autre sens : de A vers C, de C vers B, de B vers A.
        [adjacent] Un disque ne va que sur une tige voisine. Pas de saut entre A et C.
        [forbidden] C’est toi qui choisis les coups permis.
    }
rules-limit =
    { $mostDiscs ->
        [one] Ces règles permettent jusqu’à { $mostDiscs } disque.
        [many] Ces règles permettent jusqu’à { $mostDiscs } de disques.
       *[other] Ces règles permettent jusqu’à { $mostDiscs } disques.
    }
rules-unsolvable = Avec ces règles, personne ne peut réussir. Autorise un coup de plus.
rules-pegs = Tiges
rules-pegs-option =
    { $pegs ->
       *[3] Trois
        [4] Quatre
    }
rules-allowed = Coups permis
rules-move = { $from } vers { $to }
rules-switched =
    { $allowed ->
        [true] { $from } vers { $to } permis.
       *[false] { $from } vers { $to } interdit.
    }
rules-start = Jouer avec ces règles

history-type = Taper un coup
history-type-example = a c
