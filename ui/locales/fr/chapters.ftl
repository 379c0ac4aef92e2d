chapter-idea =
    { $chapter ->
       *[gather] Il y a des disques partout ! Trouve le plus grand qui n’est pas encore à sa place, et libère-lui la voie.
        [scatter] Ici, l’arrivée n’est pas une tour. Place d’abord le plus grand disque, puis fais comme s’il faisait partie du sol.
        [rearrange] Passe d’une figure à une autre. Empile les petits disques là où ils ne gênent pas le grand, puis répartis-les.
        [detour] Le premier plan qui vient à l’esprit est trop long. Essaie de déplacer deux fois le plus grand disque !
        [adjacent] Les disques ne sautent que sur la tige voisine : il n’y a donc qu’une route. Dans quel sens vas-tu la prendre ?
        [cyclic] Les disques font la ronde : A, B, C, puis encore A. Un pas en avant coûte un coup, mais un pas en arrière en coûte deux.
        [anticyclic] La ronde change de sens : A, C, B, puis encore A. Si tu vas trop loin, il faudra refaire un tour.
        [forbidden] Certaines routes sont barrées. Lis les panneaux sous les tiges, et trouve un chemin pour chaque disque.
        [reve] Avec deux tiges relais, les petits disques peuvent attendre en deux piles. Combien en mettras-tu dans chacune ?
    }
