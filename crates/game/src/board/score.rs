use serde::{Deserialize, Serialize};
use specta::Type;

/// The most help that a game has had. It only ever rises: Undo takes no help back.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type,
)]
#[serde(rename_all = "camelCase")]
pub enum Assist {
    #[default]
    None,
    /// A hint, or the coach.
    Hint,
    Solver,
    /// It began from the moves of another game, and is not recorded.
    Practice,
}

/// How a finished game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub moves: u32,
    /// Unless it is hidden, and there are then no stars either.
    pub par: Option<u32>,
    pub time_ms: u32,
    pub assist: Assist,
    pub stars: u8,
    pub best_moves: bool,
    pub best_time: bool,
    /// By how much it beat the bests before it. A first record beats nothing.
    pub moves_saved: u32,
    pub ms_saved: u32,
    /// Whether the solver made every move.
    pub by_solver: bool,
}

/// Three at par, two up to one and a half times par, otherwise one. A game with help has none.
pub fn kept_stars(moves: u32, par: u32, assist: Assist) -> u8 {
    let earned = 1 + u8::from(moves <= par.saturating_add(par / 2)) + u8::from(moves <= par);
    if assist == Assist::None { earned } else { 0 }
}
