//! What every file has, whatever its version: JSON, with the version's number at the top.

use std::borrow::Cow;

use serde_json::Value;

use super::{
    contents::{Contents, Part},
    reader::{Json, Reader, peek},
    shelf::Document,
    v1,
    v2::{self, Parts},
};

pub(super) const VERSION: u64 = 2;
/// Marks an export, so that no other program's JSON is mistaken for one.
pub(super) const FORMAT: &str = "tower-of-hanoi";

/// A file that is a JSON object, of which only the heading has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Parsed<'a> {
    text: &'a str,
    version: Option<u64>,
    pub(super) is_export: bool,
    /// Rises with each save, so that the newer of two twins can be told.
    pub(super) revision: u64,
}

/// Text as an editor may have saved it: UTF-8, unless a byte-order mark says UTF-16.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A browser has decoded it already, which keeps the tables of every other encoding out of the
    // first download.
    if cfg!(target_family = "wasm") {
        return String::from_utf8_lossy(bytes);
    }
    encoding_rs::UTF_8.decode(bytes).0
}

pub(super) fn write(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Document {
    let mut document = Document::new();
    document.insert("version".into(), VERSION.into());
    document.extend(fields.into_iter().map(|(name, value)| (name.into(), value)));
    document
}

impl<'a> Parsed<'a> {
    pub(super) fn new(text: &'a str) -> serde_json::Result<Self> {
        let mut parsed = Self { text, ..Self::default() };
        Reader::default().object(text, &mut |_, name, value| match name {
            "format" => parsed.is_export = peek::<String>(value).is_some_and(|it| it == FORMAT),
            "version" => parsed.version = peek(value),
            "revision" => parsed.revision = peek(value).unwrap_or_default(),
            _ => {}
        })?;
        Ok(parsed)
    }

    pub(super) fn is_newer(self) -> bool {
        self.version > Some(VERSION)
    }

    /// Where the version's number is itself damaged, a later one is known by its revision.
    pub(super) fn is_first_version(self) -> bool {
        self.version != Some(VERSION) && self.revision == 0
    }

    /// Also gives the name of the first field that has a fault.
    pub(super) fn contents(
        self,
        reader: &mut Reader,
        parts: &mut Parts,
    ) -> (Contents, Option<String>) {
        let (mut contents, mut has_content, mut damaged) = (Contents::default(), false, None);
        self.fields(reader, |reader, name, json| {
            has_content |= ["settings", "records", "bests", "class"].contains(&name);
            match self.is_first_version() {
                true => v1::field(reader, &mut contents, name, json),
                false => parts.field(reader, &mut contents, name, json),
            }
            if damaged.is_none() && reader.faults() > 0 {
                damaged = Some(name.chars().take(40).collect());
            }
        });
        // A file with no content has lost everything.
        reader.check(has_content);
        (contents, damaged)
    }

    /// A shelf that has been emptied holds none.
    pub(super) fn part(self, reader: &mut Reader) -> Option<Part> {
        let mut part = None;
        self.fields(reader, |reader, name, json| part = v2::part(reader, name, json));
        part
    }

    fn fields(self, reader: &mut Reader, mut each: impl FnMut(&mut Reader, &str, Json<'a>)) {
        let read = reader.object(self.text, &mut |reader, name, json| match name {
            "version" | "format" => {}
            "revision" => _ = reader.value::<u64>(json),
            _ => each(reader, name, json),
        });
        reader.check(read.is_ok() && matches!(self.version, Some(1..=VERSION)));
    }
}
