//! Going back and forth in a game, and from one game to another.

use std::ops::RangeInclusive;

use hanoi_core::{Puzzle, Rules};

use super::{Game, Verdict};
use crate::{Cause, Event, Refusal, attempt::Attempt, timeline::Step};

pub(super) const DISCS: RangeInclusive<u8> = 3..=16;

pub(super) fn first_attempt() -> Attempt {
    attempt_with(*DISCS.start()).expect("the smallest classic puzzle is on offer")
}

fn attempt_with(discs: u8) -> Option<Attempt> {
    let puzzle = Puzzle::towers(Rules::CLASSIC, discs).ok().filter(|_| DISCS.contains(&discs))?;
    Some(Attempt::new(puzzle, puzzle.solve().ok()?.len().try_into().ok()?))
}

impl Game {
    pub(super) fn undo(&mut self) -> Verdict {
        self.interrupt();
        match self.timeline.undo().ok_or(Refusal::NothingToUndo)? {
            Step::Move(step) => self.moved(step, Cause::Undo),
            Step::Attempt => self.arrived(Event::Restored),
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Verdict {
        self.interrupt();
        match self.timeline.redo().ok_or(Refusal::NothingToRedo)? {
            Step::Move(step) => self.moved(step, Cause::Redo),
            Step::Attempt => self.arrived(Event::Started),
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, moves: u32) {
        self.interrupt();
        self.timeline.go_to(moves);
        self.arrived(Event::Jumped);
    }

    pub(super) fn restart(&mut self) {
        let attempt = &self.timeline.current;
        self.begin(Attempt::new(attempt.puzzle(), attempt.par()));
    }

    pub(super) fn change_discs(&mut self, by: i8) {
        let discs = self.timeline.current.position().discs().saturating_add_signed(by);
        if let Some(attempt) = attempt_with(discs) {
            self.begin(attempt);
        }
    }

    fn begin(&mut self, attempt: Attempt) {
        self.interrupt();
        let current = &self.timeline.current;
        if current.is_touched() || current.puzzle() != attempt.puzzle() {
            self.timeline.begin(attempt);
        }
        self.arrived(Event::Started);
    }

    fn arrived(&mut self, event: Event) {
        self.hint = None;
        self.events.push(event);
    }
}
