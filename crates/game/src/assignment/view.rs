//! What passes between the page and an assignment. A long count is a decimal string.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    hand_in::HandIn,
    lms::LmsReport,
    terms::Conditions,
    work::{Prediction, Work},
};
use crate::workshop::Exercise;

/// What a pupil can ask, beside moves on the board. An assignment is opened by its link.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum AssignmentIntent {
    Begin {
        name: String,
    },
    /// Begins as an LMS's pupil, with the text that it has kept of their last report, if any.
    Enrol {
        name: String,
        saved: String,
    },
    /// Goes on with some work that is kept on this device.
    Resume {
        id: String,
    },
    /// Goes to a puzzle or an exercise, counted from 0. After the last comes the pupil's own table.
    GoTo {
        index: u8,
    },
    /// One answer for each tower that the assignment asks about, as typed.
    Predict {
        answers: Vec<String>,
    },
    Rule {
        words: String,
    },
    /// With whatever answers have been typed and not yet given.
    HandIn {
        answers: Vec<String>,
    },
    NextPupil,
    Leave,
    /// Of some work on this device. A teacher's copy of it is another thing, and stays.
    Delete {
        id: String,
    },
    UndoDelete,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AssignmentEvent {
    HandedIn,
    Predicted,
}

#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum AssignmentQuery {
    /// The work that is kept on this device, in the order in which it was begun.
    Works,
    /// The seated pupil's line.
    HandIn,
    /// What an LMS is to be told of the seated pupil.
    Report,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum AssignmentAnswer {
    Works { works: Vec<WorkRow>, can_undo_delete: bool },
    HandIn { line: Option<String> },
    Report { report: Option<LmsReport> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AssignmentView {
    pub link: String,
    pub title: String,
    pub class: String,
    pub conditions: Conditions,
    /// There is none until the pupil has begun.
    pub name: Option<String>,
    /// The index of the puzzle or the exercise that is shown, or else their number.
    pub at: u8,
    pub puzzles: Vec<PuzzleProgress>,
    /// Each with whether it has passed.
    pub exercises: Vec<(Exercise, bool)>,
    pub predictions: Vec<Prediction>,
    /// The pupil's words, if they are asked for.
    pub rule: Option<String>,
}

/// How a pupil stands with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleProgress {
    pub discs: u8,
    pub tries: u32,
    /// The fewest moves that it has been solved in.
    pub best: Option<u32>,
    /// Unless it is hidden.
    pub par: Option<u32>,
    /// Whether the par is hidden, the best is over it, and another try is allowed.
    pub can_be_shorter: bool,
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

impl WorkRow {
    pub(super) fn of(
        HandIn { id, work: Work { name, begun, assignment, .. }, .. }: &HandIn,
    ) -> Self {
        let (title, link) = (assignment.title.clone(), assignment.to_string());
        Self { id: id.clone(), name: name.clone(), title, link, begun: begun.to_string() }
    }
}
