use crate::Peg;

pub(crate) const MAX_DISCS: u8 = 64;

/// The beginning of some text, fit to be quoted in an error.
pub(crate) fn cut_short(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Why some text or number describes no position, rules or puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum InputError {
    #[error("{0:?} is not a peg: the pegs are A, B, C and D")]
    NotAPeg(char),
    #[error("a puzzle has 1 to {MAX_DISCS} discs, not {0}")]
    DiscCount(usize),
    #[error("the start has {start} discs but the goal has {goal}")]
    DiscMismatch { start: u8, goal: u8 },
    #[error("a puzzle has 3 or 4 pegs, not {0}")]
    PegCount(u8),
    #[error("there is no peg {0} in a puzzle with three pegs")]
    MissingPeg(Peg),
    #[error("{0}{0} is not a move: a disc must go to a different peg")]
    SamePeg(Peg),
    #[error("rules are classic, cyclic, anticyclic, adjacent or moves like AB,BC,CA, not {0:?}")]
    UnknownRules(String),
}

/// Why a puzzle has no solution to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proven that no sequence of legal moves reaches the goal.
    #[error("the goal cannot be reached under these rules")]
    Unreachable,
    /// A proof would take too large a search, so none was begun. [`Solver`](crate::Solver) lists
    /// the limits.
    #[error(
        "disc {disc} is out of place, but the limit for this kind of four-peg puzzle is {limit} discs"
    )]
    PastLimit {
        /// The largest disc that is not on its goal peg.
        disc: u8,
        /// The largest that it may be.
        limit: u8,
    },
    /// The start, the goal and the rules do not fit together.
    #[error(transparent)]
    Input(#[from] InputError),
}
