use hanoi_core::{Move, Peg, Position, Rules, Subgoal};
use serde::{Deserialize, Serialize};
use specta::Type;

/// One goal of the chain behind a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Aim {
    pub step: Move,
    /// Every peg just after that move, with its discs from the bottom up.
    pub stacks: Vec<(Peg, Vec<u8>)>,
    /// Whether the move can be made at once.
    pub ready: bool,
}

impl Aim {
    /// Of a solution of which `made` moves are made.
    pub fn new(goal: Subgoal, rules: Rules, made: u128) -> Self {
        let stacks = rules.pegs().iter().map(|&peg| (peg, goal.position.stack(peg).collect()));
        Self { step: goal.step, stacks: stacks.collect(), ready: goal.index == made }
    }

    /// Where several ways tie, the smaller discs may as well be elsewhere.
    pub fn is_reached(&self, position: Position) -> bool {
        position.stack(self.step.to).any(|disc| disc == self.step.disc)
    }

    /// The discs that must first be out of the way, by peg.
    pub fn waiting(&self) -> Vec<(Peg, Vec<u8>)> {
        let smaller = |(peg, discs): &(Peg, Vec<u8>)| {
            (*peg, discs.iter().copied().filter(|&disc| disc < self.step.disc).collect::<Vec<_>>())
        };
        self.stacks.iter().map(smaller).filter(|(_, discs)| !discs.is_empty()).collect()
    }
}
