//! The figures of a win, for someone who is chasing a time.

use serde::Serialize;
use specta::Type;

use super::results::{Results, Score};
use crate::{
    board::{Assist, Attempt, Outcome},
    moves::Timed,
};

/// Each disc arrives in half the time of the one before, so beyond these a split tells nothing.
const SPLIT_DISCS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Pace {
    /// Hundredths of a move a second, unless the game took no time.
    pub rate: Option<u32>,
    pub averages: Vec<Average>,
    /// The largest disc first, and the finish last.
    pub splits: Vec<Split>,
    /// The time of the best other game, if its moves are no longer kept. The splits are then against
    /// the fastest whose moves are.
    pub unkept_best_ms: Option<u32>,
}

/// Of the latest games without help, leaving out the fastest and the slowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Average {
    pub games: u8,
    /// How many more it takes for there to be a time.
    pub missing: u8,
    pub time_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Split {
    /// The disc that made its last move. The finish has none.
    pub disc: Option<u8>,
    pub time_ms: u32,
    /// How much later that was than in the best other game, or if negative how much sooner.
    pub behind_ms: Option<i32>,
}

impl Pace {
    pub fn of(won: &Attempt, results: &Results) -> Option<Self> {
        let Outcome { moves, time_ms, .. } =
            won.outcome().filter(|outcome| outcome.assist == Assist::None)?;
        let puzzle = won.puzzle();
        let mut games: Vec<_> = (results.games().iter().zip(0..))
            .filter(|(game, _)| (game.score.puzzle, game.assist) == (puzzle, Assist::None))
            .map(|(game, index)| (game.score, index))
            .collect();
        let times: Vec<_> = games.iter().map(|(score, _)| score.time_ms).collect();

        let own = Score { puzzle, par: won.par(), moves, time_ms };
        if let Some(place) = games.iter().rposition(|&(score, _)| score == own) {
            games.remove(place);
        }
        let rival = (games.iter())
            .filter_map(|&(score, index)| Some((score.time_ms, results.log(index)?)))
            .min_by_key(|&(time_ms, _)| time_ms);
        // The first release kept bests, but no games.
        let record = results.best(puzzle).map(|best| best.time_ms).filter(|&best| best < time_ms);
        let best_ms = games.iter().map(|(score, _)| score.time_ms).chain(record).min();
        let theirs = rival.map(|(_, log)| log.replay(puzzle).0).unwrap_or_default();
        Some(Self {
            rate: (u64::from(moves) * 100_000).checked_div(time_ms.into()).map(|rate| rate as u32),
            averages: [5, 12].map(|games| Average::of(games, &times)).into(),
            splits: splits(puzzle.start().discs(), won.history(), &theirs),
            unkept_best_ms: best_ms.filter(|&best| rival.is_none_or(|(kept, _)| best < kept)),
        })
    }
}

impl Average {
    /// `times` are oldest first.
    fn of(games: u8, times: &[u32]) -> Self {
        let latest = times.iter().rev().take(games.into()).map(|&time| u64::from(time));
        let missing = games - latest.len() as u8;
        let mean = || {
            let ends = latest.clone().min()? + latest.clone().max()?;
            Some(((latest.clone().sum::<u64>() - ends) / u64::from(games - 2)) as u32)
        };
        Self { games, missing, time_ms: (missing == 0).then(mean).flatten() }
    }
}

fn splits(discs: u8, ours: &[Timed], theirs: &[Timed]) -> Vec<Split> {
    let split = |disc: Option<u8>| {
        let arrival = |moves: &[Timed]| {
            let is_wanted = |timed: &&Timed| disc.is_none_or(|disc| disc == timed.step.disc);
            Some(moves.iter().rfind(is_wanted)?.at_ms)
        };
        let time_ms = arrival(ours)?;
        let behind_ms = arrival(theirs).map(|other| time_ms.wrapping_sub(other) as i32);
        Some(Split { disc, time_ms, behind_ms })
    };
    let large = (2..=discs).rev().filter_map(|disc| split(Some(disc))).take(SPLIT_DISCS);
    large.chain(split(None)).collect()
}
