//! What reading gives: a heading's facts, and moves that may not be legal.

use super::pegs::Naming;
use crate::{
    Peg, Position,
    check::{findings::Assumption, judge::Step},
};

/// Takes each list of a text as it is read.
pub trait Sink {
    /// Forgets any earlier list.
    fn begin(&mut self, about: About);

    fn step(&mut self, step: Step);
}

/// What is known of a list before its moves.
#[derive(Clone, Default)]
pub struct About {
    pub line: u32,
    /// What its heading states: the number of discs, and the start and the goal.
    pub discs: Option<u32>,
    pub ends: Option<[Peg; 2]>,
    /// The board that it opens with, and whether only boards follow.
    pub board: Option<Position>,
    pub only_boards: bool,
    /// What it calls pegs A, B and so on.
    pub peg_names: Vec<String>,
    pub naming: Naming,
    pub uses_fourth_peg: bool,
    /// The number that its first moves give each of their discs.
    pub disc_numbers: Vec<u32>,
    /// Whether nothing shows which peg of a move is its source.
    pub bare: bool,
}

/// What was unusual in a list, or passed over.
#[derive(Default)]
pub struct Notes {
    pub assumptions: Vec<Assumption>,
    skipped: Vec<u32>,
}

impl Notes {
    const LISTED: usize = 8;

    pub fn skip(&mut self, line: u32) {
        if self.skipped.len() <= Self::LISTED && self.skipped.last() != Some(&line) {
            self.skipped.push(line);
        }
    }

    pub fn into_assumptions(mut self) -> Vec<Assumption> {
        let more = self.skipped.len() > Self::LISTED;
        self.skipped.truncate(Self::LISTED);
        if !self.skipped.is_empty() {
            self.assumptions.push(Assumption::Skipped { lines: self.skipped, more });
        }
        self.assumptions
    }
}
