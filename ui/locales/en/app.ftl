# This language's name for itself, as the list in Settings shows it.
language-name = English
app-title = Tower of Hanoi
# Under the icon on a home screen, where there is room for about 12 letters.
app-short-title = Hanoi
app-description = Play, learn and teach the Tower of Hanoi.
app-loading = Loading the game…
app-views = Views
app-view =
    { $name ->
       *[play] Play
        [learn] Learn
        [puzzles] Puzzles
        [records] Records
    }
app-tools = Options
app-mute = Mute
app-close = Close
app-thinking = Thinking…

## When a view, a dialog or the map cannot be fetched

not-loaded-title = Not loaded
not-loaded = This part of the game could not be loaded. Check the connection and try again, or else reload.
not-loaded-retry = Try again

## Used all over the app

# A name or a label that stands among sentences.
label-as-sentence = { $label }.
# What stands between the items of a list that has no “and”.
list-separator = { ", " }
seconds-short = { $seconds }s
difficulty =
    { $difficulty ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
    }
stars-earned = { $stars } of 3 stars
disc-count =
    { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }
discs-and-par =
    { $discs ->
        [one] { $discs } disc, fewest { $par }
       *[other] { $discs } discs, fewest { $par }
    }
# In words, which a screen reader will not mistake for a time of day.
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } minute{ " " }
       *[other] { $minutes } minutes{ " " }
    }{ $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }

## When there is no game to play

failure-to-start = The game could not start. Check the connection and reload, or try a newer browser.
failure-in-frame = Inside another page it may not be allowed to run. Open it on its own.
failure-in-play = The game has stopped unexpectedly. Reload to go on from what was last saved.
failure-reload = Reload
failure-open = Open the game
