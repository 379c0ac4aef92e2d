use std::{collections::HashSet, mem, sync::Arc};

use hanoi_core::{Move, Position, Puzzle};

use super::{
    attempt::Attempt,
    event::{BoardEvent, Cause},
    history::{History, Note, advanced},
};
use crate::journal::reversed;

/// How many puzzles keep their unfinished game, and how many other games Undo reaches beside those.
const KEPT: usize = 20;

/// The attempt on the board, with those set aside, which Undo and Redo reach beyond its two ends.
#[derive(Clone, Debug)]
pub struct Timeline {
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

impl PartialEq for Timeline {
    fn eq(&self, other: &Self) -> bool {
        self.past == other.past && self.current == other.current && self.future().eq(other.future())
    }
}

impl Timeline {
    pub fn new(current: Attempt) -> Self {
        Self { past: Vec::new(), current, future: Vec::new(), edits: 0, revision: 0 }
    }

    /// From stored attempts, each list oldest first. If the current one is lost, its neighbour
    /// stands in.
    pub fn resume(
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

    pub fn current(&self) -> &Attempt {
        &self.current
    }

    pub fn past(&self) -> impl DoubleEndedIterator<Item = &Arc<Attempt>> {
        self.past.iter()
    }

    pub fn future(&self) -> impl Iterator<Item = &Arc<Attempt>> {
        self.future.iter().rev().map(|(_, attempt)| attempt)
    }

    /// Oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.past().map(Arc::as_ref).chain([&self.current]).chain(self.future().map(Arc::as_ref))
    }

    pub fn is_untouched(&self) -> bool {
        !self.attempts().any(Attempt::is_touched)
    }

    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn edit(&mut self) -> &mut Attempt {
        self.edits = self.edits.wrapping_add(1);
        &mut self.current
    }

    /// Takes another timeline as it is stored, so this is no edit.
    pub fn replace(&mut self, other: Self) {
        *self = Self { edits: self.edits, revision: self.revision.wrapping_add(1), ..other };
    }

    /// The same, for one with this very game on its board. The clock never goes back.
    pub fn replace_keeping_clock(&mut self, other: Self) {
        let watched_ms = self.current.state().watched_ms;
        self.replace(other);
        self.wind_clock_to(watched_ms);
    }

    pub fn wind_clock_to(&mut self, watched_ms: u32) {
        self.note(Note::Watched(watched_ms.saturating_sub(self.current.state().watched_ms)));
    }

    /// Sets aside whichever of some attempts are unfinished, and not here already.
    pub fn rescue<'a>(&mut self, others: impl Iterator<Item = &'a Attempt>) {
        for theirs in others.filter(|attempt| is_resumable(attempt)) {
            if !self.attempts().any(|ours| ours.continues(theirs)) {
                self.past.retain(|ours| !(ours.is_touched() && theirs.continues(ours)));
                self.past.push(Arc::new(theirs.clone()));
            }
        }
        self.trim();
    }

    /// Drops some attempts for good. `fresh` goes on the board if none is left for it.
    pub fn discard(&mut self, unwanted: impl Fn(&Attempt) -> bool, fresh: fn() -> Attempt) {
        self.past.retain(|attempt| !unwanted(attempt));
        self.future.retain(|(_, attempt)| !unwanted(attempt));
        if unwanted(&self.current) {
            let earlier = self.past.pop().map(Arc::unwrap_or_clone);
            self.switch_to(earlier.unwrap_or_else(fresh));
        }
    }

    pub fn restart(&mut self) {
        self.current.set_restarted(self.current.is_touched());
        self.begin(Attempt::new(self.current.puzzle(), self.current.par()));
    }

    /// Puts an attempt on the board, unless an untouched one at the same puzzle is there already.
    pub fn begin(&mut self, attempt: Attempt) {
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

    pub fn has_unfinished(&self, puzzle: Puzzle) -> bool {
        self.attempts().any(|attempt| attempt.puzzle() == puzzle && is_resumable(attempt))
    }

    /// Brings back the latest unfinished game of a puzzle.
    pub fn return_to(&mut self, puzzle: Puzzle) -> Option<BoardEvent> {
        let is_wanted = |attempt: &Attempt| attempt.puzzle() == puzzle && is_resumable(attempt);
        if !is_wanted(&self.current) {
            let attempt = match self.future.iter().position(|(_, later)| is_wanted(later)) {
                Some(index) => self.future.remove(index).1,
                None => self.past.remove(self.past.iter().rposition(|earlier| is_wanted(earlier))?),
            };
            self.begin(Arc::unwrap_or_clone(attempt));
        }
        Some(BoardEvent::Restored)
    }

    pub fn go_to(&mut self, moves: u32) {
        self.edit().go_to(moves);
        let overtaken = |at: u32| at < self.current.moves();
        if self.future.last().is_some_and(|(at, _)| at.is_some_and(overtaken)) {
            self.prune_future();
        }
    }

    /// Takes a reading that a page left, if the game is still at that puzzle and move.
    pub fn catch_up_clock(&mut self, code: &str, moves: u32, shown_ms: u32) {
        let attempt = &self.current;
        let same = code.parse() == Ok(attempt.puzzle()) && moves == attempt.moves();
        if let Some(counted) = attempt.elapsed_ms().filter(|_| same && !attempt.is_solved()) {
            self.note(Note::Watched(shown_ms.saturating_sub(counted)));
        }
    }

    /// Whether the next Undo goes to another game.
    pub fn undo_crosses(&self) -> bool {
        self.current.moves() == 0 && !self.past.is_empty()
    }

    pub fn redo_crosses(&self) -> bool {
        let end = self.current.history().len() as u32;
        self.future.last().is_some_and(|(at, _)| at.unwrap_or(end) == self.current.moves())
    }

    pub fn cross_back(&mut self) -> Option<BoardEvent> {
        let earlier = Arc::unwrap_or_clone(self.past.pop()?);
        let left = self.switch_to(earlier);
        self.future.push((Some(self.current.moves()), left));
        Some(BoardEvent::Restored)
    }

    pub fn cross_forward(&mut self) -> Option<BoardEvent> {
        let later = Arc::unwrap_or_clone(self.future.pop()?.1);
        // Redoing a restart gives the game up again.
        self.current.set_restarted(later.puzzle() == self.current.puzzle() && !later.is_practice());
        let left = self.switch_to(later);
        self.past.push(left);
        Some(if self.current.is_touched() { BoardEvent::Restored } else { BoardEvent::Started })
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
        let mut is_safe = |attempt: &Attempt| {
            is_resumable(attempt) && puzzles.len() < KEPT && puzzles.insert(attempt.puzzle())
        };
        let mut others: Vec<_> = (0..self.past.len()).rev().collect();
        others.retain(|&index| !is_safe(&self.past[index]));
        let is_slight = |attempt: &Attempt| !attempt.is_touched() || attempt.is_practice();
        let (slight, real): (Vec<_>, Vec<_>) = (others.into_iter())
            .partition(|&index| index + 1 < self.past.len() && is_slight(&self.past[index]));
        let dropped: HashSet<_> = real.into_iter().chain(slight).skip(KEPT).collect();
        let mut indexes = 0..;
        self.past.retain(|_| indexes.next().is_none_or(|index| !dropped.contains(&index)));
    }
}

/// Whether choosing its puzzle goes on with it.
fn is_resumable(attempt: &Attempt) -> bool {
    attempt.is_unfinished() && !attempt.state().restarted
}

impl History for Timeline {
    fn puzzle(&self) -> Puzzle {
        self.current.puzzle()
    }

    fn par(&self) -> u32 {
        self.current.par()
    }

    fn position(&self) -> Position {
        self.current.position()
    }

    fn made(&self) -> u128 {
        self.current.moves().into()
    }

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.current.steps().take(self.current.moves() as usize))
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

    fn play(&mut self, step: Move, cause: Cause) -> BoardEvent {
        self.edit().play(step, cause);
        self.prune_future();
        self.revision = self.revision.wrapping_add(1);
        BoardEvent::Moved { step, cause }
    }

    fn back(&mut self) -> Option<BoardEvent> {
        let step = reversed(self.last()?);
        self.go_to(self.current.moves() - 1);
        Some(BoardEvent::Moved { step, cause: Cause::Undo })
    }

    fn forward(&mut self, count: u64, cause: Cause) -> Option<BoardEvent> {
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
