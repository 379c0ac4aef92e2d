//! What passes between the page and the teacher's side. A long count is a decimal string.

use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::draft::{DraftEdit, ReadyMade};
use crate::assignment::{Brief, Defect, Prediction};

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassesIntent {
    /// Keeps each hand-in that is in some texts, which are named if they are files.
    Collect {
        texts: Vec<(String, String)>,
    },
    /// Sets the assignment with this link for a class, whose name may be blank.
    Start {
        link: String,
        class: String,
    },
    /// The names of the pupils who are to do it, as they were pasted.
    List {
        link: String,
        list: String,
    },
    /// These two are about the pupil whose hand-ins have these ids.
    Rename {
        ids: Vec<String>,
        name: String,
    },
    /// Keeps their words out of the discussion.
    Hide {
        ids: Vec<String>,
        is_hidden: bool,
    },
    /// Of hand-ins, and of a whole class too.
    Delete {
        ids: Vec<String>,
    },
    UndoDelete,
    /// The web build's address, for the installed app to make links with.
    Site {
        address: String,
    },
    Draft {
        edit: DraftEdit,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ClassesEvent {
    Collected {
        collection: Collection,
    },
    /// The class with this id has been set its assignment.
    Opened {
        id: String,
    },
    /// The draft has a new puzzle, with this number from 1.
    Added {
        number: u8,
    },
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ClassesQuery {
    /// The one that last had a hand-in comes first, and those that have none come last.
    Tables,
    /// Of the assignment with this id.
    Table {
        id: String,
    },
    ReadyMade {
        name: ReadyMade,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassesAnswer {
    Tables { tables: Vec<TableSummary>, can_undo_delete: bool },
    ReadyMade { brief: Option<Brief> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TableAnswer {
    Table { table: Option<ClassTable> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TableSummary {
    pub brief: Brief,
    pub pupils: u32,
    /// When it was started, or the latest pupil began.
    pub date: String,
    /// The class list, as it was pasted.
    pub list: String,
}

/// All that was handed in for one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct ClassTable {
    pub rows: Vec<PupilRow>,
    /// How many pupils did each puzzle in the fewest moves, and how many got each prediction right.
    pub perfect: Vec<u32>,
    pub right: Vec<u32>,
    /// For each puzzle, the first slip that most pupils' first tries share, if any two do.
    pub troubles: Vec<Option<Trouble>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PupilRow {
    pub name: String,
    pub is_hidden: bool,
    pub begun: String,
    /// Of the hand-in that is shown, and then of any earlier ones that it grew out of.
    pub ids: Vec<String>,
    /// For each puzzle that was tried.
    pub results: Vec<Option<Figures>>,
    pub predictions: Vec<Prediction>,
    pub rule: String,
    /// For each exercise that was tried. The pupil's own verdict is never taken.
    pub programs: Vec<Option<String>>,
    /// Over all the puzzles: the mean pause before the first move, and two totals.
    pub thought_ms: Option<u32>,
    pub undos: u32,
    pub refused: u32,
}

/// The first five are of the best try: solved if any is, without help if any is, and shortest.
/// Where none is solved they are of the last.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub solved: bool,
    pub helped: bool,
    pub moves: u32,
    pub time_ms: u32,
    /// Such as "AC AB".
    pub replay: String,
    /// Whether that is par, without help.
    pub perfect: bool,
    pub tries: u32,
    /// In the first try.
    pub first_move_ms: Option<u32>,
    /// These are of all the tries together.
    pub undos: u32,
    pub refused: u32,
    pub hints: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Trouble {
    pub number: u32,
    pub step: Move,
    pub pupils: u32,
}

/// What came of looking for hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Collection {
    pub added: u32,
    pub repeats: u32,
    /// How many could not be taken, of which the first few and each file's first are listed.
    pub rejected: u32,
    pub rejects: Vec<Reject>,
    /// The files with no sign of a hand-in.
    pub barren: Vec<String>,
    /// The pupil and the table's id, of the last that was added or repeated.
    pub last: Option<(String, String)>,
    /// Whether those went to more than one table.
    pub is_mixed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Reject {
    pub file: String,
    /// Which of the text's hand-ins it is, from 1.
    pub number: u32,
    /// If that much can be read.
    pub name: Option<String>,
    pub flaw: Defect,
}
