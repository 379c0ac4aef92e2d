//! Values that are stored as they would be typed.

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

pub(crate) mod date {
    pub(crate) fn serialize<S: serde::Serializer>(
        date: &crate::Date,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_str(date)
    }
}
