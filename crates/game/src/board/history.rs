use hanoi_core::{Move, Peg, Position, Puzzle};

use super::event::{BoardEvent, Cause};

/// The moves that a session goes through: written as they are made, or known beforehand.
pub trait History: Send + 'static {
    fn puzzle(&self) -> Puzzle;

    fn par(&self) -> u32;

    fn position(&self) -> Position;

    /// How many moves lead to the position.
    fn made(&self) -> u128;

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// The latest of those.
    fn last(&self) -> Option<Move>;

    /// Whether there is a move to go forward to.
    fn has_next(&self) -> bool;

    /// Whether playback is to follow the history, and not the solver.
    fn is_replaying(&self) -> bool;

    /// Takes a legal move, and says what came of it.
    fn play(&mut self, step: Move, cause: Cause) -> BoardEvent;

    fn back(&mut self) -> Option<BoardEvent>;

    /// Goes this many steps along what is written, or as far as there is.
    fn forward(&mut self, count: u64, cause: Cause) -> Option<BoardEvent>;

    /// Hears of something that moves no disc.
    fn note(&mut self, _: Note) {}

    fn is_solved(&self) -> bool {
        self.position() == self.puzzle().goal()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Note {
    /// The board has been in view for this many more milliseconds.
    Watched(u32),
    Lifted,
    Refused(Peg, Peg),
    Hinted,
    Coached,
}

/// The news of some moves that were made at once.
pub fn advanced(count: u64, last: Move, cause: Cause) -> BoardEvent {
    if count == 1 { BoardEvent::Moved { step: last, cause } } else { BoardEvent::Advanced { last } }
}
