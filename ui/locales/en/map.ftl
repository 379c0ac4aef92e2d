map-name = A map of every position, in the shape of the Sierpiński triangle
map-none = The map is drawn for three pegs and up to 7 discs.
map-corner = All on { $peg }
map-about = Each of the { $positions } positions is a point, and each move a line. The dashed path is the shortest.
map-here =
    { $onShortest ->
        [true] The present position is on it.
       *[false] The present position is off it.
    }
map-strays =
    { $strays ->
        [one] Your path has { $strays } step off it.
       *[other] Your path has { $strays } steps off it.
    }
