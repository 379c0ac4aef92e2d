use serde_json::{Map, Value};

/// The content of one stored file.
pub type Document = Map<String, Value>;

/// What is stored. The first two change often and are kept small: what seldom changes is moved out
/// of them into numbered parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Records,
    Game,
    /// A full page of results or of bests.
    RecordsPart(u16),
    /// A game that has been set aside.
    GamePart(u16),
    /// Pupils' work and collected hand-ins. It has no parts.
    Class,
}

/// Each shelf is kept twice, so that either file can be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct File {
    pub shelf: Shelf,
    pub backup: bool,
}

impl Shelf {
    /// The main file, then its backup.
    pub fn files(self) -> [File; 2] {
        [false, true].map(|backup| File { shelf: self, backup })
    }

    pub(super) fn part(self, number: u16) -> Self {
        if self == Self::Game { Self::GamePart(number) } else { Self::RecordsPart(number) }
    }

    pub(super) fn number(self) -> Option<usize> {
        match self {
            Self::Records | Self::Game | Self::Class => None,
            Self::RecordsPart(number) | Self::GamePart(number) => Some(number.into()),
        }
    }
}

impl File {
    pub fn name(self) -> String {
        let stem = match self.shelf {
            Shelf::Records => "records".into(),
            Shelf::Game => "game".into(),
            Shelf::Class => "class".into(),
            Shelf::RecordsPart(number) => format!("records-{number}"),
            Shelf::GamePart(number) => format!("game-{number}"),
        };
        format!("{stem}.json{}", if self.backup { ".bak" } else { "" })
    }
}
