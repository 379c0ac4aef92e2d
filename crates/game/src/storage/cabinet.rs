//! How things stand between a shelf, its parts and the disk.
//!
//! The shelf itself, the head, holds everything that is not yet known to be safe in a part, and a
//! part that a stored head may refer to is never given other content. So whichever writes fail, in
//! whatever order, the disk holds a whole state.

use std::collections::{HashSet, VecDeque};

use super::{
    contents::{Contents, Part},
    recovery::{Opened, Read},
    shelf::{File, Shelf},
    snapshot::{Layout, Save, Snapshot},
};
use crate::protocol::{Notice, Settings};

/// Differs whenever what a head holds has been changed here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Edits {
    pub(super) count: u32,
    pub(super) settings: Settings,
}

#[derive(Debug)]
pub(super) struct Cabinet {
    head: Shelf,
    revision: u64,
    latest: Edits,
    saved: Edits,
    due: bool,
    /// Whether the head has ever been on the disk.
    exists: bool,
    slots: Vec<Slot>,
    /// The parts that a head on the disk may refer to.
    listed: HashSet<usize>,
    /// The heads that the host is writing, each with the parts that it refers to.
    writing: VecDeque<(Edits, Vec<usize>)>,
    damaged: Vec<File>,
    failing: bool,
    /// Why these shelves are not ours to write.
    barred: Option<Notice>,
}

#[derive(Clone, Debug)]
struct Slot {
    part: Option<Part>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Due,
    Writing,
    Safe,
}

impl Cabinet {
    pub(super) fn new(head: Shelf) -> Self {
        Self {
            head,
            revision: 0,
            latest: Edits::default(),
            saved: Edits::default(),
            due: false,
            exists: false,
            slots: Vec::new(),
            listed: HashSet::new(),
            writing: VecDeque::new(),
            damaged: Vec::new(),
            failing: false,
            barred: None,
        }
    }

    /// Reads the disk afresh. Gives what is there, and what became of any damage.
    pub(super) fn open(&mut self, read: Read) -> (Option<Contents>, Option<Notice>) {
        let Some(opened) = Opened::new(self.head, read) else {
            self.bar(Notice::NewerVersion);
            return (None, None);
        };
        // Files that have vanished altogether were evicted, and are put back.
        let evicted = self.exists && opened.contents.is_none();
        self.due = opened.needs_writing || evicted || !self.is_saved();
        self.exists |= opened.contents.is_some();
        self.revision = self.revision.max(opened.revision);
        let slot = |(part, due)| Slot { part, state: if due { State::Due } else { State::Safe } };
        self.slots = opened.parts.into_iter().map(slot).collect();
        self.listed = (0..self.slots.len()).filter(|&at| self.slots[at].part.is_some()).collect();
        self.damaged = opened.damaged;
        self.failing = false;
        (opened.contents, opened.repair)
    }

    pub(super) fn bar(&mut self, why: Notice) {
        self.barred = Some(why);
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        self.barred.or(self.failing.then_some(Notice::CannotSave))
    }

    pub(super) fn saved_edits(&self) -> Edits {
        self.saved
    }

    pub(super) fn is_saved(&self) -> bool {
        self.latest == self.saved
    }

    pub(super) fn is_due(&self) -> bool {
        self.due && self.barred.is_none()
    }

    /// Says whether anything has changed.
    pub(super) fn note(&mut self, edits: Edits) -> bool {
        let changed = edits != self.latest;
        (self.latest, self.due) = (edits, self.due || changed);
        changed
    }

    pub(super) fn make_due(&mut self) {
        self.due = true;
    }

    /// These settings were read from the disk, so taking them is no edit.
    pub(super) fn set_stored(&mut self, settings: Settings) {
        (self.saved.settings, self.latest.settings) = (settings, settings);
    }

    /// The parts that need writing, and then the head. A part is never written without it, so that
    /// whoever shares the files need only watch the head.
    pub(super) fn take_saves(&mut self, snapshot: &Snapshot, parts: Vec<Part>) -> Vec<Save> {
        let used = self.place(parts);
        let is_safe = |at: &usize| used.contains(at) && self.slots[*at].state == State::Safe;
        let numbers = 0..self.slots.len();
        let listed: Vec<_> = numbers.clone().filter(is_safe).collect();
        self.revision = self.revision.saturating_add(1);
        let snapshot = snapshot.laid_out(Layout {
            revision: self.revision,
            planned: self.slots.iter().map(|slot| slot.part.clone()).collect(),
            safe: numbers.map(|at| self.slots[at].part.clone().filter(|_| is_safe(&at))).collect(),
        });
        self.listed.extend(&listed);
        self.writing.push_back((self.latest, listed));
        self.due = false;

        let due =
            self.slots.iter_mut().zip(0..=u16::MAX).filter(|(slot, _)| slot.state == State::Due);
        let shelves = due.map(|(slot, number)| {
            slot.state = State::Writing;
            self.head.part(number)
        });
        let save = |shelf| {
            let damaged = self.damaged.iter().filter(|file| file.shelf == shelf).copied().collect();
            Save { shelf, damaged, snapshot: snapshot.clone() }
        };
        shelves.chain([self.head]).map(save).collect()
    }

    /// Gives each part a slot, and empties those that are no longer needed. Returns the slots in use.
    fn place(&mut self, mut parts: Vec<Part>) -> HashSet<usize> {
        let mut used = HashSet::new();
        parts.retain(|part| {
            let at = self.slots.iter().position(|slot| slot.part.as_ref() == Some(part));
            used.extend(at);
            at.is_none()
        });
        let mut homeless = parts.into_iter();
        for (at, slot) in self.slots.iter_mut().enumerate() {
            if !used.contains(&at) && !self.listed.contains(&at) && slot.state != State::Writing {
                let part = homeless.next().inspect(|_| _ = used.insert(at));
                if part != slot.part {
                    *slot = Slot { part, state: State::Due };
                }
            }
        }
        for part in homeless {
            used.insert(self.slots.len());
            self.slots.push(Slot { part: Some(part), state: State::Due });
        }
        used
    }

    pub(super) fn saved(&mut self, shelf: Shelf, success: bool) {
        if let Some(slot) = shelf.number().and_then(|at| self.slots.get_mut(at)) {
            slot.state = if success { State::Safe } else { State::Due };
            // The head can now do without its copy.
            self.due |= slot.part.is_some();
        } else if let Some((edits, listed)) = self.writing.pop_front().filter(|_| success) {
            let later = self.writing.iter().flat_map(|(_, listed)| listed).copied();
            self.listed = later.chain(listed).collect();
            (self.saved, self.exists) = (edits, true);
        }
        if success {
            self.damaged.retain(|file| file.shelf != shelf);
        }
        if shelf == self.head {
            self.failing = !success;
        }
        self.due |= !success;
    }
}
