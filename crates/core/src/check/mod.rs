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
mod judge;
mod list;
mod template;
mod text;

use std::fmt;

use crate::{Position, Puzzle, Rules};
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
    /// Everything that was inferred or skipped, in English.
    pub assumptions: Vec<String>,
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
    /// What is wrong, in English.
    pub reason: String,
}

/// Why a list gets no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Refusal {
    line: Option<usize>,
    cause: String,
}

impl Refusal {
    /// The line at fault, counting from 1, if the cause lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    fn at(line: u32, cause: impl fmt::Display) -> Self {
        Self { line: Some(line as usize), ..Self::new(cause) }
    }
}

/// Judges a list in UTF-8 or UTF-16. Moves are known by their shape, not by their words.
pub fn check(bytes: &[u8], given: Given) -> Result<Report, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::new(format!("the list is larger than {} MB", MAX_BYTES >> 20)));
    }
    let text = text::decode(bytes);
    if let Some(list) = boards::read(&text)? {
        return judge::judge(&list, given);
    }
    // In `1 1 3` any two numbers might be the pegs, and only playing the moves tells which.
    let readings = template::best_fits(&text).into_iter();
    let outcomes = readings.map(|template| settle(List::read(&text, &template)?, given));
    outcomes.max_by_key(merit).unwrap_or_else(|| {
        Err(Refusal::new("found no moves: each must name two pegs, as in \"A -> C\" or \"1 3\""))
    })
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
        Ok(Verdict::Illegal(Fault { number: ..=4, .. })) => misreading(list, given),
        _ => None,
    };
    doubt.map_or(outcome, Err)
}

/// A reason to think that an illegal list means something other than it was taken to.
fn misreading(list: List, given: Given) -> Option<Refusal> {
    let solves_with = |change: fn(Step) -> Step| {
        let steps = list.steps.iter().copied().map(change).collect();
        solves(&judge::judge(&List { steps, start: list.start, ..List::default() }, given))
    };
    let [first, _, third, ..] = list.steps[..] else { return list.doubtful_first };
    let cause = if solves_with(|step| Step { from: step.to, to: step.from, ..step }) {
        "the moves only work backwards: name the peg that a disc leaves first"
    } else if first.disc.min(third.disc) > Some(1) && solves_with(|s| Step { disc: None, ..s }) {
        "the moves only work without their disc numbers: number the discs from the smallest"
    } else if list.peg_names.iter().any(|name| text::is_number(name))
        && solves(&judge::judge(&List { steps: list.steps[1..].into(), ..List::default() }, given))
    {
        "these numbers are either a heading or a wrong move: the list works without them"
    } else {
        return list.doubtful_first;
    };
    Some(Refusal::at(first.line, cause))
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
