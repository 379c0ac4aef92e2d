use std::sync::Arc;

use serde_json::{Value, json};

use super::{Document, FORMAT, Shelf, VERSION, csv, text};
use crate::{Millis, Settings, attempt::Attempt, log::Log, records::Records, timeline::Timeline};

/// A copy of what is kept. It is quick to take; writing it out is not, and is done elsewhere.
#[derive(Debug)]
pub struct Snapshot {
    pub(crate) now: Millis,
    pub(crate) settings: Settings,
    pub(crate) timeline: Timeline,
    pub(crate) records: Arc<Records>,
    pub(crate) cleared: Arc<Records>,
}

impl Snapshot {
    pub fn document(&self, shelf: Shelf) -> Document {
        document(match shelf {
            Shelf::Game => [("settings", json!(self.settings)), ("play", self.play())],
            Shelf::Records => [("records", json!(self.records)), ("cleared", json!(self.cleared))],
        })
    }

    /// Everything, as one JSON file.
    pub fn export(&self) -> String {
        let mut export = self.document(Shelf::Game);
        export.extend(document([("format", FORMAT.into()), ("records", json!(self.records))]));
        format!("{:#}\n", Value::Object(export))
    }

    /// The games that are kept move by move, with a row for each move.
    pub fn csv(&self) -> String {
        csv::write(&self.records.games)
    }

    fn play(&self) -> Value {
        let (attempts, current) = self.timeline.attempts();
        json!({ "current": current, "attempts": attempts.map(|it| self.attempt(it)).collect::<Value>() })
    }

    fn attempt(&self, attempt: &Attempt) -> Value {
        let Log { moves, gaps } = Log::write(attempt.history());
        json!({
            "puzzle": text::puzzle::serialize(&attempt.puzzle(), serde_json::value::Serializer).ok(),
            "moves": moves,
            "gaps": gaps,
            "made": attempt.moves(),
            "clockMs": attempt.begun.then(|| attempt.clock.elapsed(self.now)),
            "assist": attempt.assist,
        })
    }
}

fn document(fields: [(&str, Value); 2]) -> Document {
    let fields = fields.into_iter().chain([("version", VERSION.into())]);
    fields.map(|(name, value)| (name.to_owned(), value)).collect()
}
