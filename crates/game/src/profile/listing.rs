//! The records as the page lists them.

use std::collections::HashMap;

use hanoi_core::Puzzle;

use super::{
    archive::Archive,
    form,
    records::{Finished, Records, Score},
};
use crate::{
    jobs::cards::Standing,
    protocol::{Answer, Assist, Difficulty, GameRow, PuzzleName, RecordRow, Title, kept_stars},
    puzzles::scramble,
};

pub(crate) fn bests(Archive { records, cleared, .. }: &Archive) -> Answer {
    let mut games: HashMap<_, Vec<_>> = HashMap::new();
    for game in records.games().iter().rev() {
        games.entry(game.score.puzzle).or_default().push(game);
    }
    let best_row = |&best: &Score| {
        let games = games.get(&best.puzzle).map_or(&[][..], Vec::as_slice);
        let unhelped = games.iter().filter(|game| game.assist == Assist::None);
        let form = form::of(&unhelped.map(|game| game.score).collect::<Vec<_>>());
        RecordRow { form, ..row(name(best.puzzle, games.iter().copied()), best, Assist::None) }
    };
    let mut rows: Vec<_> = records.bests().iter().map(best_row).collect();
    rows.sort_unstable_by(|a, b| a.puzzle.cmp(&b.puzzle));
    let mut played: Vec<_> =
        games.iter().map(|(&puzzle, games)| name(puzzle, games.iter().copied())).collect();
    played.sort_unstable();
    Answer::Records { rows, played, can_restore: !cleared.is_empty() }
}

pub(crate) fn games(records: &Records, only: Option<String>, skip: u32, take: u8) -> Answer {
    let only = only.map(|code| code.parse().ok());
    let newest_first = (0..records.games().len()).rev().zip(records.games().iter().rev());
    let chosen =
        newest_first.filter(|(_, game)| only.is_none_or(|only| only == Some(game.score.puzzle)));
    // A game of a daily puzzle after its day takes the date of one before.
    let name = |index, puzzle| {
        let so_far = records.games().iter().rev().skip(records.games().len() - 1 - index);
        name(puzzle, so_far.filter(|game| game.score.puzzle == puzzle))
    };
    let game_row = |(index, &Finished { score, date, assist, .. })| GameRow {
        number: index as u32 + 1,
        date: date.to_string(),
        assist,
        reviewable: records.log(index).is_some(),
        result: row(name(index, score.puzzle), score, assist),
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
        stars: best.map_or(0, |best| kept_stars(best.moves, best.par, Assist::None)),
        helped: best.is_none() && records.games().iter().any(|game| game.score.puzzle == puzzle),
    }
}

/// A daily puzzle is named by the day of the first of its `games` that has one.
fn name<'a>(puzzle: Puzzle, mut games: impl Iterator<Item = &'a Finished>) -> PuzzleName {
    // Version 1 kept no day, but it is within one of the game's own in UTC.
    let day_of = |game: &Finished| {
        let mut near = game.date.day().saturating_sub(1)..=game.date.day() + 1;
        game.daily.or_else(|| near.find(|&day| scramble::is_daily(puzzle, day)))
    };
    let name = PuzzleName::from(puzzle);
    match (name.title == Title::Other).then(|| games.find_map(day_of)).flatten() {
        None => name,
        day => PuzzleName { title: Title::Daily, day, ..name },
    }
}

fn row(puzzle: PuzzleName, Score { par, moves, time_ms, .. }: Score, assist: Assist) -> RecordRow {
    let (difficulty, stars) = (Difficulty::of(puzzle.discs), kept_stars(moves, par, assist));
    RecordRow { puzzle, difficulty, par, moves, time_ms, stars, form: None }
}
