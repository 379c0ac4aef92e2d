//! What a check finds, as facts that any interface can put in its own words.
//! Each is displayed as the command says it.

use std::fmt;

use super::MAX_BYTES;
use crate::{IllegalMove, InputError, Move, Peg, Position, SolveError};

/// Something that was inferred from a list, or passed over in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "camelCase"))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Assumption {
    /// What the list calls pegs A, B and so on.
    PegNames { names: Vec<String> },
    /// The list uses a fourth peg.
    FourPegs,
    /// Each move names the peg that it ends on before the peg that it leaves.
    DestinationFirst,
    /// How many discs there are.
    Discs { count: u8 },
    /// What the list calls discs 1, 2 and so on.
    DiscNames { names: Vec<String> },
    /// Every move has this same number, so it was not taken for the disc.
    NotADisc { number: u8 },
    /// The start is a tower.
    StartTower { peg: Peg },
    /// The start is the first board that the list shows.
    StartBoard { position: String },
    /// The goal is a tower.
    GoalTower { peg: Peg },
    /// This is a move and not a heading, though it is written unlike the others.
    FirstMove { line: u32 },
    /// This is a move and not a total, though it is written unlike the others.
    LastMove { line: u32 },
    /// The first few lines that have text which is no move, and whether there are more.
    Skipped { lines: Vec<u32>, more: bool },
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PegNames { names } => {
                write!(
                    f,
                    "pegs {} are {}",
                    listed(names),
                    listed(Peg::ALL.iter().take(names.len()))
                )
            }
            Self::FourPegs => write!(f, "there are 4 pegs"),
            Self::DestinationFirst => write!(f, "each move names its destination first"),
            Self::Discs { count } => write!(f, "the number of discs is {count}"),
            Self::DiscNames { names } => {
                write!(f, "the discs, from the smallest, are {}", listed(names))
            }
            Self::NotADisc { number } => write!(f, "the {number} in every move is not its disc"),
            Self::StartTower { peg } => write!(f, "the start is a tower on {peg}"),
            Self::StartBoard { position } => write!(f, "the start is the first board, {position}"),
            Self::GoalTower { peg } => write!(f, "the goal is a tower on {peg}"),
            Self::FirstMove { line } => write!(f, "the first move is on line {line}"),
            Self::LastMove { line } => write!(f, "the last move is on line {line}"),
            Self::Skipped { lines, more } => {
                let plural = if lines.len() > 1 { "s" } else { "" };
                let more = if *more { " and more" } else { "" };
                write!(f, "other text on line{plural} {}{more} is not a move", listed(lines))
            }
        }
    }
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "camelCase"))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("{}", IllegalMove::EmptyPeg { peg: *peg })]
    EmptyPeg { peg: Peg },
    #[error("{}", IllegalMove::OntoSmaller { disc: *disc, smaller: *smaller })]
    OntoSmaller { disc: u8, smaller: u8 },
    #[error("{}", IllegalMove::Forbidden { from: *from, to: *to })]
    Forbidden { from: Peg, to: Peg },
    #[error("the top disc of peg {peg} is {top}, not {named}")]
    WrongDisc { peg: Peg, top: u8, named: u8 },
    /// It is legal, but on no shortest way.
    #[error("disc {} from {} to {} is better", better.disc, better.from, better.to)]
    Detour { better: Move },
    #[error("the goal was already reached")]
    PastGoal,
}

impl From<IllegalMove> for Flaw {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::EmptyPeg { peg } => Self::EmptyPeg { peg },
            IllegalMove::OntoSmaller { disc, smaller } => Self::OntoSmaller { disc, smaller },
            IllegalMove::Forbidden { from, to } => Self::Forbidden { from, to },
        }
    }
}

/// Why a list gets no verdict. A `text` is the beginning of what could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "camelCase"))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Unreadable {
    #[error("the list is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("found no moves: each must name two pegs, as in \"A -> C\" or \"1 3\"")]
    NoMoves,
    #[error("found too few moves to tell them from the text around them")]
    TooFewMoves,
    #[error("{text:?} is not written like the other moves")]
    UnlikeMove { text: String },
    #[error("{text:?} is not the board before it with one disc moved")]
    UnlikeBoard { text: String },
    #[error("this is either a heading or a wrong move: the list works without it")]
    HeadingOrMove,
    #[error("a second run begins here: check one run at a time")]
    SeveralRuns,
    #[error("cannot tell which of {} is which peg: use letters or numbers", listed(names))]
    UnorderedPegs { names: Vec<String> },
    #[error("a puzzle has 1 to {} discs, not {count}", Position::MAX_DISCS)]
    DiscCount { count: u8 },
    /// The list and what is given differ on the pegs or on the number of discs.
    #[error("the start and the goal must have the same discs, on pegs that the rules have")]
    Mismatch,
    #[error("{}", SolveError::Unreachable)]
    Unreachable,
    #[error("{}", SolveError::PastLimit { disc: *disc, limit: *limit })]
    PastLimit { disc: u8, limit: u8 },
}

impl From<SolveError> for Unreadable {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Unreachable => Self::Unreachable,
            SolveError::PastLimit { disc, limit } => Self::PastLimit { disc, limit },
            SolveError::Input(error) => error.into(),
        }
    }
}

impl From<InputError> for Unreadable {
    fn from(error: InputError) -> Self {
        match error {
            InputError::DiscCount(count) => {
                Self::DiscCount { count: count.try_into().unwrap_or(u8::MAX) }
            }
            _ => Self::Mismatch,
        }
    }
}

fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
