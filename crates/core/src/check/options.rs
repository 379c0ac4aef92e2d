//! What the person who checks a list knows about it.

use std::str::FromStr;

use super::findings::Unreadable;
use crate::{InputError, Peg, Position, Puzzle, Rules};

/// What is known of the puzzle. The rest is taken from the text. Failing that, the discs are those
/// that move, and they go from the first peg to the last.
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

impl Given {
    pub(super) fn stated_discs(&self) -> Option<u8> {
        let ends = self.start.iter().chain(&self.goal);
        self.discs.or(ends.map(Position::discs).find(|&discs| discs > 1))
    }

    /// Unless rules are given, any move is allowed, and there is a fourth peg only if it is used.
    pub(super) fn usual_rules(&self, uses_fourth_peg: bool) -> Rules {
        let on_fourth = self.start.iter().chain(&self.goal).any(|end| end.top(Peg::D).is_some());
        let usual = if uses_fourth_peg || on_fourth { Rules::REVES } else { Rules::CLASSIC };
        self.rules.unwrap_or(usual)
    }

    /// The start is the first peg and the goal the last, unless the other end is given there.
    pub(super) fn puzzle(&self, rules: Rules, discs: u8) -> Result<Puzzle, InputError> {
        let (first, last) = (Peg::A, rules.pegs()[rules.pegs().len() - 1]);
        let is_on = |end: Option<Position>, peg| end.and_then(|end| end.tower_peg()) == Some(peg);
        let turned = is_on(self.start, last) || is_on(self.goal, first);
        let [from, to] = if turned { [last, first] } else { [first, last] };
        let fit = |end: Option<Position>, usual| match end {
            Some(end) if end.discs() > 1 => Ok(end),
            _ => Position::tower(discs, end.map_or(usual, |end| end.peg_of(1))),
        };
        Puzzle::new(rules, fit(self.start, from)?, fit(self.goal, to)?)
    }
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

/// How [`check_stream`](super::check_stream) is to read a text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What is known of the puzzle.
    pub given: Given,
    /// What the list calls the pegs, if the names do not say which is which.
    pub peg_names: Option<PegNames>,
    /// Whether each move names its destination first, where no word says otherwise.
    pub destination_first: bool,
    /// Whether to judge the last of several lists, and not refuse them.
    pub last: bool,
    /// A longer text by the same program, from which to learn how its moves are worded.
    pub example: Option<String>,
    /// How many moves to keep for [`Report::steps`](super::Report::steps).
    pub keep_moves: usize,
}

impl Options {
    pub(super) fn names(&self) -> &[String] {
        self.peg_names.as_ref().map_or(&[], |names| &names.0)
    }
}

/// Names for pegs A, B, C and perhaps D. It is parsed from a list such as `red,green,blue`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Vec<String>);

impl FromStr for PegNames {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let name = |name: &str| name.trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
        let names: Vec<_> = text.splitn(5, [',', ';', '，', '、', '،']).map(name).collect();
        let lower: Vec<_> = names.iter().map(|name| name.to_lowercase()).collect();
        let distinct =
            |(at, name): (usize, &String)| !name.is_empty() && !lower[..at].contains(name);
        let usable = (3..=4).contains(&names.len()) && lower.iter().enumerate().all(distinct);
        usable.then_some(Self(names)).ok_or(Unreadable::BadPegNames)
    }
}
