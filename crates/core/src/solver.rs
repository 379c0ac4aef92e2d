use std::{fmt, sync::OnceLock};

use crate::{
    Position, Puzzle, Rules, Solution, SolveError,
    four_pegs::{Exhaustive, FrameStewart, Reves},
    solution::Plan,
    three_pegs::ThreePegs,
};

/// Finds proven shortest ways to one goal, from any start.
///
/// Making a solver costs nothing. What it learns for one start it keeps for the next, so keep it
/// for as long as the rules and the goal stay the same.
///
/// | Pegs | Moves | Start    | Goal     | Largest disc out of place |
/// | ---- | ----- | -------- | -------- | ------------------------- |
/// | 3    | any   | any      | any      | 64                        |
/// | 4    | all   | a tower  | a tower  | 64                        |
/// | 4    | all   | any      | a tower  | 16                        |
/// | 4    | any   | any      | any      | 12                        |
///
/// Larger discs that are already in place are ignored, also in judging what is a tower. Anything
/// else is refused at once with [`SolveError::PastLimit`].
pub struct Solver {
    rules: Rules,
    goal: Position,
    reves: Reves,
    /// One for each size that the largest misplaced disc may have.
    exhaustive: [OnceLock<Exhaustive>; Exhaustive::MAX_DISCS as usize],
}

/// How a start is to be solved. A search gives the distance for less work than the moves.
enum Approach<'a> {
    Known(Plan),
    Reves,
    Exhaustive(&'a Exhaustive),
}

impl Solver {
    /// A solver for these rules and this goal.
    pub fn new(rules: Rules, goal: Position) -> Self {
        Self { rules, goal, reves: Reves::default(), exhaustive: Default::default() }
    }

    /// The most discs that it solves from every start.
    pub fn most_discs(&self) -> u8 {
        match self.rules {
            Rules::REVES if self.goal.tower_peg().is_some() => Reves::MAX_DISCS,
            rules if rules.pegs().len() == 3 => Position::MAX_DISCS,
            _ => Exhaustive::MAX_DISCS,
        }
    }

    /// The most discs that can be solved from one tower to another under these rules.
    pub fn tallest_tower(rules: Rules) -> u8 {
        let has_formula = rules.pegs().len() == 3 || rules == Rules::REVES;
        if has_formula { Position::MAX_DISCS } else { Exhaustive::MAX_DISCS }
    }

    /// A shortest solution.
    pub fn solve(&self, start: Position) -> Result<Solution, SolveError> {
        let puzzle = Puzzle::new(self.rules, start, self.goal)?;
        let plan = match self.approach(puzzle)? {
            Approach::Known(plan) => plan,
            Approach::Reves => Plan::Path(self.reves.path(start, self.goal)),
            Approach::Exhaustive(table) => {
                Plan::Path(table.path(start).ok_or(SolveError::Unreachable)?)
            }
        };
        Ok(Solution { puzzle, plan })
    }

    /// The length of a shortest solution.
    pub fn distance(&self, start: Position) -> Result<u128, SolveError> {
        let puzzle = Puzzle::new(self.rules, start, self.goal)?;
        Ok(match self.approach(puzzle)? {
            Approach::Known(plan) => Solution { puzzle, plan }.len(),
            Approach::Reves => self.reves.distance(start, self.goal).into(),
            Approach::Exhaustive(table) => {
                table.distance(start).ok_or(SolveError::Unreachable)?.into()
            }
        })
    }

    fn approach(&self, puzzle: Puzzle) -> Result<Approach<'_>, SolveError> {
        let start = puzzle.start();
        if self.rules.pegs().len() == 3 {
            let plan = ThreePegs::solve(puzzle).ok_or(SolveError::Unreachable)?;
            return Ok(Approach::Known(Plan::ThreePegs(plan)));
        }
        let Some(largest) = start.largest_change(&self.goal) else {
            return Ok(Approach::Known(Plan::Path(vec![start])));
        };
        let disc = largest.disc;
        let within = |limit| match disc <= limit {
            true => Ok(()),
            false => Err(SolveError::PastLimit { disc, limit }),
        };
        if self.rules != Rules::REVES || !self.goal.is_tower_up_to(disc) {
            within(Exhaustive::MAX_DISCS)?;
            let search = || Exhaustive::new(self.rules, self.goal, disc);
            Ok(Approach::Exhaustive(self.exhaustive[usize::from(disc) - 1].get_or_init(search)))
        } else if start.is_tower_up_to(disc) {
            Ok(Approach::Known(Plan::FrameStewart(FrameStewart::new(largest))))
        } else {
            within(Reves::MAX_DISCS)?;
            Ok(Approach::Reves)
        }
    }
}

impl Puzzle {
    /// A shortest solution. To ask from many starts, keep a [`Solver`] instead.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        Solver::new(self.rules(), self.goal()).solve(self.start())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("rules", &self.rules).field("goal", &self.goal).finish_non_exhaustive()
    }
}
