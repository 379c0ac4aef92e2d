//! What Learn shows that depends on no game.

pub(crate) mod bookmark;
pub(crate) mod facts;
pub(crate) mod map;
pub(crate) mod procedure;
pub(crate) mod trace;
pub(crate) mod working;
