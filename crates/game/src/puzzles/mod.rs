//! Puzzles beyond the plain tower.

pub(crate) mod cards;
pub(crate) mod chapters;
pub(crate) mod scramble;
