//! Where a win leads: up the towers until their trick is learnt, and then through the chapters.

use hanoi_core::{Puzzle, Rules};
use serde::Serialize;
use specta::Type;

use crate::{
    board::{Assist, Attempt, Difficulty},
    puzzles::{PuzzleName, Title, chapters, scramble, towers},
    records::Results,
};

/// The par of five classic discs. A longer tower only repeats the same trick.
const LONG_ENOUGH: u32 = 31;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Further {
    MoreDiscs { discs: u8 },
    Puzzle { name: PuzzleName },
    Random { difficulty: Difficulty },
}

/// What a player has shown that they can do.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub results: &'a Results,
    /// The discs of the tallest tower that they have moved in the course.
    pub in_course: u8,
}

impl Shown<'_> {
    /// The step on from a win.
    pub(super) fn further(self, won: &Attempt, title: Title) -> Further {
        let puzzle = won.puzzle();
        let chapter = next_in_chapters(self.results, Some(puzzle)).filter(|&next| next != puzzle);
        if title == Title::Tower {
            let (discs, par) =
                self.tallest(puzzle.rules()).max((puzzle.start().discs(), won.par()));
            let can_grow = Some(discs) < towers::most_discs(puzzle.rules());
            if can_grow && (par < LONG_ENOUGH || chapter.is_none()) {
                return Further::MoreDiscs { discs: discs + 1 };
            }
        }
        match scramble::difficulty(puzzle, won.par()).filter(|_| title == Title::Other) {
            Some(same) if !self.results.is_perfect(puzzle) => Further::Random { difficulty: same },
            Some(Difficulty::Easy) => Further::Random { difficulty: Difficulty::Medium },
            Some(Difficulty::Medium) => Further::Random { difficulty: Difficulty::Hard },
            Some(_) => Further::Random { difficulty: Difficulty::Expert },
            None => chapter.into(),
        }
    }

    /// Whether it is time to go on. A tower is worth perfecting, since the next is built on it.
    pub(super) fn is_done_with(self, won: &Attempt, title: Title) -> bool {
        let (puzzle, assist) = (won.puzzle(), won.state().assist);
        self.results.is_perfect(puzzle)
            || match title {
                Title::Tower => puzzle.start().discs() < self.tallest(puzzle.rules()).0,
                _ => assist == Assist::None,
            }
    }

    /// The discs and the par of the tallest tower that they have moved without help.
    fn tallest(self, rules: Rules) -> (u8, u32) {
        let in_course = if rules == Rules::CLASSIC { self.in_course } else { 0 };
        (self.results.bests().iter())
            .filter(|best| best.puzzle.rules() == rules && towers::is_tower(best.puzzle))
            .map(|best| (best.puzzle.start().discs(), best.par))
            .fold((in_course, (1 << in_course) - 1), Ord::max)
    }
}

/// The first puzzle that has no stars, or else the first that lacks some. The search goes round the
/// chapters from after `latest`, or if that is none of theirs, from after the last to be finished.
pub(super) fn next_in_chapters(results: &Results, latest: Option<Puzzle>) -> Option<Puzzle> {
    let all: Vec<_> = chapters::all().collect();
    let finished = results.games().iter().rev().map(|game| game.score.puzzle);
    let place = |puzzle| all.iter().position(|&each| each == puzzle);
    let passed = latest.into_iter().chain(finished).find_map(place).map_or(0, |index| index + 1);
    let mut onward = all[passed..].iter().chain(&all[..passed]).copied();
    (onward.clone().find(|&puzzle| results.best(puzzle).is_none()))
        .or_else(|| onward.find(|&puzzle| !results.is_perfect(puzzle)))
}

/// Once every star of the chapters is won, there are always random puzzles.
impl From<Option<Puzzle>> for Further {
    fn from(in_chapters: Option<Puzzle>) -> Self {
        match in_chapters {
            Some(puzzle) => Self::Puzzle { name: puzzle.into() },
            None => Self::Random { difficulty: Difficulty::Hard },
        }
    }
}
