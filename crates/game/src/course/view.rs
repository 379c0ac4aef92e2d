use hanoi_core::{Move, Peg};
use serde::{Deserialize, Serialize};
use specta::Type;

/// What can be asked of the course, beside moves and taps on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum CourseIntent {
    /// Turns down the invitation to it.
    Decline,
    /// Goes to any step, from 1, and begins it afresh.
    Step { number: u8 },
    /// Goes on from a step that is done.
    Continue,
    /// Names a peg outright, where a tap on it might lift its discs.
    Peg { peg: Peg },
    /// Answers a question that is not about a peg.
    Answer { number: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct CourseView {
    /// From 1. The last is the table of what was learnt.
    pub step: u8,
    /// Whether each step has ever been done.
    pub done: Vec<bool>,
    pub task: Task,
    /// What was wrong with the last answer or move.
    pub miss: Option<Miss>,
    /// How many of the smallest discs move as one.
    pub block: u8,
    /// The moves that each turn with a block has taken.
    pub tally: Vec<u32>,
    /// Whether there is no help unless it is asked for.
    pub alone: bool,
    pub table: Vec<TableRow>,
}

/// What the learner is to do now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Task {
    /// Towards the view's aim, or else its goal.
    Move,
    /// A block is playing out its moves.
    Watch,
    /// Tap the peg where the smaller discs must wait for this move, or carry them to it.
    NameWait {
        step: Move,
    },
    NameLargest,
    /// Choose how many moves this many discs will take.
    Predict {
        discs: u8,
        choices: Vec<u32>,
    },
    /// With `again`, Continue brings another example of the same step.
    Done {
        again: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Miss {
    /// With the smaller discs on this peg, the disc would land on them, or else be under them.
    LandsOn {
        disc: u8,
        peg: Peg,
    },
    Buried {
        disc: u8,
        peg: Peg,
    },
    AlreadyHome {
        disc: u8,
    },
    NotLargest {
        disc: u8,
    },
    /// A move led away from the goal.
    Strayed,
    Mispredicted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct TableRow {
    pub discs: u8,
    /// The learner's best, unless the step was skipped.
    pub own: Option<u32>,
    pub fewest: u32,
}
