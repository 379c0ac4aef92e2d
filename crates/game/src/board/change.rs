use super::event::BoardEvent;
use crate::{numbers::Notation, refusal::Verdict, time::Now};

/// Whether the player can see the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    Clear,
    /// By a dialog.
    Covered,
    #[default]
    Hidden,
}

/// One change to the game: when it happens, to whom, and what it has done to the board so far.
#[derive(Debug, Default)]
pub struct Change {
    pub now: Now,
    pub notation: Notation,
    pub sight: Sight,
    pub events: Vec<BoardEvent>,
}

impl Change {
    pub fn tell(&mut self, event: BoardEvent) {
        self.events.push(event);
    }

    pub fn tell_if_refused(&mut self, verdict: Verdict) {
        self.events.extend(verdict.err().map(|why| BoardEvent::Refused { why }));
    }
}
