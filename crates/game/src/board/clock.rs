use crate::time::Millis;

/// A stopwatch that is told the time. It counts laps, and the history adds them up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    running_since: Option<Millis>,
}

impl Clock {
    pub(super) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Milliseconds since it was last set, up to 49 days.
    pub(super) fn lap(self, now: Millis) -> u32 {
        let lap = self.running_since.map_or(0, |since| now.saturating_sub(since));
        lap.try_into().unwrap_or(u32::MAX)
    }

    pub(super) fn set(&mut self, running: bool, now: Millis) {
        self.running_since = running.then_some(now);
    }
}
