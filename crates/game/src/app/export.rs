//! The files that the player can have written.

use std::iter;

use serde::Deserialize;
use specta::Type;

use super::{App, transfer::Transfer};
use crate::{
    assignment::Works,
    classes::{HandIns, Sheet, TooLarge},
    records,
    storage::{self, Section},
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Export {
    /// As one JSON file, which can be imported.
    Everything { with_pupils: bool },
    /// The games that are kept move by move, as CSV.
    Games,
    /// The table of the assignment with this id, as CSV.
    Class { id: String, sheet: Sheet },
}

/// A file's text. It is quick to get and slow to go through, and a CSV can pass a gigabyte.
pub type Pieces = Box<dyn Iterator<Item = String> + Send>;

impl Export {
    pub fn file_name(&self) -> &'static str {
        match self {
            Self::Everything { .. } => "tower-of-hanoi.json",
            Self::Games => "tower-of-hanoi.csv",
            Self::Class { sheet: Sheet::Pupils, .. } => "hanoi-pupils.csv",
            Self::Class { sheet: Sheet::Events, .. } => "hanoi-events.csv",
        }
    }
}

impl App {
    /// Or else the news of why there is no such file.
    pub fn export(&mut self, export: &Export) -> Result<Pieces, Transfer> {
        Ok(match *export {
            Export::Everything { with_pupils } => {
                let is_wanted = |stem| with_pupils || ![Works::FILE, HandIns::FILE].contains(&stem);
                let snapshots: Vec<_> = self.with_storage(|_, sections| {
                    let wanted = sections.iter().filter(|section| is_wanted(section.stem()));
                    wanted.map(|section| section.snapshot()).collect()
                });
                let write = || {
                    storage::export(|writer| snapshots.into_iter().for_each(|write| write(writer)))
                };
                Box::new(iter::once_with(write))
            }
            Export::Games => Box::new(records::csv(self.records.results.clone())),
            Export::Class { ref id, sheet } => match self.classes.sheet(id, sheet) {
                Some(Ok(pieces)) => Box::new(pieces),
                Some(Err(TooLarge { megabytes })) => return Err(Transfer::TooLarge { megabytes }),
                None => return Err(Transfer::Gone),
            },
        })
    }
}
