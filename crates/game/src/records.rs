//! Finished games and bests, with the streak and the trends that follow from them.

mod csv;
pub mod form;
mod listing;
mod pace;
mod results;
mod stored;
pub mod streak;

use std::mem;

pub use listing::*;
pub use pace::Pace;
pub use results::{Finished, Results, Score};
use serde::{Deserialize, Serialize};
use specta::Type;
pub use stored::{Begun, Records, read_puzzle, read_results};
pub use streak::Daily;

pub use self::csv::csv;
use crate::storage::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum RecordsIntent {
    Clear,
    /// Brings back all that has ever been cleared.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RecordsEvent {
    RecordsCleared,
    RecordsRestored,
}

pub fn apply(records: &mut Stored<Records>, intent: RecordsIntent) -> Option<RecordsEvent> {
    match intent {
        RecordsIntent::Clear if records.results.is_empty() => None,
        RecordsIntent::Clear => {
            records.edit(|records| records.cleared.merge(&mem::take(&mut records.results)));
            Some(RecordsEvent::RecordsCleared)
        }
        RecordsIntent::Restore => {
            records.edit(|records| records.results.merge(&mem::take(&mut records.cleared)));
            Some(RecordsEvent::RecordsRestored)
        }
    }
}
