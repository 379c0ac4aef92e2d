map-name = A map of every position, in the shape of the Sierpiński triangle
map-none = The map is drawn for three pegs and up to 7 discs.
map-corner = All on { $peg }
map-about = Each of the { $positions } positions is a point, and each move a line.
map-arrows = An arrow is a move that goes one way only.
map-way = Each shortest way is dashed.
map-way-hidden = The shortest path appears when you finish, or take a hint.
map-here =
    { $onShortest ->
        [true] You are on a shortest way.
       *[false] You are not on a shortest way.
    }
map-strays =
    { $strays ->
        [one] Your path has { $strays } step off the dashes.
       *[other] Your path has { $strays } steps off the dashes.
    }

history-map = Map
