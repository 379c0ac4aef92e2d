//! Tolerant reading: what is absent takes its default, what makes no sense costs only itself, and
//! the loss is always noted.

use std::{
    any::Any,
    collections::{HashMap, hash_map::Entry},
    mem,
    sync::Arc,
};

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::document::{Document, Each, Files, VERSION, backup_and_main};

/// A value that has yet to be read, if it is there at all.
pub type Json<'a> = Option<&'a RawValue>;

/// Something that is shared with the section that holds it, and so is known by its address.
pub(super) type Shared = Arc<dyn Any + Send + Sync>;

type Read<'r> = &'r dyn Fn(&mut Reader) -> Option<Shared>;

#[derive(Default)]
pub struct Reader<'a> {
    version: u64,
    /// The document's fields, each with whether it has been taken.
    fields: Vec<(String, &'a RawValue, bool)>,
    /// The last that was, and the one in which the first fault was found.
    field: Option<String>,
    damaged_field: Option<String>,
    faults: usize,
    /// The files in which numbered parts are found, and how their names begin. An import has none,
    /// and gives up at its first fault.
    folder: Option<(&'a Files, &'a str)>,
    parts: HashMap<u32, ReadFile>,
}

/// The best that could be had from a file and its backup.
#[derive(Default)]
pub(super) struct ReadFile {
    pub value: Option<Shared>,
    pub faults: usize,
    pub revision: u64,
    /// Whether both files are whole and alike, and so can stay as they are.
    pub is_safe: bool,
    pub version: u64,
    pub damaged: Vec<String>,
    pub parts: HashMap<u32, ReadFile>,
}

/// The numbers of the parts whose files begin with a stem, in no order and with repeats.
pub(super) fn part_numbers(files: &Files, stem: &str) -> impl Iterator<Item = u32> {
    files.keys().filter_map(move |name| {
        let number = name.strip_prefix(stem)?.strip_prefix('-')?;
        number.trim_end_matches(".bak").strip_suffix(".json")?.parse().ok()
    })
}

/// Takes the sounder of a file and its backup, or else the newer. The backup is written first, so
/// where the revisions do not tell, it is the newer. With neither, an empty document is read.
pub(super) fn read_better(files: &Files, name: &str, stem: &str, read: Read) -> ReadFile {
    let [backup, main] = backup_and_main(name).map(|name| files.get_key_value(&name));
    let are_alike = main.is_some() && main.map(|file| file.1) == backup.map(|file| file.1);
    let read_text = |text: &str| {
        let document = Document::parse(text).ok();
        let revision = document.as_ref().map_or(0, |document| document.revision);
        let faults = if document.is_some() { 0 } else { usize::MAX / 2 };
        let mut reader = Reader::new(document.unwrap_or_default());
        (reader.folder, reader.faults) = (Some((files, stem)), reader.faults + faults);
        let value = read(&mut reader);
        let Reader { faults, version, parts, .. } = reader;
        let is_safe = are_alike && faults == 0;
        ReadFile { value, faults, revision, is_safe, version, damaged: Vec::new(), parts }
    };
    let candidates = main.into_iter().chain(backup.filter(|_| !are_alike));
    let readings: Vec<_> = candidates.map(|(name, text)| (name, read_text(text))).collect();
    let damaged = readings.iter().filter(|(_, reading)| reading.faults > 0);
    let damaged = damaged.map(|&(name, _)| name.clone()).collect();
    let revision = readings.iter().map(|(_, reading)| reading.revision).max().unwrap_or(0);
    let readings = readings.into_iter().map(|(_, reading)| reading);
    let better = readings.max_by_key(|reading| (usize::MAX - reading.faults, reading.revision));
    ReadFile { damaged, revision, ..better.unwrap_or_else(|| read_text("")) }
}

/// What a file holds, if it is still of version 2 and that much of it is whole.
pub fn read_version_2<T: Any + Send + Sync>(
    files: &Files,
    stem: &str,
    read: fn(&mut Reader) -> Option<T>,
) -> Option<Arc<T>> {
    let read = |reader: &mut Reader| -> Option<Shared> {
        let value = (reader.version == 2).then(|| read(reader))??;
        reader.is_whole().then(|| Arc::new(value) as Shared)
    };
    read_better(files, stem, stem, &read).value?.downcast().ok()
}

impl<'a> Reader<'a> {
    pub fn new(Document { version, revision, fields, .. }: Document<'a>) -> Self {
        let known = version.filter(|version| (1..=VERSION).contains(version));
        // Where the number is itself damaged, only version 1 is without a revision.
        let version = known.unwrap_or(if revision == 0 { 1 } else { 2 });
        // A file with no content has lost everything.
        let faults = usize::from(known.is_none()) + usize::from(fields.is_empty());
        Self { version, fields: untaken(fields), faults, ..Self::default() }
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn is_whole(&self) -> bool {
        self.faults == 0
    }

    /// The document's field in which the first fault was found.
    pub fn damaged_field(&self) -> Option<&str> {
        self.damaged_field.as_deref()
    }

    /// Takes one of the document's own fields.
    pub fn field(&mut self, name: &str) -> Json<'a> {
        let (_, json, is_taken) = self.fields.iter_mut().find(|field| field.0 == name)?;
        (*is_taken, self.field) = (true, Some(name.into()));
        Some(json)
    }

    /// Reads an object as if its fields were the document's.
    pub(super) fn within<T>(&mut self, json: &'a RawValue, read: impl FnOnce(&mut Self) -> T) -> T {
        let inner = self.need(Document::parse(json.get()).ok()).unwrap_or_default();
        let outer = mem::replace(&mut self.fields, untaken(inner.fields));
        let value = read(self);
        self.finish();
        self.fields = outer;
        value
    }

    /// A field that nobody has taken is damage.
    pub fn finish(&mut self) {
        for (name, ..) in mem::take(&mut self.fields).into_iter().filter(|field| !field.2) {
            self.field = Some(name);
            self.check(false);
        }
    }

    pub fn check(&mut self, sound: bool) -> bool {
        if !sound && self.is_whole() {
            self.damaged_field.clone_from(&self.field);
        }
        self.faults += usize::from(!sound);
        sound
    }

    pub fn need<T>(&mut self, value: Option<T>) -> Option<T> {
        self.check(value.is_some());
        value
    }

    pub fn value<'j, T: Deserialize<'j>>(&mut self, json: Json<'j>) -> Option<T> {
        self.need(serde_json::from_str(json?.get()).ok())
    }

    /// Visits the fields of an object.
    pub fn entries<'j>(&mut self, json: Json<'j>, each: &mut dyn FnMut(&mut Self, &str, Json<'j>)) {
        self.visit(json, '{', each);
    }

    /// The items of a list that can be read.
    pub fn items<T>(
        &mut self,
        json: Json,
        mut read: impl FnMut(&mut Reader, Json) -> Option<T>,
    ) -> Vec<T> {
        let mut items = Vec::new();
        self.visit(json, '[', &mut |reader, _, item| items.extend(read(reader, item)));
        items
    }

    /// The fields with these names. Any other is a fault.
    pub fn fields<'j, const N: usize>(
        &mut self,
        json: Json<'j>,
        names: [&str; N],
    ) -> [Json<'j>; N] {
        let mut fields = [None; N];
        self.entries(json, &mut |reader, name, value| {
            if let Some(index) = reader.need(names.iter().position(|&known| known == name)) {
                fields[index] = value;
            }
        });
        fields
    }

    /// An item that is written out, or else is the number of a part of this kind.
    pub fn part<T: Any + Send + Sync>(
        &mut self,
        json: Json,
        kind: &str,
        read: impl Fn(&mut Reader, Json) -> Option<T>,
    ) -> Option<Arc<T>> {
        match json?.get().parse() {
            Ok(number) => self.numbered(number, &erased(kind, read))?.downcast().ok(),
            Err(_) => read(self, json).map(Arc::new),
        }
    }

    /// A list in which a number stands for a run of items. One that is written out is a run alone.
    pub fn runs<T: Any + Send + Sync>(
        &mut self,
        json: Json,
        kind: &str,
        read: fn(&mut Reader, Json) -> Option<T>,
    ) -> Vec<Arc<Vec<T>>> {
        self.items(json, |reader, item| match item?.get().parse::<u32>() {
            Ok(_) => reader.part(item, kind, |reader, run| Some(reader.items(run, read))),
            Err(_) => Some(Arc::new(vec![read(reader, item)?])),
        })
    }

    /// The parts of this kind that nothing has referred to, as when their list was lost.
    pub fn unlisted<T: Any + Send + Sync>(
        &mut self,
        kind: &str,
        read: impl Fn(&mut Reader, Json) -> Option<T>,
    ) -> Vec<Arc<T>> {
        let Some((files, stem)) = self.folder else { return Vec::new() };
        let (read, mut found) = (erased(kind, read), Vec::new());
        for number in part_numbers(files, stem) {
            if let Entry::Vacant(entry) = self.parts.entry(number) {
                let part = read_better(files, &format!("{stem}-{number}"), stem, &read);
                found.extend(part.value.clone().and_then(|value| value.downcast().ok()));
                if part.value.is_some() || part.faults > 0 {
                    entry.insert(part);
                }
            }
        }
        found
    }

    fn numbered(&mut self, number: u32, read: Read) -> Option<Shared> {
        let (files, stem) = self.need(self.folder)?;
        let name = format!("{stem}-{number}");
        let part =
            self.parts.entry(number).or_insert_with(|| read_better(files, &name, stem, read));
        let (value, is_whole) = (part.value.clone(), part.faults == 0);
        self.check(is_whole && value.is_some());
        value
    }

    fn visit<'j>(
        &mut self,
        json: Json<'j>,
        bracket: char,
        each: &mut dyn FnMut(&mut Self, &str, Json<'j>),
    ) {
        if let Some(json) = json.filter(|json| self.check(json.get().starts_with(bracket))) {
            // The text is known to be JSON, so this fails only by giving up.
            let _ = json.deserialize_any(Each(&mut |name, value| {
                each(self, name, Some(value));
                self.is_whole() || self.folder.is_some()
            }));
        }
    }
}

fn untaken(fields: Vec<(String, &RawValue)>) -> Vec<(String, &RawValue, bool)> {
    fields.into_iter().map(|(name, json)| (name, json, false)).collect()
}

/// Reads the document of a part, unless it is of another kind.
fn erased<T: Any + Send + Sync>(
    kind: &str,
    read: impl Fn(&mut Reader, Json) -> Option<T>,
) -> impl Fn(&mut Reader) -> Option<Shared> {
    move |reader| {
        let json = reader.field(kind)?;
        let value = read(reader, Some(json));
        reader.finish();
        Some(Arc::new(value?))
    }
}
