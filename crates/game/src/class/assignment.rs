use std::fmt;

use hanoi_core::{Position, Puzzle};

use crate::{
    link::Link,
    protocol::{Brief, ClassFault, Conditions, PuzzleName, Refusal, Title, Unplayable},
    puzzles::{limits, towers},
};

const MOST_PUZZLES: u8 = 20;
const LONGEST_TITLE: u8 = 80;
const MOST_PREDICTIONS: usize = 4;

/// All that its link says. Two that differ in anything are different assignments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Assignment {
    pub(crate) title: String,
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) conditions: Conditions,
    /// The discs of each classic tower whose count is to be predicted.
    pub(crate) predict: Vec<u8>,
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
    pub(crate) const KEY: &str = "assignment";

    /// Solves nothing: [`Self::pars`] says whether the puzzles can be played.
    pub(crate) fn read(link: &Link) -> Result<Self, Refusal> {
        let codes = link.text(Self::KEY).unwrap_or_default().split(',');
        let codes: Vec<_> = codes.filter(|code| !code.trim().is_empty()).collect();
        if codes.is_empty() || codes.len() > MOST_PUZZLES.into() {
            return Err(ClassFault::PuzzleCount { most: MOST_PUZZLES }.into());
        }
        let title = one_line(link.text("title").unwrap_or_default(), LONGEST_TITLE);
        let [help, par, undo, retries] = PARTS.map(|[name, strict, free]| {
            let allowed = link.part(name, |it| [strict, free].contains(&it).then(|| it == free));
            allowed.map(|allowed| allowed.unwrap_or(true))
        });
        let discs = |it: &str| it.parse().ok().filter(|it| (1..=Position::MAX_DISCS).contains(it));
        let predict = link.part("predict", |list| {
            let towers: Vec<_> = list.split(',').map(discs).collect::<Option<_>>()?;
            (towers.len() <= MOST_PREDICTIONS).then_some(towers)
        });
        Ok(Self {
            title: title.ok_or(ClassFault::Title { most: LONGEST_TITLE })?,
            puzzles: each(codes, |code| Ok(code.parse()?))?,
            conditions: Conditions { help: help?, par: par?, undo: undo?, retries: retries? },
            predict: predict?.unwrap_or_default(),
        })
    }

    /// Only puzzles that need no deep search are set, so that a class is marked at once.
    pub(crate) fn pars(&self) -> Result<Vec<u32>, Refusal> {
        each(self.puzzles.iter().copied(), |puzzle| match limits::starts_light(puzzle) {
            true => limits::par(puzzle),
            false => Err(Unplayable::DiscCount { most: limits::MOST_LIGHT_DISCS }),
        })
    }

    pub(crate) fn brief(&self) -> Result<Brief, Refusal> {
        Ok(Brief {
            link: self.to_string(),
            title: self.title.clone(),
            conditions: self.conditions,
            puzzles: self.puzzles.iter().map(|&it| name(it)).zip(self.pars()?).collect(),
            predict: self.predict.clone(),
        })
    }
}

/// Here a tower may be smaller than any that Play offers.
pub(crate) fn name(puzzle: Puzzle) -> PuzzleName {
    let name = PuzzleName::from(puzzle);
    if towers::is_plain(puzzle) { PuzzleName { title: Title::Tower, ..name } } else { name }
}

fn each<T, U>(
    items: impl IntoIterator<Item = T>,
    read: impl Fn(T) -> Result<U, Unplayable>,
) -> Result<Vec<U>, Refusal> {
    let numbered = |(item, number)| read(item).map_err(|why| ClassFault::Puzzle { number, why });
    Ok(items.into_iter().zip(1..).map(numbered).collect::<Result<_, _>>()?)
}

/// A name or a title, with one space between its words, unless it is too long.
pub(crate) fn one_line(text: &str, most: u8) -> Option<String> {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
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
