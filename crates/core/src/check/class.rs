//! The one puzzle that a class's files are judged against.

use super::{
    findings::{Refusal, Report, Unreadable},
    options::Given,
};
use crate::Puzzle;

/// The size of puzzle that one list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Size {
    discs: u8,
    pegs: u8,
}

impl Size {
    /// From what came of checking the list by itself.
    pub fn of(outcome: Result<&Report, &Refusal>) -> Option<Self> {
        match outcome.map_err(Refusal::cause) {
            Ok(Report { puzzle, .. }) => Some(Self {
                discs: puzzle.start().discs(),
                pegs: puzzle.rules().pegs().len() as u8,
            }),
            Err(&Unreadable::OtherPegs { discs, pegs, .. }) => Some(Self { discs, pegs }),
            Err(_) => None,
        }
    }
}

/// What is given, with the size that over half of the files show, from the first peg to the last.
pub fn class_puzzle(given: Given, files: &[Option<Size>]) -> Result<Puzzle, Unreadable> {
    let most = |shows: &dyn Fn(&Size) -> bool| {
        files.iter().flatten().filter(|size| shows(size)).count() * 2 > files.len()
    };
    let shown = || (1..=u8::MAX).find(|&discs| most(&|size| size.discs == discs));
    let discs = given.stated_discs().or_else(shown).ok_or(Unreadable::NoCommonSize)?;
    Ok(given.puzzle(given.usual_rules(most(&|size| size.pegs == 4)), discs)?)
}
