use std::collections::HashSet;

use hanoi_core::Puzzle;

use crate::{
    profile::records::Records,
    protocol::{Title, named_rules},
    puzzles::{chapters, towers},
};

/// What to try after a win: the chapter's next puzzle, or else rules or a chapter's puzzle not yet
/// met, or else one of those that has yet to be played perfectly.
pub(super) fn suggest(won: Puzzle, records: &Records) -> Option<Puzzle> {
    let title = chapters::title(won);
    let variants = named_rules().into_iter().filter(|_| title == Title::Tower);
    let variants = variants.filter(|&(_, rules)| rules != won.rules());
    let variants = variants.map(|(_, rules)| towers::to_study(rules, towers::FEWEST_DISCS));
    let others: Vec<_> = variants.chain(chapters::all()).filter(|&it| it != won).collect();
    let met: HashSet<_> = records.games().iter().map(|game| game.score.puzzle).collect();
    let is_perfect = |&puzzle: &Puzzle| records.best(puzzle).is_some_and(|it| it.moves == it.par);
    chapters::after(title)
        .or_else(|| others.iter().copied().find(|it| !met.contains(it)))
        .or_else(|| others.into_iter().find(|it| !is_perfect(it)))
}
