//! Opening and saving. The game decides what is sound and what is due; the host moves the bytes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::Game;
use crate::{
    File, Frame, Millis, Notice, Now, Shelf, Snapshot,
    save::{Contents, Reading},
};

/// How things stand between the game and the disk.
#[derive(Debug, Default)]
pub(super) struct Keeping {
    unsaved: BTreeSet<Shelf>,
    /// Shelves that the host is writing now.
    saving: BTreeSet<Shelf>,
    failing: BTreeSet<Shelf>,
    /// Shelves that are not ours to write, and why.
    barred: BTreeMap<Shelf, Notice>,
    /// Files to be set aside before anything is written over them.
    damaged: BTreeSet<File>,
    /// What became of the damage, until the player has read it.
    pub(super) repair: Option<Notice>,
}

/// A shelf to be written.
#[derive(Debug)]
pub struct Save {
    pub shelf: Shelf,
    /// Files that must be kept under another name first.
    pub damaged: Vec<File>,
    pub snapshot: Snapshot,
}

impl Keeping {
    /// The best that can be had from a shelf's two files.
    pub(super) fn open(
        &mut self,
        shelf: Shelf,
        read: impl FnMut(File) -> Option<Vec<u8>>,
    ) -> Contents {
        let [main, backup] = shelf.files().map(read);
        let twins = main == backup;
        if !twins {
            self.unsaved.insert(shelf);
        }
        let mut readings = Vec::new();
        for (file, bytes) in shelf.files().into_iter().zip([main, backup.filter(|_| !twins)]) {
            match bytes.map(|bytes| Reading::of(&bytes)) {
                Some(Reading::Newer) => {
                    self.barred.insert(shelf, Notice::NewerVersion);
                    return Contents::default();
                }
                Some(Reading::Whole(contents)) => readings.push((0, contents)),
                Some(Reading::Damaged(contents, faults)) => {
                    self.damaged.insert(file);
                    readings.push((faults, contents));
                }
                None => {}
            }
        }
        let (faults, contents) =
            readings.into_iter().min_by_key(|&(faults, _)| faults).unwrap_or_default();
        if self.damaged.iter().any(|file| file.shelf == shelf) {
            self.unsaved.insert(shelf);
            self.repair = self.repair.max(Some(if faults == 0 {
                Notice::Recovered
            } else {
                Notice::Salvaged
            }));
        }
        contents
    }

    pub(super) fn touch(&mut self, shelf: Shelf) {
        self.unsaved.insert(shelf);
    }

    /// Whether a result is on its way to the disk, with a prospect of getting there.
    pub(super) fn is_recording(&self) -> bool {
        let shelf = &Shelf::Records;
        let hopeless = self.barred.contains_key(shelf) || self.failing.contains(shelf);
        !hopeless && (self.unsaved.contains(shelf) || self.saving.contains(shelf))
    }

    pub(super) fn notices(&self) -> Vec<Notice> {
        let failing = self.failing.first().map(|_| Notice::CannotSave);
        let mut all: Vec<_> = self.repair.into_iter().chain(failing).collect();
        all.extend(self.barred.values());
        all.dedup();
        all
    }
}

impl Game {
    /// For a host that finds the files in use by another copy of the app.
    pub fn never_save(&mut self) {
        let barred = [Shelf::Records, Shelf::Game].map(|shelf| (shelf, Notice::OpenElsewhere));
        self.keeping.barred.extend(barred);
    }

    /// For a host whose files are shared, when someone else has written to them. The records are
    /// taken as they are, unless this game has changes of its own to add.
    pub fn absorb(&mut self, mut read: impl FnMut(File) -> Option<Vec<u8>>, now: Now) -> Frame {
        // The game in progress stays ours, but a newer version's must not be written over.
        self.keeping.open(Shelf::Game, &mut read);
        let changed_here = self.keeping.unsaved.contains(&Shelf::Records);
        let Contents { records, cleared, .. } = self.keeping.open(Shelf::Records, read);
        // Records that have vanished altogether were evicted, not cleared, and are put back.
        if changed_here || (records.is_empty() && cleared.is_empty() && !self.records.is_empty()) {
            self.edit_records().merge(records);
        } else {
            (self.records, self.cleared) = (Arc::new(records), Arc::new(cleared));
            self.records_revision = self.records_revision.wrapping_add(1);
        }
        Frame { events: Vec::new(), view: self.view(now.ms) }
    }

    /// What has changed since it was last saved. The host answers each with [`Game::saved`].
    pub fn take_saves(&mut self, now: Millis) -> Vec<Save> {
        let Keeping { unsaved, saving, barred, .. } = &mut self.keeping;
        let due: Vec<_> = unsaved.extract_if(.., |shelf| !barred.contains_key(shelf)).collect();
        saving.extend(&due);
        let save = |shelf| {
            let damaged = self.keeping.damaged.iter().filter(|file| file.shelf == shelf);
            Save { shelf, damaged: damaged.copied().collect(), snapshot: self.snapshot(now) }
        };
        due.into_iter().map(save).collect()
    }

    /// Takes the result of a save, and gives a frame if the player would see a difference.
    pub fn saved(&mut self, shelf: Shelf, success: bool, now: Millis) -> Option<Frame> {
        let before = self.view(now);
        let keeping = &mut self.keeping;
        keeping.saving.remove(&shelf);
        if success {
            keeping.failing.remove(&shelf);
            keeping.damaged.retain(|file| file.shelf != shelf);
        } else {
            keeping.failing.insert(shelf);
            keeping.unsaved.insert(shelf);
        }
        let view = self.view(now);
        (view != before).then(|| Frame { events: Vec::new(), view })
    }

    pub fn snapshot(&self, now: Millis) -> Snapshot {
        let (records, cleared) = (self.records.clone(), self.cleared.clone());
        Snapshot { now, settings: self.settings, timeline: self.timeline.clone(), records, cleared }
    }
}
