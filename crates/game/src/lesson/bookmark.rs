//! All that a lesson's link holds.

use std::fmt;

use hanoi_core::{Method, Position, Puzzle, Rules};

use super::{
    trace::Place,
    view::{CodeLanguage, Stride},
};
use crate::{
    link::{Link, name_of},
    numbers::Notation,
    puzzles::towers,
    refusal::{Refusal, Unplayable},
};

const FIRST_DISCS: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub puzzle: Puzzle,
    pub place: Place,
    pub style: Style,
}

/// How a solution is taught.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub method: Method,
    pub stride: Stride,
    pub language: CodeLanguage,
    pub from_zero: bool,
}

impl Default for Bookmark {
    fn default() -> Self {
        let (stride, language, from_zero) = Default::default();
        Self {
            puzzle: towers::to_study(Rules::CLASSIC, FIRST_DISCS),
            place: Place::default(),
            style: Style { method: Method::Recursive, stride, language, from_zero },
        }
    }
}

impl Bookmark {
    /// The part that makes a link a lesson's.
    pub const KEY: &str = "learn";

    /// What a link leaves out is as on a first visit, so that it opens the same for everyone.
    pub fn read(link: &Link) -> Result<Self, Refusal> {
        let first = Self::default();
        let puzzle = link.text("puzzle").map_or(Ok(first.puzzle), str::parse);
        let puzzle = puzzle.map_err(Unplayable::from).map_err(|why| match why {
            Unplayable::DiscCount { .. } => Unplayable::DiscCount { most: Position::MAX_DISCS },
            why => why,
        })?;
        if puzzle.start() == puzzle.goal() {
            return Err(Unplayable::NothingToDo.into());
        }
        let made = link.part("move", |text| Notation::default().count(text).ok()?)?;
        let lines = link.part("line", |text| text.parse().ok())?;
        let base = link.part("base", |text| text.parse().ok().filter(|&base: &u8| base <= 1))?;
        let style = Style {
            method: link.variant(Self::KEY)?.unwrap_or(first.style.method),
            stride: link.variant("step")?.unwrap_or_default(),
            language: link.variant("code")?.unwrap_or_default(),
            from_zero: base == Some(0),
        };
        let place = Place { made: made.unwrap_or(0), lines: lines.unwrap_or(0) };
        Ok(Self { puzzle, place, style })
    }
}

/// Writes the link's query.
impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, place: Place { made, lines }, style } = *self;
        write!(f, "{}={}&puzzle={puzzle}", Self::KEY, name_of(style.method))?;
        let parts = [
            ("move", made > 0, made.to_string()),
            ("line", lines > 0, lines.to_string()),
            ("code", style.language != CodeLanguage::default(), name_of(style.language)),
            ("base", style.from_zero, 0.to_string()),
            ("step", style.stride != Stride::default(), name_of(style.stride)),
        ];
        let mut needed = parts.iter().filter(|part| part.1);
        needed.try_for_each(|(name, _, value)| write!(f, "&{name}={value}"))
    }
}
