//! What an assignment is, and its link.

use std::fmt;

use hanoi_core::{Position, Puzzle};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    board::limits,
    link::Link,
    puzzles::{PuzzleName, Title, towers},
    refusal::{Refusal, Unplayable},
};

const MAX_PUZZLES: u8 = 20;
const LONGEST_TITLE: u8 = 80;
const MAX_PREDICTIONS: usize = 4;
const BAD_COUNT: Refusal = Refusal::PuzzleCount { most: MAX_PUZZLES };

/// All that its link says. Two that differ in anything are different assignments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Assignment {
    pub title: String,
    pub puzzles: Vec<Puzzle>,
    pub conditions: Conditions,
    /// The discs of each classic tower whose count is to be predicted.
    pub predict: Vec<u8>,
}

/// Each condition's part of a link, with the value that restricts and the one that does not.
const PARTS: [[&str; 3]; 4] = [
    ["help", "no", "yes"],
    ["par", "hidden", "shown"],
    ["undo", "no", "yes"],
    ["tries", "1", "many"],
];

impl Assignment {
    /// The part that makes a link an assignment's.
    pub const KEY: &str = "assignment";

    /// Solves nothing: [`Self::pars`] says whether there are puzzles, and they can be played.
    pub fn read(link: &Link) -> Result<Self, Refusal> {
        let codes = link.text(Self::KEY).unwrap_or_default().split(',');
        let codes: Vec<_> = codes.filter(|code| !code.trim().is_empty()).collect();
        if codes.len() > MAX_PUZZLES.into() {
            return Err(BAD_COUNT);
        }
        let [help, par, undo, retries] = PARTS.map(|[name, strict, free]| {
            let allowed =
                link.part(name, |word| [strict, free].contains(&word).then(|| word == free));
            allowed.map(|allowed| allowed.unwrap_or(true))
        });
        let discs = |word: &str| {
            word.parse().ok().filter(|discs| (1..=Position::MAX_DISCS).contains(discs))
        };
        let predict = link.part("predict", |list| {
            let towers: Vec<_> = list.split(',').map(discs).collect::<Option<_>>()?;
            (towers.len() <= MAX_PREDICTIONS).then_some(towers)
        });
        Ok(Self {
            title: read_title(link.text("title").unwrap_or_default())?,
            puzzles: each(codes, |code| Ok(code.parse()?))?,
            conditions: Conditions { help: help?, par: par?, undo: undo?, retries: retries? },
            predict: predict?.unwrap_or_default(),
        })
    }

    /// Only puzzles that need no deep search are set, so that a class is marked at once.
    pub fn pars(&self) -> Result<Vec<u32>, Refusal> {
        if !(1..=MAX_PUZZLES.into()).contains(&self.puzzles.len()) {
            return Err(BAD_COUNT);
        }
        each(self.puzzles.iter().copied(), |puzzle| match limits::starts_light(puzzle) {
            true => limits::par(puzzle),
            false => Err(Unplayable::DiscCount { most: limits::MAX_LIGHT_DISCS }),
        })
    }

    pub fn brief(&self) -> Result<Brief, Refusal> {
        Ok(Brief {
            link: self.to_string(),
            title: self.title.clone(),
            conditions: self.conditions,
            puzzles: self.puzzles.iter().map(|&puzzle| name(puzzle)).zip(self.pars()?).collect(),
            predict: self.predict.clone(),
        })
    }
}

/// Here a tower may be smaller than any that Play offers.
pub(super) fn name(puzzle: Puzzle) -> PuzzleName {
    let name = PuzzleName::from(puzzle);
    if towers::is_plain(puzzle) { PuzzleName { title: Title::Tower, ..name } } else { name }
}

fn each<T, U>(
    items: impl IntoIterator<Item = T>,
    read: impl Fn(T) -> Result<U, Unplayable>,
) -> Result<Vec<U>, Refusal> {
    let numbered = |(item, number)| read(item).map_err(|why| Refusal::BadPuzzle { number, why });
    items.into_iter().zip(1..).map(numbered).collect()
}

pub fn read_title(text: &str) -> Result<String, Refusal> {
    one_line(text, LONGEST_TITLE).ok_or(Refusal::LongTitle { most: LONGEST_TITLE })
}

/// A name or a title, with one space between its words, unless it is too long.
pub(super) fn one_line(text: &str, most: u8) -> Option<String> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (line.chars().count() <= most.into()).then_some(line)
}

/// Writes the query of its link.
impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn listed(items: &[impl ToString]) -> String {
            items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
        }
        write!(f, "{}={}", Self::KEY, listed(&self.puzzles))?;
        if !self.title.is_empty() {
            let title = form_urlencoded::byte_serialize(self.title.as_bytes());
            write!(f, "&title={}", title.collect::<String>())?;
        }
        let Conditions { help, par, undo, retries } = self.conditions;
        for ([name, strict, _], allowed) in PARTS.into_iter().zip([help, par, undo, retries]) {
            if !allowed {
                write!(f, "&{name}={strict}")?;
            }
        }
        if self.predict.is_empty() {
            Ok(())
        } else {
            write!(f, "&predict={}", listed(&self.predict))
        }
    }
}

/// Each is what the assignment allows or shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
pub struct Conditions {
    pub help: bool,
    pub par: bool,
    pub undo: bool,
    pub retries: bool,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { help: true, par: true, undo: true, retries: true }
    }
}

/// An assignment, as its teacher sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Brief {
    /// The query of its link.
    pub link: String,
    pub title: String,
    pub conditions: Conditions,
    /// Each with its par.
    pub puzzles: Vec<(PuzzleName, u32)>,
    /// The discs of each tower whose count is to be predicted.
    pub predict: Vec<u8>,
}
