daily-streak =
    { $streak ->
        [0] Pas de série
        [one] { $streak } jour de suite
        [many] { $streak } de jours de suite
       *[other] { $streak } jours de suite
    }
daily-week =
    { $count ->
        [0] Aucun défi résolu ces sept derniers jours
        [7] Défi résolu chacun des sept derniers jours
       *[other] Ces sept derniers jours, défi résolu { $days }
    }
daily-share = Partager
daily-copied = Copié
daily-copied-aloud = Ton résultat est copié. Colle-le dans un message pour le partager.
daily-by-hand = Copie ce texte pour le partager

daily-shared-title = Tours de Hanoï, défi du { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } coup en { $time } (minimum : { $par })
        [many] { $stars } { $moves } de coups en { $time } (minimum : { $par })
       *[other] { $stars } { $moves } coups en { $time } (minimum : { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } coup, avec aide (minimum : { $par })
        [many] { $moves } de coups, avec aide (minimum : { $par })
       *[other] { $moves } coups, avec aide (minimum : { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } jour de suite
        [many] { $marks } { $streak } de jours de suite
       *[other] { $marks } { $streak } jours de suite
    }
