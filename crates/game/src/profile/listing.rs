//! The records as the page lists them.

use std::collections::HashSet;

use hanoi_core::Puzzle;

use super::{
    archive::Archive,
    records::{Finished, Records, Score},
};
use crate::{
    jobs::cards::Standing,
    protocol::{Answer, Assist, Difficulty, GameRow, PuzzleName, RecordRow, stars},
};

pub(crate) fn bests(Archive { records, cleared, .. }: &Archive) -> Answer {
    let mut rows: Vec<_> = records.bests().iter().map(|&best| row(best, Assist::None)).collect();
    rows.sort_unstable_by(|a, b| a.puzzle.cmp(&b.puzzle));
    let puzzles: HashSet<_> = records.games().iter().map(|game| game.score.puzzle).collect();
    let mut played: Vec<_> = puzzles.into_iter().map(PuzzleName::from).collect();
    played.sort_unstable();
    Answer::Records { rows, played, can_restore: !cleared.is_empty() }
}

pub(crate) fn games(records: &Records, only: Option<String>, skip: u32, take: u8) -> Answer {
    let only = only.map(|code| code.parse().ok());
    let newest_first = (0..records.games().len()).rev().zip(records.games().iter().rev());
    let chosen =
        newest_first.filter(|(_, game)| only.is_none_or(|only| only == Some(game.score.puzzle)));
    let game_row = |(index, &Finished { score, date, assist, .. })| GameRow {
        number: index as u32 + 1,
        date: date.to_string(),
        assist,
        reviewable: records.log(index).is_some(),
        result: row(score, assist),
    };
    Answer::Games {
        total: chosen.clone().count() as u32,
        games: chosen.skip(skip as usize).take(take.into()).map(game_row).collect(),
    }
}

pub(crate) fn standing(records: &Records, puzzle: Puzzle) -> Standing {
    let best = records.best(puzzle);
    Standing {
        puzzle,
        stars: best.map_or(0, |best| stars(best.moves, best.par, Assist::None)),
        helped: best.is_none() && records.games().iter().any(|game| game.score.puzzle == puzzle),
    }
}

fn row(Score { puzzle, par, moves, time_ms }: Score, assist: Assist) -> RecordRow {
    let (difficulty, stars) = (Difficulty::of(puzzle.start().discs()), stars(moves, par, assist));
    RecordRow { puzzle: puzzle.into(), difficulty, par, moves, time_ms, stars }
}
