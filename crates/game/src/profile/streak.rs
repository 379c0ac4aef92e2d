//! The streak of daily puzzles. It follows from the finished games, so it goes wherever they go.

use std::collections::HashSet;

use super::records::{Records, Score};
use crate::protocol::{Assist, Daily, DailyDay, DailyScore, kept_stars};

pub(crate) fn score(day: u32, score: Score, assist: Assist) -> DailyScore {
    let Score { moves, par, time_ms, .. } = score;
    DailyScore { day, moves, par, time_ms, stars: kept_stars(moves, par, assist) }
}

pub(crate) fn best_of(records: &Records, day: u32) -> Option<DailyScore> {
    let games = records.games().iter().filter(|game| game.daily == Some(day));
    let best = games.min_by_key(|game| (game.assist, game.score.moves, game.score.time_ms))?;
    Some(score(day, best.score, best.assist))
}

/// A hint keeps a streak alive, and auto-solve does not.
pub(crate) fn standing(records: &Records, today: u32, result: Option<DailyScore>) -> Daily {
    let own = records.games().iter().filter(|game| game.assist < Assist::Solver);
    let solved: HashSet<_> = own.filter_map(|game| game.daily).collect();
    let days = (0..=today).rev().skip(usize::from(!solved.contains(&today)));
    let mark = |day| DailyDay { day, solved: solved.contains(&day) };
    Daily {
        streak: days.take_while(|day| solved.contains(day)).count() as u32,
        week: (today.saturating_sub(6)..=today).map(mark).collect(),
        result,
    }
}
