//! Reads a list of moves as some program printed it, and judges it.
//!
//! ```
//! use hanoi_core::check::{Given, Verdict, check};
//!
//! let report = check(b"Discs: 2\nA -> B\nA -> C\nB -> C\n", Given::default())?;
//! assert_eq!((report.verdict, report.puzzle.start().discs()), (Verdict::Optimal, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod findings;
mod judge;
mod list;
mod template;
mod text;

use crate::{Peg, Position, Puzzle, Rules};
pub use findings::{Assumption, Flaw, Unreadable};
use list::{List, Step};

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
    if let Some(list) = boards::read(&text)? {
        return judge::judge(&list, given);
    }
    // In `1 1 3` any two numbers might be the pegs, and only playing the moves tells which.
    let readings = template::best_fits(&text).into_iter();
    let outcomes = readings.map(|template| settle(List::read(&text, &template)?, given));
    outcomes.max_by_key(merit).unwrap_or(Err(Refusal::new(Unreadable::NoMoves)))
}

/// Judges a list, unless a failure might be the fault of the reading and not of the moves.
fn settle(mut list: List, given: Given) -> Result<Report, Refusal> {
    let mut outcome = judge::judge(&list, given);
    // What follows a prompt may be the first move, or a heading such as "Goal: A -> C".
    if list.after_prompt && !solves(&outcome) {
        let mut without = list.clone();
        without.skipped.insert(0, without.steps.remove(0).line);
        let other = judge::judge(&without, given);
        if merit(&other) > merit(&outcome) {
            (list, outcome) = (without, other);
        }
    }
    let doubt = match outcome.as_ref().map(|report| &report.verdict) {
        Ok(Verdict::Unfinished) => list.doubtful_last,
        // A misreading of how the list begins, or of every move, shows at once.
        Ok(Verdict::Illegal(Fault { number: ..=4, .. })) => {
            return reread(list, given).unwrap_or(outcome);
        }
        _ => None,
    };
    doubt.map_or(outcome, Err)
}

/// What comes of an illegal list, if it means something other than it was taken to.
fn reread(list: List, given: Given) -> Option<Result<Report, Refusal>> {
    let with =
        |steps| Some(judge::judge(&List { steps, ..list.clone() }, given)).filter(solves)?.ok();
    let [first, _, _, ..] = list.steps[..] else { return list.doubtful_first.map(Err) };
    let turned = list.steps.iter().map(|&step| Step { from: step.to, to: step.from, ..step });
    if let Some(mut report) = with(turned.collect()) {
        report.assumptions.insert(0, Assumption::DestinationFirst);
        return Some(Ok(report));
    }
    if list.peg_names.iter().any(|name| text::is_number(name))
        && with(list.steps[1..].into()).is_some()
    {
        return Some(Err(Refusal::at(first.line, Unreadable::HeadingOrMove)));
    }
    list.doubtful_first.map(Err)
}

fn solves(outcome: &Result<Report, Refusal>) -> bool {
    matches!(outcome, Ok(Report { verdict: Verdict::Optimal | Verdict::Solved { .. }, .. }))
}

/// Ranks readings of one text by how much sense they make of it.
fn merit(outcome: &Result<Report, Refusal>) -> (u8, usize) {
    match outcome.as_ref().map(|report| &report.verdict) {
        Ok(Verdict::Illegal(fault)) => (0, fault.line),
        Err(refusal) => (0, refusal.line.unwrap_or(0)),
        Ok(Verdict::Unfinished) => (1, 0),
        Ok(_) => (2, 0),
    }
}
