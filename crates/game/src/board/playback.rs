use super::view::PlaybackState;
use crate::time::Millis;

/// Moves a minute. The fastest finishes the 65,535 moves of 16 discs in one.
pub const SPEEDS: [u32; 9] = [30, 60, 120, 240, 480, 1_200, 3_600, 15_000, 66_000];
/// A move a second, which leaves time to say each one.
pub const DEFAULT_SPEED: u8 = 1;

const MINUTE: Millis = 60_000;
/// Moves that fall due faster than this share frames. Nobody can follow those, so they come less
/// often, which leaves a slow page the time to paint and to speak.
const FRAME: Millis = 50;
const SHARED_FRAME: Millis = 100;
/// The longest wait for the first move, so that even the slowest speed answers promptly.
const FIRST_WAIT: Millis = 300;
/// After a longer stall, such as a sleeping laptop's, play goes on from where it was.
const LONGEST_CATCH_UP: Millis = 500;

/// Auto-solve's transport.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Playback {
    #[default]
    Off,
    Paused,
    Playing(Metronome),
}

impl Playback {
    pub(super) fn state(self) -> PlaybackState {
        match self {
            Self::Off => PlaybackState::Off,
            Self::Paused => PlaybackState::Paused,
            Self::Playing(_) => PlaybackState::Playing,
        }
    }
}

/// Counts out moves at a steady rate, however unevenly it is asked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Metronome {
    per_minute: u64,
    last_asked: Millis,
    /// Progress to the next move, which is due at `MINUTE`. Each millisecond adds the rate.
    progress: u64,
}

impl Metronome {
    pub(super) fn start(per_minute: u32, now: Millis) -> Self {
        let per_minute = per_minute.into();
        Self {
            per_minute,
            last_asked: now,
            progress: MINUTE.saturating_sub(FIRST_WAIT * per_minute),
        }
    }

    /// A new speed starts afresh, so that it releases no burst of moves.
    pub(super) fn set_speed(&mut self, per_minute: u32, now: Millis) {
        if self.per_minute != u64::from(per_minute) {
            *self = Self::start(per_minute, now);
        }
    }

    pub(super) fn next_beat(self) -> Millis {
        let least = if self.per_minute * FRAME > MINUTE { SHARED_FRAME } else { FRAME };
        self.last_asked + (MINUTE - self.progress).div_ceil(self.per_minute).max(least)
    }

    /// How many moves have fallen due since it was last asked.
    pub(super) fn beats(&mut self, now: Millis) -> u64 {
        let until = now.min(self.next_beat() + LONGEST_CATCH_UP);
        let progress = self.progress + until.saturating_sub(self.last_asked) * self.per_minute;
        (self.last_asked, self.progress) = (now, progress % MINUTE);
        progress / MINUTE
    }
}
