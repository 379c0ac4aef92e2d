//! The puzzles that the game offers: which, up to what size, and under what names.

pub(crate) mod chapters;
pub(crate) mod limits;
pub(crate) mod scramble;
pub(crate) mod towers;
