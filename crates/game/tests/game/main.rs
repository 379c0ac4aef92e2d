//! The game, driven as a host drives it.

mod about;
mod assignment;
mod bindings;
mod board;
mod checker;
mod classes;
mod climb;
mod course;
mod hand_ins;
mod layers;
mod lesson;
mod lms;
mod map;
mod play;
mod player;
mod properties;
mod puzzles;
mod records;
mod register;
mod review;
mod runtime;
mod settings;
mod shell;
mod storage;
mod workshop;
