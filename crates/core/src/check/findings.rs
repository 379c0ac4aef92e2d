//! What a check finds, as facts that any interface can put in its own words.
//! Each is displayed as the command says it.

use std::fmt;

use super::judge::Step;
use crate::{IllegalMove, InputError, Move, Peg, Position, Puzzle, SolveError};

/// The size of the longest list that is read.
pub const MAX_BYTES: usize = 256 << 20;
/// A line is held whole, and copied a few times.
pub(super) const MAX_LINE_BYTES: usize = 64 << 20;
/// The most text that may come between two moves, or after the last.
pub(super) const MAX_GAP_BYTES: usize = 1 << 20;
/// How many objects deep the list may be in a JSON document.
pub(super) const MAX_DEPTH: usize = 16;

/// How a list was understood, and how good it is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How good it is.
    pub verdict: Verdict,
    /// The puzzle that it was judged against.
    pub puzzle: Puzzle,
    /// Its start and its goal: a tower's peg as the list calls it, or else a position.
    pub ends: [String; 2],
    /// How many moves it has, with any after an illegal one.
    pub moves: u128,
    /// How many moves a shortest solution has.
    pub par: u128,
    /// Where the legal moves lead.
    pub position: Position,
    /// Everything that was inferred or skipped.
    pub assumptions: Vec<Assumption>,
    /// Each well-known mistake that prints exactly these moves, if they fail.
    pub mistakes: Vec<Mistake>,
    /// The number of discs that it does solve, if that is all that is wrong with it.
    pub other_size: Option<u8>,
    /// Its moves, legal or not, up to [`Options::keep_moves`](super::Options::keep_moves) of them.
    pub steps: Vec<Step>,
}

impl Report {
    /// The moves as `(from, to)`, up to the first illegal one. They lead to [`Self::position`],
    /// unless [`Options::keep_moves`](super::Options::keep_moves) has cut them short.
    pub fn legal_moves(&self) -> impl Iterator<Item = (Peg, Peg)> {
        let legal = match &self.verdict {
            Verdict::Illegal(fault) => fault.number - 1,
            _ => self.steps.len(),
        };
        self.steps.iter().take(legal).map(|step| (step.from, step.to))
    }

    /// The sentences that say why it fails, if that is known.
    pub fn diagnosis(&self) -> Vec<String> {
        let wanted = self.puzzle.start().discs();
        let size =
            self.other_size.map(|size| format!("It solves {}, not {wanted}.", counted(size)));
        self.mistakes.iter().map(ToString::to_string).chain(size).collect()
    }

    /// Whether any of the puzzle was stated by neither the options nor the text.
    pub fn assumes_puzzle(&self) -> bool {
        use Assumption::{Discs, FourPegs, GoalTower, StartTower};
        let is_puzzle = |assumption: &Assumption| {
            matches!(assumption, Discs { .. } | FourPegs | StartTower { .. } | GoalTower { .. })
        };
        self.assumptions.iter().any(is_puzzle)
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

impl Verdict {
    /// `optimal`, `solved`, `unfinished` or `illegal`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved { .. } => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal(_) => "illegal",
        }
    }

    /// The illegal move, or the first slip.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Illegal(fault) | Self::Solved { first_slip: Some(fault) } => Some(fault),
            _ => None,
        }
    }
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

    pub(super) fn new(cause: impl Into<Unreadable>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub(super) fn at(line: u32, cause: Unreadable) -> Self {
        Self { line: Some(line as usize), cause }
    }
}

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
                    listed(names, ", "),
                    listed(Peg::ALL.iter().take(names.len()), ", ")
                )
            }
            Self::FourPegs => write!(f, "there are 4 pegs"),
            Self::DestinationFirst => write!(f, "each move names its destination first"),
            Self::Discs { count } => write!(f, "the number of discs is {count}"),
            Self::DiscNames { names } => {
                write!(f, "the discs, from the smallest, are {}", listed(names, ", "))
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
                write!(f, "other text on line{plural} {}{more} is not a move", listed(lines, ", "))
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

/// A well-known mistake in a program that solves the puzzle by recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Mistake {
    #[error(
        "Source and destination are swapped in every move, so the list would be right the other \
         way round: print the peg that a disc leaves first."
    )]
    MovesReversed,
    #[error(
        "Source and destination are swapped where the function is first called: it carries the \
         tower from the goal to the start."
    )]
    EndsSwapped,
    #[error(
        "Spare and goal are swapped, so the tower ends on the spare peg: check the order of the \
         arguments where the function is first called."
    )]
    SpareAndGoalSwapped,
    #[error(
        "The first recursive call has the wrong pegs: it must take the smaller discs from the \
         source to the spare."
    )]
    FirstCallPegs,
    #[error(
        "The second recursive call has the wrong pegs: it must take the smaller discs from the \
         spare to the destination."
    )]
    SecondCallPegs,
    #[error("The move is printed before both recursive calls: print it between them.")]
    MoveBeforeCalls,
    #[error("The move is printed after both recursive calls: print it between them.")]
    MoveAfterCalls,
    #[error(
        "The first recursive call is missing: take the smaller discs to the spare before the move."
    )]
    FirstCallMissing,
    #[error(
        "The second recursive call is missing: bring the smaller discs from the spare after the \
         move."
    )]
    SecondCallMissing,
    #[error("The base case moves nothing: at one disc, print its move before returning.")]
    EmptyBaseCase,
    #[error("The base case goes one too deep: at no discs, return without printing a move.")]
    BaseCaseTooDeep,
    #[error(
        "The program moves one disc too few: check the number that the function is first called \
         with."
    )]
    OneDiscTooFew,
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
    #[error("cannot tell the moves from other text: write each as in \"A -> C\"")]
    TooFewMoves,
    #[error("{text:?} is not written like the other moves: write it like them, or remove it")]
    UnlikeMove { text: String },
    #[error("{text:?} is not the board before it with one disc moved")]
    UnlikeBoard { text: String },
    #[error("a second list begins here")]
    SeveralRuns,
    #[error("cannot tell which of {} is which peg", listed(names, ", "))]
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
    #[error("the pegs need three or four different names, as in red,green,blue")]
    BadPegNames,
    /// It comes once among the moves, so it may stand for one, or part two lists.
    #[error("{text:?} is unlike the moves around it: remove it, or check one list at a time")]
    StrayText { text: String },
    #[error("this is not plain text in UTF-8 or UTF-16: save it as plain text, in UTF-8")]
    NotText,
    #[error("the line is longer than {} MB: put each move on a line", MAX_LINE_BYTES >> 20)]
    LongLine,
    #[error("over {} MB of text with no move begins here: remove it", MAX_GAP_BYTES >> 20)]
    LongGap,
    #[error("the JSON is more than {MAX_DEPTH} objects deep: give only its list of moves")]
    TooDeep,
    /// It carries a whole tower between pegs that are neither stated nor the usual ones.
    #[error("the list carries {} from {} to {}, but nothing says that this is the task", counted(*discs), names[0], names[1])]
    OtherPegs { discs: u8, pegs: u8, from: Peg, to: Peg, names: [String; 2] },
    #[error("{text:?} says that the program failed, so the list may not be whole: run it again")]
    Crash { text: String },
    #[error("{text:?} gives a count that the moves do not bear out: correct it, or the moves")]
    FalseCount { text: String },
    #[error(
        "the first move cannot be made on the board before it: remove the board, or correct it"
    )]
    FalseBoard,
    #[error("a second list seems to begin here, with nothing before it: check one at a time")]
    RunsTogether,
    #[error("no number of discs is shown by over half of the files")]
    NoCommonSize,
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

pub(super) fn listed(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn counted(count: u8) -> String {
    format!("{count} {}", if count == 1 { "disc" } else { "discs" })
}
