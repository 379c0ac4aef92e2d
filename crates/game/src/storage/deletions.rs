use std::collections::HashSet;

use serde_json::Value;

use super::{reader::Reader, writer::Writer};

const FIELD: &str = "deleted";

/// The ids of what has been deleted, a list for each deletion, latest last. What they name stays
/// where it was, out of sight, so that undoing a deletion gives back exactly what was there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deletions(Vec<Vec<String>>);

impl Deletions {
    pub fn read(reader: &mut Reader) -> Self {
        let json = reader.field(FIELD);
        Self(reader.items(json, |reader, ids| reader.value(ids)))
    }

    pub fn write(&self, writer: &mut Writer) {
        if !writer.is_export() && !self.0.is_empty() {
            writer.put(FIELD, Value::from(self.0.clone()));
        }
    }

    pub fn ids(&self) -> HashSet<&str> {
        self.0.iter().flatten().map(String::as_str).collect()
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn latest(&self) -> Option<&Vec<String>> {
        self.0.last()
    }

    /// Gives the ids of the earliest deletions, for as long as more than `max` ids are kept.
    pub fn push(&mut self, ids: Vec<String>, max: usize) -> HashSet<String> {
        self.0.extend(Some(ids).filter(|ids| !ids.is_empty()));
        let mut expired = HashSet::new();
        while self.0.len() > 1 && self.count() > max {
            expired.extend(self.0.remove(0));
        }
        expired
    }

    /// These are no longer deleted.
    pub fn forget(&mut self, ids: &[String]) {
        let ids: HashSet<_> = ids.iter().collect();
        self.0.retain_mut(|deletion| {
            deletion.retain(|id| !ids.contains(id));
            !deletion.is_empty()
        });
    }

    /// Gives every id, so that what they name can be destroyed.
    pub fn take_all(&mut self) -> HashSet<String> {
        self.0.drain(..).flatten().collect()
    }
}
