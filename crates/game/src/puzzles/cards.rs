//! Puzzles as the Puzzles view shows them: with their par, and how the player has done.

use hanoi_core::Puzzle;

use super::{chapters::CHAPTERS, scramble};
use crate::{
    Answer, Appraisal, Assist, Card, Chapter, PegView, Unplayable, ladder, records::Records,
};

fn card(puzzle: Puzzle, records: &Records) -> Result<Card, Unplayable> {
    let best = records.bests.iter().find(|best| best.puzzle == puzzle);
    Ok(Card {
        name: puzzle.into(),
        start: PegView::all(puzzle.rules(), puzzle.start()),
        goal: PegView::all(puzzle.rules(), puzzle.goal()),
        par: ladder::par(puzzle)?,
        stars: best.map_or(0, |best| best.stars(Assist::None)),
        helped: best.is_none() && records.games.iter().any(|game| game.score.puzzle == puzzle),
    })
}

pub(crate) fn appraise(puzzle: Result<Puzzle, Unplayable>, records: &Records) -> Appraisal {
    match puzzle.and_then(|puzzle| card(puzzle, records)) {
        Ok(card) => Appraisal::Playable { card },
        Err(why) => Appraisal::Unplayable { why },
    }
}

pub(crate) fn catalogue(day: u32, records: &Records) -> Answer {
    let card = |puzzle| card(puzzle, records).expect("the game's own puzzles are playable");
    let chapter = |(name, codes): (_, &[&str])| Chapter {
        name,
        cards: codes.iter().map(|code| card(code.parse().expect("it is a code"))).collect(),
    };
    Answer::Puzzles { daily: card(scramble::daily(day)), chapters: CHAPTERS.map(chapter).into() }
}
