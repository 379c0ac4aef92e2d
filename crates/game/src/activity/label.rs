use hanoi_core::Puzzle;

use crate::{
    protocol::{Title, View},
    puzzles::{chapters, towers},
};

/// What Play's puzzle is called, and where it leads. It is kept, because finding out takes solving.
#[derive(Debug)]
pub(super) struct Label {
    puzzle: Puzzle,
    title: Title,
    can_add_disc: bool,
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

    pub(super) fn view(&self, board: View) -> View {
        View {
            title: self.title,
            next: chapters::after(self.title).map(Into::into),
            can_add_disc: self.can_add_disc,
            can_remove_disc: self.title == Title::Tower && board.discs > towers::FEWEST_DISCS,
            ..board
        }
    }
}
