//! What is the player's, whatever is on the board: the settings, the records and the class.

pub(crate) mod archive;
mod form;
pub(crate) mod listing;
pub(crate) mod pages;
pub(crate) mod progress;
pub(crate) mod records;
pub(crate) mod streak;

use std::{mem, sync::Arc};

use crate::{
    class::classroom::Classroom,
    numbers::Notation,
    protocol::{Event, Setting, Settings},
    time::Date,
};
use archive::{Archive, Receipt};
use progress::CourseProgress;
use records::{Begun, Finished, Merge, Records};

#[derive(Debug, Default)]
pub(crate) struct Profile {
    settings: Settings,
    archive: Arc<Archive>,
    /// Counts the changes made here to the archive, which need saving.
    edits: u32,
    /// Counts those and the changes that were read from the disk.
    revision: u32,
    classroom: Arc<Classroom>,
    /// The same two counts, for that.
    class_edits: u32,
    class_revision: u32,
    /// The day on the player's calendar, once the page has said. It is not stored.
    today: Option<u32>,
    /// Nor is this.
    notation: Notation,
}

impl Profile {
    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn archive(&self) -> &Arc<Archive> {
        &self.archive
    }

    pub(crate) fn records(&self) -> &Records {
        &self.archive.records
    }

    pub(crate) fn edits(&self) -> u32 {
        self.edits
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn today(&self) -> Option<u32> {
        self.today
    }

    pub(crate) fn set_today(&mut self, day: u32) {
        self.today = Some(Date::of_day(day).day());
    }

    pub(crate) fn notation(&self) -> Notation {
        self.notation
    }

    pub(crate) fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    pub(crate) fn begin_daily(&mut self, begun: Begun) {
        if !self.records().begun().contains(&begun) {
            self.edit().records.begin(begun);
        }
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
    }

    pub(crate) fn toggle_sound(&mut self) -> Event {
        self.settings.sound ^= true;
        Event::SoundSwitched { on: self.settings.sound }
    }

    /// Says whether the game set a best for moves, and one for time.
    pub(crate) fn record(&mut self, game: Finished) -> (bool, bool) {
        self.edit().records.add(game)
    }

    pub(crate) fn course(&self) -> &CourseProgress {
        &self.archive.course
    }

    pub(crate) fn edit_course(&mut self, edit: impl FnOnce(&mut CourseProgress)) {
        let mut course = self.course().clone();
        edit(&mut course);
        if course != *self.course() {
            self.edit().course = course;
        }
    }

    pub(crate) fn classroom(&self) -> &Classroom {
        &self.classroom
    }

    pub(crate) fn shared_classroom(&self) -> Arc<Classroom> {
        self.classroom.clone()
    }

    pub(crate) fn class_edits(&self) -> u32 {
        self.class_edits
    }

    pub(crate) fn class_revision(&self) -> u32 {
        self.class_revision
    }

    pub(crate) fn edit_classroom(&mut self) -> &mut Classroom {
        self.class_edits = self.class_edits.wrapping_add(1);
        self.class_revision = self.class_revision.wrapping_add(1);
        Arc::make_mut(&mut self.classroom)
    }

    /// Takes the stored classroom as it is, or else adds it to an `unsaved` one.
    pub(crate) fn absorb_classroom(&mut self, stored: Arc<Classroom>, unsaved: bool) {
        if unsaved {
            self.edit_classroom().merge(&stored);
        } else {
            self.classroom = stored;
            self.class_revision = self.class_revision.wrapping_add(1);
        }
    }

    /// Someone who has finished a game, or seen the course, needs no invitation to it.
    pub(crate) fn is_invited(&self) -> bool {
        self.records().is_empty() && *self.course() == CourseProgress::default()
    }

    pub(crate) fn clear_records(&mut self) -> Option<Event> {
        (!self.records().is_empty()).then(|| {
            let Archive { records, cleared, .. } = self.edit();
            cleared.merge(&records.take_results());
            Event::RecordsCleared
        })
    }

    pub(crate) fn restore_records(&mut self) -> Event {
        let Archive { records, cleared, .. } = self.edit();
        records.merge(&mem::take(cleared));
        Event::RecordsRestored
    }

    /// Takes in an import's records, and the rest as its receipt says. One that changes nothing
    /// leaves the import before it to be undone.
    pub(crate) fn import(&mut self, records: &Records, mut receipt: Receipt) {
        self.settings = receipt.settings.unwrap_or(self.settings);
        let archive = self.edit();
        receipt.merge = archive.records.merge(records);
        let Receipt { merge: Merge { added, .. }, settings, course, attempts, class } = &receipt;
        if let Some(course) = course {
            archive.course = course.clone();
        }
        let is_empty = added.is_empty() && attempts.is_empty() && class.is_empty();
        if !is_empty || settings.is_some() || course.is_some() {
            archive.imported = Some(receipt);
        }
    }

    /// Takes the last import out of the records and the settings.
    pub(crate) fn undo_import(&mut self) -> Option<Receipt> {
        self.archive.imported.as_ref()?;
        let Archive { records, cleared, imported, course } = self.edit();
        let receipt = imported.take()?;
        if receipt.course.as_ref().is_some_and(|theirs| theirs.done == course.done) {
            *course = CourseProgress::default();
        }
        records.unmerge(&receipt.merge);
        cleared.unmerge(&receipt.merge);
        if !receipt.class.is_empty() {
            self.edit_classroom().remove(&receipt.class);
        }
        if let Some(theirs) = receipt.settings {
            self.settings = Settings::default().with_changes(theirs, self.settings);
        }
        Some(receipt)
    }

    /// Takes the stored settings, but for those changed here since they were `saved`.
    pub(crate) fn absorb_settings(&mut self, stored: Settings, saved: Settings) {
        self.settings = stored.with_changes(saved, self.settings);
    }

    /// Takes the stored archive as it is, or else adds its records to `unsaved` ones.
    pub(crate) fn absorb_archive(&mut self, stored: Arc<Archive>, unsaved: bool) {
        if unsaved {
            let Archive { records, cleared, course, .. } = self.edit();
            for (&step, &moves) in &stored.course.done {
                course.done.entry(step).or_insert(moves);
            }
            records.merge(&stored.records);
            cleared.merge(&stored.cleared);
        } else {
            self.archive = stored;
            self.revision = self.revision.wrapping_add(1);
        }
    }

    fn edit(&mut self) -> &mut Archive {
        self.edits = self.edits.wrapping_add(1);
        self.revision = self.revision.wrapping_add(1);
        Arc::make_mut(&mut self.archive)
    }
}
