//! Reads a list of moves as some program printed it, and judges it.
//!
//! ```
//! use hanoi_core::check::{Given, Verdict, check};
//!
//! let report = check(b"Discs: 2\nA -> B\nA -> C\nB -> C\n", Given::default())?;
//! assert_eq!((report.verdict, report.puzzle.start().discs()), (Verdict::Optimal, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod boards;
mod columns;
mod doubts;
mod findings;
mod form;
mod judge;
mod learn;
mod list;
mod reading;
mod record;
mod sense;
mod settle;
mod text;

use crate::{Peg, Position, Puzzle, Rules};
pub use findings::{Assumption, Flaw, Unreadable};

/// The size of the longest list that [`check`] reads.
pub const MAX_BYTES: usize = 256 << 20;

/// What is known of the puzzle. The rest is inferred from the list.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Given {
    /// The rules, and with them the number of pegs.
    pub rules: Option<Rules>,
    /// The number of discs.
    pub discs: Option<u8>,
    /// The start. One disc stands for a whole tower.
    pub start: Option<Position>,
    /// The goal. One disc stands for a whole tower.
    pub goal: Option<Position>,
}

impl From<Puzzle> for Given {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            rules: Some(puzzle.rules()),
            discs: Some(puzzle.start().discs()),
            start: Some(puzzle.start()),
            goal: Some(puzzle.goal()),
        }
    }
}

/// How a list was understood, and how good it is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How good it is.
    pub verdict: Verdict,
    /// The puzzle that it was judged against.
    pub puzzle: Puzzle,
    /// How many moves it has, with any after an illegal one.
    pub moves: u128,
    /// How many moves a shortest solution has.
    pub par: u128,
    /// Where the legal moves lead.
    pub position: Position,
    /// Everything that was inferred or skipped.
    pub assumptions: Vec<Assumption>,
    legal_moves: Vec<(Peg, Peg)>,
}

impl Report {
    /// The moves as `(from, to)`, up to the first illegal one. They lead to [`Self::position`].
    pub fn legal_moves(&self) -> impl Iterator<Item = (Peg, Peg)> {
        self.legal_moves.iter().copied()
    }
}

/// How good a list is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It ends at the goal, in the fewest moves.
    Optimal,
    /// It ends at the goal, in more.
    Solved {
        /// The first move that is on no shortest way, unless finding it is past the solver's limit.
        first_slip: Option<Fault>,
    },
    /// It is legal, but ends elsewhere.
    Unfinished,
    /// This move cannot be made.
    Illegal(Fault),
}

/// A move of the list, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Its line, counting from 1.
    pub line: usize,
    /// Its place among the moves, counting from 1.
    pub number: usize,
    /// What is wrong.
    pub reason: Flaw,
}

/// Why a list gets no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Refusal {
    line: Option<usize>,
    cause: Unreadable,
}

impl Refusal {
    /// The line at fault, counting from 1, if the cause lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Why the list gets no verdict.
    pub fn cause(&self) -> &Unreadable {
        &self.cause
    }

    fn new(cause: impl Into<Unreadable>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    fn at(line: u32, cause: Unreadable) -> Self {
        Self { line: Some(line as usize), cause }
    }
}

/// Judges a list in UTF-8 or UTF-16. Moves are known by their shape, not by their words.
pub fn check(bytes: &[u8], given: Given) -> Result<Report, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::new(Unreadable::TooLarge));
    }
    let text = text::decode(bytes);
    let list = reading::best(&text, given).ok_or(Refusal::new(Unreadable::NoMoves))?;
    if let Some(damage) = doubts::damage(&list) {
        return Err(damage);
    }
    let report = judge::judge(&list, given)?;
    doubts::excuse(&list, &report, given).map_or(Ok(report), Err)
}
