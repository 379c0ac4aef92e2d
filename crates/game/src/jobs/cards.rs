//! Puzzles as the Puzzles view shows them: with their par, and how the player has done.

use hanoi_core::Puzzle;
use serde::{Deserialize, Serialize};

use super::oracle::Oracle;
use crate::{
    protocol::{Answer, Appraisal, Card, Chapter, PegView, Unplayable},
    puzzles::{chapters::CHAPTERS, scramble},
};

/// A card that has yet to be given its par.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub(crate) puzzle: Puzzle,
    pub(crate) stars: u8,
    pub(crate) helped: bool,
}

fn card(Standing { puzzle, stars, helped }: Standing) -> Result<Card, Unplayable> {
    Ok(Card {
        name: puzzle.into(),
        start: PegView::all(puzzle.rules(), puzzle.start()),
        goal: PegView::all(puzzle.rules(), puzzle.goal()),
        par: Oracle::of(puzzle).par()?,
        stars,
        helped,
    })
}

pub(super) fn appraise(standing: Result<Standing, Unplayable>) -> Appraisal {
    match standing.and_then(card) {
        Ok(card) => Appraisal::Playable { card },
        Err(why) => Appraisal::Unplayable { why },
    }
}

/// The game's own puzzles are all light.
pub(crate) fn catalogue(day: u32, standing: impl Fn(Puzzle) -> Standing) -> Answer {
    let card = |puzzle| card(standing(puzzle)).expect("the game's own puzzles are playable");
    let chapter = |(name, codes): (_, &[&str])| Chapter {
        name,
        cards: codes.iter().map(|code| card(code.parse().expect("it is a code"))).collect(),
    };
    Answer::Puzzles { daily: card(scramble::daily(day)), chapters: CHAPTERS.map(chapter).into() }
}
