use std::{
    fmt,
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

/// Milliseconds on the host's monotonic clock, from any fixed moment.
pub type Millis = u64;

/// The host's two clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub ms: Millis,
    pub date: Date,
}

/// The last millisecond of the year 9999, past which a date cannot be written.
const LATEST: u128 = 253_402_300_799_999;

/// A moment on the calendar, written like `2026-01-31T18:04:05.000Z`. It only ever labels a game:
/// the system's clock can jump, so nothing is timed by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u64);

const DAY_MS: u64 = 86_400_000;

impl Date {
    /// The start of a day that is counted from 1970, or of the last that can be written.
    pub fn of_day(day: u32) -> Self {
        Self(u64::from(day).min(LATEST as u64 / DAY_MS) * DAY_MS)
    }

    pub fn of_millis(millis: u64) -> Option<Self> {
        (u128::from(millis) <= LATEST).then_some(Self(millis))
    }

    /// After the last moment comes the first.
    pub fn just_after(self) -> Self {
        Self::of_millis(self.0 + 1).unwrap_or_default()
    }

    pub fn millis(self) -> u64 {
        self.0
    }

    /// Days since 1970, in UTC.
    pub fn day(self) -> u32 {
        (self.0 / DAY_MS) as u32
    }
}

/// Like `2026-01-31`, for a day that is counted from 1970.
pub fn write_day(day: u32) -> String {
    Date::of_day(day).to_string().chars().take_while(|&symbol| symbol != 'T').collect()
}

pub fn read_day(text: &str) -> Option<u32> {
    format!("{text}T00:00:00Z").parse().ok().map(Date::day)
}

impl From<SystemTime> for Date {
    fn from(time: SystemTime) -> Self {
        Self(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis().min(LATEST) as u64)
    }
}

impl FromStr for Date {
    type Err = humantime::TimestampError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        humantime::parse_rfc3339(text).map(Self::from)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(self.0)).fmt(f)
    }
}
