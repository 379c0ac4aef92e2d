//! What Learn's pages and the map show. Long counts are decimal strings.

use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    board::{Difficulty, PegView},
    rules::RulesName,
};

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

/// A position's place on the map: x runs from 0 to twice the map's size, and y up to its size.
pub type Point = (u8, u8);

/// Every position and move of a puzzle, and a shortest path.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Map {
    pub size: u8,
    pub positions: u32,
    pub edges: Vec<(Point, Point)>,
    pub shortest: Vec<Point>,
    /// The moves of every shortest path, that one too.
    pub ways: Vec<(Point, Point)>,
    /// The moves that cannot be taken back.
    pub arrows: Vec<(Point, Point)>,
}

/// The latest stretch of the way taken, ending on the present position.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Trail {
    pub points: Vec<Point>,
    pub on_shortest: bool,
    /// How many of the points are on no shortest path.
    pub strays: u32,
}
