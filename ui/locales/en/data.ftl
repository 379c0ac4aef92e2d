data-title = Your data
data-about = Everything stays on this device. Export it to keep a copy, or to take it to another.
data-csv-limit = The CSV lists every move of your last 200 games. Older games are only in the full export.
data-errand =
    { $errand ->
       *[export] Export everything
        [exportCsv] Export games as CSV
        [import] Import
    }
data-clear = Clear records
data-restore = Restore cleared records
data-undo-import = Undo import

## What an import would change

import-title = Import this file?
import-games =
    { $games ->
        [one] It adds { $games } finished game to your records.
       *[other] It adds { $games } finished games to your records.
    }
import-new-bests =
    { $newBests ->
        [one] It adds { $newBests } best, with its stars, at a puzzle where you have none.
       *[other] It adds { $newBests } bests, with their stars, at puzzles where you have none.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] It replaces { $beatenBests } of your own bests with a better one.
       *[other] It replaces { $beatenBests } of your own bests with better ones.
    }
import-settings-taken = Its settings replace yours.
import-settings-left = Its settings are left out, because you have chosen your own.
import-play-taken = Its game in progress goes on your board.
import-play-left = Its game in progress is left out, because you have games of your own.
import-can-undo = You can undo this afterwards.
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
transfer-nothing-new = Every game and best in that file was here already.
transfer-took-settings = Its settings are now yours.
transfer-took-play = Its game in progress is waiting in Play.
transfer-failed = That file could not be used: { $reason }.
transfer-too-large = That file is over the limit of { $megabytes } MB.
transfer-foreign = That file is not a Tower of Hanoi export. Choose one made by “Export everything”.
transfer-broken = That export is cut short or damaged at line { $line }.
transfer-damaged-part = That export is damaged: something in its “{ $part }” part makes no sense.
transfer-damaged = That export is damaged: its version or its contents are missing.
transfer-newer = That export is from a newer version. Update the app to import it.
transfer-nothing-changed = Nothing was changed.

## News of the stored data

notices-name = About your saved data
notices-dismiss = Dismiss
notice =
    { $notice ->
        [recovered] A saved file was damaged, so it was set aside and its good copy opened.
        [salvaged] A saved file was damaged, so it was set aside and only what was readable opened.
       *[cannotSave] Progress is not being saved: the disk may be full or read-only. Still trying.
        [newerVersion] Progress is not being saved, because that would overwrite data from a newer version of this app. Update to open it.
        [openElsewhere] Progress here is not being saved, because the game is open in another window.
    }
