//! Where a game lost ground, and why.

mod findings;
mod measure;

pub use findings::*;
use hanoi_core::{Move, Puzzle};
pub use measure::{Loss, Review, ReviewProgress, Stretch};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    board::{Attempt, limits},
    moves::{self, Cut},
    records::Results,
    refusal::{Refusal, Unplayable, Verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ReviewIntent {
    /// Of the stored game with this number, or else of the one on Play's board.
    Open {
        game: Option<u32>,
    },
    Close,
}

#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ReviewQuery {
    /// The open review, with this many of its slips explained.
    Review { take: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ReviewAnswer {
    /// There are none until the review has been through every move.
    Review { findings: Option<Findings> },
}

/// A query, with all that it needs from the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewJob(Option<Review>, u32);

impl ReviewJob {
    pub fn is_quick(&self) -> bool {
        self.0.as_ref().is_none_or(|review| limits::is_light(review.puzzle))
    }

    pub fn run(self) -> ReviewAnswer {
        ReviewAnswer::Review { findings: self.0.and_then(|review| findings(&review, self.1)) }
    }
}

/// The review that is open, if one is.
#[derive(Debug, Default)]
pub struct Reviewer {
    open: Option<Review>,
    begun: u32,
}

/// A review of a game that may still set a record would be a free hint.
pub fn can_review(attempt: &Attempt) -> bool {
    (attempt.is_solved() || attempt.is_practice()) && !attempt.history().is_empty()
}

impl Reviewer {
    pub fn open_attempt(&mut self, attempt: &Attempt) -> Verdict {
        let steps = can_review(attempt).then(|| attempt.steps().collect::<Vec<_>>());
        self.begin(attempt.puzzle(), &steps.ok_or(Refusal::NothingToReview)?, attempt.cut());
        Ok(())
    }

    /// The oldest game is number 1.
    pub fn open_stored(&mut self, results: &Results, number: u32) -> Verdict {
        let index = (number as usize).wrapping_sub(1);
        let log = results.log(index).ok_or(Refusal::NothingToReview)?;
        let puzzle = results.games()[index].score.puzzle;
        limits::check_size(puzzle).or(Err(Refusal::NothingToReview))?;
        self.begin(puzzle, &moves::read(puzzle, &log.moves), None);
        Ok(())
    }

    pub fn close(&mut self) -> Option<Review> {
        self.open.take()
    }

    pub fn progress(&self) -> Option<ReviewProgress> {
        self.open.as_ref().map(Review::progress)
    }

    pub fn job(&self, ReviewQuery::Review { take }: ReviewQuery) -> ReviewJob {
        ReviewJob(self.open.clone(), take)
    }

    /// What is to be measured next, until all has been.
    pub fn stretch(&self) -> Option<Stretch> {
        self.open.as_ref()?.stretch()
    }

    /// Takes what was measured in that. A review that cannot be measured is closed.
    pub fn advance(&mut self, losses: Result<Vec<Loss>, Unplayable>) -> Verdict {
        if let (Some(mut review), losses) = (self.open.take(), losses?) {
            review.advance(losses);
            self.open = Some(review);
        }
        Ok(())
    }

    fn begin(&mut self, puzzle: Puzzle, steps: &[Move], cut: Option<Cut>) {
        self.begun = self.begun.wrapping_add(1);
        self.open = Some(Review::new(self.begun, puzzle, steps, cut));
    }
}
