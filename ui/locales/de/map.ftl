map-name = Eine Karte aller Stellungen in Form des Sierpiński-Dreiecks
map-none = Die Karte gibt es für drei Stäbe und bis zu 7 Scheiben.
map-corner = Alle auf { $peg }
map-about = Jede der { $positions } Stellungen ist ein Punkt, jeder Zug eine Linie.
map-arrows = Ein Pfeil ist ein Zug, der nur in eine Richtung geht.
map-way = Jeder kürzeste Weg ist gestrichelt.
map-way-hidden = Der kürzeste Weg erscheint, wenn du fertig bist oder dir einen Tipp holst.
map-here =
    { $onShortest ->
        [true] Du bist auf einem kürzesten Weg.
       *[false] Du bist auf keinem kürzesten Weg.
    }
map-strays =
    { $strays ->
        [one] Dein Weg hat { $strays } Schritt abseits der gestrichelten Linie.
       *[other] Dein Weg hat { $strays } Schritte abseits der gestrichelten Linie.
    }

history-map = Karte
