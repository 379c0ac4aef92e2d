//! The query of a link, as it was pasted: alone, or at the end of an address.

use serde::{
    Serialize,
    de::{DeserializeOwned, IntoDeserializer, value},
};

use crate::refusal::Refusal;

/// Room for the longest assignment.
const MAX_BYTES: usize = 4_000;
/// How much of a bad part is quoted.
const QUOTED: usize = 40;

#[derive(Debug, Default)]
pub struct Link(Vec<(String, String)>);

impl Link {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(bad_part(text));
        }
        // A title that is written by hand may have a question mark of its own.
        let address = text.split_once('?').filter(|(before, _)| !before.contains('='));
        let query = address.map_or(text, |(_, query)| query).trim().replace("&amp;", "&");
        let parts = form_urlencoded::parse(query.as_bytes());
        Ok(Self(parts.map(|(name, value)| (name.to_ascii_lowercase(), value.into())).collect()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|part| part.0 == name).map(|part| &*part.1)
    }

    /// A part that may be left out, but must make sense if it is there. Its case does not matter,
    /// nor the end of a sentence after it.
    pub fn part<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let word =
            text.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()).to_ascii_lowercase();
        read(&word).map(Some).ok_or_else(|| bad_part(&format!("{name}={text}")))
    }

    /// A part that names a variant of an enum.
    pub fn variant<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Refusal> {
        self.part(name, |word| {
            T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(word)).ok()
        })
    }
}

/// The name that [`Link::variant`] reads.
pub fn name_of(variant: impl Serialize) -> String {
    serde_json::to_string(&variant).unwrap_or_default().replace('"', "")
}

fn bad_part(text: &str) -> Refusal {
    Refusal::BadLink { part: text.chars().take(QUOTED).collect() }
}
