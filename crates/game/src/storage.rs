//! Opening and saving. This decides what is sound and what is due; the host moves the bytes.
//! docs/data.md describes the format.

mod cabinet;
mod class;
mod common;
mod contents;
mod csv;
mod document;
mod import;
mod reader;
mod recovery;
mod shelf;
mod snapshot;
mod v1;
mod v2;

use crate::{profile::Profile, protocol::Notice, session::timeline::Timeline};
use cabinet::{Cabinet, Edits};
pub(crate) use contents::Contents;
pub use import::{Import, MOST_IMPORT_BYTES};
pub(crate) use recovery::Read;
pub use shelf::{Document, File, Shelf};
pub use snapshot::{Save, Snapshot};

#[derive(Debug)]
pub(crate) struct Storage {
    records: Cabinet,
    game: Cabinet,
    class: Cabinet,
    /// Stored games that the board has yet to take. Until it has, its own are not written.
    newer: Option<Timeline>,
    /// Whether the player has done nothing here since someone else wrote. Time that passes is then
    /// not worth writing over their work for.
    onlooker: bool,
    /// What became of any damage, until the player has read it.
    repair: Option<Notice>,
}

impl Default for Storage {
    fn default() -> Self {
        let [records, game, class] = [Shelf::Records, Shelf::Game, Shelf::Class].map(Cabinet::new);
        Self { records, game, class, newer: None, onlooker: false, repair: None }
    }
}

impl Storage {
    /// Reads the disk into the profile, keeping what has been changed there and not saved. The games
    /// wait for [`Self::take_newer`].
    pub(crate) fn open(&mut self, read: Read, profile: &mut Profile) {
        let (records, records_repair) = self.records.open(read);
        let (game, game_repair) = self.game.open(read);
        let (class, class_repair) = self.class.open(read);
        self.repair = self.repair.max(records_repair).max(game_repair).max(class_repair);
        if let Some(stored) = class {
            profile.absorb_classroom(stored.classroom, !self.class.is_saved());
        }
        if let Some(stored) = records {
            profile.absorb_archive(stored.archive, !self.records.is_saved());
        }
        if let Some(stored) = game {
            profile.absorb_settings(stored.settings, self.game.saved_edits().settings);
            self.game.set_stored(stored.settings);
            self.newer = stored.timeline;
        }
    }

    pub(crate) fn become_onlooker(&mut self) {
        self.onlooker = true;
    }

    pub(crate) fn is_onlooker(&self) -> bool {
        self.onlooker
    }

    pub(crate) fn take_newer(&mut self) -> Option<Timeline> {
        self.newer.take()
    }

    pub(crate) fn has_saved(&self, timeline: &Timeline) -> bool {
        self.game.saved_edits().count == timeline.edits()
    }

    /// Whether the settings or the games have changed here since they were saved.
    pub(crate) fn has_unsaved_game(&self) -> bool {
        !self.game.is_saved()
    }

    /// Hears how things stand after a change, and whether a game's clock has been running.
    pub(crate) fn note(&mut self, profile: &Profile, timeline: &Timeline, timed: bool) {
        self.records.note(Edits { count: profile.edits(), ..Edits::default() });
        let acted = self.game.note(Edits { count: timeline.edits(), settings: profile.settings() });
        let worked = self.class.note(Edits { count: profile.class_edits(), ..Edits::default() });
        self.onlooker &= !(acted || worked);
        if timed && !self.onlooker {
            self.game.make_due();
        }
    }

    pub(crate) fn is_due(&self) -> bool {
        self.records.is_due() || self.is_game_due() || self.class.is_due()
    }

    /// The parts come first. So for a host that stops at a failure, a file of an earlier version
    /// stays until all else is safe.
    pub(crate) fn take_saves(&mut self, snapshot: &Snapshot) -> Vec<Save> {
        let mut saves = Vec::new();
        if self.records.is_due() {
            saves.extend(self.records.take_saves(snapshot, snapshot.contents().full_pages()));
        }
        if self.is_game_due() {
            saves.extend(self.game.take_saves(snapshot, snapshot.contents().attempts_aside()));
        }
        if self.class.is_due() {
            saves.extend(self.class.take_saves(snapshot, Vec::new()));
        }
        let (mut parts, heads): (Vec<_>, Vec<_>) =
            saves.into_iter().partition(|save| save.shelf.number().is_some());
        parts.extend(heads);
        parts
    }

    pub(crate) fn saved(&mut self, shelf: Shelf, success: bool) {
        match shelf {
            Shelf::Records | Shelf::RecordsPart(_) => self.records.saved(shelf, success),
            Shelf::Game | Shelf::GamePart(_) => self.game.saved(shelf, success),
            Shelf::Class => self.class.saved(shelf, success),
        }
    }

    pub(crate) fn bar(&mut self, why: Notice) {
        self.records.bar(why);
        self.game.bar(why);
        self.class.bar(why);
    }

    /// Whether a result is on its way to the disk, with a prospect of getting there.
    pub(crate) fn is_recording(&self) -> bool {
        !self.records.is_saved() && self.records.notice().is_none()
    }

    pub(crate) fn notices(&self) -> Vec<Notice> {
        let all = [self.repair, self.records.notice(), self.game.notice(), self.class.notice()];
        Notice::ALL.into_iter().filter(|&notice| all.contains(&Some(notice))).collect()
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.repair = None;
    }

    fn is_game_due(&self) -> bool {
        self.game.is_due() && self.newer.is_none()
    }
}
