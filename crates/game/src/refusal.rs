//! Every reason for which the game says no. The page has a sentence for each.

use hanoi_core::{CodeError, IllegalMove, InputError, Peg, SolveError};
use serde::Serialize;
use specta::Type;

use crate::message::tagged;

/// The most that the board has room for.
pub const MAX_DISCS: u8 = 16;

pub type Verdict = Result<(), Refusal>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Refusal {
    EmptyPeg {
        peg: Peg,
    },
    OntoSmaller {
        disc: u8,
        smaller: u8,
    },
    Forbidden {
        from: Peg,
        to: Peg,
    },
    NotAMove,
    NoSuchMove,
    AlreadySolved,
    DeadEnd,
    Unsolvable,
    Unplayable {
        why: Unplayable,
    },
    NothingToReview,
    NothingToUndo,
    NothingToRedo,
    /// The board's policy forbids it, or an assignment that has yet to be left.
    NotAllowed,
    /// Like 1.000, which is one to some readers and a thousand to others.
    AmbiguousNumber,
    /// A part of a link has a value that it cannot have, or there is too much of it.
    BadLink {
        part: String,
    },
    /// An assignment has no puzzles, or too many.
    PuzzleCount {
        most: u8,
    },
    /// An assignment's puzzle with this number, from 1.
    BadPuzzle {
        number: u8,
        why: Unplayable,
    },
    LongTitle {
        most: u8,
    },
    BadName {
        most: u8,
    },
    NotANumber,
    /// The hand-in has room for no more moves.
    WorkFull,
    DeviceFull {
        most: u8,
    },
    TooMuchText {
        megabytes: u8,
    },
    BadAddress,
    TooManyClasses {
        most: u8,
    },
}

tagged! {
    /// Why a code or a draft gives nothing to play.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Unplayable {
        NotACode,
        UnknownRules {
            text: String,
        },
        NotAPosition {
            text: String,
        },
        DiscMismatch {
            start: u8,
            goal: u8,
        },
        MissingPeg {
            peg: Peg,
        },
        /// There are no discs, or more than this kind of puzzle has exact hints for.
        DiscCount {
            most: u8,
        },
        TooLong {
            most: u32,
        },
        /// It is proven that there is no way to the goal. No other variant says so.
        Unreachable,
        NothingToDo,
        /// The host could not finish a search, as when a phone runs out of memory.
        SearchFailed,
    }
}

pub fn require(allowed: bool) -> Verdict {
    if allowed { Ok(()) } else { Err(Refusal::NotAllowed) }
}

impl From<Unplayable> for Refusal {
    fn from(why: Unplayable) -> Self {
        Self::Unplayable { why }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::EmptyPeg { peg } => Self::EmptyPeg { peg },
            IllegalMove::OntoSmaller { disc, smaller } => Self::OntoSmaller { disc, smaller },
            IllegalMove::Forbidden { from, to } => Self::Forbidden { from, to },
        }
    }
}

impl From<SolveError> for Unplayable {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Unreachable => Self::Unreachable,
            SolveError::PastLimit { limit, .. } => Self::DiscCount { most: limit },
            SolveError::Input(error) => error.into(),
            _ => Self::SearchFailed,
        }
    }
}

impl From<CodeError> for Unplayable {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Rules(text) => Self::UnknownRules { text },
            CodeError::Position(text) => Self::NotAPosition { text },
            CodeError::Input(error) => error.into(),
            _ => Self::NotACode,
        }
    }
}

impl From<InputError> for Unplayable {
    fn from(error: InputError) -> Self {
        match error {
            InputError::DiscCount(_) => Self::DiscCount { most: MAX_DISCS },
            InputError::DiscMismatch { start, goal } => Self::DiscMismatch { start, goal },
            InputError::MissingPeg(peg) => Self::MissingPeg { peg },
            _ => Self::NotACode,
        }
    }
}
