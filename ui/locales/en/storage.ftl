data-title = Your data
data-about = Your games are saved on this device, and may be in its backups. Export them to keep a copy, or to take them to another device.
data-at-risk = This browser may delete your games if space runs short, or after a week without a visit. Export them to be safe.
data-install = Install to keep them
# An installed game starts with none of Safari's data. Use the names in Safari's own menus.
data-install-by-hand = Or install the game: choose Share, then Add to Home Screen or Add to Dock. Then import your games there.
data-csv-limit = The CSV is for a spreadsheet. It has every move of your last 200 games. For older games, export everything.
data-export = Export everything
data-export-games = Export games as CSV
data-import = Import
data-clear = Clear records
data-restore = Restore cleared records
data-undo-import = Undo import
data-erase = Erase

## Exporting, where the device holds pupils' work

export-about = This device holds pupils' work or hand-ins. If you include them, the file will hold pupils' names.
export-without = Without pupils' work
export-with = With pupils' work

## Erasing. Its verb must not be mistaken for “clear” or “delete”, which can be undone.

erase-title = Erase from this device?
erase-warning = This cannot be undone. What you erase is gone for good.
erase-legend = What to erase
erase-what =
    { $what ->
       *[everything] Everything
        [pupils] Only pupils' work and hand-ins
        [discarded] Only what was cleared or deleted
    }
erase-about = Damaged files that the game put aside go too. Your settings stay, and so do files that you have exported.
erase-cancel = Cancel

## What an import would change

import-title = Import this file?
import-games =
    { $games ->
        [one] It adds { $games } finished game to your records.
       *[other] It adds { $games } finished games to your records.
    }
import-new-bests =
    { $newBests ->
        [one] It adds { $newBests } best, with its stars, for a new puzzle.
       *[other] It adds { $newBests } bests, with their stars, for new puzzles.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] It replaces { $beatenBests } of your own bests with a better one.
       *[other] It replaces { $beatenBests } of your own bests with better ones.
    }
import-hand-ins =
    { $handIns ->
        [one] It adds { $handIns } hand-in, with a pupil's name.
       *[other] It adds { $handIns } hand-ins, with pupils' names.
    }
import-works =
    { $works ->
        [one] It adds or updates { $works } piece of a pupil's own work, with their name.
       *[other] It adds or updates { $works } pieces of pupils' own work, with their names.
    }
import-no-room =
    { $noRoom ->
        [one] There is no room for { $noRoom } hand-in or piece of work, so it is left out.
       *[other] There is no room for { $noRoom } hand-ins or pieces of work, so they are left out.
    }
import-settings-taken = Its settings replace yours.
import-settings-left = You keep your own settings.
import-play-taken = Its unfinished game goes on your board.
import-play-left = Its unfinished game is left out, so that you keep your own.
import-course-taken = You go on with the course from where it had got to.
import-course-left = You keep your own place in the course.
import-best-level = Your best in Climb rises to level { $bestLevel }.
import-climb-taken = You go on with its climb.
import-climb-left = Its climb is left out, so that you keep your own.
import-programs-taken = Its workshop programs and passes are added to yours.
import-programs-left = Where you have begun the same exercise, you keep your own program.
import-editor-taken = Its puzzle goes into the editor.
import-editor-left = Its puzzle for the editor is left out, so that you keep your own.
import-draft-taken = Its draft of an assignment becomes yours.
import-draft-left = Its draft of an assignment is left out, so that you keep your own.
import-can-undo = You can undo this if you change your mind.
import-accept = Import
import-cancel = Cancel

## How an export or an import went

transfer-exported = Exported.
transfer-imported =
    Imported { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $bests ->
        [one] { $bests } new best.
       *[other] { $bests } new bests.
    }
transfer-imported-class =
    { $handIns ->
        [one] Imported { $handIns } hand-in.
       *[other] Imported { $handIns } hand-ins.
    }
transfer-imported-works =
    { $works ->
        [one] Imported { $works } piece of a pupil's own work.
       *[other] Imported { $works } pieces of pupils' own work.
    }
transfer-nothing-new = You already have every game and best in that file.
transfer-took-settings = Its settings are now yours.
transfer-took-play = Its unfinished game is waiting in Play.
transfer-took-editor = Its puzzle is now in the editor.
transfer-took-draft = Its draft of an assignment is now yours.
transfer-sheet-too-large = That file would be over { $megabytes } MB, so it was not made. “Export CSV” gives a much smaller sheet, with each pupil's results.
transfer-table-gone = That table has been deleted in another window, so no file was made.
transfer-failed = That file could not be used: { $reason }.
transfer-too-large = That file is too big. The most is { $megabytes } MB.
transfer-foreign = That file is not a Tower of Hanoi export. Choose one made by “Export everything”.
transfer-broken = That file is cut short or damaged at line { $line }.
transfer-damaged-part = That file is damaged, in the part called “{ $part }”.
transfer-damaged = That file is damaged: some of it is missing.
transfer-newer = That file is from a newer version of the game. Update the game, then try again.
transfer-nothing-changed = Nothing was changed.

## News of the stored data

notices-name = About your saved data
notices-dismiss = Dismiss
notice =
    { $notice ->
        [recovered] A saved file was damaged, but there was a good copy. You can play on.
        [salvaged] A saved file was damaged. The game rescued what it could, and put the file aside.
       *[cannotSave] Your games are not being saved. This device may be full, or its storage locked. The game will keep trying.
        [newerVersion] Your games are not being saved, to protect the ones from a newer version. Update the game to open them.
        [openElsewhere] Games here are not being saved, because the game is open in another window too.
    }

## What has just happened

event-records-cleared = Records cleared.
event-records-restored = Records restored.
event-import-undone = Import undone. What you have played yourself is still here.
event-erased = Erased.
import-register = The file's classes, class lists and corrected names join yours.
notice-language = The language that was asked for could not be loaded. Check the connection, and reload.
