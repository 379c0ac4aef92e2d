use hanoi_core::Puzzle;

use crate::{
    protocol::{Title, View},
    puzzles::{chapters, scramble, towers},
    time::Date,
};

/// What Play's puzzle is called, and where it leads. It is kept, because finding out takes solving.
#[derive(Debug)]
pub(super) struct Label {
    puzzle: Puzzle,
    day: u32,
    title: Title,
    can_add_disc: bool,
}

impl Label {
    pub(super) fn new(puzzle: Puzzle, date: Date) -> Self {
        let title = match chapters::title(puzzle) {
            Title::Other if scramble::is_daily(puzzle, date.day()) => Title::Daily,
            title => title,
        };
        let can_add_disc = title == Title::Tower
            && Some(puzzle.start().discs()) < towers::most_discs(puzzle.rules());
        Self { puzzle, day: date.day(), title, can_add_disc }
    }

    pub(super) fn update(&mut self, puzzle: Puzzle, date: Date) {
        if (self.puzzle, self.day) != (puzzle, date.day()) {
            *self = Self::new(puzzle, date);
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
