use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use hanoi_core::Puzzle;

use crate::{
    board::{Assist, kept_stars},
    moves::Log,
    sorting::sorted,
    storage::{PAGE, Pages},
    time::Date,
};

/// How many of the latest games are kept move by move.
const LOGS_KEPT: usize = 200;

/// Moves and time at one puzzle. As a best, the two may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub puzzle: Puzzle,
    pub par: u32,
    pub moves: u32,
    pub time_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub score: Score,
    pub date: Date,
    /// The day whose daily puzzle it counts as.
    pub daily: Option<u32>,
    pub assist: Assist,
    pub log: Option<Arc<Log>>,
}

impl Finished {
    fn key(&self) -> (Date, Score) {
        (self.date, self.score)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Results {
    bests: Pages<Score>,
    /// Where each puzzle is among the bests.
    places: HashMap<Puzzle, usize>,
    /// Oldest first.
    games: Pages<Finished>,
}

impl PartialEq for Results {
    fn eq(&self, other: &Self) -> bool {
        self.games == other.games && self.bests == other.bests
    }
}

impl Results {
    pub fn new(bests: Pages<Score>, games: Pages<Finished>) -> Self {
        let places: HashMap<_, _> = bests.iter().map(|best| best.puzzle).zip(0..).collect();
        let mut results = Self { games, ..Self::default() };
        if places.len() == bests.len() {
            (results.bests, results.places) = (bests, places);
        } else {
            bests.iter().for_each(|&best| results.offer(best));
        }
        results.drop_old_logs();
        results
    }

    pub fn is_empty(&self) -> bool {
        self.bests.len() + self.games.len() == 0
    }

    pub fn bests(&self) -> &Pages<Score> {
        &self.bests
    }

    pub fn games(&self) -> &Pages<Finished> {
        &self.games
    }

    pub fn best(&self, puzzle: Puzzle) -> Option<Score> {
        self.bests.get(*self.places.get(&puzzle)?).copied()
    }

    /// The most that have been won at a puzzle.
    pub fn stars(&self, puzzle: Puzzle) -> u8 {
        self.best(puzzle).map_or(0, |best| kept_stars(best.moves, best.par, Assist::None))
    }

    pub fn is_perfect(&self, puzzle: Puzzle) -> bool {
        self.best(puzzle).is_some_and(|best| best.moves == best.par)
    }

    /// Whether a new win is the last puzzle over again. One that gains a star has done what it was for.
    pub fn is_repeat(&self, puzzle: Puzzle, stars: u8) -> bool {
        let last = self.games.iter().next_back();
        last.is_some_and(|last| last.score.puzzle == puzzle) && stars <= self.stars(puzzle)
    }

    /// The index of the oldest game that is recent enough to be kept move by move.
    pub fn first_logged(&self) -> usize {
        self.games.len().saturating_sub(LOGS_KEPT)
    }

    pub fn log(&self, index: usize) -> Option<&Log> {
        self.games.get(index).filter(|_| index >= self.first_logged())?.log.as_deref()
    }

    pub fn add(&mut self, game: Finished) {
        if game.assist == Assist::None {
            self.offer(game.score);
        }
        self.games.push(game);
        self.drop_old_logs();
    }

    /// Takes in what is new or better.
    pub fn merge(&mut self, other: &Self) {
        other.bests.iter().for_each(|&best| self.offer(best));
        let mut places: HashMap<_, _> = self.games.iter().map(Finished::key).zip(0..).collect();
        for game in other.games.iter() {
            let place = *places.entry(game.key()).or_insert(self.games.len());
            match self.games.get(place) {
                None => self.games.push(game.clone()),
                Some(known) if known.log.is_none() && game.log.is_some() => {
                    self.games[place].log.clone_from(&game.log);
                }
                Some(_) => {}
            }
        }
        if !self.games.iter().is_sorted_by_key(|game| game.date) {
            let games: Vec<_> = self.games.iter().collect();
            self.games = sorted(&games, |a, b| a.date.cmp(&b.date)).copied().cloned().collect();
        }
        self.drop_old_logs();
    }

    /// Without another's games, and with its puzzles' bests worked out afresh from what is left.
    pub fn without(&self, other: &Self) -> Self {
        let theirs: HashSet<_> = other.games.iter().map(Finished::key).collect();
        let games = self.games.iter().filter(|game| !theirs.contains(&game.key()));
        let earned =
            games.clone().filter(|game| game.assist == Assist::None).map(|game| game.score);
        let bests = self.bests.iter().copied().filter(|best| other.best(best.puzzle).is_none());
        Self::new(bests.chain(earned).collect(), games.cloned().collect())
    }

    /// Keeps whatever is better than before.
    fn offer(&mut self, new: Score) {
        let place = *self.places.entry(new.puzzle).or_insert(self.bests.len());
        let Some(&best) = self.bests.get(place) else { return self.bests.push(new) };
        let (moves, time_ms) = (best.moves.min(new.moves), best.time_ms.min(new.time_ms));
        if (moves, time_ms) != (best.moves, best.time_ms) {
            self.bests[place] = Score { moves, time_ms, ..best };
        }
    }

    /// A page at a time, so that each result does not change an old page.
    fn drop_old_logs(&mut self) {
        let old = self.first_logged() / PAGE * PAGE;
        let logged = self.games.iter().take(old).enumerate().filter(|(_, game)| game.log.is_some());
        for index in logged.map(|(index, _)| index).collect::<Vec<_>>() {
            self.games[index].log = None;
        }
    }
}
