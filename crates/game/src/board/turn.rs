//! One move in its setting: what it cost, and why.

use std::cmp::Ordering;

use hanoi_core::{Move, Peg, Position, Rules, Solution, Subgoal};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{aim::Aim, solver::SharedSolver};
use crate::{message::tagged, refusal::Unplayable};

/// A move that is on no shortest way to the goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Slip {
    /// Its place among the moves, from 1.
    pub number: u32,
    pub step: Move,
    /// The moves that it added to the best finish. There is no finish from a dead end.
    pub cost: Option<u32>,
    pub better: Move,
    pub reason: Reason,
    /// The goal, of the chain behind the better move, that it did not serve.
    pub missed: Aim,
}

tagged! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum Reason {
        /// A classic tower of this many discs was opened the wrong way.
        Opening { discs: u8 },
        /// This move and the one before or after it took one disc between these pegs, which one move
        /// would have done. If they are the same peg, none was needed.
        TwiceRunning { from: Peg, to: Peg },
        /// The largest disc out of place went to neither its goal nor a shortest way's first stop.
        WrongPeg { goal: Peg },
        /// The disc and every larger one were in place.
        Settled,
        /// It brought `aim` no nearer. That is the next move of a larger disc, or else of this one, and
        /// it waits for the smaller discs to stand as `clear` has them, each stack from the bottom up.
        SetBack { aim: Move, clear: Vec<(Peg, Vec<u8>)> },
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// From 1.
    pub number: u32,
    pub before: Position,
    pub step: Move,
    /// The moves just before and just after it.
    pub neighbours: [Option<Move>; 2],
}

impl Turn {
    pub fn after(&self) -> Position {
        let mut position = self.before;
        position.play(self.step.from, self.step.to).map_or(self.before, |_| position)
    }

    /// `None` if the move was a best one, or if nothing was any better.
    pub fn slip(&self, solver: &SharedSolver) -> Result<Option<Slip>, Unplayable> {
        let Some(best) = solver.solve(self.before)? else { return Ok(None) };
        let cost = solver.distance(self.after())?.map(|left| left + 1 - best.len() as u32);
        let Self { number, step, .. } = *self;
        let chain = best.subgoals(0);
        // A slip brings no position on a shortest way any nearer. The nearest goal that the disc
        // was to make way for is the one that tells most.
        let missed = chain.iter().rfind(|goal| goal.step.disc > step.disc).or(chain.first());
        let slip = |(hint, &missed): (&Subgoal, &Subgoal)| {
            let missed = Aim::new(missed, best.puzzle().rules(), 0);
            let reason = self.reason(&best, &missed, chain.len() == 1);
            Slip { number, step, cost, better: hint.step, reason, missed }
        };
        Ok(chain.last().zip(missed).filter(|_| cost != Some(0)).map(slip))
    }

    fn reason(&self, best: &Solution, missed: &Aim, first_goal_is_ready: bool) -> Reason {
        let set_back = || Reason::SetBack { aim: missed.step, clear: missed.waiting() };
        match missed.step.disc.cmp(&self.step.disc) {
            // Passing over the largest disc's chance is the fault, whatever moved instead.
            Ordering::Greater if first_goal_is_ready => set_back(),
            order => (self.opening(best).or_else(|| self.twice_running(best.puzzle().rules())))
                .or_else(|| self.wrong_peg(best))
                .unwrap_or_else(|| if order.is_lt() { Reason::Settled } else { set_back() }),
        }
    }

    fn opening(&self, best: &Solution) -> Option<Reason> {
        let classic_tower = best.puzzle().rules() == Rules::CLASSIC && best.call().is_some();
        (self.number == 1 && classic_tower).then(|| Reason::Opening { discs: self.before.discs() })
    }

    fn twice_running(&self, rules: Rules) -> Option<Reason> {
        let [previous, next] = self.neighbours;
        [previous.zip(Some(self.step)), Some(self.step).zip(next)]
            .into_iter()
            .flatten()
            .filter(|(first, second)| first.disc == second.disc)
            .map(|(first, second)| (first.from, second.to))
            // Where the rules forbid the direct move, going in two is no fault.
            .find(|&(from, to)| from == to || rules.allows(from, to))
            .map(|(from, to)| Reason::TwiceRunning { from, to })
    }

    fn wrong_peg(&self, best: &Solution) -> Option<Reason> {
        let places = self.before.pegs().zip(best.puzzle().goal().pegs()).zip(1..);
        let ((_, goal), largest) = places.filter(|((here, goal), _)| here != goal).last()?;
        let Move { disc, to, .. } = self.step;
        let first_stop = || best.moves().find(|step| step.disc == disc).map(|step| step.to);
        (disc == largest && to != goal && first_stop() != Some(to))
            .then_some(Reason::WrongPeg { goal })
    }
}
