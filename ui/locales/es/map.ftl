map-name = Un mapa de todas las posiciones, con la forma del triángulo de Sierpiński
map-none = El mapa se dibuja para tres postes y hasta 7 discos.
map-corner = Todos en { $peg }
map-about = Cada una de las { $positions } posiciones es un punto, y cada movimiento, una línea.
map-arrows = Una flecha es un movimiento de un solo sentido.
map-way = Los caminos más cortos se marcan con línea discontinua.
map-way-hidden = El camino más corto aparece cuando terminas o pides una pista.
map-here =
    { $onShortest ->
        [true] Vas por uno de los caminos más cortos.
       *[false] No vas por ninguno de los caminos más cortos.
    }
map-strays =
    { $strays ->
        [one] Tu recorrido tiene { $strays } paso fuera de la línea discontinua.
        [many] Tu recorrido tiene { $strays } de pasos fuera de la línea discontinua.
       *[other] Tu recorrido tiene { $strays } pasos fuera de la línea discontinua.
    }

history-map = Mapa
