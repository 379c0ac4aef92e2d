use std::sync::Arc;

use hanoi_core::{Position, Puzzle, Solution, Solver};

/// The solver of one playable puzzle. A solver learns, so hints, the coach and the review share it.
///
/// Play offers nothing past the solver's limits, so no answer means that there is no way.
#[derive(Clone, Debug)]
pub(crate) struct Oracle {
    pub(crate) puzzle: Puzzle,
    solver: Arc<Solver>,
}

impl Oracle {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, solver: Solver::new(puzzle.rules(), puzzle.goal()).into() }
    }

    /// This one, if it will do.
    pub(crate) fn for_puzzle(&self, puzzle: Puzzle) -> Self {
        if puzzle == self.puzzle { self.clone() } else { Self::new(puzzle) }
    }

    pub(crate) fn solve(&self, position: Position) -> Option<Solution> {
        self.solver.solve(position).ok()
    }

    pub(crate) fn distance(&self, position: Position) -> Option<u32> {
        self.solver.distance(position).ok()?.try_into().ok()
    }
}

/// Whether every answer about a puzzle takes a millisecond or less.
pub(crate) fn is_light(puzzle: Puzzle) -> bool {
    puzzle.rules().pegs().len() == 3 || puzzle.start().discs() <= 7
}
