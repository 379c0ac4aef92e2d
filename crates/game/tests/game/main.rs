//! The game, driven as a host drives it.

mod auto_solve;
mod bindings;
mod class;
mod course;
mod daily;
mod format;
mod keeping;
mod layers;
mod learn;
mod paste;
mod play;
mod player;
mod properties;
mod puzzles;
mod records;
mod review;
mod runtime;
mod saves;
mod transfer;
mod variants;
mod version_2;
mod why;
mod winning;
