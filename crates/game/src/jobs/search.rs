//! What the game needs to know before it can go on.

use hanoi_core::{Puzzle, Solution};
use serde::{Deserialize, Serialize};

use super::{
    oracle::Oracle,
    review::{Loss, Stretch},
    turn::Turn,
};
use crate::{
    protocol::{Slip, Unplayable},
    puzzles::limits,
};

/// Work that may take too long for the game's own thread. Its serialised form is only for the same
/// build to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search(pub(crate) Job);

/// The result of a [`Search`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Finding(pub(crate) Job, pub(crate) Result<Found, Unplayable>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Job {
    Par(Puzzle),
    Solve(Puzzle),
    Judge(Puzzle, Turn),
    Measure(Stretch),
}

/// The answer to the [`Job`] in the same place.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Par(u32),
    /// There is none from a dead end.
    Solution(Option<Box<Solution>>),
    Slip(Option<Slip>),
    Losses(Vec<Loss>),
}

impl Found {
    pub(crate) fn into_solution(self) -> Option<Box<Solution>> {
        if let Self::Solution(solution) = self { solution } else { None }
    }
}

impl Search {
    pub fn run(self) -> Finding {
        let found = self.0.run();
        Finding(self.0, found)
    }

    /// What to give the game when the search could not be finished.
    pub(crate) fn fail(self) -> Finding {
        Finding(self.0, Err(Unplayable::SearchFailed))
    }
}

impl Job {
    pub(crate) fn is_quick(&self) -> bool {
        match self {
            Self::Par(puzzle) => limits::starts_light(*puzzle),
            Self::Solve(puzzle) => puzzle.rules().pegs().len() == 3,
            Self::Judge(puzzle, _) => limits::is_light(*puzzle),
            Self::Measure(stretch) => stretch.is_quick(),
        }
    }

    pub(crate) fn run(&self) -> Result<Found, Unplayable> {
        Ok(match *self {
            Self::Par(puzzle) => Found::Par(Oracle::of(puzzle).par()?),
            Self::Solve(puzzle) => {
                Found::Solution(Oracle::of(puzzle).solve(puzzle.start())?.map(Box::new))
            }
            Self::Judge(puzzle, turn) => Found::Slip(turn.slip(&Oracle::of(puzzle))?),
            Self::Measure(ref stretch) => Found::Losses(stretch.measure()?),
        })
    }
}
