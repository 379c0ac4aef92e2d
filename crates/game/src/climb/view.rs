use serde::{Deserialize, Serialize};
use specta::Type;

use super::{levels, run::RunSlip};
use crate::board::{PegView, Slip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ClimbIntent {
    /// Once the run is over.
    New,
    /// Goes back to the run that is waiting.
    Resume,
    /// Plays on from just before one of the view's `retries`, with no heart at stake.
    Retry {
        index: u8,
    },
    EndRetry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ClimbView {
    pub stage: ClimbStage,
    pub level: u32,
    /// The level's moves that stand, and all that it takes.
    pub made: u32,
    pub par: u32,
    pub hearts: u8,
    pub most_hearts: u8,
    /// Whether the level before had other rules.
    pub has_new_rules: bool,
    /// The last move, if it was a slip. It stays here once it is taken back.
    pub slip: Option<Slip>,
    pub is_retry: bool,
    pub is_new_best: bool,
    /// Once the run is over.
    pub retries: Vec<RetryView>,
    /// The level of a run that a link has set aside.
    pub waiting: Option<u32>,
    /// The query of a link to the same levels.
    pub link: String,
}

/// The board takes no move while it shows a slip or a solved level, and goes on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ClimbStage {
    Playing,
    Slipped,
    Solved,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct RetryView {
    pub level: u32,
    /// The slip's place among the level's moves, from 1.
    pub number: u32,
    /// Just before it.
    pub pegs: Vec<PegView>,
    pub mended: bool,
}

impl RetryView {
    pub(super) fn of(RunSlip { spot, mended, .. }: RunSlip) -> Self {
        let pegs = PegView::all(levels::rules(spot.level), spot.position);
        Self { level: spot.level, number: spot.moves + 1, pegs, mended }
    }
}
