//! The game, driven as a host drives it.

mod bindings;
mod player;
mod properties;
mod records;
