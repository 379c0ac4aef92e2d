use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use super::syllabus::TOWERS;
use crate::storage::{Reader, Section, Writer};

/// How far a learner has got in the course.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseProgress {
    /// The step to go on at, from 1, or 0 if the course has never been opened.
    pub step: u8,
    /// Each step that has been done, with the fewest moves that it took.
    pub done: BTreeMap<u8, u32>,
    /// Whether the invitation to it was turned down.
    pub declined: bool,
}

impl CourseProgress {
    /// The discs of the tallest tower that has been moved by hand, or 0.
    pub fn tallest_tower(&self) -> u8 {
        TOWERS
            .iter()
            .rposition(|step| self.done.contains_key(step))
            .map_or(0, |index| index as u8 + 1)
    }

    /// With the moves that it took, if it is done.
    pub(super) fn reach(&mut self, step: u8, moves: Option<u32>) {
        self.step = step;
        if let Some(moves) = moves {
            let best = self.done.entry(step).or_insert(moves);
            *best = moves.min(*best);
        }
    }
}

impl Section for CourseProgress {
    const FILE: &str = "course";
    const FORMER_FILE: Option<&str> = Some("records");

    fn read(reader: &mut Reader) -> Self {
        let json = reader.field("course");
        reader.value(json).unwrap_or_default()
    }

    fn write(&self, writer: &mut Writer) {
        writer.put(
            "course",
            json!({ "step": self.step, "done": self.done, "declined": self.declined }),
        );
    }

    /// Having only looked at the course is no place of one's own in it.
    fn merge(&mut self, imported: &Self) {
        if self.done.is_empty() && !imported.done.is_empty() {
            self.clone_from(imported);
        }
    }
}
