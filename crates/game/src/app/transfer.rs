//! What the page is told of an export or an import.

use serde::Serialize;
use specta::Type;

/// What an import would change, or has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ImportPlan {
    /// Finished games that are not here yet.
    pub games: u32,
    /// Bests at puzzles that have none here, and bests that would replace the player's own.
    pub new_bests: u32,
    pub beaten_bests: u32,
    /// New hand-ins for the tables, and pupils' own work that is new or has gone further.
    pub hand_ins: u32,
    pub works: u32,
    /// How many more of those two the device has no room for.
    pub no_room: u32,
    pub settings: Adoption,
    /// The file's unfinished games.
    pub play: Adoption,
    pub course: Adoption,
    /// The file's best level in Climb if it beats the player's own, or else 0; and its run.
    pub best_level: u32,
    pub climb: Adoption,
    /// The workshop's programs and passes, and whether any is left out for the player's own.
    pub workshop: Adoption,
    pub keeps_programs: bool,
    /// Whether there are classes, lists or corrected names that this device has not.
    pub register: bool,
    /// The editor's puzzle, and the assignment that is being set.
    pub editor: Adoption,
    pub draft: Adoption,
}

/// What becomes of a part of a file that cannot be merged with the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Adoption {
    /// The file has none, or the same.
    Nothing,
    Taken,
    /// The player has their own, which stays.
    LeftOut,
}

/// How an export or an import ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Transfer {
    Exported,
    /// The file would have been larger than this, and was not begun.
    TooLarge {
        megabytes: u32,
    },
    /// Another window has deleted the table.
    Gone,
    Imported {
        plan: ImportPlan,
    },
    Refused {
        why: ImportError,
    },
    /// The system could not read or write the file, and gave this reason.
    Failed {
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ImportError {
    TooLarge {
        megabytes: u32,
    },
    /// It is not an export of this app.
    Foreign,
    /// It stops being JSON on this line.
    Broken {
        line: u32,
    },
    /// It is JSON, but something in it makes no sense: first in the part of this name, unless the
    /// fault is in what is missing.
    Damaged {
        part: Option<String>,
    },
    Newer,
}
