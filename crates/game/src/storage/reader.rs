//! Tolerant reading of JSON: what makes no sense costs only itself, and the loss is always noted.
//! It builds no tree of the text, so a huge file of nonsense takes no memory.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

/// A value that has yet to be read, if it is there at all.
pub(super) type Json<'a> = Option<&'a RawValue>;

#[derive(Debug, Default)]
pub(super) struct Reader {
    faults: usize,
    /// Whether to give up at the first fault.
    strict: bool,
}

type Each<'r, 'a> = &'r mut dyn FnMut(&mut Reader, &str, Json<'a>);

impl Reader {
    pub(super) fn strict() -> Self {
        Self { faults: 0, strict: true }
    }

    pub(super) fn faults(&self) -> usize {
        self.faults
    }

    pub(super) fn check(&mut self, sound: bool) -> bool {
        self.faults += usize::from(!sound);
        sound
    }

    pub(super) fn need<T>(&mut self, value: Option<T>) -> Option<T> {
        self.check(value.is_some());
        value
    }

    pub(super) fn value<'a, T: Deserialize<'a>>(&mut self, json: Json<'a>) -> Option<T> {
        self.need(peek(json))
    }

    /// Visits the fields of an object.
    pub(super) fn entries<'a>(&mut self, json: Json<'a>, each: Each<'_, 'a>) {
        let done = json.map(|json| self.object(json.get(), each));
        self.check(matches!(done, Some(Ok(()))));
    }

    /// Visits the fields of a text that has yet to prove to be an object, or JSON at all.
    pub(super) fn object<'a>(
        &mut self,
        text: &'a str,
        each: Each<'_, 'a>,
    ) -> serde_json::Result<()> {
        let mut json = serde_json::Deserializer::from_str(text);
        json.deserialize_map(Walk { reader: self, each })?;
        json.end()
    }

    /// Visits the items of a list.
    pub(super) fn items<'a>(&mut self, json: Json<'a>, mut each: impl FnMut(&mut Self, Json<'a>)) {
        let each: Each = &mut |reader, _, item| each(reader, item);
        let done = json.map(|json| json.deserialize_seq(Walk { reader: self, each }));
        self.check(matches!(done, Some(Ok(()))));
    }

    /// The fields with these names. Any other is a fault.
    pub(super) fn fields<'a, const N: usize>(
        &mut self,
        json: Json<'a>,
        names: [&str; N],
    ) -> [Json<'a>; N] {
        let mut fields = [None; N];
        self.entries(json, &mut |reader, name, value| {
            if let Some(index) = reader.need(names.iter().position(|&it| it == name)) {
                fields[index] = value;
            }
        });
        fields
    }
}

/// Reads a value that need not be of this type.
pub(super) fn peek<'a, T: Deserialize<'a>>(json: Json<'a>) -> Option<T> {
    serde_json::from_str(json?.get()).ok()
}

/// A field's name, which is copied only if it has escapes in it.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

struct Walk<'r, 'e, 'a> {
    reader: &'r mut Reader,
    each: Each<'e, 'a>,
}

impl<'a> Walk<'_, '_, 'a> {
    fn visit<E: de::Error>(&mut self, name: &str, value: &'a RawValue) -> Result<(), E> {
        (self.each)(self.reader, name, Some(value));
        if self.reader.strict && self.reader.faults > 0 { Err(E::custom("")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for Walk<'_, '_, 'a> {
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
        while let Some((Name(name), value)) = entries.next_entry()? {
            self.visit(&name, value)?;
        }
        Ok(())
    }
}
