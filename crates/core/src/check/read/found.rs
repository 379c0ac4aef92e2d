//! What reading gives: a heading's facts, moves that may not be legal, and notes on the rest.

use super::pegs::Naming;
use crate::{
    Peg, Position,
    check::{
        findings::{Assumption, Refusal},
        judge::Step,
    },
};

/// Takes each list of a text as it is read.
pub trait Sink {
    /// Forgets any earlier list, and the notes on it.
    fn begin(&mut self, about: About);

    fn step(&mut self, step: Step);

    fn notes(&mut self) -> &mut Notes;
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
    /// Why not to pass over what came before it, unless the last list is asked for.
    pub earlier: Option<Refusal>,
    /// The text that parts it from moves in the same form, which may be only a remark.
    pub parting: Option<Refusal>,
    /// Other text that could as well be read as the list.
    pub rival: Option<Refusal>,
}

/// What was unusual in a list. Each refusal is for the first line of its kind.
#[derive(Default)]
pub struct Notes {
    pub assumptions: Vec<Assumption>,
    /// The first few lines that have text which is no move.
    skipped: Vec<u32>,
    /// A line that may be a move, and cannot be read as one.
    pub damage: Option<Refusal>,
    /// A line that was taken for a move, though it is written unlike the others.
    pub guess: Option<Refusal>,
    /// A crash message, or a move that breaks off.
    pub stop: Option<Refusal>,
    pub counts: Vec<(Count, Refusal)>,
}

/// What a heading or a total says that a list has.
#[derive(Clone, Copy)]
pub enum Count {
    Discs(u32),
    Moves(u32),
    /// A number on a line of its own.
    Either(u32),
}

impl Notes {
    const LISTED: usize = 8;

    pub fn skip(&mut self, line: u32) {
        if self.skipped.len() <= Self::LISTED && self.skipped.last() != Some(&line) {
            self.skipped.push(line);
        }
    }

    pub fn skipped(&self) -> Option<Assumption> {
        let lines: Vec<_> = self.skipped.iter().copied().take(Self::LISTED).collect();
        let more = self.skipped.len() > lines.len();
        (!lines.is_empty()).then_some(Assumption::Skipped { lines, more })
    }
}
