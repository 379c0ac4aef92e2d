//! Keeps the games on the board and the stored ones in step, whoever changes which.

use std::{mem, sync::Arc};

use super::stored::{Games, first_attempt};
use crate::{
    board::{Attempt, Timeline},
    storage::Stored,
};

#[derive(Default)]
pub(super) struct Keeper {
    pub games: Stored<Games>,
    /// The board's games when they were last stored or taken, and the same before any edit that has
    /// yet to be saved.
    latest: Arc<Games>,
    base: Arc<Games>,
    /// How the board and the store stood when they were last looked at.
    edits: u32,
    watched_ms: u32,
    revision: u32,
    /// Counts the takings. An edit from after one cannot stand for an edit from before it.
    takings: u32,
}

impl Keeper {
    /// Says whether the player has done anything. Time that merely passes is not worth writing over
    /// another tab's work for, so it counts only while the store has this same game on its board.
    pub fn store(&mut self, timeline: &Timeline) -> bool {
        let (attempt, watched_ms) = (timeline.current(), timeline.current().state().watched_ms);
        let has_acted = mem::replace(&mut self.edits, timeline.edits()) != timeline.edits();
        let has_waited = mem::replace(&mut self.watched_ms, watched_ms) < watched_ms;
        if has_acted {
            let (key, ours) =
                (format!("games {}", self.takings), Arc::new(Games(timeline.clone())));
            let before = mem::replace(&mut self.latest, ours.clone());
            if !self.games.awaits(&key) {
                self.base = before;
            }
            let base = self.base.clone();
            self.games.edit_again(key, move |games| games.0 = rebased(&ours.0, &base.0, &games.0));
        } else if has_waited && attempt.is_touched() {
            let ours = self.latest.clone();
            self.games.edit_again("clock".into(), move |Games(stored)| {
                if stored.current().is_same(ours.0.current()) {
                    stored.wind_clock_to(watched_ms);
                }
            });
        }
        has_acted
    }

    /// The stored games, if they have changed and are not these.
    pub fn take_other_than(&mut self, timeline: &Timeline) -> Option<Timeline> {
        let revision = self.games.revision();
        if mem::replace(&mut self.revision, revision) == revision || self.games.0 == *timeline {
            return None;
        }
        self.takings += 1;
        self.watched_ms = self.games.0.current().state().watched_ms;
        self.latest = Arc::new(Games::clone(&self.games));
        Some(self.games.0.clone())
    }
}

/// Our games, with what has happened to the stored ones since both were `base`. The last move decides
/// which game is on the board, and the other's unfinished games are set aside.
fn rebased(ours: &Timeline, base: &Timeline, theirs: &Timeline) -> Timeline {
    let is_in = |timeline: &Timeline, attempt: &Attempt| {
        timeline.attempts().any(|other| other.is_same(attempt))
    };
    let was_dropped = |attempt: &Attempt| {
        attempt.is_touched()
            && is_in(base, attempt)
            && !is_in(theirs, attempt)
            && !theirs.attempts().any(|other| other.continues(attempt))
    };
    let mut merged = ours.clone();
    merged.discard(was_dropped, first_attempt);
    merged
        .rescue(theirs.attempts().filter(|attempt| !is_in(base, attempt) && !is_in(ours, attempt)));
    merged
}
