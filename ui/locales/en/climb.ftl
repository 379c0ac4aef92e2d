## An endless run of levels. A slip is a move that is on no shortest way.

climb-title = Climb
climb-invitation = How high can you get?
climb-best = Best: level { $bestLevel }
# The page finds the number by its digits.
climb-level = Level { $level }
climb-leave = Leave Climb
# These two are the lines beside a picture of the goal.
climb-make = Make this
climb-exactly =
    { $par ->
        [one] in exactly { $par } move
       *[other] in exactly { $par } moves
    }
climb-to-go =
    { $left ->
        [one] { $left } move to go.
       *[other] { $left } moves to go.
    }
climb-hearts =
    { $hearts ->
        [0] No hearts left.
        [one] { $hearts } heart left.
       *[other] { $hearts } hearts left.
    }
climb-stakes = Think first: a slip costs a heart.
climb-no-stakes = No hearts are at stake.
climb-new-rules = New rules!
# The reason for the slip follows each of these two.
climb-slip = That slip costs a heart, and is taken back.
climb-slip-free = That slip is taken back.

## The end of a run

climb-reached = You reached level { $level }
climb-new-best = A new best!
climb-new = New climb
climb-retries = Retry your slips
climb-retry = Level { $level }, move { $number }
climb-friend = The link gives a friend the same levels.
# A friend's link has set the player's own run aside.
climb-resume = Back to your climb at level { $level }
