chapter-idea =
    { $chapter ->
       *[gather] The discs start scattered. Find the largest that is not on the goal peg, and clear the way for that one.
        [scatter] The goal is no tower. Still place the largest disc first; once it is home, think of it as part of the base.
        [rearrange] From one pattern to another: gather the small discs out of the largest one's way, then scatter them.
        [detour] The obvious plan is too long. Here it is quicker to move the largest disc twice than to shift all that is in its way.
        [adjacent] Discs go only to the next peg, so all positions lie along a single road. The puzzle is which way to walk.
        [cyclic] Discs go A to B to C to A. One peg forward is one move, and one peg back is two: plan for the long way round.
        [anticyclic] The circle is reversed: A to C to B to A. What was near is now far, and a disc sent too far must go all the way round.
        [forbidden] Some moves are closed. Read the signs under the pegs, and find each disc's way round before you clear it.
        [reve] With two spare pegs, the small discs can wait in two piles. Choosing the split is what saves moves.
    }
