pupil-views = Devoir
pupil-bad-link = Impossible d’ouvrir ce lien
pupil-puzzles =
    { $puzzles ->
        [one] { $puzzles } défi
        [many] { $puzzles } de défis
       *[other] { $puzzles } défis
    }
pupil-name = Nom
pupil-name-about = Ton nom ou ton numéro. Il reste sur cet appareil jusqu’à ce que tu rendes ta copie.
pupil-begin = Commencer
pupil-earlier = Déjà commencé sur cet appareil
pupil-resume = Continuer sous le nom { $name }
pupil-leave = Quitter
pupil-hand-in = Rendre
pupil-place = Défi { $number } sur { $puzzles }
pupil-previous = Défi précédent
pupil-next = Défi suivant

pupil-results = Mes résultats
pupil-results-of = Résultats : { $name }
pupil-column =
    { $column ->
       *[puzzle] Défi
        [discs] Disques
        [tries] Essais
        [best] Mon record
    }
pupil-puzzle = Défi { $number }
pupil-unsolved = pas encore
pupil-finish = Choisis une ligne pour y revenir. Quand tu as fini, appuie sur « Rendre ».
pupil-predict-title = À ton avis ?
pupil-predict-about = Observe tes records : ils suivent peut-être une règle.
pupil-predict-question =
    { $discs ->
        [one] Minimum de coups pour { $discs } disque
        [many] Minimum de coups pour { $discs } de disques
       *[other] Minimum de coups pour { $discs } disques
    }
pupil-predict = Vérifier mes réponses
pupil-predicted =
    { $right ->
        [true]
            { $discs ->
                [one] Tu as répondu { $answer } pour une tour de { $discs } disque, et c’est juste !
                [many] Tu as répondu { $answer } pour une tour de { $discs } de disques, et c’est juste !
               *[other] Tu as répondu { $answer } pour une tour de { $discs } disques, et c’est juste !
            }
       *[false]
            { $discs ->
                [one] Tu as répondu { $answer } pour une tour de { $discs } disque. Le minimum est { $fewest }.
                [many] Tu as répondu { $answer } pour une tour de { $discs } de disques. Le minimum est { $fewest }.
               *[other] Tu as répondu { $answer } pour une tour de { $discs } disques. Le minimum est { $fewest }.
            }
    }
pupil-pattern = Avec un disque de plus, on double le nombre de coups et on ajoute un : on déplace la petite tour, puis le nouveau disque, puis encore la petite tour.

hand-in-about = Cette ligne contient ton nom et ton travail. Tu peux continuer, puis rendre une nouvelle copie.
hand-in-line = Afficher en texte
hand-in-copy = Copier
hand-in-copied = Ligne copiée. Colle-la dans un message à ton ou ta prof.
hand-in-share = Partager
hand-in-save = Enregistrer le fichier
hand-in-next-pupil = Changer d’élève
pupil-exercises =
    { $exercises ->
        [one] { $exercises } exercice
        [many] { $exercises } d’exercices
       *[other] { $exercises } exercices
    }
pupil-place-exercise = Exercice { $number } sur { $exercises }
pupil-previous-exercise = Exercice précédent
pupil-skip = Passer à la suite
pupil-fewer = On peut y arriver en moins de coups.
pupil-try-again = Faire mieux
pupil-can-be-fewer = on peut faire moins
pupil-passes = Résultat
pupil-passed = réussi
pupil-predict-once = Tu ne peux répondre qu’une fois.
pupil-rule = Ma règle, avec mes mots
pupil-predict-keep = Garder mes réponses
pupil-solve-first = C’est noté. Tu sauras si elles sont justes quand tu auras résolu tous les défis.
pupil-teacher-reveals = C’est noté. Ton ou ta prof montrera les réponses. Appuie maintenant sur « Rendre ».
hand-in-show = Montre ceci à la caméra de ton ou ta prof.
hand-in-too-long = Ton travail est trop long pour la caméra. Copie-le ou enregistre-le, puis envoie-le à ton ou ta prof.
hand-in-code = QR code de ton travail
lms-trouble =
    { $trouble ->
       *[absent] La plateforme est introuvable et ne recevra pas ta note. Appuie sur « Rendre » quand tu as fini.
        [refused] La plateforme n’a pas accepté ta note. Appuie sur « Rendre » avant de partir.
    }
lms-score = Ta note de { $score } sur 100 est enregistrée. Choisis une ligne pour y revenir.
