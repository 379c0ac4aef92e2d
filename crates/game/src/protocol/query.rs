use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Difficulty;

/// A question that changes nothing, for what is too large to send in every frame.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Query {
    History { skip: u32, take: u8 },
    Records,
}

/// The answer to the [`Query`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Answer {
    History { skip: u32, moves: Vec<Move> },
    Records { rows: Vec<RecordRow> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RecordRow {
    pub discs: u8,
    pub difficulty: Difficulty,
    pub par: u32,
    pub moves: u32,
    pub time_ms: u32,
    pub stars: u8,
}
