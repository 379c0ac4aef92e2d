//! The streak of daily puzzles. It follows from the finished games, so it goes wherever they go.

use std::collections::HashSet;

use serde::Serialize;
use specta::Type;

use super::results::{Results, Score};
use crate::board::{Assist, kept_stars};

/// How the player stands with the daily puzzle. Days count from 1970 on their own calendar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Daily {
    /// The days solved in a row, up to today, or up to yesterday while today's is still to do.
    pub streak: u32,
    /// The last seven days, ending with today.
    pub week: Vec<DailyDay>,
    /// A game that does not count has none.
    pub result: Option<DailyScore>,
    /// Whether today's has been finished, but only with auto-solve.
    pub is_auto_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct DailyDay {
    pub day: u32,
    pub solved: bool,
}

/// All that is shared of a daily puzzle: no position and no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DailyScore {
    pub day: u32,
    pub moves: u32,
    pub par: u32,
    pub time_ms: u32,
    /// None if it had help.
    pub stars: u8,
}

/// A hint keeps a streak alive. Auto-solve and practice do not.
fn counts(assist: Assist) -> bool {
    assist < Assist::Solver
}

pub fn score(day: u32, score: Score, assist: Assist) -> Option<DailyScore> {
    let Score { moves, par, time_ms, .. } = score;
    let stars = kept_stars(moves, par, assist);
    counts(assist).then_some(DailyScore { day, moves, par, time_ms, stars })
}

pub fn best_of(results: &Results, day: u32) -> Option<DailyScore> {
    let games = results.games().iter().filter(|game| game.daily == Some(day));
    let best = games.min_by_key(|game| (game.assist, game.score.moves, game.score.time_ms))?;
    score(day, best.score, best.assist)
}

pub fn standing(results: &Results, today: u32, result: Option<DailyScore>) -> Daily {
    let own = results.games().iter().filter(|game| counts(game.assist));
    let solved: HashSet<_> = own.filter_map(|game| game.daily).collect();
    let days = (0..=today).rev().skip(usize::from(!solved.contains(&today)));
    let mark = |day| DailyDay { day, solved: solved.contains(&day) };
    Daily {
        streak: days.take_while(|day| solved.contains(day)).count() as u32,
        week: (today.saturating_sub(6)..=today).map(mark).collect(),
        result,
        is_auto_solved: !solved.contains(&today)
            && results.games().iter().any(|game| game.daily == Some(today)),
    }
}
