//! What Play's puzzle is called.

use hanoi_core::Puzzle;

use crate::puzzles::{Title, chapters, towers};

/// It is kept, because finding it out takes solving.
#[derive(Debug)]
pub(super) struct Label {
    puzzle: Puzzle,
    pub title: Title,
    pub can_add_disc: bool,
}

impl Label {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let title = chapters::title(puzzle);
        let can_add_disc = title == Title::Tower
            && Some(puzzle.start().discs()) < towers::most_discs(puzzle.rules());
        Self { puzzle, title, can_add_disc }
    }

    pub(super) fn update(&mut self, puzzle: Puzzle) {
        if self.puzzle != puzzle {
            *self = Self::new(puzzle);
        }
    }
}
