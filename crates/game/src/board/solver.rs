use std::sync::{Arc, Mutex, PoisonError};

use hanoi_core::{Position, Puzzle, Solution, Solver};

use super::limits;
use crate::refusal::Unplayable;

/// A solver learns, and its table takes seconds to build. So the last deep one is remembered, for
/// the par, the hints, the coach and the review of a puzzle to share.
static LAST_DEEP: Mutex<Option<SharedSolver>> = Mutex::new(None);

/// The solver of one goal. `Ok(None)` is a proof that there is no way; a limit is an error.
#[derive(Clone)]
pub struct SharedSolver {
    puzzle: Puzzle,
    solver: Arc<Solver>,
}

impl SharedSolver {
    pub fn of(puzzle: Puzzle) -> Self {
        let fresh = || Self { puzzle, solver: limits::solver(puzzle).into() };
        if limits::is_light(puzzle) {
            return fresh();
        }
        let aim = |puzzle: Puzzle| (puzzle.rules(), puzzle.goal());
        let mut last = LAST_DEEP.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| aim(last.puzzle) != aim(puzzle));
        Self { puzzle, ..last.get_or_insert_with(fresh).clone() }
    }

    pub fn par(&self) -> Result<u32, Unplayable> {
        limits::par_by(&self.solver, self.puzzle)
    }

    pub fn solve(&self, start: Position) -> Result<Option<Solution>, Unplayable> {
        unless_unreachable(self.solver.solve(start))
    }

    pub fn distance(&self, start: Position) -> Result<Option<u32>, Unplayable> {
        let moves = unless_unreachable(self.solver.distance(start))?;
        moves.map(u32::try_from).transpose().map_err(|_| Unplayable::TooLong { most: u32::MAX })
    }
}

fn unless_unreachable<T>(
    result: Result<T, impl Into<Unplayable>>,
) -> Result<Option<T>, Unplayable> {
    match result.map_err(Into::into) {
        Err(Unplayable::Unreachable) => Ok(None),
        result => result.map(Some),
    }
}
