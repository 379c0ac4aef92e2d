//! What Learn shows that depends on no game.

pub(crate) mod facts;
pub(crate) mod map;
pub(crate) mod trace;
pub(crate) mod working;
