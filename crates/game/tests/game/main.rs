//! The game, driven as a host drives it.

mod about;
mod bindings;
mod board;
mod checker;
mod course;
mod layers;
mod lesson;
mod map;
mod play;
mod player;
mod properties;
mod puzzles;
mod records;
mod review;
mod settings;
mod shell;
