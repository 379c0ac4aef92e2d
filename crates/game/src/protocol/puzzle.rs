use hanoi_core::{CodeError, InputError, Peg, Position, Puzzle, SolveError};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    board::PegView,
    rules::{RuleSet, Variant},
};

/// The most that the board has room for.
pub(crate) const MOST_DISCS: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ChapterName {
    Gather,
    Scatter,
    Rearrange,
    Detour,
    Adjacent,
    Cyclic,
    Anticyclic,
    Forbidden,
    Reve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Title {
    /// From a tower on A to a tower on the last peg, of a size that More and Fewer discs reach.
    Tower,
    Chapter {
        chapter: ChapterName,
        number: u8,
    },
    /// On the board, today's or one begun on its own day. In the records, any that was played so.
    Daily,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
pub struct PuzzleName {
    pub title: Title,
    /// Which day's it was, for a daily puzzle in the records.
    pub day: Option<u32>,
    pub variant: Variant,
    pub discs: u8,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Card {
    pub name: PuzzleName,
    pub start: Vec<PegView>,
    pub goal: Vec<PegView>,
    pub par: u32,
    /// The most won without help.
    pub stars: u8,
    /// Whether it has been solved, but only with help.
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Chapter {
    pub name: ChapterName,
    pub cards: Vec<Card>,
}

/// A puzzle as the editor has it, with the peg of each disc, smallest first.
#[derive(Clone, Debug, Deserialize, Type)]
pub struct Draft {
    pub rules: RuleSet,
    pub start: Vec<Peg>,
    pub goal: Vec<Peg>,
}

impl TryFrom<Draft> for Puzzle {
    type Error = Unplayable;

    fn try_from(Draft { rules, start, goal }: Draft) -> Result<Self, Unplayable> {
        let (start, goal) = (Position::from_pegs(&start)?, Position::from_pegs(&goal)?);
        Ok(Self::new((&rules).try_into()?, start, goal)?)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Appraisal {
    Playable { card: Card },
    Unplayable { why: Unplayable },
}

/// Why a code or a draft gives nothing to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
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
            InputError::DiscCount(_) => Self::DiscCount { most: MOST_DISCS },
            InputError::DiscMismatch { start, goal } => Self::DiscMismatch { start, goal },
            InputError::MissingPeg(peg) => Self::MissingPeg { peg },
            _ => Self::NotACode,
        }
    }
}
