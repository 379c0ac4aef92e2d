use crate::{Millis, PlaybackState};

/// Moves a minute. The fastest finishes the 65,535 moves of 16 discs in one.
pub(crate) const SPEEDS: [u32; 9] = [30, 60, 120, 240, 480, 1_200, 3_600, 15_000, 66_000];

const MINUTE: Millis = 60_000;
/// Moves that fall due faster than this share a frame.
const FRAME: Millis = 50;
/// The longest wait for the first move, so that even the slowest speed answers promptly.
const FIRST_WAIT: Millis = 300;
/// After a longer stall, such as a sleeping laptop's, play goes on from where it was.
const LONGEST_CATCH_UP: Millis = 500;

/// Auto-solve's transport.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Playback {
    #[default]
    Off,
    Paused,
    Playing(Metronome),
}

impl Playback {
    pub(crate) fn state(self) -> PlaybackState {
        match self {
            Self::Off => PlaybackState::Off,
            Self::Paused => PlaybackState::Paused,
            Self::Playing(_) => PlaybackState::Playing,
        }
    }
}

/// Counts out moves at a steady rate, however unevenly it is asked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Metronome {
    last_asked: Millis,
    /// Progress to the next move, which is due at `MINUTE`. Each millisecond adds the rate.
    progress: u64,
}

impl Metronome {
    pub(crate) fn start(per_minute: u32, now: Millis) -> Self {
        let progress = MINUTE.saturating_sub(FIRST_WAIT * u64::from(per_minute));
        Self { last_asked: now, progress }
    }

    pub(crate) fn next_beat(self, per_minute: u32) -> Millis {
        self.last_asked + (MINUTE - self.progress).div_ceil(per_minute.into()).max(FRAME)
    }

    /// How many moves have fallen due since it was last asked.
    pub(crate) fn beats(&mut self, per_minute: u32, now: Millis) -> u64 {
        let until = now.min(self.next_beat(per_minute) + LONGEST_CATCH_UP);
        let progress =
            self.progress + until.saturating_sub(self.last_asked) * u64::from(per_minute);
        *self = Self { last_asked: now, progress: progress % MINUTE };
        progress / MINUTE
    }
}
