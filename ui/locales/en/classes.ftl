## Setting an assignment

set-heading = Set an assignment
set-about = You get one link to send. There are no accounts, and nothing leaves a device until its owner hands it in.
set-back = Back to your draft
set-title = Title
set-empty = Add up to 20 puzzles.
set-tower = Tower
set-chapter = Chapter puzzle
set-add =
    { $kind ->
       *[tower] Add tower
        [chapter] Add puzzle
        [code] Add code
        [editor] Add the editor's puzzle
    }
set-added = Added as puzzle { $number }.
set-raise = Move puzzle { $number } up
set-remove = Remove puzzle { $number }
set-condition =
    { $condition ->
       *[help] Help
        [par] Fewest moves
        [undo] Undo
        [retries] Tries
    }
set-allowed =
    { $condition ->
       *[help] Help allowed
        [par] Shown
        [undo] Undo allowed
        [retries] Many tries
    }
set-restricted =
    { $condition ->
       *[help] No help
        [par] Hidden
        [undo] No undo
        [retries] One try
    }
set-link = The link
set-qr = Show QR code
set-qr-name = QR code of the link
set-try = Try it
set-site = The web game's address
set-site-about = To make links and QR codes, say where the web game is. Without that, pupils can paste the text into the Code field of the app's Editor, in Puzzles.
set-site-save = Use this address
ready-title =
    { $name ->
       *[pattern] Find the pattern
        [planning] Planning task
    }
ready-about =
    { $name ->
       *[pattern] Solve 1 to 5 discs with the fewest moves hidden. Then predict 6 and 10 discs.
        [planning] Eight puzzles, each longer than the last. One try each, with no help and no undo.
    }
ready-play = Play it
ready-set = Set it for a class
works-heading = Work on this device
works-open = Open
works-open-name = Open the work of { $name }
works-delete-name = Delete the work of { $name }
works-undo-delete = Bring back deleted work

## Marking

mark-heading = Mark a class
mark-field = Hand-ins
mark-placeholder = Paste hand-ins here, even a whole chat or email.
mark-files = Or drop them here: up to { $megabytes } MB at a time.
mark-unopened = { $file } could not be opened.
mark-none = There is no hand-in in that. One begins with HANOI.
mark-added =
    { $added ->
        [one] Added { $added } hand-in.
       *[other] Added { $added } hand-ins.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } was here already.
       *[other] { $repeats } were here already.
    }
mark-rejected =
    { $rejected ->
        [one] { $rejected } could not be used.
       *[other] { $rejected } could not be used.
    }
# $which names a hand-in, by one of the three messages below.
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: damaged or cut short. Ask for it again.
        [impossible] { $which }: it could not have been played under its rules and conditions.
        [newer] { $which }: from a newer version of the game. Update the game to read it.
        [tooLong] { $which }: longer than any hand-in can be.
        [noRoom] { $which }: there is no room. Export and delete an old table first.
    }
mark-which = Hand-in { $number }
mark-which-named = Hand-in { $number }, from { $name }
mark-which-in-file = { $which }, in { $file }
mark-pupils =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
mark-export-events = Export events as CSV
mark-delete = Delete this table
mark-delete-pupil = Delete the row of { $name }
mark-deleted = Deleted. You can undo this.
mark-undo-delete = Undo delete
mark-restored = Restored.
mark-caption = Choose a heading to sort, or a result to replay and review it. A star is for the fewest moves, without help.
mark-column =
    { $column ->
       *[name] Name
        [thought] Mean time before the first move
        [undos] Undos
        [refused] Refused moves
        [delete] Delete
    }
mark-column-prediction = Prediction for a tower of { $discs }
mark-later = Later hand-in, the last of { $count }
mark-begun = Began { $date }
mark-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
mark-perfect = the fewest
mark-unfinished = Stopped at move { $moves }
mark-untried = Not tried
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } try
       *[other] { $time }, { $tries } tries
    }
mark-first-move = first move after { $time }
mark-undos =
    { $undos ->
        [one] { $undos } undo
       *[other] { $undos } undos
    }
mark-refused = { $refused } refused
mark-right = { $answer }, right
mark-wrong = { $answer }, not { $fewest }
mark-in-fewest = In the fewest moves
mark-share = { $count } of { $pupils }
mark-trouble-heading = Where the class went wrong
mark-trouble = { $puzzle }: { $pupils } of { $all } first went wrong at move { $number }, taking disc { $disc } from { $from } to { $to }.
