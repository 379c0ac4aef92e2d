//! The records as the page lists them.

use std::collections::HashMap;

use hanoi_core::Puzzle;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    form::{self, Form},
    results::{Finished, Results, Score},
    stored::Records,
    streak::{self, Daily},
};
use crate::{
    board::{Assist, Difficulty, kept_stars},
    puzzles::{PuzzleName, Standing, Title, scramble},
    sorting::sorted,
};

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum RecordsQuery {
    Records,
    /// Finished games, newest first, of the puzzle with this code or of all.
    Games {
        only: Option<String>,
        skip: u32,
        take: u8,
    },
    /// The streak as it stands on that day, with the day's best result.
    Daily {
        day: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RecordsAnswer {
    Records { rows: Vec<RecordRow>, played: Vec<PuzzleName>, can_restore: bool },
    Games { total: u32, games: Vec<GameRow> },
    Daily { daily: Daily },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RecordRow {
    pub puzzle: PuzzleName,
    pub difficulty: Difficulty,
    pub par: u32,
    pub moves: u32,
    pub time_ms: u32,
    /// None for a game that had help.
    pub stars: u8,
    /// Only in a row of bests, and only if some game without help is kept.
    pub form: Option<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct GameRow {
    /// The oldest game is 1.
    pub number: u32,
    pub date: String,
    pub assist: Assist,
    /// Whether its moves are still kept.
    pub reviewable: bool,
    pub result: RecordRow,
}

pub fn answer(records: &Records, query: RecordsQuery) -> RecordsAnswer {
    let results = &records.results;
    match query {
        RecordsQuery::Records => bests(records),
        RecordsQuery::Games { only, skip, take } => games(results, only, skip, take),
        RecordsQuery::Daily { day } => RecordsAnswer::Daily {
            daily: streak::standing(results, day, streak::best_of(results, day)),
        },
    }
}

fn bests(Records { results, cleared, .. }: &Records) -> RecordsAnswer {
    let mut games: HashMap<_, Vec<_>> = HashMap::new();
    for game in results.games().iter().rev() {
        games.entry(game.score.puzzle).or_default().push(game);
    }
    let best_row = |&best: &Score| {
        let games = games.get(&best.puzzle).map_or(&[][..], Vec::as_slice);
        let unhelped = games.iter().filter(|game| game.assist == Assist::None);
        let form = form::of(&unhelped.map(|game| game.score).collect::<Vec<_>>());
        RecordRow { form, ..row(name(best.puzzle, games.iter().copied()), best, Assist::None) }
    };
    let rows: Vec<_> = results.bests().iter().map(best_row).collect();
    let rows = sorted(&rows, |a, b| a.puzzle.cmp(&b.puzzle)).cloned().collect();
    let played: Vec<_> =
        games.iter().map(|(&puzzle, games)| name(puzzle, games.iter().copied())).collect();
    let played = sorted(&played, Ord::cmp).cloned().collect();
    RecordsAnswer::Records { rows, played, can_restore: !cleared.is_empty() }
}

fn games(results: &Results, only: Option<String>, skip: u32, take: u8) -> RecordsAnswer {
    let only = only.map(|code| code.parse().ok());
    let newest_first = (0..results.games().len()).rev().zip(results.games().iter().rev());
    let chosen =
        newest_first.filter(|(_, game)| only.is_none_or(|only| only == Some(game.score.puzzle)));
    // A game of a daily puzzle after its day takes the date of one before.
    let name = |index, puzzle| {
        let so_far = results.games().iter().rev().skip(results.games().len() - 1 - index);
        name(puzzle, so_far.filter(|game| game.score.puzzle == puzzle))
    };
    let game_row = |(index, &Finished { score, date, assist, .. })| GameRow {
        number: index as u32 + 1,
        date: date.to_string(),
        assist,
        reviewable: results.log(index).is_some(),
        result: row(name(index, score.puzzle), score, assist),
    };
    RecordsAnswer::Games {
        total: chosen.clone().count() as u32,
        games: chosen.skip(skip as usize).take(take.into()).map(game_row).collect(),
    }
}

pub fn standing(results: &Results, puzzle: Puzzle) -> Standing {
    let stars = results.stars(puzzle);
    let helped = stars == 0 && results.games().iter().any(|game| game.score.puzzle == puzzle);
    Standing { puzzle, stars, helped }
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
