learn-pages = Page
learn-page =
    { $page ->
        [course] Parcours
       *[lesson] Leçon
        [workshop] Atelier
        [temple] Temple
        [about] À propos
    }

lesson-discs = Disques
lesson-move = Coup
lesson-calls = Appels faits
lesson-total = sur { $total }
lesson-to-start = Aller au début
lesson-to-end = Aller à la fin
lesson-run = Lancer
lesson-scrubber = Avancement dans la solution
lesson-place = Coup { $made } sur { $total }
lesson-go-to = Aller au coup
lesson-skip-call = Passer cet appel
lesson-step-by = Pas à pas
lesson-stride =
    { $stride ->
       *[move] Par coup
        [call] Par appel
        [line] Par ligne
    }
lesson-options = Plus d’options
lesson-present = Présenter
lesson-leave-present = Quitter la présentation
lesson-blank = L’écran est noir. N’importe quelle touche fait revenir la leçon.
lesson-panels = Afficher
lesson-panel =
    { $panel ->
       *[method] Méthode
        [code] Code
        [stack] Pile
        [tree] Arbre
        [map] Carte
    }
lesson-stacks = Les disques de chaque tige
lesson-methods = Méthode
lesson-method =
    { $method ->
       *[recursive] Récursive
        [parity] Parité
        [pairs] Paires
        [binary] Binaire
    }
lesson-only-recursive = Les méthodes « Parité », « Paires » et « Binaire » demandent les règles classiques.
lesson-no-method = Les méthodes transportent une tour entière, sur trois tiges ou dans la variante « Quatre tiges ». Aucune ne convient à ce défi.

predict = Prédire
predict-name = Prédire le prochain coup
predict-how = À ton avis, quel est le prochain coup ? Joue-le sur le plateau.
predict-score =
    { $right ->
        [one] { $right } juste sur { $tried }
        [many] { $right } de justes sur { $tried }
       *[other] { $right } justes sur { $tried }
    }
predict-next = prochain coup
predict-parity =
    { $smallest ->
        [true] Le prochain coup est impair.
       *[false] Le prochain coup est pair.
    }
predict-pairs = Le prochain coup se joue entre { $pair }.

lesson-started =
    { $total ->
        [one] { $game } : { $total } coup.
        [many] { $game } : { $total } de coups.
       *[other] { $game } : { $total } coups.
    }
lesson-back = Retour au coup { $made }.
lesson-playing = Lecture en cours.
lesson-paused = En pause.
lesson-guess-right = Oui, c’est bien le coup de la méthode.
lesson-guess-wrong = La méthode ne déplace pas le disque { $disc } vers { $to }.
lesson-last-move = C’est le dernier coup.
lesson-over =
    { $touch ->
        [true] C’était le dernier coup.
       *[false] C’était le dernier coup. La touche N permet de recommencer.
    }

# These are always direct objects. "Aucun disque" would need a "ne" in the sentence around it.
why-discs =
    { $count ->
        [0] zéro disque
        [1] le disque { $top }
        [2] les disques { $top } et { $base }
       *[other] les disques { $top } à { $base }
    }
why-first-call = L’appel initial doit transporter { $discs } de { $from } vers { $to }.
why-new-call = Pour transporter { $callerDiscs } de { $callerFrom } vers { $callerTo }, un nouvel appel transporte { $discs } de { $from } vers { $to }.
why-test =
    { $isBase ->
        [true] Le nombre de disques est { $count }. C’est le cas de base : l’appel n’en lance donc aucun autre.
       *[false] Le nombre de disques est { $count }. Ce n’est pas le cas de base : l’appel se poursuit donc.
    }
why-test-allowed = L’appel teste si un disque peut aller directement de { $from } vers { $to }.
why-calling = L’appel qui transporte { $discs } a besoin ici d’un nouvel appel, dont il attendra la fin.
why-return = L’appel a transporté { $discs } de { $from } vers { $to }. Il rend la main à la ligne { $line } de l’appel qui l’a lancé.
why-empty-return = N’ayant rien à transporter, l’appel rend aussitôt la main à la ligne { $line } de l’appel qui l’a lancé.
why-last-return = L’appel initial a transporté { $discs } de { $from } vers { $to }, et rend la main. Le programme est terminé.
why-unhindered = Rien ne gêne, donc le disque { $disc } va de { $from } vers { $to }.
why-cross =
    { $stage ->
       *[none] Après avoir écarté { $rest }, on déplace le disque { $disc } de { $from } vers { $to }.
        [park] On gare { $part } sur { $partTo } : après avoir écarté { $rest }, on déplace le disque { $disc } de { $from } vers { $to }.
        [carry] On transporte { $part } vers { $partTo } avec trois tiges : après avoir écarté { $rest }, on déplace le disque { $disc } de { $from } vers { $to }.
        [fetch] On ramène { $part } depuis { $partFrom } : après avoir écarté { $rest }, on déplace le disque { $disc } de { $from } vers { $to }.
    }
why-lone =
    { $stage ->
       *[none] Une tour d’un seul disque ne demande aucun autre appel, donc le disque { $disc } va de { $from } vers { $to }.
        [park] On gare { $part } sur { $partTo } : une tour d’un seul disque ne demande aucun autre appel, donc le disque { $disc } va de { $from } vers { $to }.
        [carry] On transporte { $part } vers { $partTo } avec trois tiges : une tour d’un seul disque ne demande aucun autre appel, donc le disque { $disc } va de { $from } vers { $to }.
        [fetch] On ramène { $part } depuis { $partFrom } : une tour d’un seul disque ne demande aucun autre appel, donc le disque { $disc } va de { $from } vers { $to }.
    }
why-halfway = Le coup de { $from } vers { $goal } est interdit, donc le disque { $disc } va d’abord de { $from } vers { $to }.
why-onward = La voie est libre, donc le disque { $disc } va de { $from } vers { $to } pour finir son trajet commencé en { $start }.
why-parity-start =
    { $odd ->
        [true] Le nombre de disques est impair, donc le disque 1 tournera dans l’ordre { $first }, { $second }, { $third }, { $first }.
       *[false] Le nombre de disques est pair, donc le disque 1 tournera dans l’ordre { $first }, { $second }, { $third }, { $first }.
    }
why-parity-odd-move = Aux coups impairs, le disque 1 tourne d’un cran : il va donc de { $from } vers { $to }.
why-parity-even-move = Aux coups pairs, le disque 1 se repose, et il ne reste qu’un coup possible : le disque { $disc } va de { $from } vers { $to }.
why-pairs-start = Les paires de tiges jouent à tour de rôle, en commençant par { $pair }.
why-pairs = C’est au tour des tiges { $pair }, entre lesquelles un seul coup est permis : le disque { $disc } va de { $from } vers { $to }.
why-binary-start = On compte les coups en binaire : le 1 le plus à droite désigne le disque à déplacer.
why-binary = En binaire, { $made } a son 1 le plus à droite au bit { $disc }, celui qui change en code de Gray : le disque { $disc } va de { $from } vers { $to }.
why-search-start = Aucune méthode ne convient à ce défi : le solveur a donc cherché un plus court chemin.
why-search = Le solveur montre qu’il reste un coup de moins à jouer si le disque { $disc } va de { $from } vers { $to }.

code-title = Code
code-language = Langage
code-language-option =
    { $language ->
       *[pseudocode] Pseudo-code
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Cas de base
code-base-option = Arrêt à n = { $discs }
code-copy = Copier
code-copied = Programme complet copié.
code-classic =
    tour(n, dép, arr, via) :
      si n = { $base } :
        déplacer 1 de dép → arr
        retourner
      tour(n−1, dép, via, arr)
      déplacer n de dép → arr
      tour(n−1, via, arr, dép)
code-restricted =
    tour(n, dép, arr, via) :
      si dép → arr est permis :
        reste(dép, via)
        déplacer n de dép → arr
        reste(via, arr)
      sinon :
        reste(dép, arr)
        déplacer n de dép → via
        reste(arr, dép)
        déplacer n de via → arr
        reste(dép, arr)
      retourner
    reste(a, b) :
      si n > 1 : tour(n−1, a, b)
code-frame-stewart =
    quatre(disques, dép, arr) :
      si un seul : déplacer ; fin
      les séparer : haut et bas
      quatre(haut, dép, relais)
      trois(bas, dép, arr)
      quatre(haut, relais, arr)
    trois(disques, dép, arr) :
      si un seul : déplacer ; fin
      trois(petits, dép, via)
      déplacer le grand : dép → arr
      trois(petits, via, arr)
code-keywords = sinon, si, retourner, fin
code-current-line = (ligne en cours)
stack-title = Pile d’appels
stack-call-tower = tour({ $base }, { $from }, { $to }, { $via })
stack-call-three = trois({ $discs }, { $from }, { $to })
stack-call-four = quatre({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] Aucun disque de { $from } vers { $to } :
        [1] Disque { $top } de { $from } vers { $to } :
        [2] Disques { $top } et { $base } de { $from } vers { $to } :
       *[other] Disques { $top } à { $base } de { $from } vers { $to } :
    }
stack-state =
    { $state ->
       *[waiting] reprendra après la ligne { $line }
        [running] en cours
        [returning] rend la main
    }
tree-title = Arbre des appels
tree-state =
    { $state ->
       *[finished] terminé
        [running] en cours
        [waiting] en attente
    }
tree-name =
    { $finished ->
        [one] Appels dessinés, à partir de celui qui déplace le disque { $disc } : { $finished } terminé, { $running } en cours, { $waiting } en attente.
        [many] Appels dessinés, à partir de celui qui déplace le disque { $disc } : { $finished } de terminés, { $running } en cours, { $waiting } en attente.
       *[other] Appels dessinés, à partir de celui qui déplace le disque { $disc } : { $finished } terminés, { $running } en cours, { $waiting } en attente.
    }

parity-circuit = Le disque 1 tourne dans l’ordre { $first }, { $second }, { $third }, { $first }.
parity-odd-moves =
    { $odd ->
        [true] Coups impairs : le disque 1 tourne d’un cran dans le sens { $first } → { $second } → { $third } → { $first }, car le nombre de disques est impair.
       *[false] Coups impairs : le disque 1 tourne d’un cran dans le sens { $first } → { $second } → { $third } → { $first }, car le nombre de disques est pair.
    }
parity-even-moves = Coups pairs : jouer le seul coup permis qui ne touche pas au disque 1.
parity-otherwise =
    { $odd ->
        [true] Avec un nombre pair de disques, il tournerait dans l’autre sens.
       *[false] Avec un nombre impair de disques, il tournerait dans l’autre sens.
    }
pairs-rule =
    Prendre les paires dans cet ordre, en boucle, et jouer dans chacune le seul coup permis. { $odd ->
        [true] Avec un nombre pair de disques, on échange les deux premières.
       *[false] Avec un nombre impair de disques, on échange les deux premières.
    }
binary-rule = Chaque bit représente un disque, le disque 1 étant à droite. Dans le numéro du coup, le 1 le plus à droite désigne le disque à déplacer. En code de Gray, c’est le seul bit qui change.
binary-pegs = Les tiges
binary-peg-rule = Prendre la valeur du 1 le plus à droite. D’une part, la soustraire du numéro du coup ; d’autre part, l’y ajouter. Diviser chaque résultat par 3. Le reste 0 désigne { $first }, le reste 1 désigne { $second } et le reste 2 désigne { $third }.
binary-from = { $made } − { $bit } = { $sum }, reste { $remainder } : depuis { $peg }
binary-to = { $made } + { $bit } = { $sum }, reste { $remainder } : vers { $peg }
binary-next = Numéro du prochain coup, en binaire
binary-row =
    { $row ->
       *[binary] Numéro du coup, en binaire
        [grayBefore] Code de Gray du coup précédent
        [gray] Code de Gray de ce coup
    }
binary-marked = { $bits } ; le bit { $disc } en partant de la droite est marqué
