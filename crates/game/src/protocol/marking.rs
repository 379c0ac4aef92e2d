use hanoi_core::check::{Assumption, Flaw, Unreadable};
use serde::Serialize;
use specta::Type;

use super::{board::PegView, puzzle::Unplayable};

/// What the checker makes of a pasted list.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Marking {
    Marked { marked: Box<Marked> },
    Unreadable { line: Option<u32>, cause: Unreadable },
    BadCode { why: Unplayable },
    TooLarge { megabytes: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Marked {
    pub grade: Grade,
    /// The illegal move, or the first slip of a list that solves the puzzle.
    pub fault: Option<Fault>,
    pub code: String,
    pub moves: u32,
    /// In decimal, because a list may be for 64 discs.
    pub par: String,
    /// Where the legal moves lead.
    pub position: Vec<PegView>,
    pub assumptions: Vec<Assumption>,
    pub replay: Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Fault {
    pub line: u32,
    pub number: u32,
    pub flaw: Flaw,
}

/// Whether the board can show a list.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Replay {
    /// The legal moves, as far as the goal: how many, and as `Intent::ChooseList` takes them.
    Ready {
        count: u32,
        moves: String,
    },
    TooLong {
        most: u32,
    },
    Unplayable {
        why: Unplayable,
    },
}
