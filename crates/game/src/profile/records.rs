use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::Arc,
};

use hanoi_core::Puzzle;

use super::pages::{PAGE, Pages};
use crate::{moves::Log, protocol::Assist, time::Date};

/// How many of the latest games are kept move by move.
const LOGS_KEPT: usize = 200;
/// As many as there can be games set aside.
const BEGUN_KEPT: usize = 40;

/// Moves and time at one puzzle. As a best, the two may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    pub(crate) puzzle: Puzzle,
    pub(crate) par: u32,
    pub(crate) moves: u32,
    pub(crate) time_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub(crate) score: Score,
    pub(crate) date: Date,
    /// The day whose daily puzzle it counts as.
    pub(crate) daily: Option<u32>,
    pub(crate) assist: Assist,
    pub(crate) log: Option<Arc<Log>>,
}

impl Finished {
    fn key(&self) -> (Date, Score) {
        (self.date, self.score)
    }
}

/// A game of a daily puzzle that was begun on its own day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Begun {
    pub(crate) day: u32,
    pub(crate) puzzle: Puzzle,
    /// The time before the first entry of its journal, which tells it from a later try.
    pub(crate) pause_ms: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    bests: Pages<Score>,
    /// Where each puzzle is among the bests.
    places: HashMap<Puzzle, usize>,
    /// Oldest first.
    games: Pages<Finished>,
    /// Oldest first.
    begun: Vec<Begun>,
}

/// What a merge changed, which is enough to take it out again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merge {
    /// The games that were new, and the bests that were new or better.
    pub(crate) added: Records,
    /// The bests that those beat, and the games whose moves they crowded out.
    pub(crate) beaten: Records,
}

impl Records {
    pub(crate) fn new(bests: Pages<Score>, games: Pages<Finished>) -> Self {
        let places: HashMap<_, _> = bests.iter().map(|best| best.puzzle).zip(0..).collect();
        let mut records = Self { games, ..Self::default() };
        if places.len() == bests.len() {
            (records.bests, records.places) = (bests, places);
        } else {
            bests.iter().for_each(|&best| _ = records.offer(best));
        }
        records.drop_old_logs();
        records
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bests.len() + self.games.len() == 0
    }

    pub(crate) fn bests(&self) -> &Pages<Score> {
        &self.bests
    }

    pub(crate) fn games(&self) -> &Pages<Finished> {
        &self.games
    }

    pub(crate) fn best(&self, puzzle: Puzzle) -> Option<Score> {
        self.bests.get(*self.places.get(&puzzle)?).copied()
    }

    pub(crate) fn begun(&self) -> &[Begun] {
        &self.begun
    }

    pub(crate) fn begun_on(&self, puzzle: Puzzle, pause_ms: u32) -> Option<u32> {
        Some(self.begun.iter().rfind(|it| (it.puzzle, it.pause_ms) == (puzzle, pause_ms))?.day)
    }

    pub(crate) fn begin(&mut self, begun: Begun) {
        self.begun.push(begun);
        self.begun.drain(..self.begun.len().saturating_sub(BEGUN_KEPT));
    }

    /// Leaves only the dailies that were begun, since their games are still there to finish.
    pub(crate) fn take_results(&mut self) -> Self {
        let begun = mem::take(&mut self.begun);
        mem::replace(self, Self { begun, ..Self::default() })
    }

    /// The index of the oldest game that is recent enough to be kept move by move.
    pub(crate) fn first_logged(&self) -> usize {
        self.games.len().saturating_sub(LOGS_KEPT)
    }

    pub(crate) fn log(&self, index: usize) -> Option<&Log> {
        self.games.get(index).filter(|_| index >= self.first_logged())?.log.as_deref()
    }

    /// Says whether the game set a best for moves, and one for time.
    pub(crate) fn add(&mut self, game: Finished) -> (bool, bool) {
        let bests =
            if game.assist == Assist::None { self.offer(game.score) } else { (false, false) };
        self.games.push(game);
        self.drop_old_logs();
        bests
    }

    /// Takes in what is new or better.
    pub(crate) fn merge(&mut self, other: &Self) -> Merge {
        let mut merge = Merge::default();
        for &best in other.bests.iter() {
            let old = self.best(best.puzzle);
            if self.offer(best) != (false, false) {
                merge.added.offer(best);
                old.map(|old| merge.beaten.offer(old));
            }
        }
        merge.added.begun.extend(other.begun.iter().filter(|it| !self.begun.contains(it)));
        self.begun.extend(&merge.added.begun);
        self.begun.sort_by_key(|begun| begun.day);
        let mut places: HashMap<_, _> = self.games.iter().map(Finished::key).zip(0..).collect();
        for game in other.games.iter() {
            let place = *places.entry(game.key()).or_insert(self.games.len());
            if place == self.games.len() {
                self.games.push(game.clone());
                merge.added.games.push(Finished { log: None, ..*game });
            } else if let Some(known) = game.log.as_ref().and_then(|_| self.games.get_mut(place)) {
                known.log = known.log.take().or(game.log.clone());
            }
        }
        if merge.added.games.len() > 0 {
            let mut games: Vec<_> = self.games.iter().cloned().collect();
            games.sort_by_key(|game| game.date);
            self.games = games.into_iter().collect();
        }
        // Newer games may crowd the player's own out of the latest, but only until this is undone.
        let crowded = self.games.iter().rev().skip(LOGS_KEPT).filter(|game| game.log.is_some());
        let theirs: HashSet<_> = merge.added.games.iter().map(Finished::key).collect();
        let mut own: Vec<_> = crowded.filter(|it| !theirs.contains(&it.key())).cloned().collect();
        own.truncate(LOGS_KEPT);
        merge.beaten.games = own.into_iter().rev().collect();
        self.drop_old_logs();
        merge
    }

    /// Takes out what a merge brought. What has been played since stays, with its bests.
    pub(crate) fn unmerge(&mut self, Merge { added, beaten }: &Merge) {
        let theirs: HashSet<_> = added.games.iter().map(Finished::key).collect();
        let logs: HashMap<_, _> = beaten.games.iter().map(|it| (it.key(), &it.log)).collect();
        let own = self.games.iter().filter(|game| !theirs.contains(&game.key())).map(|game| {
            let log = logs.get(&game.key()).map_or(&game.log, |log| log).clone();
            Finished { log, ..*game }
        });
        let was_changed = |score: &Score| added.best(score.puzzle).is_some();
        let unchanged = self.bests.iter().copied().filter(|best| !was_changed(best));
        let restored = beaten.bests.iter().copied().filter(|it| self.best(it.puzzle).is_some());
        let earned = own.clone().filter(|it| it.assist == Assist::None).map(|game| game.score);
        let bests = unchanged.chain(restored).chain(earned.filter(was_changed));
        let begun = self.begun.iter().copied().filter(|it| !added.begun.contains(it)).collect();
        *self = Self { begun, ..Self::new(bests.collect(), own.collect()) };
    }

    /// Keeps whatever is better than before, and says whether the moves and the time were.
    fn offer(&mut self, new: Score) -> (bool, bool) {
        let place = *self.places.entry(new.puzzle).or_insert(self.bests.len());
        let Some(&best) = self.bests.get(place) else {
            self.bests.push(new);
            return (true, true);
        };
        let improved = (new.moves < best.moves, new.time_ms < best.time_ms);
        if let Some(best) =
            (improved != (false, false)).then(|| self.bests.get_mut(place)).flatten()
        {
            (best.moves, best.time_ms) = (best.moves.min(new.moves), best.time_ms.min(new.time_ms));
        }
        improved
    }

    /// A page at a time, so that each result does not change an old page.
    fn drop_old_logs(&mut self) {
        let old = self.first_logged() / PAGE * PAGE;
        let logged = self.games.iter().take(old).enumerate().filter(|(_, it)| it.log.is_some());
        for index in logged.map(|(index, _)| index).collect::<Vec<_>>() {
            self.games.get_mut(index).map(|game| game.log.take());
        }
    }
}
