use crate::Millis;

/// A stopwatch that is told the time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub(crate) fn stopped_at(ms: u32) -> Self {
        Self { banked: ms.into(), running_since: None }
    }

    /// Starts or stops the clock. Either may be repeated.
    pub(crate) fn set_running(&mut self, running: bool, now: Millis) {
        self.banked = self.elapsed(now).into();
        self.running_since = running.then_some(now);
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Milliseconds so far, up to 49 days.
    pub(crate) fn elapsed(self, now: Millis) -> u32 {
        let lap = self.running_since.map_or(0, |since| now.saturating_sub(since));
        (self.banked + lap).try_into().unwrap_or(u32::MAX)
    }
}
