//! What passes between the page and the checker.

use hanoi_core::{
    Peg,
    check::{Assumption, Flaw, Mistake, Size, Unreadable},
};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    board::PegView,
    moves::{Cut, Grade},
    refusal::Unplayable,
};

#[derive(Clone, Debug, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum CheckerQuery {
    /// A list of moves, with a row for a grade book under this name.
    Mark { name: String, list: Submission, reading: Reading },
    /// The one puzzle for files that show these sizes.
    Class { sizes: Vec<Option<Size>>, reading: Reading },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CheckerAnswer {
    Mark {
        marking: Marking,
        sheet: SheetRow,
        size: Option<Size>,
        task: Option<TowerTask>,
    },
    /// There is no code until the number of discs is known.
    Class {
        task: TowerTask,
        code: Option<String>,
    },
}

/// A puzzle of one tower, as the page offers it to be changed.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct TowerTask {
    pub discs: Option<u8>,
    pub ends: [Peg; 2],
    pub pegs: Vec<Peg>,
}

/// A list that was pasted or read from a file, or why the file was not read.
#[derive(Clone, Debug, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Submission {
    Text {
        text: String,
    },
    /// As bytes, since only the checker may say whether they are text.
    File {
        base64: String,
    },
    TooLarge {
        megabytes: u32,
    },
    Unopened,
}

/// What the person who checks a list knows about it. Whatever is blank is left to the list.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub code: String,
    /// These two count only where there is no code.
    pub discs: Option<u8>,
    pub ends: Option<[Peg; 2]>,
    /// As they were typed: `red, green, blue`.
    pub peg_names: String,
    pub destination_first: bool,
    /// Whether to judge the last of several lists.
    pub last: bool,
}

/// A file's part of a class's CSV, which is the heading and then each file's row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
pub struct SheetRow {
    pub heading: String,
    pub row: String,
}

/// What the checker makes of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Marking {
    Marked { marked: Box<Marked> },
    Unreadable { line: Option<u32>, cause: Unreadable },
    BadCode { why: Unplayable },
    TooLarge { megabytes: u32 },
    Unopened,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Marked {
    pub grade: Grade,
    /// The illegal move, or the first slip of a list that solves the puzzle.
    pub fault: Option<Fault>,
    pub code: String,
    pub discs: u8,
    /// The start and the goal, as the list calls their pegs.
    pub ends: [String; 2],
    pub moves: u32,
    /// The first and the last of each run of lines that were taken as moves.
    pub lines: Vec<[u32; 2]>,
    /// In decimal, because a list may be for 64 discs.
    pub par: String,
    /// Where the legal moves lead.
    pub position: Vec<PegView>,
    pub assumptions: Vec<Assumption>,
    pub mistakes: Vec<Mistake>,
    /// The number of discs that it solves, if that is not the puzzle's.
    pub other_size: Option<u8>,
    pub replay: Replay,
    pub cut: Option<Cut>,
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
    /// The legal moves, as far as the goal: how many, and as `PlayIntent::ChooseList` takes them.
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
