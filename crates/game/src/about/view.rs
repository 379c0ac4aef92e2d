//! What passes between the page and About. Long counts are decimal strings.

use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::board::{Difficulty, PegView, RulesName};

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum AboutQuery {
    Facts,
    /// The temple after a span of time, as it was typed, and some seconds more.
    Temple {
        amount: String,
        unit: TimeUnit,
        seconds: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AboutAnswer {
    Facts {
        facts: Facts,
    },
    /// There is none if the amount is no number.
    Temple {
        temple: Option<Temple>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum TimeUnit {
    Second,
    Minute,
    Hour,
    Day,
    Year,
    MillionYears,
    BillionYears,
}

/// A length of time, in tenths of the largest unit that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Span {
    pub tenths: u32,
    pub unit: TimeUnit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Temple {
    pub pegs: Vec<PegView>,
    pub made: String,
    pub left: String,
    pub time_left: Span,
    /// The largest disc that has moved yet, or 0.
    pub largest_moved: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Facts {
    /// Three discs: the start, and then each move with the position that it leads to.
    pub example: Vec<(Option<Move>, Vec<PegView>)>,
    pub growth: Vec<GrowthRow>,
    /// The par of three discs under each of the named rules.
    pub pars: Vec<(RulesName, String)>,
    pub pitfalls: Vec<Pitfall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct GrowthRow {
    pub discs: u8,
    pub moves: String,
    pub calls: String,
    pub difficulty: Difficulty,
    pub time: Span,
}

/// Some moves from the start of three discs, where they lead, and how many they waste.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Pitfall {
    pub name: PitfallName,
    pub moves: Vec<Move>,
    pub pegs: Vec<PegView>,
    pub wasted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PitfallName {
    BigOnSmall,
    NoHelper,
    TwiceRunning,
    WrongPeg,
    OddEven,
    FastClicks,
}
