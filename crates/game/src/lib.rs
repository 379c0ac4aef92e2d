//! A player's game as a pure state machine: an [`Intent`] and the time go in, a [`Frame`] comes out.
//!
//! There is no I/O and no clock here, so every host (and every test) drives the same [`Runtime`],
//! which also says when to wake it, what to run and what to save. docs/architecture.md shows how the
//! modules fit together.

mod about;
mod app;
mod assignment;
mod board;
mod cell;
mod checker;
mod classes;
mod climb;
mod course;
mod journal;
mod lesson;
mod link;
mod map;
mod message;
mod moves;
mod numbers;
mod play;
mod puzzles;
mod records;
mod refusal;
mod review;
mod runtime;
mod settings;
mod shell;
mod sorting;
mod storage;
#[cfg(test)]
#[path = "../tests/game/main.rs"]
mod tests;
mod time;
mod workshop;

pub use app::{
    Answer, AnyAnswer, Done, Export, Frame, Import, Intent, Job, MAX_IMPORT_BYTES, Query, Reply,
    Transfer,
};
pub use message::read_message;
pub use runtime::{Effect, Input, Runtime};
pub use shell::ShellIntent;
pub use storage::{FileChange, Files};
pub use time::{Millis, Now};
