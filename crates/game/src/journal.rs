//! All that happened in an attempt. It is what is stored: the history follows from it.

use std::fmt;

use hanoi_core::Peg;

use crate::moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// The first lift, from which the game is timed.
    Begin,
    Move(Peg, Peg),
    SolverMove(Peg, Peg),
    Refused(Peg, Peg),
    Undo,
    Redo,
    /// A jump to the position after this many moves.
    GoTo(u32),
    Hint,
}

/// An act, and for how long the board had been in view. So the time of the first move is the pause
/// before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) act: Act,
    pub(crate) at_ms: u32,
}

const WORDS: [(&str, Act); 4] =
    [("begin", Act::Begin), ("undo", Act::Undo), ("redo", Act::Redo), ("hint", Act::Hint)];

impl Act {
    /// Reads what `Display` writes.
    pub(crate) fn read(word: &str) -> Option<Self> {
        let pegs = |act: fn(Peg, Peg) -> Self, text| moves::pair(text).map(|(a, b)| act(a, b));
        match word.split_once(':') {
            Some(("auto", text)) => pegs(Self::SolverMove, text),
            Some(("refused", text)) => pegs(Self::Refused, text),
            Some(("to", moves)) => moves.parse().ok().map(Self::GoTo),
            Some(_) => None,
            None => {
                pegs(Self::Move, word).or_else(|| Some(WORDS.iter().find(|it| it.0 == word)?.1))
            }
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(from, to) => write!(f, "{from}{to}"),
            Self::SolverMove(from, to) => write!(f, "auto:{from}{to}"),
            Self::Refused(from, to) => write!(f, "refused:{from}{to}"),
            Self::GoTo(moves) => write!(f, "to:{moves}"),
            act => f.write_str(WORDS.iter().find(|it| it.1 == *act).map_or("", |it| it.0)),
        }
    }
}

/// The journal of some moves of which nothing else is known, with the first `made` of them made.
pub(crate) fn of_moves(history: &[moves::Timed], made: usize) -> Vec<Entry> {
    let moves = history.iter().map(|it| (Act::Move(it.step.from, it.step.to), it.at_ms));
    let back = history.last().filter(|_| made < history.len());
    let back = back.map(|last| (Act::GoTo(made as u32), last.at_ms));
    let acts = [(Act::Begin, 0)].into_iter().chain(moves).chain(back);
    acts.map(|(act, at_ms)| Entry { act, at_ms }).collect()
}
