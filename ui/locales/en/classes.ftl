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
set-qr-name = QR code of the link
set-try = Try it
set-site = The web game's address
set-site-about = If the game is on a website that pupils can reach, type its address to get a QR code.
set-site-save = Use this address
works-heading = Work on this device
works-open = Open
works-open-name = Open the work of { $name }
works-delete-name = Delete the work of { $name }
works-undo-delete = Bring back deleted work

## Marking

mark-field = Hand-ins
mark-placeholder = Paste hand-ins here, even a whole chat or email.
mark-files = Or drop them here, even in a zip: up to { $megabytes } MB at a time.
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
mark-caption = Choose a heading to sort, a name for details, or a result to replay it.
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
mark-share = { $count } of { $pupils }
mark-trouble-heading = Where the class went wrong
mark-trouble = { $puzzle }: { $pupils } of { $all } first went wrong at move { $number }, taking disc { $disc } from { $from } to { $to }.
teach-back = Back
teach-print = Print
teach-no-printer = This app cannot print on a phone or a tablet. Use the web game, or a computer.
ready-title =
    { $name ->
       *[pattern] Find the pattern
        [recursion] Write the recursion
        [planning] Planning task
    }
set-templates = Begin from a template
set-planning-about = The planning task has eight puzzles, each longer than the last, with one try each. It is not a clinical test.
set-exercises = Programming exercises
start-lesson = Start
start-class = Name of the class
start-class-about = Each class gets a table of its own. You may leave this blank.
start-scan = Scan this with your device's camera.
start-copied = Copied. Send it to your pupils.
start-other-ways = Other ways
start-no-address = This copy of the game has no address that pupils' devices can reach, so there is no link or QR code. These ways work:
ways-here = On this device
ways-here-about = Pupils take turns here. It is also the way to try it yourself.
ways-here-open = Open it here
ways-app = In the installed app
ways-app-about = Pupils paste a code into the Code field of the Editor, in Puzzles.
ways-site = On a website
ways-site-local = That address leads only to this device.
classes-heading = Classes
classes-none = Each class that you start will be here, with its results.
classes-handed-in = { $pupils } handed in
classes-handed-in-of = { $pupils } of { $all } handed in
class-pass-on = Give it to pupils
mark-barren = { $file } has no hand-in in it.
mark-no-room = { $file } was not read, since only { $megabytes } MB are taken at a time.
mark-mixed = Some are in the tables of other classes.
mark-judging = Running the programs. Still to go: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Passed
        [failed] Not passed
        [waiting] Waiting
    }
mark-stopped = ({ $moves })
mark-is-right = right
mark-best = As well as can be
mark-key = A star is for the fewest moves, a bulb for help, and brackets for a puzzle that was not finished.
mark-rename = Correct the name
mark-open-program = Watch it run
mark-predicted =
    { $right ->
       *[true] Predicted { $answer } for a tower of { $discs }, which is right.
        [false] Predicted { $answer } for a tower of { $discs }, not { $fewest }.
    }
words-heading = In their own words
words-about = Discuss shows these with no names. Hide any that the class should not see.
words-hide = Hide
words-hide-of = Hide the words of { $name }
ways-file = As a file
ways-file-about = Put it on a shared drive or a USB stick. On a computer it opens with a double click, and needs no network.
ways-file-save = Save as a file for pupils
ways-lms = On a learning platform
ways-lms-about = A SCORM 1.2 package, which puts scores in the grade book. A puzzle solved in the fewest moves without help, or an exercise passed, earns full marks. Any other solve by the pupil earns half.
ways-lms-save = Save for an LMS
ways-offline = it needs a connection to this site
ways-no-python = its exercises need Python, and this copy of the game has none
