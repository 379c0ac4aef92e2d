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
