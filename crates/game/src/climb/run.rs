//! One run: its seed, how far it has got, and its slips.

use hanoi_core::{Move, Position, Puzzle};

use super::levels;
use crate::board::limits;

pub const HEARTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub seed: u32,
    /// The player's best level when it began.
    pub to_beat: u32,
    pub spot: Spot,
    pub slips: Vec<RunSlip>,
}

/// A position on a shortest way through a level, short of its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub level: u32,
    pub moves: u32,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunSlip {
    pub spot: Spot,
    pub step: Move,
    /// Whether the level has since been solved from there, in a retry.
    pub mended: bool,
}

impl Run {
    pub fn new(seed: u32, to_beat: u32) -> Self {
        Self { seed, to_beat, spot: Spot::start(seed, 1), slips: Vec::new() }
    }

    pub fn is_begun(&self) -> bool {
        self.spot.height() > (1, 0) || !self.slips.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.slips.len() >= HEARTS
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    /// One for each spot that was slipped at.
    pub fn distinct_slips(&self) -> impl Iterator<Item = RunSlip> {
        self.slips.chunk_by(|one, next| one.spot == next.spot).map(|slips| slips[0])
    }
}

impl Spot {
    pub fn start(seed: u32, level: u32) -> Self {
        Self { level, moves: 0, position: levels::puzzle(seed, level).start() }
    }

    /// Orders the spots of a run.
    pub fn height(self) -> (u32, u32) {
        (self.level, self.moves)
    }

    /// A shortest way to it from the start of its level.
    pub fn way(self, seed: u32) -> Option<Vec<Move>> {
        let level = levels::puzzle(seed, self.level);
        let way = Puzzle::new(level.rules(), level.start(), self.position).ok()?.solve().ok()?;
        Some(way.moves().collect())
    }

    /// Whether it could have been come to.
    pub fn is_sound(self, seed: u32) -> bool {
        let level = levels::puzzle(seed, self.level);
        let onward = Puzzle::new(level.rules(), self.position, level.goal()).ok();
        let left = onward.and_then(|onward| limits::par(onward).ok());
        self.level > 0
            && left
                .is_some_and(|left| levels::par(self.level).checked_sub(left) == Some(self.moves))
            && self.way(seed).is_some_and(|way| way.len() == self.moves as usize)
    }
}
