time-span =
    { $unit ->
       *[second]
            { $amount ->
                [one] { $amount } seconde
                [many] { $amount } de secondes
               *[other] { $amount } secondes
            }
        [minute]
            { $amount ->
                [one] { $amount } minute
                [many] { $amount } de minutes
               *[other] { $amount } minutes
            }
        [hour]
            { $amount ->
                [one] { $amount } heure
                [many] { $amount } d’heures
               *[other] { $amount } heures
            }
        [day]
            { $amount ->
                [one] { $amount } jour
                [many] { $amount } de jours
               *[other] { $amount } jours
            }
        [year]
            { $amount ->
                [one] { $amount } an
                [many] { $amount } d’années
               *[other] { $amount } ans
            }
        [millionYears] { $years } d’années
        [billionYears] { $years } d’années
    }

temple-title = Le temple
temple-story = Selon la légende, des prêtres déplacent une tour de 64 disques d’or, et le monde prendra fin quand ils auront terminé. Supposons qu’ils jouent un coup par seconde, sans jamais se tromper.
temple-after = Temps écoulé
temple-unit = Unité
temple-unit-option =
    { $unit ->
       *[second] secondes
        [minute] minutes
        [hour] heures
        [day] jours
        [year] ans
        [millionYears] millions d’années
        [billionYears] milliards d’années
    }
temple-clock = Horloge
temple-clock-option =
    { $state ->
       *[still] À l’arrêt
        [running] En marche
    }
temple-not-a-number = Écris un nombre, comme 100 ou 13,8.
temple-made = Coups joués
temple-left = Coups restants
temple-time-left = Temps restant
temple-finished = La tour est achevée.
temple-largest-moved =
    { $largestMoved ->
        [0] Aucun disque n’a encore bougé.
       *[other] Le plus grand disque à avoir bougé est le disque { $largestMoved }.
    }
temple-to-go = Il reste { $span }.

about-rules = Les règles
about-story = Lucas et la légende
about-story-words = Le mathématicien français Édouard Lucas a publié ce casse-tête en 1883. La légende qui l’accompagne est aussi de lui : dans un temple de Bénarès, des prêtres déplacent une tour de 64 disques d’or, et quand le dernier sera en place, ce sera la fin du monde.
about-example = Trois disques, coup par coup
about-example-words = On met les deux petits disques de côté sur B, on déplace le grand, puis on ramène les petits par-dessus.
about-example-start = Le départ.
about-example-step = Coup { $number } : disque { $disc } de { $from } vers { $to }.
about-example-previous = Coup précédent
about-example-next = Coup suivant
about-example-open = Voir dans la leçon
about-minimum = Pourquoi 2ⁿ − 1 est le minimum
about-minimum-largest = Le plus grand disque doit bouger au moins une fois. Avant son premier déplacement, tous les autres doivent être réunis sur une seule des deux autres tiges. Après son dernier, il faut tous les ramener sur lui. Dans les deux cas, on retrouve le casse-tête entier, avec un disque de moins.
about-minimum-doubling = Pour n disques, il faut donc au moins deux fois autant de coups que pour n − 1, plus un ; et la méthode récursive n’en demande pas davantage. Pour un disque, il faut un coup. En doublant puis en ajoutant un, encore et encore, on obtient 2ⁿ − 1.
about-growth = Une croissance très rapide
about-growth-words = Chaque disque double le travail. C’est ce que signifie O(2ⁿ), et c’est pourquoi un ordinateur deux fois plus rapide ne fait gagner qu’un seul disque. Aucun programme, si astucieux soit-il, n’y changera rien : c’est la liste des coups elle-même qui a cette longueur.
about-growth-chart = Nombre de coups selon le nombre de disques. Les valeurs sont dans le tableau ci-dessous.
about-growth-caption = Les appels sont ceux du code de la leçon, qui s’arrête à un disque. Les durées sont calculées à raison d’un coup par seconde.
about-growth-discs = Disques
about-growth-moves = Coups
about-growth-calls = Appels
about-growth-time = Durée
about-variants = Variantes
about-variant-par = Pour trois disques, il faut { $par } coups.

pitfall-back = Retour à l’analyse
pitfalls-title = Six pièges
pitfall-title =
    { $name ->
       *[bigOnSmall] Poser un grand disque sur un petit
        [noHelper] Oublier la tige relais
        [twiceRunning] Jouer le même disque deux fois de suite
        [wrongPeg] Mettre le plus grand disque sur la mauvaise tige
        [oddEven] Négliger la règle pair ou impair
        [fastClicks] Confondre vitesse et efficacité
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] Le disque 2 est libre, mais il ne peut pas suivre le disque 1 sur C. Il ne peut aller que sur B.
        [noHelper] Le disque 1 fait des allers-retours, et B reste vide. Rien n’avancera tant qu’on ne se servira pas de B.
        [twiceRunning] Le disque 1 est allé sur A, puis sur B. Un seul coup aurait suffi.
        [wrongPeg] Le disque 3 est sur B, alors que l’arrivée est en C. Il faut maintenant écarter les petits disques une deuxième fois.
        [oddEven] Avec un nombre impair de disques, le disque 1 part vers l’arrivée ; avec un nombre pair, vers la tige relais. Corrigé tout de suite, ce faux pas ne coûte pas cher.
        [fastClicks] Déjà autant de coups que la solution entière, et le disque 3 n’a pas bougé. Les étoiles dépendent des coups, pas de la vitesse.
    }
pitfall-after = Après avoir joué { $moves }.
pitfall-wasted =
    { $wasted ->
        [one] Cela fait perdre { $wasted } coup.
        [many] Cela fait perdre { $wasted } de coups.
       *[other] Cela fait perdre { $wasted } coups.
    }

questions-title = Questions fréquentes
question-fewest = Combien de coups faut-il au minimum ?
answer-fewest = 2ⁿ − 1 pour n disques, avec les règles classiques.
question-strategy = Existe-t-il une stratégie qui marche toujours ?
answer-strategy = Oui. Pour déplacer une tour, on met tous ses disques sauf le plus grand sur la tige relais (ou tige intermédiaire), on déplace le plus grand, puis on ramène les autres par-dessus. On fait de même pour chaque tour plus petite.
question-no-recursion = Peut-on se passer de la récursivité ?
answer-no-recursion = Oui. Un coup sur deux, on déplace le plus petit disque, en tournant toujours dans le même sens : A, C, B si le nombre de disques est impair, et A, B, C s’il est pair. Entre-temps, on joue le seul autre coup permis. La leçon montre cette méthode et deux autres, qui donnent toutes les mêmes coups.
question-legend = La légende est-elle vraie ?
answer-legend = Non. Lucas l’a inventée pour accompagner son casse-tête.
question-teaching = Qu’apprend-on en informatique avec ce jeu ?
answer-teaching = La récursivité et son cas de base, la pile d’appels, le raisonnement par récurrence, la croissance exponentielle, et le fait qu’un programme très court peut avoir un temps d’exécution énorme.
question-moving = Comment déplacer un disque ?
answer-moving = Dans « Jouer », fais-le glisser vers une tige, ou touche sa tige puis une autre, ou tape les numéros des deux tiges.

about-app = Cette application
about-app-words = Voici Tours de Hanoï, version { $version }. C’est un logiciel libre, qui s’appuie sur le travail de nombreuses autres personnes.
about-licences = Licences
unfit-disk = Cette page ne fonctionne que depuis un site web. Pour jouer depuis un disque, ouvrir tower-of-hanoi.html, qui contient tout le jeu en un seul fichier.
unfit-old = Ce navigateur est trop ancien pour le jeu. Il faut Safari 15.4, Chrome 105, Firefox 121 ou plus récent.
unfit-wasm = Le jeu a besoin de WebAssembly, qui est désactivé dans ce navigateur. Le mode Isolement ou les réglages de l’établissement peuvent en être la cause.
