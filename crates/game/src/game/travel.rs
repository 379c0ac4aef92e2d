//! Going back and forth in a game, and through the games before it.

use super::{Game, Verdict};
use crate::{Cause, Event, Refusal, timeline::Step};

impl Game {
    pub(super) fn undo(&mut self) -> Verdict {
        self.interrupt();
        // A change of puzzle that has not yet happened is the last thing done.
        if self.wanted.take().is_some() {
            return Ok(());
        }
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
        self.arrived(Event::Jumped { last: self.timeline.current.last().map(|last| last.step) });
    }

    pub(super) fn arrived(&mut self, event: Event) {
        self.hint = None;
        self.unjudged.clear();
        self.events.push(event);
    }
}
