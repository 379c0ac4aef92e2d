use std::{collections::HashSet, mem, sync::Arc};

use hanoi_core::{Move, Position, Puzzle};

use super::{
    attempt::Attempt,
    history::{History, Note, advanced},
};
use crate::protocol::{Cause, Event};

/// How many puzzles keep their unfinished game, and how many other games Undo reaches beside those.
const KEPT: usize = 20;

/// The attempt on the board, with those set aside, which Undo and Redo reach beyond its two ends.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    /// Oldest first.
    past: Vec<Arc<Attempt>>,
    current: Attempt,
    /// Attempts whose start was undone, the next one last. Each has the move count that it
    /// interrupted, until a new move makes that meaningless and it comes after the last.
    future: Vec<(Option<u32>, Arc<Attempt>)>,
    /// Counts the changes that need saving. The mere passing of time is not one.
    edits: u32,
    /// Counts the changes to the list of moves on the board.
    revision: u32,
}

impl Timeline {
    pub(crate) fn new(current: Attempt) -> Self {
        Self { past: Vec::new(), current, future: Vec::new(), edits: 0, revision: 0 }
    }

    /// From stored attempts, each list oldest first. If the current one is lost, its neighbour
    /// stands in.
    pub(crate) fn resume(
        mut past: Vec<Arc<Attempt>>,
        current: Option<Attempt>,
        mut future: Vec<Arc<Attempt>>,
    ) -> Option<Self> {
        future.truncate(2 * KEPT);
        future.reverse();
        let current =
            current.or_else(|| past.pop().or_else(|| future.pop()).map(Arc::unwrap_or_clone))?;
        let future = future.into_iter().map(|attempt| (None, attempt)).collect();
        let mut timeline = Self { past, future, ..Self::new(current) };
        timeline.trim();
        Some(timeline)
    }

    pub(crate) fn current(&self) -> &Attempt {
        &self.current
    }

    pub(crate) fn past(&self) -> impl DoubleEndedIterator<Item = &Arc<Attempt>> {
        self.past.iter()
    }

    pub(crate) fn future(&self) -> impl Iterator<Item = &Arc<Attempt>> {
        self.future.iter().rev().map(|(_, attempt)| attempt)
    }

    /// Oldest first.
    pub(crate) fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.past().map(Arc::as_ref).chain([&self.current]).chain(self.future().map(Arc::as_ref))
    }

    pub(crate) fn is_untouched(&self) -> bool {
        !self.attempts().any(Attempt::is_touched)
    }

    pub(crate) fn edits(&self) -> u32 {
        self.edits
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn edit(&mut self) -> &mut Attempt {
        self.edits = self.edits.wrapping_add(1);
        &mut self.current
    }

    /// Takes another timeline as it is stored, so this is no edit.
    pub(crate) fn replace(&mut self, other: Self) {
        *self = Self { edits: self.edits, revision: self.revision.wrapping_add(1), ..other };
    }

    /// Sets aside whatever unfinished games another timeline has and this one has not.
    pub(crate) fn rescue(&mut self, other: &Self) {
        for theirs in other.attempts().filter(|it| is_resumable(it)) {
            if !self.attempts().any(|ours| ours.continues(theirs)) {
                self.past.retain(|ours| !(ours.is_touched() && theirs.continues(ours)));
                self.past.push(Arc::new(theirs.clone()));
            }
        }
        self.trim();
        self.edit();
    }

    /// Drops some attempts for good. `fresh` goes on the board if none is left for it.
    pub(crate) fn discard(&mut self, unwanted: impl Fn(&Attempt) -> bool, fresh: Attempt) {
        self.past.retain(|attempt| !unwanted(attempt));
        self.future.retain(|(_, attempt)| !unwanted(attempt));
        if unwanted(&self.current) {
            let earlier = self.past.pop().map(Arc::unwrap_or_clone);
            self.switch_to(earlier.unwrap_or(fresh));
        }
        self.edit();
    }

    pub(crate) fn restart(&mut self) {
        self.current.set_restarted(self.current.is_touched());
        self.begin(Attempt::new(self.current.puzzle(), self.current.par()));
    }

    /// Puts an attempt on the board, unless an untouched one at the same puzzle is there already.
    pub(crate) fn begin(&mut self, attempt: Attempt) {
        if !attempt.is_touched() && !self.current.is_touched() && attempt.puzzle() == self.puzzle()
        {
            return;
        }
        let left = self.switch_to(attempt);
        self.prune_future();
        self.past.extend(self.future.drain(..).rev().map(|(_, unfinished)| unfinished));
        self.past.push(left);
        self.trim();
    }

    pub(crate) fn has_unfinished(&self, puzzle: Puzzle) -> bool {
        self.attempts().any(|it| it.puzzle() == puzzle && is_resumable(it))
    }

    /// Brings back the latest unfinished game of a puzzle.
    pub(crate) fn return_to(&mut self, puzzle: Puzzle) -> Option<Event> {
        let is_it = |it: &Attempt| it.puzzle() == puzzle && is_resumable(it);
        if !is_it(&self.current) {
            let attempt = match self.future.iter().position(|(_, it)| is_it(it)) {
                Some(index) => self.future.remove(index).1,
                None => self.past.remove(self.past.iter().rposition(|it| is_it(it))?),
            };
            self.begin(Arc::unwrap_or_clone(attempt));
        }
        Some(Event::Restored)
    }

    pub(crate) fn go_to(&mut self, moves: u32) {
        self.edit().go_to(moves);
        let overtaken = |at: u32| at < self.current.moves();
        if self.future.last().is_some_and(|(at, _)| at.is_some_and(overtaken)) {
            self.prune_future();
        }
    }

    /// Takes a reading that a page left, if the game is still at that puzzle and move.
    pub(crate) fn catch_up_clock(&mut self, code: &str, moves: u32, shown_ms: u32) {
        let attempt = &self.current;
        let same = code.parse() == Ok(attempt.puzzle()) && moves == attempt.moves();
        if let Some(counted) = attempt.elapsed_ms().filter(|_| same && !attempt.is_solved()) {
            self.note(Note::Watched(shown_ms.saturating_sub(counted)));
        }
    }

    /// Whether the next Undo goes to another game.
    pub(crate) fn undo_crosses(&self) -> bool {
        self.current.moves() == 0 && !self.past.is_empty()
    }

    pub(crate) fn redo_crosses(&self) -> bool {
        let end = self.current.history().len() as u32;
        self.future.last().is_some_and(|(at, _)| at.unwrap_or(end) == self.current.moves())
    }

    pub(crate) fn cross_back(&mut self) -> Option<Event> {
        let earlier = Arc::unwrap_or_clone(self.past.pop()?);
        let left = self.switch_to(earlier);
        self.future.push((Some(self.current.moves()), left));
        Some(Event::Restored)
    }

    pub(crate) fn cross_forward(&mut self) -> Option<Event> {
        let later = Arc::unwrap_or_clone(self.future.pop()?.1);
        // Redoing a restart gives the game up again.
        self.current.set_restarted(later.puzzle() == self.current.puzzle() && !later.is_practice());
        let left = self.switch_to(later);
        self.past.push(left);
        Some(if self.current.is_touched() { Event::Restored } else { Event::Started })
    }

    fn switch_to(&mut self, mut attempt: Attempt) -> Arc<Attempt> {
        attempt.set_restarted(false);
        self.revision = self.revision.wrapping_add(1);
        Arc::new(mem::replace(self.edit(), attempt))
    }

    /// Something new ends Redo's way ahead, but for the unfinished games on it.
    fn prune_future(&mut self) {
        self.future.retain(|(_, attempt)| attempt.is_unfinished());
        if let Some((interrupted, _)) = self.future.last_mut() {
            *interrupted = None;
        }
    }

    /// Keeps the latest unfinished game of each of the last puzzles, and then the latest others.
    /// Neither practice nor browsing through the disc counts may push a real game out.
    fn trim(&mut self) {
        let mut puzzles = HashSet::new();
        let mut is_safe =
            |it: &Attempt| is_resumable(it) && puzzles.len() < KEPT && puzzles.insert(it.puzzle());
        let mut others: Vec<_> = (0..self.past.len()).rev().collect();
        others.retain(|&index| !is_safe(&self.past[index]));
        let is_slight = |it: &Attempt| !it.is_touched() || it.is_practice();
        let (slight, real): (Vec<_>, Vec<_>) = (others.into_iter())
            .partition(|&index| index + 1 < self.past.len() && is_slight(&self.past[index]));
        let dropped: HashSet<_> = real.into_iter().chain(slight).skip(KEPT).collect();
        let mut indexes = 0..;
        self.past.retain(|_| indexes.next().is_none_or(|index| !dropped.contains(&index)));
    }
}

/// Whether choosing its puzzle goes on with it.
fn is_resumable(attempt: &Attempt) -> bool {
    attempt.is_unfinished() && !attempt.facts().restarted
}

impl History for Timeline {
    fn puzzle(&self) -> Puzzle {
        self.current.puzzle()
    }

    fn position(&self) -> Position {
        self.current.position()
    }

    fn made(&self) -> u128 {
        self.current.moves().into()
    }

    fn last(&self) -> Option<Move> {
        self.current.last().map(|last| last.step)
    }

    fn has_next(&self) -> bool {
        (self.current.moves() as usize) < self.current.history().len()
    }

    fn is_replaying(&self) -> bool {
        self.current.is_practice() && self.has_next()
    }

    fn play(&mut self, step: Move, cause: Cause) -> Event {
        self.edit().play(step, cause);
        self.prune_future();
        self.revision = self.revision.wrapping_add(1);
        Event::Moved { step, cause }
    }

    fn back(&mut self) -> Option<Event> {
        let Move { disc, from, to } = self.last()?;
        self.go_to(self.current.moves() - 1);
        Some(Event::Moved { step: Move { disc, from: to, to: from }, cause: Cause::Undo })
    }

    fn forward(&mut self, count: u64, cause: Cause) -> Option<Event> {
        if !self.has_next() {
            return None;
        }
        self.go_to((u64::from(self.current.moves()) + count).try_into().unwrap_or(u32::MAX));
        Some(advanced(count, self.last()?, cause))
    }

    fn note(&mut self, note: Note) {
        match note {
            Note::Watched(_) => self.current.note(note),
            Note::Lifted if self.current.elapsed_ms().is_some() => {}
            _ => self.edit().note(note),
        }
    }
}
