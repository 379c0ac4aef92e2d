//! What an assignment is, and its link.

use std::{fmt, hash::Hasher, mem};

use fnv::FnvHasher;
use hanoi_core::{Position, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    board::limits,
    link::{Link, name_of},
    puzzles::{PuzzleName, Title, towers},
    refusal::{Refusal, Unplayable},
    workshop::Exercise,
};

const MAX_PUZZLES: u8 = 20;
const LONGEST_TITLE: u8 = 80;
const MAX_PREDICTIONS: usize = 4;
const BAD_COUNT: Refusal = Refusal::PuzzleCount { most: MAX_PUZZLES };

/// All that its link says. Two that differ in anything are different assignments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Assignment {
    pub title: String,
    /// The name of the class that it is set for, which gives that class a table of its own.
    pub class: String,
    pub puzzles: Vec<Puzzle>,
    /// The workshop's, which come after the puzzles.
    pub exercises: Vec<Exercise>,
    pub conditions: Conditions,
    /// The discs of each classic tower whose count is to be predicted.
    pub predict: Vec<u8>,
    /// Whether the pupil is to put the pattern into words.
    pub asks_rule: bool,
}

/// Each condition's part of a link, with the value that restricts and the one that does not.
const PARTS: [[&str; 3]; 5] = [
    ["help", "no", "yes"],
    ["par", "hidden", "shown"],
    ["undo", "no", "yes"],
    ["tries", "1", "many"],
    ["reveal", "no", "yes"],
];

impl Assignment {
    pub fn is_in(link: &Link) -> bool {
        link.has("assignment") || link.has("exercises")
    }

    /// Solves nothing: [`Self::pars`] says whether there are puzzles, and they can be played.
    pub fn read(link: &Link) -> Result<Self, Refusal> {
        let codes = link.text("assignment").unwrap_or_default().split(',');
        let codes: Vec<_> = codes.filter(|code| !code.trim().is_empty()).collect();
        if codes.len() > MAX_PUZZLES.into() {
            return Err(BAD_COUNT);
        }
        let [help, par, undo, retries, reveal] = PARTS.map(|[name, strict, free]| {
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
        let exercises = link.part("exercises", |list| {
            let named = |name: &str| Exercise::ALL.into_iter().find(|each| name_of(each) == name);
            list.split(',').try_fold(Vec::new(), |mut all, name| {
                all.push(named(name.trim()).filter(|new| !all.contains(new))?);
                Some(all)
            })
        });
        let asks_rule =
            link.part("rule", |word| ["yes", "no"].contains(&word).then(|| word == "yes"));
        let (help, par, undo, retries, reveal) = (help?, par?, undo?, retries?, reveal?);
        Ok(Self {
            title: read_title(link.text("title").unwrap_or_default())?,
            class: read_title(link.text("class").unwrap_or_default())?,
            puzzles: each(codes, |code| Ok(code.parse()?))?,
            exercises: exercises?.unwrap_or_default(),
            conditions: Conditions { help, par, undo, retries, reveal },
            predict: predict?.unwrap_or_default(),
            asks_rule: asks_rule?.unwrap_or_default(),
        })
    }

    pub fn parse(link: &str) -> Result<Self, Refusal> {
        Self::read(&Link::read(link)?)
    }

    /// What its table is called in an address.
    pub fn id(&self) -> String {
        hash(self.to_string().as_bytes())
    }

    /// How many puzzles and exercises it has.
    pub fn steps(&self) -> usize {
        self.puzzles.len() + self.exercises.len()
    }

    /// Only puzzles that need no deep search are set, so that a class is marked at once.
    pub fn pars(&self) -> Result<Vec<u32>, Refusal> {
        if self.steps() == 0 || self.puzzles.len() > MAX_PUZZLES.into() {
            return Err(BAD_COUNT);
        }
        each(self.puzzles.iter().copied(), |puzzle| match limits::starts_light(puzzle) {
            true => limits::par(puzzle),
            false => Err(Unplayable::DiscCount { most: limits::MAX_LIGHT_DISCS }),
        })
    }

    pub fn brief(&self) -> Result<Brief, Refusal> {
        Ok(Brief {
            id: self.id(),
            link: self.to_string(),
            title: self.title.clone(),
            class: self.class.clone(),
            exercises: self.exercises.clone(),
            asks_rule: self.asks_rule,
            conditions: self.conditions,
            puzzles: self.puzzles.iter().map(|&puzzle| name(puzzle)).zip(self.pars()?).collect(),
            predict: self.predict.iter().map(|&discs| (discs, fewest(discs))).collect(),
        })
    }
}

/// The true answer to a prediction.
pub(super) fn fewest(discs: u8) -> String {
    towers::to_study(Rules::CLASSIC, discs).solve().map_or(0, |way| way.len()).to_string()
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
        let encoded = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect();
        let exercises: Vec<_> = self.exercises.iter().map(name_of).collect();
        let mut parts = vec![
            ("assignment", listed(&self.puzzles)),
            ("exercises", exercises.join(",")),
            ("title", encoded(&self.title)),
            ("class", encoded(&self.class)),
        ];
        let Conditions { help, par, undo, retries, reveal } = self.conditions;
        for ([name, strict, _], allowed) in
            PARTS.into_iter().zip([help, par, undo, retries, reveal])
        {
            parts.extend((!allowed).then(|| (name, strict.into())));
        }
        parts.push(("predict", listed(&self.predict)));
        parts.extend(self.asks_rule.then(|| ("rule", "yes".into())));
        let mut joint = "";
        // Even a blank draft says what it is.
        let is_needed = |name| name == "assignment" && exercises.is_empty();
        for (name, value) in
            parts.iter().filter(|(name, value)| !value.is_empty() || is_needed(*name))
        {
            write!(f, "{}{name}={value}", mem::replace(&mut joint, "&"))?;
        }
        Ok(())
    }
}

/// Each is what the assignment allows or shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
pub struct Conditions {
    pub help: bool,
    pub par: bool,
    pub undo: bool,
    pub retries: bool,
    /// The true answers to the predictions, and any hidden par, once all has been solved.
    pub reveal: bool,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { help: true, par: true, undo: true, retries: true, reveal: true }
    }
}

/// An assignment, as its teacher sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Brief {
    pub id: String,
    /// The query of its link.
    pub link: String,
    pub title: String,
    pub class: String,
    pub conditions: Conditions,
    /// Each with its par.
    pub puzzles: Vec<(PuzzleName, u32)>,
    pub exercises: Vec<Exercise>,
    /// The discs of each tower whose count is to be predicted, and that count.
    pub predict: Vec<(u8, String)>,
    pub asks_rule: bool,
}

/// It is stored, so it must be the same in every release.
pub(super) fn hash(bytes: &[u8]) -> String {
    let mut hash = FnvHasher::default();
    hash.write(bytes);
    format!("{:016x}", hash.finish())
}
