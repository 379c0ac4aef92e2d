//! Opening and saving, for any feature that has a [`Section`]. This decides what is sound and what
//! is due; the host moves the bytes. docs/files.md describes the format.

mod deletions;
mod document;
mod files;
mod pages;
mod reader;
mod stored;
mod writer;

use std::{collections::HashSet, mem};

pub use deletions::Deletions;
pub use document::{Document, FORMAT, FileChange, Files};
pub use pages::{PAGE, Pages};
pub use reader::{Json, Reader, read_version_2};
use serde::Serialize;
use specta::Type;
pub use stored::{AnyStored, Section, Stored};
pub use writer::{Writer, export};

use crate::time::Date;

/// In the name of a file that has been set aside, before the time.
const SET_ASIDE: &str = ".damaged-";

/// Something about the stored data that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    /// A file was damaged, and its backup was whole.
    Recovered,
    /// Both were damaged, and something was lost.
    Salvaged,
    CannotSave,
    NewerVersion,
    OpenElsewhere,
}

pub type Sections<'a, 'b> = &'a mut [&'b mut dyn AnyStored];

/// What is known of the files as a whole.
#[derive(Debug, Default)]
pub struct Storage {
    /// Files to be set aside before anything replaces them.
    damaged: HashSet<String>,
    set_aside: HashSet<String>,
    /// Those of them that Erase has yet to remove.
    condemned: HashSet<String>,
    writing: Vec<FileChange>,
    /// What became of any damage, until the player has read it.
    repair: Option<Notice>,
    failing: bool,
    open_elsewhere: bool,
}

impl Storage {
    /// Gives each section what is stored now, with its own unsaved changes made again on top.
    pub fn open(&mut self, files: &Files, sections: Sections) {
        for damage in sections.iter_mut().map(|section| section.open(files)) {
            self.damaged.extend(damage.files);
            self.repair = self.repair.max(damage.notice);
        }
        self.set_aside = files.keys().filter(|name| name.contains(SET_ASIDE)).cloned().collect();
        self.failing = false;
    }

    pub fn never_save(&mut self) {
        self.open_elsewhere = true;
    }

    pub fn is_due(&self, sections: Sections) -> bool {
        let has_work =
            !self.condemned.is_empty() || sections.iter().any(|section| section.is_due());
        (has_work || self.failing) && !self.open_elsewhere
    }

    /// To be made in order, up to any failure, and answered with [`Self::saved`] or [`Self::open`].
    pub fn take_changes(&mut self, sections: Sections, date: Date) -> Vec<FileChange> {
        if self.open_elsewhere {
            return Vec::new();
        }
        let mut changes = Vec::new();
        for change in sections.iter_mut().flat_map(|section| section.take_changes()) {
            if let Some(name) = self.damaged.get(change.name()) {
                let to = format!("{name}{SET_ASIDE}{}", date.millis());
                // Erase must know of it even if this write has not ended, or fails further on.
                self.set_aside.insert(to.clone());
                changes.push(FileChange::Rename { name: name.clone(), to });
            }
            changes.push(change);
        }
        changes.extend(self.condemned.iter().cloned().map(|name| FileChange::Remove { name }));
        self.writing.clone_from(&changes);
        changes
    }

    pub fn saved(&mut self, sections: Sections, success: bool) {
        sections.iter_mut().for_each(|section| section.saved(success));
        self.failing = !success;
        for change in mem::take(&mut self.writing).into_iter().filter(|_| success) {
            self.damaged.remove(change.name());
            self.condemned.remove(change.name());
        }
    }

    /// Destroys what was set aside of the files whose names begin like this, and sets no more aside.
    pub fn erase_damaged(&mut self, stem: &str) {
        self.damaged.retain(|name| !name.starts_with(stem));
        self.condemned.extend(self.set_aside.extract_if(|name| name.starts_with(stem)));
    }

    /// Whether a change has a prospect of getting to the disk.
    pub fn can_save(&self) -> bool {
        !self.failing && !self.open_elsewhere
    }

    pub fn notices(&self, sections: Sections) -> Vec<Notice> {
        let is_newer = sections.iter().any(|section| section.is_newer());
        let notices = [
            self.repair,
            self.failing.then_some(Notice::CannotSave),
            is_newer.then_some(Notice::NewerVersion),
            self.open_elsewhere.then_some(Notice::OpenElsewhere),
        ];
        notices.into_iter().flatten().collect()
    }

    pub fn dismiss_notice(&mut self) {
        self.repair = None;
    }
}
