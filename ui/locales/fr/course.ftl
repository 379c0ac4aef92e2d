course-title =
    { $step ->
       *[1] Un disque
        [2] Deux disques
        [3] Fais de la place
        [4] Deux disques, d’un bloc
        [5] Trois disques, un par un
        [6] Trois disques, d’un bloc
        [7] À toi de fixer les objectifs
        [8] À la rescousse
        [9] Cinq disques, sans aide
        [10] Tes découvertes
    }
course-place = Étape { $step } sur { $steps }
course-previous = Étape précédente
course-repeat = Refaire cette étape
course-skip = Passer
course-continue = Continuer
course-take-back = Annuler ce coup

course-one-disc =
    { $input ->
        [touch] Amène le disque sur C. Touche-le, puis touche la tige C.
       *[mouse] Amène le disque sur C. Fais-le glisser, ou clique dessus puis sur la tige C.
        [keys] Amène le disque sur C. Appuie sur 1 pour le soulever, et sur 3 pour le poser.
    }
course-two-discs = Amène les deux sur C, sans jamais poser le grand sur le petit. La tige B sert de relais : un disque peut y attendre.
course-name-wait =
    { $disc ->
        [2] Le disque 2 doit aller sur { $to }. Où le disque 1 doit-il attendre ?
        [3] Le disque 3 doit aller sur { $to }. Où les disques 1 et 2 doivent-ils attendre ?
       *[other] Le disque { $disc } doit aller sur { $to }. Où les disques 1 à { $smaller } doivent-ils attendre ?
    }
course-name-largest = Tous les disques doivent finir sur { $goal }. Quel est le plus grand qui n’est pas à sa place ?
course-disc = Disque { $disc }
course-block-aside =
    { $block ->
        [2] Tu sais déplacer deux disques, alors prends-les d’un seul bloc. Mets ce bloc sur { $peg }, pour libérer la voie.
       *[other] Tu sais déplacer { $block } disques, alors prends-les d’un seul bloc. Mets ce bloc sur { $peg }, pour libérer la voie.
    }
course-way-clear = La voie est libre. Amène le disque { $disc } sur { $to }.
course-block-home = Maintenant, pose le bloc par-dessus, sur { $goal }.
course-watch = Regarde le bloc se déplacer, coup par coup.
course-outline = Le disque { $disc } va sur { $to }, donc les plus petits attendent sur { $peg }. Remplis les contours.
course-alone = Amène les cinq disques sur C. Demande-toi toujours : quel est le plus grand mal placé, et où les autres doivent-ils attendre ?
course-predict = Chaque tour demande le double des coups de la précédente, plus un. Combien de coups faut-il pour { $discs } disques ?

course-lands-on = Le disque { $disc } tomberait alors sur le disque 1.
course-buried = Le disque { $disc } serait alors coincé sous les autres.
course-already-home = Le disque { $disc } est déjà à sa place.
course-not-largest = Le disque { $disc } est mal placé, mais un plus grand l’est aussi.
course-strayed = Ce coup t’éloigne de l’objectif. Tu peux l’annuler, ou continuer.
course-mispredicted = Pas tout à fait. Compte { $moves } pour libérer la voie, 1 pour le plus grand disque, et encore { $moves }.

course-done =
    { $step ->
       *[1] Tu as joué un coup ! Sur une tige, seul le disque du dessus peut bouger.
        [2] Bravo ! Le petit disque a attendu pour que le grand puisse aller sur C.
        [3] Oui ! Avec les petits disques sur { $peg }, la voie est libre.
        [4] Bloc, disque, bloc. Voilà tout le secret !
        [5] Tu as réussi, coup par coup ! Les petits attendent, le grand passe, les petits le rejoignent.
        [6] Encore bloc, disque, bloc. Avec une tour plus haute, c’est exactement pareil.
        [7] Tu as fixé tous les objectifs toi-même. Ça marche avec n’importe quel nombre de disques.
        [8] Sauvetage réussi ! Les deux mêmes questions viennent à bout de n’importe quel désordre.
        [9] Cinq disques ! Tu sais résoudre les tours de Hanoï.
        [10] Oui, { $moves } ! Maintenant, tu sais faire le calcul pour n’importe quelle tour.
    }
course-again = Tu as réussi ! Essaie encore une fois, sur le même modèle.
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

course-table = Tes coups pour chaque tour
course-discs = Disques
course-own = Toi
course-fewest = Minimum
course-skipped = –
course-on-method = Voir le code
course-on-puzzles = Essayer les défis
