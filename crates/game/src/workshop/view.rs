//! What passes between the page and the workshop.

use hanoi_core::{Move, Peg, check::Mistake};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::exercise::{Exercise, Setup};
use crate::board::PegView;

/// It names its exercise, since the page may be a frame behind.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum WorkshopIntent {
    Work { exercise: Exercise, edit: WorkshopEdit },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum WorkshopEdit {
    Open,
    Write {
        code: String,
    },
    StartAgain,
    /// Swaps the program with the one that starting again put aside.
    TakeBack,
    /// With the code that was run.
    Pass {
        code: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct WorkshopView {
    pub exercise: Exercise,
    pub code: String,
    pub is_begun: bool,
    pub can_take_back: bool,
    /// Each exercise in order, and whether it has been passed.
    pub progress: Vec<(Exercise, bool)>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum WorkshopQuery {
    /// The board to show before a program has been run.
    Opening {
        exercise: Exercise,
    },
    /// A game that was played by hand, such as "AC AB", to be watched like a run.
    Game {
        code: String,
        moves: String,
    },
    Cases {
        setup: Setup,
    },
    /// With Python's report on each case, as JSON. One that is missing took too long.
    Judge {
        setup: Setup,
        code: String,
        runs: Vec<String>,
    },
    /// A class's marks as CSV, from the headings and the cells of each row.
    Sheet {
        rows: Vec<Vec<String>>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum WorkshopAnswer {
    Opening {
        trace: Box<Trace>,
    },
    Game {
        trace: Option<Box<Trace>>,
    },
    /// The discs and the call of each, the smallest first.
    Cases {
        cases: Vec<(u8, String)>,
    },
    Judge {
        judgement: Box<Judgement>,
    },
    Sheet {
        csv: String,
    },
}

/// The smallest case that fails, or with no `failure` one that shows the program at work.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub failure: Option<Failure>,
    pub line: Option<u32>,
    pub mistakes: Vec<Mistake>,
    pub habit: Option<Habit>,
    pub discs: u8,
    pub call: String,
    /// Of the largest case.
    pub most_discs: u8,
    pub trace: Trace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Failure {
    OntoSmaller {
        disc: u8,
        smaller: u8,
    },
    /// The disc is under `top`.
    Buried {
        disc: u8,
        top: u8,
    },
    /// The disc is not on the peg that it is taken from.
    Elsewhere {
        disc: u8,
        from: Peg,
    },
    EmptyPeg {
        from: Peg,
    },
    Forbidden {
        from: Peg,
        to: Peg,
    },
    /// These arguments name a disc or a peg that there is not.
    NotAMove {
        text: String,
    },
    NoMoves,
    /// The largest disc that is not where it belongs.
    Unfinished {
        disc: u8,
        from: Peg,
        to: Peg,
    },
    Longer {
        moves: u32,
        par: u32,
    },
    Recursive,
    /// A peg has yet to be chosen.
    Blank,
    /// Python's own words.
    Error {
        text: String,
    },
    /// What it printed cannot be read as moves, perhaps because of this.
    Unread {
        text: String,
    },
    TooManyLines,
    TooDeep,
    TooMuchOutput,
    TooMuchMemory,
    TooSlow,
    Crashed,
}

/// A cause that shows in the cases together, or in how one ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Habit {
    NoBaseCase,
    /// It makes the same moves whichever pegs it is given.
    PegsWrittenIn,
    /// It makes the same moves for any number of discs.
    MovesWrittenOut,
}

/// A case's run, to be stepped through.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
pub struct Trace {
    pub moments: Vec<TraceMoment>,
    pub calls: Vec<TracedCall>,
    pub moves: Vec<Move>,
    /// Before any move, and after each.
    pub boards: Vec<Vec<PegView>>,
    pub goal: Option<Peg>,
    /// The move that the last moment tries in vain, if its disc can be lifted.
    pub refused: Option<Move>,
    pub printed: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Type)]
pub struct TraceMoment {
    pub line: Option<u32>,
    /// The innermost call, as an index.
    pub call: Option<u32>,
    pub made: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct TracedCall {
    pub name: String,
    /// The name and the value of each.
    pub arguments: Vec<(String, String)>,
    /// Where it was called from.
    pub caller: TraceMoment,
}
