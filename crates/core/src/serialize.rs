//! Positions, puzzles and solutions as plain data, so that a search can run in another process.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Position, Puzzle, Solution, solution::Plan};

fn parse<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// As its peg letters.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parse(from)
    }
}

/// As its code.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parse(from)
    }
}

/// As its puzzle, with its positions if it took a search to find them.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let path = if let Plan::Path(path) = &self.plan { Some(path) } else { None };
        (self.puzzle, path).serialize(to)
    }
}

/// A search is not run again, so its positions are believed.
impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match <(Puzzle, Option<Vec<Position>>)>::deserialize(from)? {
            (puzzle, None) => puzzle.solve().map_err(D::Error::custom),
            (puzzle, Some(path)) if path.last() == Some(&puzzle.goal()) => {
                Ok(Self { puzzle, plan: Plan::Path(path) })
            }
            _ => Err(D::Error::custom("the solution does not end at the goal")),
        }
    }
}
