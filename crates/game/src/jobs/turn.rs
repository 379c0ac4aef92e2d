//! One move in its setting: what it cost, and why.

use hanoi_core::{Move, Position, Rules, Solution};
use serde::{Deserialize, Serialize};

use super::oracle::Oracle;
use crate::protocol::{Reason, Slip, Unplayable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// From 1.
    pub(crate) number: u32,
    pub(crate) before: Position,
    pub(crate) step: Move,
    /// The moves just before and just after it.
    pub(crate) neighbours: [Option<Move>; 2],
}

impl Turn {
    pub(super) fn after(&self) -> Position {
        let mut position = self.before;
        position.play(self.step.from, self.step.to).map_or(self.before, |_| position)
    }

    /// `None` if the move was a best one, or if nothing was any better.
    pub(super) fn slip(&self, oracle: &Oracle) -> Result<Option<Slip>, Unplayable> {
        let Some(best) = oracle.solve(self.before)? else { return Ok(None) };
        let cost = oracle.distance(self.after())?.map(|left| left + 1 - best.len() as u32);
        let Self { number, step, .. } = *self;
        let slip = |better| Slip { number, step, cost, better, reason: self.reason(&best) };
        Ok(best.move_at(0).filter(|_| cost != Some(0)).map(slip))
    }

    fn reason(&self, best: &Solution) -> Reason {
        let named = self.opening(best).or_else(|| self.twice_running(best.puzzle().rules()));
        named
            .or_else(|| self.wrong_peg(best))
            .or_else(|| self.set_back(best))
            .unwrap_or(Reason::Settled)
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

    /// A slip brings no position on a shortest way any nearer, so this is true of every slip.
    fn set_back(&self, best: &Solution) -> Option<Reason> {
        let first_from = |disc| best.moves().zip(0..).find(|(step, _)| step.disc >= disc);
        let (aim, k) = first_from(self.step.disc + 1).or_else(|| first_from(self.step.disc))?;
        let ready = best.position_at(k)?;
        let smaller = |&peg| (peg, ready.stack(peg).filter(|&disc| disc < aim.disc).collect());
        let stacks = best.puzzle().rules().pegs().iter().map(smaller);
        let clear = stacks.filter(|(_, discs): &(_, Vec<_>)| !discs.is_empty()).collect();
        Some(Reason::SetBack { aim, clear })
    }
}
