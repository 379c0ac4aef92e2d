//! All that the Learn view shows. None of it touches the game in progress.

pub(crate) mod facts;
mod lesson;
pub(crate) mod map;
mod trace;
mod working;

pub(crate) use lesson::{Lesson, most_discs, nearest_puzzle};
