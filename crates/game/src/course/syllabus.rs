//! The steps of the course, as data.

use hanoi_core::Puzzle;

/// How a step teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// Any way to the goal will do.
    Free,
    /// One question: where must the smaller discs wait?
    Question,
    /// So many of the smallest discs move as one.
    Block(u8),
    /// Each goal is outlined.
    Outlined,
    /// Each goal is named by the learner, and then outlined.
    Named,
    /// The same, beginning with which disc is the largest out of place.
    Rescue,
    Alone,
    /// The table of moves, and what the next tower will take.
    Prediction,
}

/// Each step's examples. The first is for everyone, and the others for whoever struggles.
const STEPS: [(Manner, &[&str]); 10] = [
    (Manner::Free, &["classic-1A-1C"]),
    (Manner::Free, &["classic-2A-2C"]),
    (Manner::Question, &["classic-3A-3C", "classic-3A-3B", "classic-3B-3C"]),
    (Manner::Block(2), &["classic-3A-3C", "classic-3A-3B"]),
    (Manner::Outlined, &["classic-3A-3C", "classic-3A-3B", "classic-3C-3A"]),
    (Manner::Block(3), &["classic-4A-4C", "classic-4B-4C"]),
    (Manner::Named, &["classic-4A-4C", "classic-4A-4B"]),
    (Manner::Rescue, &["classic-BCAC-4C", "classic-CABC-4C", "classic-ABCB-4C"]),
    (Manner::Alone, &["classic-5A-5C"]),
    (Manner::Prediction, &["classic-6A-6C"]),
];

pub(super) const LAST_STEP: u8 = STEPS.len() as u8;

/// The step in which each tower, from one disc, is moved by hand.
pub(super) const TOWERS: [u8; 5] = [1, 2, 5, 7, 9];

/// Steps count from 1.
pub(super) fn manner(step: u8) -> Manner {
    STEPS[usize::from(step) - 1].0
}

pub(super) fn example(step: u8, index: usize) -> Option<Puzzle> {
    STEPS[usize::from(step) - 1].1.get(index)?.parse().ok()
}
