//! All the features' sections together: opening, saving and erasing.

use super::{
    App, Erasure, Frame, StorageEvent, StorageIntent, StorageView, migration::restore_last_import,
};
use crate::{
    assignment::Works,
    board::Change,
    classes::HandIns,
    records::Results,
    settings::Settings,
    storage::{AnyStored, FileChange, Files, Section, Sections, Storage},
    time::Now,
};

impl App {
    /// Takes what is stored now, and makes any unsaved changes again on top of it.
    pub fn open(&mut self, files: &Files, catch_up: bool, now: Now) -> Frame {
        self.change(now, |app, change| {
            app.with_storage(|storage, sections| storage.open(files, sections));
            restore_last_import(app, files);
            if app.shell.visits == 0 {
                app.assignments.reopen();
            }
            app.keep(catch_up, change);
            Ok(None)
        })
    }

    /// Puts on the board whatever another tab has left waiting.
    pub fn catch_up(&mut self, now: Now) -> Frame {
        self.change(now, |app, change| {
            app.keep(true, change);
            Ok(None)
        })
    }

    pub fn never_save(&mut self) {
        self.storage.never_save();
    }

    pub fn is_due(&mut self) -> bool {
        self.with_storage(|storage, sections| storage.is_due(sections))
    }

    pub fn take_changes(&mut self, now: Now) -> Vec<FileChange> {
        self.with_storage(|storage, sections| storage.take_changes(sections, now.date))
    }

    /// Gives a frame if the player would see a difference.
    pub fn saved(&mut self, success: bool, now: Now) -> Option<Frame> {
        let before = self.storage_view();
        self.with_storage(|storage, sections| storage.saved(sections, success));
        (self.storage_view() != before)
            .then(|| Frame { events: Vec::new(), view: self.view(now.ms) })
    }

    /// They are written in this order. The files of earlier versions held several sections, so each
    /// of those comes after all that it gives up. A result comes before the game that it finished.
    pub(super) fn with_storage<T>(&mut self, act: impl FnOnce(&mut Storage, Sections) -> T) -> T {
        let sections: Sections = &mut [
            &mut self.settings,
            &mut self.course.progress,
            &mut self.climb.progress,
            &mut self.workshop.workbook,
            &mut self.editor,
            &mut self.classes.draft,
            &mut self.assignments.works,
            &mut self.classes.hand_ins,
            &mut self.records,
            self.play.games(),
        ];
        act(&mut self.storage, sections)
    }

    /// Brings the boards that are stored and their sections into step.
    pub(super) fn keep(&mut self, catch_up: bool, change: &mut Change) {
        self.play.keep(catch_up, change);
        self.assignments.keep(change);
    }

    pub(super) fn manage(&mut self, intent: StorageIntent) -> Option<StorageEvent> {
        match intent {
            StorageIntent::AcceptImport => {
                self.offered.take().map(|(import, _)| self.import(import))
            }
            StorageIntent::CancelImport => self.offered.take().and(None),
            StorageIntent::UndoImport => self.storage_view().can_undo_import.then(|| {
                self.with_storage(|_, sections| {
                    sections.iter_mut().for_each(|section| section.undo_import())
                });
                StorageEvent::ImportUndone
            }),
            StorageIntent::Erase { what } => {
                self.erase(what);
                Some(StorageEvent::Erased)
            }
            StorageIntent::DismissNotice => {
                self.storage.dismiss_notice();
                None
            }
        }
    }

    pub(super) fn storage_view(&mut self) -> StorageView {
        let (notices, can_undo_import) = self.with_storage(|storage, sections| {
            (storage.notices(sections), sections.iter().any(|section| section.can_undo_import()))
        });
        StorageView {
            notices,
            recording: !self.records.is_saved()
                && !self.records.is_newer()
                && self.storage.can_save(),
            import: self.offered.as_ref().map(|&(_, plan)| plan),
            can_undo_import,
            holds_pupils: self.assignments.works.kept().next().is_some()
                || !self.classes.hand_ins.is_empty(),
        }
    }

    /// A damaged file that was set aside may hold any of it, and goes too.
    fn erase(&mut self, what: Erasure) {
        match what {
            Erasure::Everything => {
                self.reviewer.close();
                self.with_storage(|_, sections| {
                    let personal =
                        sections.iter_mut().filter(|section| section.stem() != Settings::FILE);
                    personal.for_each(|section| section.erase());
                });
            }
            Erasure::Pupils => {
                self.assignments.works.erase();
                self.classes.hand_ins.edit(HandIns::erase_all);
            }
            Erasure::Discarded => {
                self.records.edit(|records| records.cleared = Results::default());
                self.assignments.works.edit(Works::erase_deleted);
                self.classes.hand_ins.edit(HandIns::erase_deleted);
            }
        }
        let stems: &[_] =
            if what == Erasure::Pupils { &[Works::FILE, HandIns::FILE] } else { &[""] };
        stems.iter().for_each(|stem| self.storage.erase_damaged(stem));
    }
}
