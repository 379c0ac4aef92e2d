use serde::{Deserialize, Serialize};
use specta::Type;

const MOST_BYTES: usize = 16;

/// A tag such as `pt-BR`. Only the page knows which languages there are, so adding one needs no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag(#[specta(type = String)] [u8; MOST_BYTES]);

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        let is_plain = tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !is_plain || !(2..=MOST_BYTES).contains(&tag.len()) {
            return Err("not a language tag");
        }
        let mut bytes = [0; MOST_BYTES];
        bytes[..tag.len()].copy_from_slice(tag.as_bytes());
        Ok(Self(bytes))
    }
}

impl From<LanguageTag> for String {
    fn from(LanguageTag(bytes): LanguageTag) -> Self {
        bytes.into_iter().take_while(|&byte| byte != 0).map(char::from).collect()
    }
}
