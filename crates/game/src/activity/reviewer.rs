use hanoi_core::{Move, Puzzle};

use crate::{
    jobs::{
        review::{Review, Stretch},
        search::Found,
    },
    moves,
    profile::records::Records,
    protocol::{Cut, Refusal, Unplayable},
    puzzles::limits,
    session::change::Verdict,
};

/// The review that is open, if one is.
#[derive(Debug, Default)]
pub(super) struct Reviewer {
    open: Option<Review>,
    begun: u32,
}

impl Reviewer {
    pub(super) fn open(&self) -> Option<&Review> {
        self.open.as_ref()
    }

    pub(super) fn close(&mut self) -> Option<Review> {
        self.open.take()
    }

    pub(super) fn begin(&mut self, puzzle: Puzzle, steps: &[Move], cut: Option<Cut>) {
        self.begun = self.begun.wrapping_add(1);
        self.open = Some(Review::new(self.begun, puzzle, steps, cut));
    }

    /// The oldest game is number 1.
    pub(super) fn begin_stored(&mut self, records: &Records, number: u32) -> Verdict {
        let index = (number as usize).wrapping_sub(1);
        let stored = records.games().get(index).and_then(|game| {
            limits::check_size(game.score.puzzle).ok()?;
            Some((game.score.puzzle, records.log(index)?))
        });
        let (puzzle, log) = stored.ok_or(Refusal::NothingToReview)?;
        self.begin(puzzle, &moves::read(puzzle, &log.moves), None);
        Ok(())
    }

    /// A review that cannot be measured is closed.
    pub(super) fn advance(
        &mut self,
        stretch: &Stretch,
        found: Result<Found, Unplayable>,
    ) -> Verdict {
        if let (Some(mut review), Found::Losses(losses)) = (self.open.take(), found?) {
            review.advance(stretch, losses);
            self.open = Some(review);
        }
        Ok(())
    }
}
