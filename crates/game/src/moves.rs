//! Moves as text, `"AC AB"`, and the milliseconds before each, `"0 850"`.

use std::{
    fmt::{Display, Write},
    mem,
};

use hanoi_core::{Move, Peg, Puzzle};
use serde::{Deserialize, Serialize};
use specta::Type;

/// The whole of a list whose replay stops short, at the goal or before an illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Cut {
    /// How many moves it has.
    pub listed: u32,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
}

/// A move, and what the game's clock showed when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed {
    pub step: Move,
    pub at_ms: u32,
}

/// The two pegs of a word such as "AC".
pub fn pair(word: &str) -> Option<(Peg, Peg)> {
    let mut pegs = word.chars().map(|letter| Peg::try_from(letter).ok());
    Some((pegs.next()??, pegs.next()??)).filter(|_| pegs.next().is_none())
}

/// Plays moves from the start, up to the goal or the first that is illegal.
pub fn play(puzzle: Puzzle, pairs: impl Iterator<Item = (Peg, Peg)>) -> impl Iterator<Item = Move> {
    let mut position = puzzle.start();
    pairs.map_while(move |(from, to)| {
        (position != puzzle.goal()).then(|| puzzle.rules().play(&mut position, from, to).ok())?
    })
}

/// Plays written moves for as long as they make sense.
pub fn read(puzzle: Puzzle, text: &str) -> Vec<Move> {
    play(puzzle, text.split_ascii_whitespace().map_while(pair)).collect()
}

/// What [`read`] does not tell of a text that it stops short in.
pub fn cut(puzzle: Puzzle, text: &str) -> Option<Cut> {
    let (words, mut position) = (text.split_ascii_whitespace(), puzzle.start());
    let listed = words.clone().count();
    let play = |(from, to)| puzzle.rules().play(&mut position, from, to).ok();
    let legal = words.map_while(pair).map_while(play).count();
    let grade = match position == puzzle.goal() {
        _ if legal < listed => Grade::Illegal,
        true => Grade::Solved,
        false => Grade::Unfinished,
    };
    (read(puzzle, text).len() < listed).then_some(Cut { listed: listed as u32, grade })
}

pub fn spaced(words: impl Iterator<Item = impl Display>) -> String {
    let mut text = String::new();
    words.for_each(|word| _ = write!(text, "{word} "));
    text.pop();
    text
}

pub fn write(steps: impl Iterator<Item = Move>) -> String {
    spaced(steps.map(|Move { from, to, .. }| format!("{from}{to}")))
}

pub fn write_gaps(times: impl Iterator<Item = u32>) -> String {
    spaced(times.scan(0, |last, time| Some(time.saturating_sub(mem::replace(last, time)))))
}

/// Gives its time to each thing that was read from some words. Also says whether every word was
/// read, and had a gap.
pub fn timed<T>(read: impl Iterator<Item = T>, words: &str, gaps: &str) -> (Vec<(T, u32)>, bool) {
    let mut gaps = gaps.split_ascii_whitespace().map(|gap| gap.parse().ok());
    let (mut time, mut whole) = (0u32, true);
    let with_time = |thing| {
        let gap = gaps.next().flatten();
        whole &= gap.is_some();
        time = time.saturating_add(gap.unwrap_or(0));
        (thing, time)
    };
    let things: Vec<_> = read.map(with_time).collect();
    whole &= gaps.next().is_none() && things.len() == words.split_ascii_whitespace().count();
    (things, whole)
}

/// A finished game move by move. It stays text, because it is seldom looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    pub moves: String,
    pub gaps: String,
}

impl Log {
    pub fn of(history: &[Timed]) -> Self {
        Self {
            moves: write(history.iter().map(|timed| timed.step)),
            gaps: write_gaps(history.iter().map(|timed| timed.at_ms)),
        }
    }

    /// The moves that make sense. Also says whether every move and every time did.
    pub fn replay(&self, puzzle: Puzzle) -> (Vec<Timed>, bool) {
        let (steps, whole) = timed(read(puzzle, &self.moves).into_iter(), &self.moves, &self.gaps);
        (steps.into_iter().map(|(step, at_ms)| Timed { step, at_ms }).collect(), whole)
    }
}
