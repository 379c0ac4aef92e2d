use hanoi_core::{Move, Peg, Position, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{aim::Aim, rules::Variant, score::Outcome};

/// All that the page needs to draw a board. Its size does not grow with the history.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub pegs: Vec<PegView>,
    pub variant: Variant,
    pub goal: Goal,
    pub code: String,
    pub discs: u8,
    pub difficulty: Difficulty,
    pub held: Option<Held>,
    pub hint: Option<Move>,
    /// The goals that lead to the hint, the largest disc's first, if they were asked for.
    pub chain: Vec<Aim>,
    /// The goal that is being worked towards.
    pub aim: Option<Aim>,
    /// The smallest and the largest disc of a tower to draw attention to.
    pub marked: Option<(u8, u8)>,
    /// Whether the player is waiting on a search.
    pub thinking: bool,
    /// Whether the goal is known to be out of reach from here.
    pub dead_end: bool,
    /// The peg of a whole tower that is neither where it began nor where it belongs.
    pub stray_tower: Option<Peg>,
    pub moves: u32,
    /// Unless it is hidden.
    pub par: Option<u32>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub clock: ClockView,
    /// Whether the clock waits behind a dialog, so that the discs must not be seen either.
    pub covered: bool,
    pub playback: PlaybackState,
    /// Whether playback follows the history, and not the solver.
    pub replaying: bool,
    /// An index into `SPEEDS`.
    pub speed: u8,
    /// The result, while the discs stand on the goal.
    pub outcome: Option<Outcome>,
}

/// A reading from which the page counts on by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    pub elapsed_ms: u32,
    pub running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PlaybackState {
    Off,
    Playing,
    Paused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct PegView {
    pub peg: Peg,
    /// From the bottom up. A held disc is still on top of its peg.
    pub discs: Vec<u8>,
    /// Where the rules let a disc go from here.
    pub exits: Vec<Peg>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Held {
    pub disc: u8,
    pub from: Peg,
    /// The pegs that it may move to.
    pub targets: Vec<Peg>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Goal {
    pub pegs: Vec<PegView>,
    /// Where the goal stands, if it is a tower.
    pub tower: Option<Peg>,
}

impl Goal {
    pub fn of(puzzle: Puzzle) -> Self {
        Self { pegs: PegView::all(puzzle.rules(), puzzle.goal()), tower: puzzle.goal().tower_peg() }
    }
}

impl PegView {
    pub fn all(rules: Rules, position: Position) -> Vec<Self> {
        let exits =
            |peg| rules.pegs().iter().copied().filter(|&to| rules.allows(peg, to)).collect();
        let view = |&peg| Self { peg, discs: position.stack(peg).collect(), exits: exits(peg) };
        rules.pegs().iter().map(view).collect()
    }
}

impl Held {
    pub fn of(rules: Rules, position: Position, from: Peg) -> Option<Self> {
        let targets =
            Peg::ALL.into_iter().filter(|&to| rules.play(&mut { position }, from, to).is_ok());
        Some(Self { disc: position.top(from)?, from, targets: targets.collect() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub fn of(discs: u8) -> Self {
        match discs {
            ..=4 => Self::Easy,
            5..=6 => Self::Medium,
            7..=8 => Self::Hard,
            9.. => Self::Expert,
        }
    }
}

pub(super) fn stray_tower(puzzle: Puzzle, position: Position) -> Option<Peg> {
    let is_between = ![puzzle.start(), puzzle.goal()].contains(&position);
    puzzle
        .goal()
        .tower_peg()
        .and(position.tower_peg())
        .filter(|_| is_between && position.discs() > 1)
}
