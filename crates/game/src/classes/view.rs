//! What passes between the page and the teacher's side. A long count is a decimal string.

use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::draft::DraftEdit;
use crate::assignment::{Brief, Defect, Prediction};

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ClassesIntent {
    /// Keeps each hand-in that is in some texts, which are named if they are files.
    Collect {
        texts: Vec<(String, String)>,
    },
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
    /// The draft has a new puzzle, with this number from 1.
    Added {
        number: u8,
    },
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ClassesQuery {
    /// The one that last had a hand-in comes first.
    Tables,
    /// Of the assignment with this link.
    Table { link: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassesAnswer {
    Tables { tables: Vec<TableSummary>, can_undo_delete: bool },
    Table { table: Option<ClassTable> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TableSummary {
    pub brief: Brief,
    pub pupils: u32,
    /// Whether it is shown without being asked for.
    pub is_open: bool,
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
    pub begun: String,
    /// Of the hand-in that is shown, and then of any earlier ones that it grew out of.
    pub ids: Vec<String>,
    /// For each puzzle that was tried.
    pub results: Vec<Option<Figures>>,
    pub predictions: Vec<Prediction>,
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
    /// How many could not be taken, of which the first few are listed.
    pub rejected: u32,
    pub rejects: Vec<Reject>,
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
