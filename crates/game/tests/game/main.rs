//! The game, driven as a host drives it.

mod assignment;
mod bindings;
mod classes;
mod player;
mod properties;
mod records;
mod runtime;
mod storage;
