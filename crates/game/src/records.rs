use std::{collections::HashMap, sync::Arc};

use hanoi_core::Puzzle;
use serde::{Deserialize, Serialize};

use crate::{Assist, Date, log::Log, save::text, score};

/// How many of the latest games are kept move by move.
const LOGS_KEPT: usize = 200;

/// Moves and time at one puzzle. As a best, the two may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Score {
    #[serde(with = "text::puzzle")]
    pub(crate) puzzle: Puzzle,
    pub(crate) par: u32,
    pub(crate) moves: u32,
    pub(crate) time_ms: u32,
}

impl Score {
    pub(crate) fn stars(self, assist: Assist) -> u8 {
        if assist >= Assist::Solver { 0 } else { score::stars(self.moves, self.par) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Finished {
    #[serde(flatten)]
    pub(crate) score: Score,
    #[serde(with = "text::date")]
    pub(crate) date: Date,
    pub(crate) assist: Assist,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) log: Option<Arc<Log>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Records {
    pub(crate) bests: Vec<Score>,
    /// Oldest first.
    pub(crate) games: Vec<Finished>,
}

impl Records {
    pub(crate) fn is_empty(&self) -> bool {
        self.bests.is_empty() && self.games.is_empty()
    }

    /// Says whether the game set a best for moves, and one for time.
    pub(crate) fn add(&mut self, game: Finished) -> (bool, bool) {
        let bests =
            if game.assist == Assist::None { self.offer(game.score) } else { (false, false) };
        self.games.push(game);
        self.drop_old_logs();
        bests
    }

    /// Keeps whatever is better than before, and says whether the moves and the time were.
    pub(crate) fn offer(&mut self, new: Score) -> (bool, bool) {
        let Some(best) = self.bests.iter_mut().find(|best| best.puzzle == new.puzzle) else {
            self.bests.push(new);
            return (true, true);
        };
        let improved = (new.moves < best.moves, new.time_ms < best.time_ms);
        best.moves = best.moves.min(new.moves);
        best.time_ms = best.time_ms.min(new.time_ms);
        improved
    }

    /// Takes in what is new or better, and counts the games and the bests that were.
    pub(crate) fn merge(&mut self, other: Self) -> (u32, u32) {
        let bests =
            other.bests.into_iter().filter(|&best| self.offer(best) != (false, false)).count();
        let key = |game: &Finished| (game.date, game.score);
        let mut places: HashMap<_, _> = self.games.iter().map(key).zip(0..).collect();
        let before = self.games.len();
        for game in other.games {
            let place = *places.entry(key(&game)).or_insert(self.games.len());
            match self.games.get_mut(place) {
                Some(known) => known.log = known.log.take().or(game.log),
                None => self.games.push(game),
            }
        }
        if self.games.len() > before {
            self.games.sort_by_key(|game| game.date);
        }
        self.drop_old_logs();
        ((self.games.len() - before) as u32, bests as u32)
    }

    fn drop_old_logs(&mut self) {
        for game in self.games.iter_mut().rev().skip(LOGS_KEPT) {
            game.log = None;
        }
    }
}
