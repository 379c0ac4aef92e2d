use hanoi_core::{Move, Peg};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{aim::Aim, marking::Cut, puzzle::PuzzleName};

/// How many of a game's moves the review has been through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub puzzle: PuzzleName,
    pub moves: u32,
    pub par: u32,
    /// The distance to the goal after the last move. There is none from a dead end.
    pub left: Option<u32>,
    /// What all the slips cost together, leaving out one into a dead end.
    pub lost: u32,
    pub slip_count: u32,
    /// The corners of the line of distance against moves made.
    pub line: Vec<(u32, u32)>,
    /// The slips in order, thinned out if they are too many to draw.
    pub marks: Vec<Mark>,
    /// As many as were asked for, the worst first.
    pub slips: Vec<Slip>,
    /// There is one if these moves are only the beginning of a list.
    pub cut: Option<Cut>,
}

/// A slip on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Mark {
    pub number: u32,
    pub cost: Option<u32>,
    /// The distance to the goal after it, or before it if it led to a dead end.
    pub left: u32,
}

/// A move that is on no shortest way to the goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Slip {
    /// Its place among the moves, from 1.
    pub number: u32,
    pub step: Move,
    /// The moves that it added to the best finish. There is no finish from a dead end.
    pub cost: Option<u32>,
    pub better: Move,
    pub reason: Reason,
    /// The goal, of the chain behind the better move, that it did not serve.
    pub missed: Aim,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reason {
    /// A classic tower of this many discs was opened the wrong way.
    Opening { discs: u8 },
    /// This move and the one before or after it took one disc between these pegs, which one move
    /// would have done. If they are the same peg, none was needed.
    TwiceRunning { from: Peg, to: Peg },
    /// The largest disc out of place went to neither its goal nor a shortest way's first stop.
    WrongPeg { goal: Peg },
    /// The disc and every larger one were in place.
    Settled,
    /// It brought `aim` no nearer. That is the next move of a larger disc, or else of this one, and
    /// it waits for the smaller discs to stand as `clear` has them, each stack from the bottom up.
    SetBack { aim: Move, clear: Vec<(Peg, Vec<u8>)> },
}
