climb-title = Ascension
climb-invitation = Jusqu’où iras-tu ?
climb-best = Record : niveau { $bestLevel }
climb-level = Niveau { $level }
climb-leave = Quitter l’ascension
climb-make = Reproduis ceci
climb-exactly =
    { $par ->
        [one] en { $par } coup exactement
        [many] en { $par } de coups exactement
       *[other] en { $par } coups exactement
    }
climb-to-go =
    { $left ->
        [one] Encore { $left } coup.
        [many] Encore { $left } de coups.
       *[other] Encore { $left } coups.
    }
climb-hearts =
    { $hearts ->
        [0] Il ne reste aucun cœur.
        [one] Il reste { $hearts } cœur.
        [many] Il reste { $hearts } de cœurs.
       *[other] Il reste { $hearts } cœurs.
    }
climb-stakes = Réfléchis bien : un faux pas coûte un cœur.
climb-no-stakes = Aucun cœur n’est en jeu.
climb-new-rules = Nouvelles règles !
climb-slip = Ce faux pas coûte un cœur et il est annulé.
climb-slip-free = Ce faux pas est annulé.
climb-reached = Tu as atteint le niveau { $level }
climb-new-best = Nouveau record !
climb-new = Nouvelle ascension
climb-retries = Reprends tes faux pas
climb-retry = Niveau { $level }, coup { $number }
climb-friend = Le lien donne les mêmes niveaux à tes amis.
climb-resume = Reprendre ton ascension au niveau { $level }
