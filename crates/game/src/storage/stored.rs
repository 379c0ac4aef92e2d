//! A section's value, with the changes to it that are not saved yet.
//!
//! A change is a function, and is kept until it is saved. If another tab has written meanwhile, the
//! function is applied again, to what is stored now. It is also applied to the copy from before the
//! last import, so that undoing the import keeps all that has been done since.

use std::{ops::Deref, sync::Arc};

use super::{
    document::{FileChange, Files},
    files::{Damage, Opened, SectionFiles},
    reader::Reader,
    writer::Writer,
};

const BEFORE_IMPORT: &str = "beforeImport";

/// What a feature keeps, in files that no other feature touches.
pub trait Section: Clone + Default + PartialEq + Send + Sync + 'static {
    /// How the names of its files begin.
    const FILE: &str;
    /// The file that it was in before version 3, if that was another.
    const FORMER_FILE: Option<&str> = None;

    fn read(reader: &mut Reader) -> Self;

    fn write(&self, writer: &mut Writer);

    /// The copy from before an import may leave out what is as it is `now`.
    fn read_before(reader: &mut Reader, _now: &Self) -> Self {
        Self::read(reader)
    }

    fn write_before(&self, writer: &mut Writer, _now: &Self) {
        self.write(writer);
    }

    /// Takes in what an import has. Unless the two can be combined, it is only taken in place of
    /// nothing, so that an import never costs anything.
    fn merge(&mut self, imported: &Self) {
        if *self == Self::default() {
            self.clone_from(imported);
        }
    }

    /// Takes in the parts whose place was lost with a damaged file.
    fn salvage(&mut self, _: &mut Reader) {}
}

#[derive(Clone, Default, PartialEq)]
struct State<T> {
    value: T,
    /// What the value would be had there been no last import, if that differs.
    before_import: Option<T>,
}

type Apply<T> = Box<dyn Fn(&mut State<T>) + Send>;

struct Edit<T> {
    key: Option<String>,
    apply: Apply<T>,
}

pub struct Stored<T> {
    state: State<T>,
    /// What the files hold, unless they need writing again in any case.
    saved: Option<State<T>>,
    unsaved: Vec<Edit<T>>,
    /// What the host is writing, and how many of the edits lead to it.
    writing: Option<(State<T>, usize)>,
    revision: u32,
    files: SectionFiles,
}

impl<T: Section> Default for Stored<T> {
    fn default() -> Self {
        let (state, unsaved, writing, revision) = Default::default();
        let (saved, files) = (Some(State::default()), SectionFiles::new(T::FILE));
        Self { state, saved, unsaved, writing, revision, files }
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.state.value
    }
}

impl<T: Section> Stored<T> {
    /// Changes whenever the value may have.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Whether an edit with this key is yet to be saved.
    pub fn awaits(&self, key: &str) -> bool {
        self.unsaved.iter().any(|edit| edit.key.as_deref() == Some(key))
    }

    pub fn edit(&mut self, edit: impl Fn(&mut T) + Send + 'static) {
        self.push(None, both(edit));
    }

    /// An edit that does all that an earlier one with its key did, so that a disk that stays full
    /// does not fill the memory too.
    pub fn edit_again(&mut self, key: String, edit: impl Fn(&mut T) + Send + 'static) {
        let written = self.writing.as_ref().map_or(0, |writing| writing.1);
        let mut keyed =
            (written..self.unsaved.len()).rev().take_while(|&at| self.unsaved[at].key.is_some());
        if let Some(earlier) = keyed.find(|&at| self.unsaved[at].key.as_ref() == Some(&key)) {
            self.unsaved.remove(earlier);
        }
        self.push(Some(key), both(edit));
    }

    /// The import before it can then no longer be undone.
    pub fn import(&mut self, imported: T) {
        let merge = move |state: &mut State<T>| {
            state.before_import = Some(state.value.clone());
            state.value.merge(&imported);
        };
        self.push(None, Box::new(merge));
    }

    /// For a migration, which knows of an import only what it brought.
    pub fn assume_import(&mut self, take_out: impl FnOnce(&mut T)) {
        let mut before = self.state.value.clone();
        take_out(&mut before);
        if before != self.state.value {
            (self.state.before_import, self.saved) = (Some(before), None);
        }
    }

    fn push(&mut self, key: Option<String>, apply: Apply<T>) {
        apply(&mut self.state);
        self.unsaved.push(Edit { key, apply });
        self.touch();
    }

    fn touch(&mut self) {
        self.state.before_import.take_if(|before| *before == self.state.value);
        self.revision = self.revision.wrapping_add(1);
    }
}

fn both<T>(edit: impl Fn(&mut T) + Send + 'static) -> Apply<T> {
    Box::new(move |state| {
        edit(&mut state.value);
        state.before_import.iter_mut().for_each(&edit);
    })
}

fn read_state<T: Section>(reader: &mut Reader) -> State<T> {
    let mut value = T::read(reader);
    let before_import = reader
        .field(BEFORE_IMPORT)
        .map(|json| reader.within(json, |reader| T::read_before(reader, &value)));
    reader.finish();
    if !reader.is_whole() {
        value.salvage(reader);
    }
    // Undoing by a damaged copy could take out what is the player's own.
    State { value, before_import: before_import.filter(|_| reader.is_whole()) }
}

/// What can be done with a [`Stored`] without knowing of what.
pub trait AnyStored {
    fn stem(&self) -> &'static str;

    fn open(&mut self, files: &Files) -> Damage;

    fn is_newer(&self) -> bool;

    fn is_due(&self) -> bool;

    fn take_changes(&mut self) -> Vec<FileChange>;

    fn saved(&mut self, success: bool);

    fn can_undo_import(&self) -> bool;

    fn undo_import(&mut self);

    fn erase(&mut self);

    /// A copy, which is quick to take and can be written out elsewhere.
    fn snapshot(&self) -> Box<dyn FnOnce(&mut Writer) + Send>;
}

impl<T: Section> AnyStored for Stored<T> {
    fn stem(&self) -> &'static str {
        T::FILE
    }

    fn open(&mut self, files: &Files) -> Damage {
        self.writing = None;
        match self.files.open(files, T::FORMER_FILE, &|reader| Arc::new(read_state::<T>(reader))) {
            Opened::Unchanged => {}
            Opened::Vanished => self.saved = None,
            Opened::Read { value, is_safe, damage } => {
                let state = value.and_then(|value| value.downcast().ok());
                self.state = state.map(Arc::unwrap_or_clone).unwrap_or_default();
                self.saved = is_safe.then(|| self.state.clone());
                self.unsaved.iter().for_each(|edit| (edit.apply)(&mut self.state));
                self.touch();
                return damage;
            }
        }
        Damage::default()
    }

    fn is_newer(&self) -> bool {
        self.files.is_newer
    }

    fn is_due(&self) -> bool {
        (self.saved.is_none() || !self.is_saved()) && !self.is_newer()
    }

    fn take_changes(&mut self) -> Vec<FileChange> {
        self.writing = self.is_due().then(|| (self.state.clone(), self.unsaved.len()));
        if self.writing.is_none() || self.saved.as_ref() == Some(&self.state) {
            return Vec::new();
        }
        let State { value, before_import } = &self.state;
        self.files.write(&|writer| {
            value.write(writer);
            if let Some(before) = before_import {
                writer.within(BEFORE_IMPORT, |writer| before.write_before(writer, value));
            }
        })
    }

    fn saved(&mut self, success: bool) {
        self.files.saved(success);
        if let Some((state, edits)) = self.writing.take() {
            self.saved = success.then_some(state);
            self.unsaved.drain(..if success { edits } else { 0 });
        }
    }

    fn can_undo_import(&self) -> bool {
        self.state.before_import.is_some()
    }

    fn undo_import(&mut self) {
        let undo = |state: &mut State<T>| {
            if let Some(before) = state.before_import.take() {
                state.value = before;
            }
        };
        self.push(None, Box::new(undo));
    }

    fn erase(&mut self) {
        self.edit(|value| *value = T::default());
    }

    fn snapshot(&self) -> Box<dyn FnOnce(&mut Writer) + Send> {
        let value = self.state.value.clone();
        Box::new(move |writer| value.write(writer))
    }
}
