use hanoi_core::{Peg, Position, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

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
        Self { pegs: PegView::all(puzzle.rules(), puzzle.goal()), tower: puzzle.goal().tower_peg() }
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
