//! What every file has, whatever its version: JSON, with the version's number at the top.

use std::{borrow::Cow, collections::BTreeMap, fmt, sync::Arc};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

pub const VERSION: u64 = 3;
/// Marks an export, so that no other program's JSON is mistaken for one.
pub const FORMAT: &str = "tower-of-hanoi";
/// More than any version has, so that one of them is then known to be a fault.
const MAX_FIELDS: usize = 16;

/// The text of each stored file, by name. One that is there but cannot be read is empty.
pub type Files = BTreeMap<String, String>;

/// Removing or renaming a file that is not there is no failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChange {
    /// A name that ends in `.bak` comes just before its main file, and must be replaced atomically.
    Write {
        name: String,
        text: Arc<str>,
    },
    Rename {
        name: String,
        to: String,
    },
    Remove {
        name: String,
    },
}

impl FileChange {
    pub fn name(&self) -> &str {
        let (Self::Write { name, .. } | Self::Rename { name, .. } | Self::Remove { name }) = self;
        name
    }
}

/// Each thing is kept twice, so that either file can be lost. This is the order of writing.
pub(super) fn backup_and_main(stem: &str) -> [String; 2] {
    [format!("{stem}.json.bak"), format!("{stem}.json")]
}

/// A JSON object, of which only the heading has been read.
#[derive(Default)]
pub struct Document<'a> {
    pub version: Option<u64>,
    pub is_export: bool,
    /// Rises with each save, so that the newer of a file and its backup can be told.
    pub(super) revision: u64,
    pub(super) fields: Vec<(String, &'a RawValue)>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> serde_json::Result<Self> {
        let mut document = Self::default();
        let mut json = serde_json::Deserializer::from_str(text);
        json.deserialize_map(Each(&mut |name, value| {
            match (name, value.get().parse::<u64>()) {
                ("format", _) => document.is_export = value.get().trim_matches('"') == FORMAT,
                ("version", number) => document.version = number.ok(),
                ("revision", Ok(number)) => document.revision = number,
                _ if document.fields.len() < MAX_FIELDS => {
                    document.fields.push((name.into(), value))
                }
                _ => {}
            }
            true
        }))?;
        json.end().map(|()| document)
    }

    pub fn is_newer(&self) -> bool {
        self.version > Some(VERSION)
    }
}

/// Visits each field of an object, or with no name each item of a list, for as long as it is told to
/// go on. It builds no tree of the text, so a huge file of nonsense takes no memory.
pub(super) struct Each<'f, 'a>(pub &'f mut dyn FnMut(&str, &'a RawValue) -> bool);

/// A field's name, which is copied only if it has escapes in it.
#[derive(Deserialize)]
struct FieldName<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Each<'_, 'a> {
    fn visit<E: de::Error>(&mut self, name: &str, value: &'a RawValue) -> Result<(), E> {
        if self.0(name, value) { Ok(()) } else { Err(E::custom("")) }
    }
}

impl<'a> Visitor<'a> for Each<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.visit("", item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some((FieldName(name), value)) = entries.next_entry()? {
            self.visit(&name, value)?;
        }
        Ok(())
    }
}
