//! Four pegs. Only a tower's way to another tower has a formula; the rest takes a search.

mod exhaustive;
mod frame_stewart;
mod graph;
mod middles;
mod packed;
mod reves;
mod search;

pub(crate) use exhaustive::Exhaustive;
pub(crate) use frame_stewart::FrameStewart;
pub(crate) use reves::Reves;
