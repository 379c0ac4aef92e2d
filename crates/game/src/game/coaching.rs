//! The live coach, the review, and practice from a reviewed game.

use hanoi_core::{Move, Position};

use super::{Game, Verdict, choosing::Practice};
use crate::{
    Assist, Event, Refusal, ladder,
    review::{Review, Turn},
};

impl Game {
    /// Shows the coach the move just made. Its silence tells as much as its word, so either is help.
    pub(super) fn consult_coach(&mut self, before: Position, step: Move) {
        let attempt = &mut self.timeline.current;
        if !self.settings.coach {
            return;
        }
        attempt.note(Assist::Hint);
        let (number, after) = (attempt.moves(), attempt.position());
        let previous = attempt.history().iter().rev().nth(1).map(|timed| timed.step);
        self.unjudged.push_back(Turn { number, before, step, after, neighbours: [previous, None] });
    }

    /// A review of a game that may still set a record would be a free hint.
    pub(super) fn can_review(&self) -> bool {
        let attempt = &self.timeline.current;
        (attempt.is_solved() || attempt.is_practice()) && !attempt.history().is_empty()
    }

    /// Of the stored game with this number, or else of the one on the board.
    pub(super) fn open_review(&mut self, game: Option<u32>) -> Verdict {
        match game {
            None if self.can_review() => self.review_board(),
            None => return Err(Refusal::NothingToReview),
            Some(number) => {
                self.review = Some(self.stored(number).ok_or(Refusal::NothingToReview)?)
            }
        }
        self.pause();
        self.events.push(Event::Reviewing);
        Ok(())
    }

    pub(super) fn review_board(&mut self) {
        let steps: Vec<_> = self.timeline.current.steps().collect();
        self.review = Some(Review::new(self.oracle.clone(), &steps));
    }

    fn stored(&self, number: u32) -> Option<Review> {
        let game = self.records.games.get(number.checked_sub(1)? as usize)?;
        let puzzle = game.score.puzzle;
        ladder::check_size(puzzle).ok()?;
        let steps: Vec<_> = game.log.as_ref()?.replay(puzzle).0.iter().map(|it| it.step).collect();
        Some(Review::new(self.oracle.for_puzzle(puzzle), &steps))
    }

    /// Puts the reviewed game on the board, to play on after some of its moves or else to watch.
    pub(super) fn practise(&mut self, after: Option<u32>) -> Verdict {
        let review = self.review.take().ok_or(Refusal::NothingToReview)?;
        let steps = review.steps().take(after.map_or(usize::MAX, |moves| moves as usize)).collect();
        self.want_practice(review.puzzle(), Practice { steps, replay: after.is_none() });
        Ok(())
    }

    /// As Undo would, so Redo brings the practice back.
    pub(super) fn end_practice(&mut self) {
        self.interrupt();
        while self.timeline.current.is_practice() && self.timeline.undo().is_some() {}
        match self.timeline.current.is_practice() {
            true => self.restart(),
            false => self.arrived(Event::Restored),
        }
    }
}
