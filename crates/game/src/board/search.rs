//! What a board needs to know before it can go on.

use hanoi_core::{Puzzle, Solution};
use serde::{Deserialize, Serialize};

use super::{
    limits,
    solver::SharedSolver,
    turn::{Slip, Turn},
};
use crate::refusal::Unplayable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Search {
    Par(Puzzle),
    Solve(Puzzle),
    Judge(Puzzle, Turn),
}

/// The answer to the [`Search`] in the same place.
#[derive(Debug, Serialize, Deserialize)]
pub enum Found {
    Par(u32),
    /// There is none from a dead end.
    Solution(Option<Box<Solution>>),
    Slip(Option<Slip>),
}

impl Found {
    pub fn into_solution(self) -> Option<Box<Solution>> {
        if let Self::Solution(solution) = self { solution } else { None }
    }
}

impl Search {
    pub fn is_quick(&self) -> bool {
        match *self {
            Self::Par(puzzle) => limits::starts_light(puzzle),
            Self::Solve(puzzle) => puzzle.rules().pegs().len() == 3,
            Self::Judge(puzzle, _) => limits::is_light(puzzle),
        }
    }

    pub fn run(&self) -> Result<Found, Unplayable> {
        let (Self::Par(puzzle) | Self::Solve(puzzle) | Self::Judge(puzzle, _)) = *self;
        let solver = SharedSolver::of(puzzle);
        Ok(match self {
            Self::Par(_) => Found::Par(solver.par()?),
            Self::Solve(_) => Found::Solution(solver.solve(puzzle.start())?.map(Box::new)),
            Self::Judge(_, turn) => Found::Slip(turn.slip(&solver)?),
        })
    }
}
