//! The stored format.

use serde_json::{Map, Value, json};

use crate::{Settings, records::Records};

const VERSION: u32 = 1;

/// The content of one stored file.
pub type Document = Map<String, Value>;

/// The stored files. They are apart because one is small and changes often, and one is neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Records,
    Game,
}

impl Shelf {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Records => "records.json",
            Self::Game => "game.json",
        }
    }
}

pub(crate) fn document(content: Value) -> Document {
    let Value::Object(mut document) = content else { unreachable!("a document is an object") };
    document.insert("version".into(), VERSION.into());
    document
}

/// Reads field by field, so that a bad one costs only itself.
pub(crate) fn read_settings(document: &Document) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in document.get("settings").and_then(Value::as_object).into_iter().flatten() {
        if let Ok(setting) = serde_json::from_value(json!({ name: value })) {
            settings.set(setting);
        }
    }
    settings
}

pub(crate) fn read_records(document: &Document) -> Records {
    let mut records = Records::default();
    for best in document.get("bests").and_then(Value::as_array).into_iter().flatten() {
        if let Ok(best) = serde_json::from_value(best.clone()) {
            records.offer(best);
        }
    }
    records
}

/// A puzzle as `{"pegs": 3, "rules": "classic", "from": "AAA", "to": "CCC"}`.
pub(crate) mod puzzle {
    use hanoi_core::{Puzzle, Rules};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    #[derive(Serialize, Deserialize)]
    struct Written {
        pegs: u8,
        rules: String,
        from: String,
        to: String,
    }

    pub(crate) fn serialize<S: Serializer>(puzzle: &Puzzle, to: S) -> Result<S::Ok, S::Error> {
        Written {
            pegs: puzzle.rules().pegs().len() as u8,
            rules: puzzle.rules().to_string(),
            from: puzzle.start().to_string(),
            to: puzzle.goal().to_string(),
        }
        .serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Puzzle, D::Error> {
        let Written { pegs, rules, from, to } = Written::deserialize(from)?;
        let read = || Puzzle::new(Rules::parse(pegs, &rules)?, from.parse()?, to.parse()?);
        read().map_err(D::Error::custom)
    }
}
