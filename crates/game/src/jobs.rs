//! Work that may be too slow for the game's own thread. It goes out and comes back as plain data,
//! so a host can run it anywhere.

pub(crate) mod cards;
mod oracle;
mod paste;
pub(crate) mod question;
pub(crate) mod review;
pub(crate) mod search;
pub(crate) mod turn;
