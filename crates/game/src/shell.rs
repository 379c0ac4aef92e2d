//! Where the player is, and whether they can see the board. The address and the clock follow from it.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    assignment::Assignment,
    board::Sight,
    climb::Climb,
    lesson::Bookmark,
    link::{Link, name_of},
    numbers::Notation,
    refusal::Refusal,
    workshop::{Exercise, Workshop},
};

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ShellIntent {
    /// Follows an address, or a link that was pasted. Until the first, the page is told nothing.
    Open {
        link: String,
        visit: Visit,
    },
    Go {
        page: Page,
    },
    /// Whether a dialog hides the board.
    Cover {
        covered: bool,
    },
    /// Whether the window is out of sight.
    Hide {
        hidden: bool,
    },
    /// The day on the player's own calendar, counted from 1970. It is sent again when it changes.
    Today {
        day: u32,
    },
    /// Whether the player writes one and a half as 1,5.
    DecimalComma {
        on: bool,
    },
}

/// How the player came to an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Visit {
    Fresh,
    Reload,
    /// Or Forward, within the page.
    Back,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Page {
    #[default]
    Play,
    Course,
    Lesson,
    /// The lesson, filling the screen.
    Present,
    Workshop,
    Temple,
    About,
    Chapters,
    Climb,
    Editor,
    Checker,
    /// The lessons and the classes.
    Class,
    /// The teacher's own assignment.
    Draft,
    /// These five are about the lesson or the class that the address names.
    Plan,
    Start,
    Table,
    Collect,
    Discuss,
    Records,
    /// With no pupil seated, its link was bad.
    Assignment,
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ShellQuery {
    /// Where a text that was given as a code leads.
    Link { text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ShellAnswer {
    Link { destination: Destination },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Destination {
    /// It is to be read as a puzzle's code.
    Puzzle,
    /// It is a lesson's, an exercise's, an assignment's or a climb's, and can be opened.
    Link,
    Nowhere {
        why: Refusal,
    },
}

#[derive(Debug, Default)]
pub struct Shell {
    /// An assignment is shown in its place, and leaving that comes back here.
    pub page: Page,
    /// Which lesson or class the page is about: the `of` in its address.
    pub subject: String,
    /// How many addresses have been opened.
    pub visits: u32,
    pub is_hidden: bool,
    pub is_covered: bool,
    /// Whether Play's address has come to name its puzzle.
    pub names_puzzle: bool,
    /// Once the page has said.
    pub today: Option<u32>,
    pub notation: Notation,
}

impl ShellIntent {
    /// Whether the player is turning to or from something, which another tab may have changed.
    pub fn is_turning(&self) -> bool {
        !matches!(self, Self::Today { .. } | Self::DecimalComma { .. })
    }
}

impl Shell {
    pub fn sight(&self, has_board: bool) -> Sight {
        match self.visits > 0 && has_board && !self.is_hidden {
            true if self.is_covered => Sight::Covered,
            true => Sight::Clear,
            false => Sight::Hidden,
        }
    }
}

impl Page {
    /// A link's `page` alone says where it leads. There is none for a bare address.
    pub fn of(link: &Link) -> Option<Self> {
        let named = link.variant("page").ok().flatten().filter(|&page| page != Self::Assignment);
        named.or(match link.text("view") {
            _ if link.has(Bookmark::KEY) => Some(Self::Lesson),
            _ if link.has(Workshop::KEY) => Some(Self::Workshop),
            Some("learn") => Some(Self::Course),
            Some("puzzles") => Some(Self::Chapters),
            Some("teach") => Some(Self::Class),
            Some("records") => Some(Self::Records),
            view => view.or(link.text("puzzle")).map(|_| Self::Play),
        })
    }

    /// The query of its address, where that does not depend on the board.
    pub fn address(self, subject: &str) -> Option<String> {
        Some(match self {
            Self::Play | Self::Lesson | Self::Present | Self::Workshop | Self::Assignment => {
                return None;
            }
            Self::Course => "view=learn".into(),
            Self::Temple | Self::About => format!("view=learn&page={}", name_of(self)),
            Self::Chapters => "view=puzzles".into(),
            Self::Climb | Self::Editor => format!("view=puzzles&page={}", name_of(self)),
            Self::Class => "view=teach".into(),
            Self::Checker | Self::Draft => format!("view=teach&page={}", name_of(self)),
            Self::Plan | Self::Start | Self::Table | Self::Collect | Self::Discuss => {
                format!("view=teach&page={}&of={subject}", name_of(self))
            }
            Self::Records => "view=records".into(),
        })
    }
}

pub fn answer(ShellQuery::Link { text }: ShellQuery) -> ShellAnswer {
    let destination = Link::read(&text).and_then(|link| {
        if Assignment::is_in(&link) {
            Assignment::read(&link)?.pars().map(|_| Destination::Link)
        } else if link.has(Bookmark::KEY) {
            Bookmark::read(&link).map(|_| Destination::Link)
        } else if link.has(Workshop::KEY) {
            link.variant::<Exercise>(Workshop::KEY).map(|_| Destination::Link)
        } else if Page::of(&link) == Some(Page::Climb) {
            Climb::read_seed(&link).map(|_| Destination::Link)
        } else {
            Ok(Destination::Puzzle)
        }
    });
    ShellAnswer::Link {
        destination: destination.unwrap_or_else(|why| Destination::Nowhere { why }),
    }
}
