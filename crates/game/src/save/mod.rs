//! The stored format, which docs/data.md describes.

mod csv;
mod read;
mod snapshot;
pub(crate) mod text;

use serde_json::{Map, Value};

pub(crate) use read::{Contents, Reading};
pub use read::{Import, MOST_IMPORT_BYTES};
pub use snapshot::Snapshot;

const VERSION: u64 = 1;
/// Marks an export, so that no other program's JSON is mistaken for one.
const FORMAT: &str = "tower-of-hanoi";

/// The content of one stored file.
pub type Document = Map<String, Value>;

/// What is stored, in the order in which it is saved. The two are apart because the game is small
/// and changes with every move, and the records are large and seldom do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Records,
    Game,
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
}

impl File {
    pub fn name(self) -> String {
        let stem = match self.shelf {
            Shelf::Records => "records",
            Shelf::Game => "game",
        };
        format!("{stem}.json{}", if self.backup { ".bak" } else { "" })
    }
}
