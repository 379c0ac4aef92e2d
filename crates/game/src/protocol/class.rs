//! Assignments: a pupil's work, and the teacher's table. A long count is a decimal string.

use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::puzzle::{PuzzleName, Unplayable};

/// What a pupil can ask, beside moves on the board.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PupilAction {
    /// Gives the board to the assignment of a link, until `Leave`.
    Open {
        text: String,
    },
    Begin {
        name: String,
    },
    /// Goes on with some work that is kept on this device.
    Resume {
        id: String,
    },
    /// Goes to a puzzle, counted from 0. After the last comes the pupil's own table.
    GoTo {
        index: u8,
    },
    /// One answer for each tower that the assignment asks about, as typed.
    Predict {
        answers: Vec<String>,
    },
    HandIn,
    NextPupil,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TeacherAction {
    /// Keeps each hand-in that is in some texts, which are named if they are files.
    Collect {
        texts: Vec<(String, String)>,
    },
    /// Of hand-ins, or of work on this device.
    Delete {
        ids: Vec<String>,
    },
    UndoDelete,
    /// The web build's address, for the installed app to make links with.
    Site {
        address: String,
    },
}

/// Each is what the assignment allows or shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Type)]
pub struct Conditions {
    pub help: bool,
    pub par: bool,
    pub undo: bool,
    pub retries: bool,
}

/// An assignment, as its teacher sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Brief {
    /// The query of its link.
    pub link: String,
    pub title: String,
    pub conditions: Conditions,
    /// Each with its par.
    pub puzzles: Vec<(PuzzleName, u32)>,
    /// The discs of each tower whose count is to be predicted.
    pub predict: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AssignmentView {
    pub link: String,
    pub title: String,
    pub conditions: Conditions,
    /// There is none until the pupil has begun.
    pub name: Option<String>,
    /// The index of the puzzle on the board, or else their number.
    pub at: u8,
    pub puzzles: Vec<Exercise>,
    pub predictions: Vec<Prediction>,
}

/// How a pupil stands with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Exercise {
    pub discs: u8,
    pub tries: u32,
    /// The fewest moves that it has been solved in.
    pub best: Option<u32>,
    /// Unless it is hidden.
    pub par: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Prediction {
    pub discs: u8,
    /// The pupil's answer and the true one, once the first has been given.
    pub answers: Option<(String, String)>,
}

/// Some work that is kept on this device.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct WorkRow {
    pub id: String,
    pub name: String,
    pub title: String,
    pub link: String,
    pub begun: String,
}

/// All that was handed in for one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct ClassTable {
    pub brief: Brief,
    pub rows: Vec<PupilRow>,
    /// For each puzzle, the first slip that most pupils' first tries share, if any two do.
    pub troubles: Vec<Option<Trouble>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct PupilRow {
    pub name: String,
    pub begun: String,
    /// Of the hand-in that is shown, and then of any earlier ones that it grew out of.
    pub ids: Vec<String>,
    /// For each puzzle that was tried.
    pub results: Vec<Option<Figures>>,
    pub predictions: Vec<Prediction>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Defect {
    /// Or cut short.
    Damaged,
    /// It is whole, but could not have been played under its rules and conditions.
    Impossible,
    Newer,
    TooLong,
    /// The table has no room for it.
    NoRoom,
}

/// Why something to do with an assignment was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ClassFault {
    PuzzleCount {
        most: u8,
    },
    /// The puzzle with this number, from 1.
    Puzzle {
        number: u8,
        why: Unplayable,
    },
    Title {
        most: u8,
    },
    Name {
        most: u8,
    },
    NotANumber,
    /// The hand-in has room for no more moves.
    WorkFull,
    DeviceFull {
        most: u8,
    },
    TooMuchText {
        megabytes: u8,
    },
    Address,
}
