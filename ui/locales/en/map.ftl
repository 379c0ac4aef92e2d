map-name = A map of every position, in the shape of the Sierpiński triangle
map-none = The map is drawn for three pegs and up to 7 discs.
map-corner = All on { $peg }
map-about = Each of the { $positions } positions is a point, and each move a line.
map-way = The dashed path is the shortest.
map-way-hidden = The shortest path appears when you finish, or take a hint.
map-here =
    { $onShortest ->
        [true] You are on it.
       *[false] You are off it.
    }
map-strays =
    { $strays ->
        [one] Your path has { $strays } step off it.
       *[other] Your path has { $strays } steps off it.
    }
