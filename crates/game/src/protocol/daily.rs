use serde::Serialize;
use specta::Type;

/// How the player stands with the daily puzzle. Days count from 1970 on their own calendar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Daily {
    /// The days solved in a row, up to today, or up to yesterday while today's is still to do.
    pub streak: u32,
    /// The last seven days, ending with today.
    pub week: Vec<DailyDay>,
    pub result: Option<DailyScore>,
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
