discuss-title = Discuss
discuss-parts = Parts of the discussion
discuss-part =
    { $part ->
       *[counts] Our counts
        [game] A best game
        [rules] Our rules
        [predictions] Our predictions
        [passes] Our programs
        [mistakes] Our mistakes
        [answer] The answer
    }
discuss-slide = { $title } (slide { $number } of { $count })
discuss-previous = Previous
discuss-next = Next
discuss-counts = How few moves did we need?
discuss-our-best = Our best
discuss-count =
    { $pupils ->
        [one] { $pupils } pupil took { $moves }
       *[other] { $pupils } pupils took { $moves }
    }
discuss-game = One of our best games: { $puzzle }
discuss-move-number = Number
discuss-move = Move
discuss-rules = Which of our rules fit the counts?
discuss-hide = Hide this rule
discuss-predictions = How many moves did we predict?
discuss-other-answers = Others
discuss-pupils = Pupils
discuss-found-by = Found by
discuss-passes = How many of our programs passed?
discuss-mistake = { $exercise }: what goes wrong here?
discuss-made-by = Programs with this mistake: { $count }
