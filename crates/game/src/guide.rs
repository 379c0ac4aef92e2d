use hanoi_core::{Move, Position, Puzzle, Solution};

use crate::{attempt::Attempt, oracle::Oracle};

/// What is best from a position that is not the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Play(Move),
    DeadEnd,
}

/// Where a search starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    puzzle: Puzzle,
    moves: u32,
    position: Position,
}

impl Origin {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        Self { puzzle: attempt.puzzle(), moves: attempt.moves(), position: attempt.position() }
    }

    pub(crate) fn search(self, oracle: &Oracle) -> Guide {
        Guide { solution: oracle.solve(self.position), origin: self }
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
        let Origin { puzzle, moves, position } = self.origin;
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
