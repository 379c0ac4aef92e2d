//! A player's game as a pure state machine: an [`Intent`] and the time go in, a [`Frame`] comes out.
//!
//! There is no I/O and no clock here, so every host (and every test) drives the same game. The
//! crate is the app's own, and its items change with the app.

mod attempt;
mod clock;
mod date;
mod game;
mod guide;
mod ladder;
mod learn;
mod log;
mod oracle;
mod paste;
mod playback;
mod protocol;
mod puzzles;
mod records;
mod review;
mod save;
mod score;
mod settings;
mod timeline;
mod typed;

pub use date::Date;
pub use game::{Finding, Game, Save, Search};
pub use protocol::*;
pub use save::{Document, File, Import, MOST_IMPORT_BYTES, Shelf, Snapshot};
pub use score::{Assist, Outcome};
pub use settings::{Motion, Setting, Settings, Theme, Wording};

/// Milliseconds on the host's monotonic clock, from any fixed moment.
pub type Millis = u64;

/// The host's two clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub ms: Millis,
    pub date: Date,
}
