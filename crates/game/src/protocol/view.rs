use hanoi_core::{Move, Peg, Position, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    Assist, LessonView, Notice, Outcome, Progress, PuzzleName, Settings, Title, Variant,
    ladder::tower_peg,
};

/// All that the page needs to draw the game. Its size does not grow with the history.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub pegs: Vec<PegView>,
    pub variant: Variant,
    pub goal: Goal,
    pub title: Title,
    pub code: String,
    /// The puzzle that follows in the chapters.
    pub next: Option<PuzzleName>,
    pub discs: u8,
    pub difficulty: Difficulty,
    pub can_add_disc: bool,
    pub can_remove_disc: bool,
    pub held: Option<Held>,
    pub hint: Option<Move>,
    /// The smallest and the largest disc of a tower to draw attention to.
    pub marked: Option<(u8, u8)>,
    /// Learn's player, while it is open. The board and the playback above are then its own.
    pub lesson: Option<LessonView>,
    /// Whether the player is waiting on a search.
    pub thinking: bool,
    /// Whether the goal is known to be out of reach from here.
    pub dead_end: bool,
    pub moves: u32,
    pub par: u32,
    /// The moves made, and those that Redo would make again.
    pub history_length: u32,
    /// Changes whenever a page of the history may have.
    pub history_revision: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    pub clock: ClockView,
    pub assist: Assist,
    pub playback: PlaybackState,
    /// Whether playback follows the history, and not the solver.
    pub replaying: bool,
    pub can_review: bool,
    /// The review that is open, if one is.
    pub review: Option<Progress>,
    /// Auto-solve's moves a minute, for each setting of the speed.
    pub speeds: Vec<u32>,
    /// The result, while the discs stand on the goal.
    pub outcome: Option<Outcome>,
    /// Whether a result is still on its way to the disk.
    pub recording: bool,
    /// Changes whenever the records may have.
    pub records_revision: u32,
    pub notices: Vec<Notice>,
    pub settings: Settings,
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
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        Self { pegs: PegView::all(puzzle.rules(), puzzle.goal()), tower: tower_peg(puzzle.goal()) }
    }
}

impl PegView {
    pub(crate) fn all(rules: Rules, position: Position) -> Vec<Self> {
        let exits =
            |peg| rules.pegs().iter().copied().filter(|&to| rules.allows(peg, to)).collect();
        let view = |&peg| Self { peg, discs: position.stack(peg).collect(), exits: exits(peg) };
        rules.pegs().iter().map(view).collect()
    }
}

impl Held {
    pub(crate) fn of(rules: Rules, position: Position, from: Peg) -> Option<Self> {
        let targets =
            Peg::ALL.into_iter().filter(|&to| rules.play(&mut { position }, from, to).is_ok());
        Some(Self { disc: position.top(from)?, from, targets: targets.collect() })
    }
}

/// A reading from which the page counts on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub(crate) fn of(discs: u8) -> Self {
        match discs {
            ..=4 => Self::Easy,
            5..=6 => Self::Medium,
            7..=8 => Self::Hard,
            9.. => Self::Expert,
        }
    }
}
