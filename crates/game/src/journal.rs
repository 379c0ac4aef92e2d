//! All that happened in an attempt. It is what is stored and handed in: the moves follow from it.

use std::{fmt, ops::Range};

use hanoi_core::{Move, Peg, Position, Puzzle};

use crate::moves::{self, Timed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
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
pub struct Entry {
    pub act: Act,
    pub at_ms: u32,
}

const WORDS: [(&str, Act); 4] =
    [("begin", Act::Begin), ("undo", Act::Undo), ("redo", Act::Redo), ("hint", Act::Hint)];

impl Act {
    /// Reads what `Display` writes.
    pub fn read(word: &str) -> Option<Self> {
        let pegs = |act: fn(Peg, Peg) -> Self, text| moves::pair(text).map(|(a, b)| act(a, b));
        match word.split_once(':') {
            Some(("auto", text)) => pegs(Self::SolverMove, text),
            Some(("refused", text)) => pegs(Self::Refused, text),
            Some(("to", moves)) => moves.parse().ok().map(Self::GoTo),
            Some(_) => None,
            None => pegs(Self::Move, word)
                .or_else(|| Some(WORDS.iter().find(|known| known.0 == word)?.1)),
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
            act => {
                f.write_str(WORDS.iter().find(|known| known.1 == *act).map_or("", |known| known.0))
            }
        }
    }
}

/// The journal of some moves of which nothing else is known, with the first `made` of them made.
pub fn of_moves(history: &[Timed], made: usize) -> Vec<Entry> {
    let moves = history.iter().map(|&Timed { step, at_ms }| (Act::Move(step.from, step.to), at_ms));
    let back = history.last().filter(|_| made < history.len());
    let back = back.map(|last| (Act::GoTo(made as u32), last.at_ms));
    let acts = [(Act::Begin, 0)].into_iter().chain(moves).chain(back);
    acts.map(|(act, at_ms)| Entry { act, at_ms }).collect()
}

/// Where a journal has led so far. It is the one interpreter, for a game that is being played, one
/// that was stored and one that was handed in.
#[derive(Clone, Debug)]
pub struct Playthrough {
    puzzle: Puzzle,
    /// The first `made` of these stand; the rest wait for Redo.
    moves: Vec<Timed>,
    made: usize,
    /// The position after `walked` moves, which lags behind `made` only within [`Self::follow`].
    position: Position,
    walked: usize,
    begun_at_ms: Option<u32>,
}

impl Playthrough {
    pub fn new(puzzle: Puzzle) -> Self {
        let position = puzzle.start();
        Self { puzzle, moves: Vec::new(), made: 0, position, walked: 0, begun_at_ms: None }
    }

    /// Goes on by some entries, up to one that is impossible. Says how many it followed.
    pub fn follow(&mut self, entries: &[Entry]) -> usize {
        let followed = entries.iter().map_while(|&entry| self.take(entry)).count();
        self.walk();
        followed
    }

    pub fn moves(&self) -> &[Timed] {
        &self.moves
    }

    /// The moves that lead to the position.
    pub fn made(&self) -> &[Timed] {
        &self.moves[..self.made]
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn is_solved(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    pub fn begun_at_ms(&self) -> Option<u32> {
        self.begun_at_ms
    }

    fn take(&mut self, Entry { act, at_ms }: Entry) -> Option<()> {
        let made = match act {
            Act::Begin => {
                self.begun_at_ms.get_or_insert(at_ms);
                self.made
            }
            Act::Move(from, to) | Act::SolverMove(from, to) => {
                self.walk();
                let step = self.puzzle.rules().play(&mut { self.position }, from, to).ok();
                let step = step.filter(|_| !self.is_solved())?;
                let at_ms = at_ms - *self.begun_at_ms.get_or_insert(at_ms);
                self.moves.truncate(self.made);
                self.moves.push(Timed { step, at_ms });
                self.made + 1
            }
            Act::Undo => self.made.checked_sub(1)?,
            Act::Redo => self.made + 1,
            Act::GoTo(moves) => moves as usize,
            Act::Refused(..) | Act::Hint => self.made,
        };
        (made <= self.moves.len()).then(|| self.made = made)
    }

    /// Only a move needs the position, so a journal of long jumps is as quick to read as any.
    fn walk(&mut self) {
        let steps = |range: Range<usize>| self.moves[range].iter().map(|timed| timed.step);
        let shared = self.made.min(self.walked);
        let back = steps(shared..self.walked).rev().map(reversed);
        for Move { from, to, .. } in back.chain(steps(shared..self.made)) {
            self.position.play(from, to).expect("the moves were legal");
        }
        self.walked = self.made;
    }
}

pub fn reversed(Move { disc, from, to }: Move) -> Move {
    Move { disc, from: to, to: from }
}
