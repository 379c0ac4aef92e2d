map-name = Une carte de toutes les positions, en forme de triangle de Sierpiński
map-none = La carte n’est dessinée que pour trois tiges et 7 disques au plus.
map-corner = Tous sur { $peg }
map-about = Chacune des { $positions } positions est un point, et chaque coup est un trait.
map-arrows = Une flèche est un coup à sens unique.
map-way = Les plus courts chemins sont en pointillé.
map-way-hidden = Le plus court chemin apparaît quand tu termines, ou quand tu demandes un indice.
map-here =
    { $onShortest ->
        [true] Tu es sur l’un des plus courts chemins.
       *[false] Tu n’es sur aucun des plus courts chemins.
    }
map-strays =
    { $strays ->
        [one] Ton chemin compte { $strays } pas hors des pointillés.
        [many] Ton chemin compte { $strays } de pas hors des pointillés.
       *[other] Ton chemin compte { $strays } pas hors des pointillés.
    }

history-map = Carte
