//! The game, driven as a host drives it.

mod auto_solve;
mod bindings;
mod learn;
mod play;
mod player;
mod properties;
mod records;
mod saves;
mod transfer;
mod variants;
