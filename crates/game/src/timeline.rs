use std::mem;

use hanoi_core::{IllegalMove, Move, Peg, Puzzle};

use crate::{Millis, attempt::Attempt};

/// How many restarts and changes of puzzle can be undone.
const KEPT: usize = 20;

/// The attempt on the board, with those that Undo and Redo reach beyond its two ends.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    past: Vec<Attempt>,
    pub(crate) current: Attempt,
    /// Attempts whose start was undone, each with the move count that it interrupted.
    future: Vec<(u32, Attempt)>,
    revision: u32,
}

/// What one Undo or Redo did.
pub(crate) enum Step {
    Move(Move),
    Attempt,
}

impl Timeline {
    pub(crate) fn new(current: Attempt) -> Self {
        Self { past: Vec::new(), current, future: Vec::new(), revision: 0 }
    }

    /// From stored attempts, oldest first: those up to the current one, and those after it.
    pub(crate) fn resume(earlier: Vec<Attempt>, later: Vec<Attempt>) -> Option<Self> {
        let undone = if earlier.is_empty() { later.len().saturating_sub(1) } else { later.len() };
        let mut past = [earlier, later].concat();
        let (mut current, mut future) = (past.pop()?, Vec::new());
        for earlier in past.split_off(past.len() - undone).into_iter().rev() {
            future.push((earlier.history().len() as u32, mem::replace(&mut current, earlier)));
        }
        Some(Self { past, current, future, revision: 0 })
    }

    /// Every attempt, oldest first, and the place of the current one among them.
    pub(crate) fn attempts(&self) -> (impl Iterator<Item = &Attempt>, usize) {
        let future = self.future.iter().rev().map(|(_, attempt)| attempt);
        (self.past.iter().chain([&self.current]).chain(future), self.past.len())
    }

    pub(crate) fn is_untouched(&self) -> bool {
        !self.attempts().0.any(Attempt::is_touched)
    }

    pub(crate) fn replace(&mut self, other: Self) {
        *self = Self { revision: self.revision.wrapping_add(1), ..other };
    }

    /// Changes whenever the current attempt's history does.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn begin(&mut self, attempt: Attempt) {
        let left = self.switch_to(attempt);
        self.past.push(left);
        self.future.clear();
        if self.past.len() > KEPT {
            // Neither practice nor browsing through the disc counts may push a real game out.
            let slight = self.past.iter().position(|it| !it.is_touched() || it.is_practice());
            self.past.remove(slight.filter(|&index| index < KEPT).unwrap_or(0));
        }
    }

    /// Brings back the latest attempt at a puzzle, if that is under way, and says whether it was.
    pub(crate) fn return_to(&mut self, puzzle: Puzzle) -> bool {
        let is_at_it = |attempt: &Attempt| attempt.puzzle() == puzzle && !attempt.is_practice();
        if is_at_it(&self.current) {
            return self.current.is_under_way();
        }
        let latest = self.past.iter().rposition(is_at_it);
        let Some(index) = latest.filter(|&index| self.past[index].is_under_way()) else {
            return false;
        };
        let attempt = self.past.remove(index);
        self.begin(attempt);
        true
    }

    pub(crate) fn play(&mut self, from: Peg, to: Peg, now: Millis) -> Result<Move, IllegalMove> {
        let step = self.current.play(from, to, now)?;
        self.future.clear();
        self.revision = self.revision.wrapping_add(1);
        Ok(step)
    }

    pub(crate) fn go_to(&mut self, moves: u32) {
        self.current.go_to(moves);
        if self.future.last().is_some_and(|&(interrupted, _)| interrupted < self.current.moves()) {
            self.future.clear();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.current.moves() > 0 || !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        (self.current.moves() as usize) < self.current.history().len() || !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) -> Option<Step> {
        if let Some(step) = self.current.undo() {
            return Some(Step::Move(step));
        }
        let earlier = self.past.pop()?;
        let left = self.switch_to(earlier);
        self.future.push((self.current.moves(), left));
        Some(Step::Attempt)
    }

    pub(crate) fn redo(&mut self) -> Option<Step> {
        let moves = self.current.moves();
        let Some((_, later)) = self.future.pop_if(|(interrupted, _)| *interrupted == moves) else {
            return self.current.redo().map(Step::Move);
        };
        let left = self.switch_to(later);
        self.past.push(left);
        Some(Step::Attempt)
    }

    fn switch_to(&mut self, attempt: Attempt) -> Attempt {
        self.revision = self.revision.wrapping_add(1);
        mem::replace(&mut self.current, attempt)
    }
}
