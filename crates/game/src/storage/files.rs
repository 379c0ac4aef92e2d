//! One section's files: a head, which changes often, and numbered parts, which never change. New
//! parts are written first, then the head, and only then are old parts removed. So whichever write
//! fails, the disk holds a whole state.

use std::{collections::HashMap, sync::Arc};

use super::{
    Notice,
    document::{Document, FileChange, Files, VERSION, backup_and_main},
    reader::{Reader, Shared, part_numbers, read_better},
    writer::{Part, Writer},
};

/// Before version 3 these shared files, so a section passes over those that are not its own.
const FORMER_FIELDS: [&str; 7] =
    ["settings", "play", "records", "cleared", "bests", "course", "imported"];

#[derive(Debug, Default)]
pub struct Damage {
    pub files: Vec<String>,
    pub notice: Option<Notice>,
}

#[derive(Default)]
pub(super) struct SectionFiles {
    pub stem: &'static str,
    /// As it was last read or written here.
    head: Option<Arc<str>>,
    revision: u64,
    /// Every number that may be on the disk.
    parts: HashMap<u32, Part>,
    /// The head that is being written, with the parts that it refers to.
    writing: Option<(Arc<str>, Vec<u32>)>,
    /// Whether a later release wrote them, so that they are not ours to change.
    pub is_newer: bool,
}

pub(super) enum Opened {
    Unchanged,
    /// A browser has evicted the files.
    Vanished,
    Read {
        value: Option<Shared>,
        is_safe: bool,
        damage: Damage,
    },
}

impl SectionFiles {
    pub fn new(stem: &'static str) -> Self {
        Self { stem, ..Self::default() }
    }

    /// With no head of its own, it is read from the `former` one, while that is of an old version.
    pub fn open(
        &mut self,
        files: &Files,
        former: Option<&str>,
        read: &dyn Fn(&mut Reader) -> Shared,
    ) -> Opened {
        self.writing = None;
        let heads =
            |stem: &str| backup_and_main(stem).map(|name| files.get(&name).map(String::as_str));
        let documents = |stem: &str| heads(stem).into_iter().flatten().flat_map(Document::parse);
        let (own, known) = (heads(self.stem), self.head.take());
        if known.is_some() && own == [known.as_deref(); 2] {
            self.head = known;
            return Opened::Unchanged;
        }
        self.is_newer = documents(self.stem).any(|document| document.is_newer());
        self.parts =
            part_numbers(files, self.stem).map(|number| (number, Part::default())).collect();
        let is_old = |stem: &&str| documents(stem).any(|document| document.version < Some(VERSION));
        let source = match (own, former.filter(is_old)) {
            _ if self.is_newer => return Opened::Unchanged,
            ([None, None], _) if known.is_some() => return Opened::Vanished,
            ([None, None], Some(former)) => former,
            ([None, None], None) if self.parts.is_empty() => return Opened::Unchanged,
            _ => self.stem,
        };
        let reading = read_better(files, source, self.stem, &|reader| {
            if reader.version() < VERSION {
                FORMER_FIELDS.into_iter().for_each(|name| _ = reader.field(name));
            }
            Some(read(reader))
        });
        let mut damage = Damage { files: reading.damaged, notice: None };
        for (number, part) in reading.parts {
            damage.files.extend(part.damaged);
            let content = part.value.filter(|_| part.is_safe);
            self.parts.insert(number, Part { is_written: content.is_some(), content });
        }
        damage.notice = match reading.faults {
            0 => damage.files.first().map(|_| Notice::Recovered),
            _ => Some(Notice::Salvaged),
        };
        self.revision = self.revision.max(reading.revision);
        self.head = own[1].map(Arc::from);
        let is_tidy = self.parts.values().all(|part| part.is_written);
        let is_safe = reading.is_safe && is_tidy && reading.version == VERSION;
        Opened::Read { value: reading.value, is_safe, damage }
    }

    pub fn write(&mut self, fill: &dyn Fn(&mut Writer)) -> Vec<FileChange> {
        self.revision = self.revision.saturating_add(1);
        let mut writer = Writer::with_parts(&mut self.parts, self.revision);
        fill(&mut writer);
        let (head, listed, new_parts) = writer.finish();
        let part_files = |number: u32| backup_and_main(&format!("{}-{number}", self.stem));
        let texts = new_parts.into_iter().map(|(number, text)| (part_files(number), text));
        let writes =
            texts.chain([(backup_and_main(self.stem), head.clone())]).flat_map(|(names, text)| {
                names.map(|name| FileChange::Write { name, text: text.clone() })
            });
        let unused = self.parts.keys().filter(|number| !listed.contains(number));
        let removals = unused.flat_map(|&number| part_files(number));
        let changes = writes.chain(removals.map(|name| FileChange::Remove { name })).collect();
        self.writing = Some((head, listed));
        changes
    }

    pub fn saved(&mut self, success: bool) {
        let Some((head, listed)) = self.writing.take() else { return };
        for (number, part) in &mut self.parts {
            // After a failure, one that was to be removed may have been.
            part.is_written = listed.contains(number) && (success || part.is_written);
        }
        if success {
            self.parts.retain(|_, part| part.is_written);
            self.head = Some(head);
        }
    }
}
