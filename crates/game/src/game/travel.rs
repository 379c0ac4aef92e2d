//! Going back and forth in a game, and from one game to another.

use hanoi_core::Rules;

use super::{Game, Verdict};
use crate::{Cause, Event, Refusal, RuleSet, attempt::Attempt, timeline::Step};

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

    pub(super) fn restart(&mut self) {
        let attempt = &self.timeline.current;
        self.begin(Attempt::new(attempt.puzzle(), attempt.par()));
    }

    pub(super) fn change_discs(&mut self, by: i8) {
        let (rules, discs) = self.wanted.unwrap_or(self.rules_and_discs());
        self.wanted = Some((rules, discs.saturating_add_signed(by)));
    }

    pub(super) fn choose_rules(&mut self, rules: &RuleSet) -> Verdict {
        let rules = rules.try_into().map_err(|_| Refusal::Unsolvable)?;
        self.wanted = Some((rules, self.rules_and_discs().1));
        Ok(())
    }

    /// Starts the puzzle that was asked for, once its par is known, unless it is the present one.
    pub(super) fn begin_wanted(&mut self) -> Verdict {
        if let Some((_, discs)) = self.wanted.take_if(|(rules, _)| *rules == self.ladder.rules) {
            let attempt = self.ladder.attempt(discs).ok_or(Refusal::Unsolvable)?;
            if attempt.puzzle() != self.timeline.current.puzzle() {
                self.begin(attempt);
            }
        }
        Ok(())
    }

    fn rules_and_discs(&self) -> (Rules, u8) {
        let puzzle = self.timeline.current.puzzle();
        (puzzle.rules(), puzzle.start().discs())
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
