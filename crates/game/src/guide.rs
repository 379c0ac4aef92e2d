use std::sync::Arc;

use hanoi_core::{Move, Position, Puzzle, Solution, Solver};

use crate::attempt::Attempt;

/// What is best from a position that is not the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Play(Move),
    DeadEnd,
}

/// Where a search starts, and the solver to do it. A solver learns, so a puzzle keeps to one.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    puzzle: Puzzle,
    solver: Arc<Solver>,
    moves: u32,
    position: Position,
}

impl Origin {
    pub(crate) fn new(attempt: &Attempt, last: Option<&Guide>) -> Self {
        let puzzle = attempt.puzzle();
        let solver = match last.filter(|guide| guide.origin.puzzle == puzzle) {
            Some(guide) => guide.origin.solver.clone(),
            None => Arc::new(Solver::new(puzzle.rules(), puzzle.goal())),
        };
        Self { puzzle, solver, moves: attempt.moves(), position: attempt.position() }
    }

    pub(crate) fn search(self) -> Guide {
        // Play offers nothing past the solver's limits, so failure means that there is no way.
        Guide { solution: self.solver.solve(self.position).ok(), origin: self }
    }
}

/// A shortest way to the goal, which serves for as long as the game keeps to it.
#[derive(Debug)]
pub(crate) struct Guide {
    origin: Origin,
    solution: Option<Solution>,
}

impl Guide {
    /// `None` once the game has left this way, which is also how a stale answer is dropped.
    pub(crate) fn advice(&self, attempt: &Attempt) -> Option<Advice> {
        let Origin { puzzle, moves, position, .. } = self.origin;
        if puzzle != attempt.puzzle() {
            return None;
        }
        let Some(solution) = &self.solution else {
            return (position == attempt.position()).then_some(Advice::DeadEnd);
        };
        let k = attempt.moves().checked_sub(moves)?.into();
        let on_course = solution.position_at(k)? == attempt.position();
        solution.move_at(k).filter(|_| on_course).map(Advice::Play)
    }
}
