//! What Play's puzzle is called, and where it leads.

use std::collections::HashSet;

use hanoi_core::Puzzle;
use serde::Serialize;
use specta::Type;

use crate::{
    board::named_rules,
    puzzles::{PuzzleName, Title, chapters, towers},
    records::Results,
};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Further {
    MoreDiscs { discs: u8 },
    Puzzle { name: PuzzleName },
    Random,
}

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

    pub(super) fn further(&self, results: &Results) -> Further {
        if self.can_add_disc {
            return Further::MoreDiscs { discs: self.puzzle.start().discs() + 1 };
        }
        self.suggest(results)
            .map_or(Further::Random, |puzzle| Further::Puzzle { name: puzzle.into() })
    }

    /// The chapter's next puzzle, or else rules or a chapter's puzzle not yet met, or else one of
    /// those that has yet to be played perfectly.
    fn suggest(&self, results: &Results) -> Option<Puzzle> {
        let Self { puzzle: won, title, .. } = *self;
        let variants = named_rules().into_iter().filter(|_| title == Title::Tower);
        let variants = variants.filter(|&(_, rules)| rules != won.rules());
        let variants = variants.map(|(_, rules)| towers::to_study(rules, towers::FEWEST_DISCS));
        let others: Vec<_> =
            variants.chain(chapters::all()).filter(|&other| other != won).collect();
        let met: HashSet<_> = results.games().iter().map(|game| game.score.puzzle).collect();
        let is_perfect =
            |&puzzle: &Puzzle| results.best(puzzle).is_some_and(|best| best.moves == best.par);
        chapters::after(title)
            .or_else(|| others.iter().copied().find(|other| !met.contains(other)))
            .or_else(|| others.into_iter().find(|other| !is_perfect(other)))
    }
}
