//! How a player has been doing lately at one puzzle.

use serde::Serialize;
use specta::Type;

use super::results::Score;

/// The means of the last five games without help, or of as many as there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    pub games: u8,
    pub move_tenths: u32,
    pub time_ms: u32,
    /// It takes two games.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Trend {
    FewerMoves,
    MoreMoves,
    Faster,
    Slower,
    Steady,
}

const LATELY: usize = 5;

fn totals(games: &[Score]) -> (u64, u64) {
    let add =
        |(moves, ms), game: &Score| (moves + u64::from(game.moves), ms + u64::from(game.time_ms));
    games.iter().fold((0, 0), add)
}

/// `games` are newest first.
pub(super) fn of(games: &[Score]) -> Option<Form> {
    let count = games.len().min(LATELY);
    let (moves, time_ms) = totals(&games[..count]);
    let mean = |total: u64| (total + count as u64 / 2).checked_div(count as u64);
    Some(Form {
        games: count as u8,
        move_tenths: mean(10 * moves)?.try_into().unwrap_or(u32::MAX),
        time_ms: mean(time_ms)? as u32,
        trend: trend(games),
    })
}

/// The last five against the five before, or with fewer games the later half against the earlier.
/// Moves come first, as they do for stars. A twentieth of the time either way is only luck.
fn trend(games: &[Score]) -> Option<Trend> {
    let half = Some(LATELY.min(games.len() / 2)).filter(|&half| half > 0)?;
    let ((moves, time), (old_moves, old_time)) =
        (totals(&games[..half]), totals(&games[half..2 * half]));
    Some(match (moves != old_moves, time.abs_diff(old_time) > old_time / 20) {
        (true, _) if moves < old_moves => Trend::FewerMoves,
        (true, _) => Trend::MoreMoves,
        (_, true) if time < old_time => Trend::Faster,
        (_, true) => Trend::Slower,
        _ => Trend::Steady,
    })
}
