chapter-idea =
    { $chapter ->
       *[gather] The discs are all over the place. Find the biggest one that is not home yet, and clear its way.
        [scatter] This goal is not a tower. Get the biggest disc home first, then pretend it is part of the floor.
        [rearrange] Turn one pattern into another. Pile the small discs out of the big one's way, then spread them out.
        [detour] The plan you think of first is too long. Try moving the largest disc twice!
        [adjacent] Discs can only hop next door, so there is just one road. Which way will you walk?
        [cyclic] Discs go round: A to B to C to A. A step forward is one move, but a step back takes two.
        [anticyclic] Now the circle turns the other way: A to C to B to A. Go too far, and you must go round again.
        [forbidden] Some roads are closed. Read the signs under the pegs, and find each disc a way round.
        [reve] With two spare pegs, the small discs can wait in two piles. How many will you put in each?
    }
