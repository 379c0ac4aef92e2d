use hanoi_core::{Move, Puzzle, Solution};

use crate::attempt::Attempt;

/// A shortest way to the goal, which serves for as long as the game keeps to it.
#[derive(Debug)]
pub(crate) struct Guide {
    puzzle: Puzzle,
    /// How many moves had been made where the solution begins.
    first_move: u32,
    solution: Solution,
}

impl Guide {
    pub(crate) fn search(attempt: &Attempt) -> Option<Self> {
        let puzzle = attempt.puzzle();
        let rest = Puzzle::new(puzzle.rules(), attempt.position(), puzzle.goal()).ok()?;
        Some(Self { puzzle, first_move: attempt.moves(), solution: rest.solve().ok()? })
    }

    /// The next move, unless the game has left this way.
    pub(crate) fn next(&self, attempt: &Attempt) -> Option<Move> {
        let k = attempt.moves().checked_sub(self.first_move)?.into();
        let on_course =
            self.puzzle == attempt.puzzle() && self.solution.position_at(k)? == attempt.position();
        self.solution.move_at(k).filter(|_| on_course)
    }
}
