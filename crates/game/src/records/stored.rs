use std::sync::Arc;

use hanoi_core::{Puzzle, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use super::results::{Finished, Results, Score};
use crate::{
    board::Assist,
    moves::Log,
    storage::{Json, Pages, Reader, Section, Writer},
    time::{read_day, write_day},
};

/// As many as there can be games set aside.
const BEGUN_KEPT: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub results: Results,
    /// All that has been cleared and not restored.
    pub cleared: Results,
    /// Oldest first. Clearing leaves these, since their games are still there to finish.
    pub begun: Vec<Begun>,
}

/// A game of a daily puzzle that was begun on its own day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Begun {
    pub day: u32,
    pub puzzle: Puzzle,
    /// The time before the first entry of its journal, which tells it from a later try.
    pub pause_ms: u32,
}

impl Records {
    pub fn begun_on(&self, puzzle: Puzzle, pause_ms: u32) -> Option<u32> {
        let is_same = |begun: &&Begun| (begun.puzzle, begun.pause_ms) == (puzzle, pause_ms);
        Some(self.begun.iter().rfind(is_same)?.day)
    }

    pub fn begin(&mut self, begun: Begun) {
        if !self.begun.contains(&begun) {
            self.begun.insert(self.begun.partition_point(|other| other.day <= begun.day), begun);
            self.begun.drain(..self.begun.len().saturating_sub(BEGUN_KEPT));
        }
    }
}

impl Section for Records {
    const FILE: &str = "records";

    fn read(reader: &mut Reader) -> Self {
        let json = reader.field("records");
        let (mut results, begun) = read_results(reader, json);
        // Early in version 1 no finished game was kept, and the bests stood alone.
        if let bests @ Some(_) = reader.field("bests") {
            results =
                Results::new(Pages::read(reader, bests, "bests", read_best), Pages::default());
        }
        let cleared = reader.field("cleared");
        let mut records =
            Self { results, cleared: read_results(reader, cleared).0, begun: Vec::new() };
        begun.into_iter().for_each(|begun| records.begin(begun));
        records
    }

    fn write(&self, writer: &mut Writer) {
        let mut results = write_results(writer, &self.results);
        if !self.begun.is_empty() {
            results["begun"] = self.begun.iter().map(write_begun).collect();
        }
        if writer.is_export() {
            let games = results["games"].as_array_mut().into_iter().flatten();
            let old = games.take(self.results.first_logged()).filter_map(Value::as_object_mut);
            old.for_each(|game| _ = game.remove("log"));
        } else {
            let cleared = write_results(writer, &self.cleared);
            writer.put("cleared", cleared);
        }
        writer.put("records", results);
    }

    fn merge(&mut self, imported: &Self) {
        self.results.merge(&imported.results);
        imported.begun.iter().for_each(|&begun| self.begin(begun));
    }

    fn salvage(&mut self, reader: &mut Reader) {
        let bests = reader.unlisted("bests", |reader, page| Some(reader.items(page, read_best)));
        let games = reader.unlisted("games", |reader, page| Some(reader.items(page, read_game)));
        let bests = bests.iter().flat_map(|page| page.iter().copied()).collect();
        let games: Pages<_> = games.iter().flat_map(|page| page.iter().cloned()).collect();
        // Taking nothing out works the bests out afresh.
        self.results.merge(&Results::new(bests, games).without(&Results::default()));
    }
}

/// A best has only the first four.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct StoredGame<'a> {
    #[serde(borrow)]
    puzzle: Json<'a>,
    par: u32,
    moves: u32,
    time_ms: u32,
    date: Option<&'a str>,
    daily: Option<&'a str>,
    assist: Option<Assist>,
    #[serde(borrow)]
    log: Json<'a>,
}

pub fn read_results(reader: &mut Reader, json: Json) -> (Results, Vec<Begun>) {
    let [bests, games, begun] = reader.fields(json, ["bests", "games", "begun"]);
    let bests = Pages::read(reader, bests, "bests", read_best);
    let games = Pages::read(reader, games, "games", read_game);
    (Results::new(bests, games), reader.items(begun, read_begun))
}

/// Its code, or in version 1 its four parts.
pub fn read_puzzle(reader: &mut Reader, json: Json) -> Option<Puzzle> {
    let json = Some(reader.need(json)?);
    if reader.version() > 1 {
        return reader.value(json);
    }
    let [pegs, texts @ ..] = reader.fields(json, ["pegs", "rules", "from", "to"]);
    let [rules, from, to] = texts.map(|text| reader.value::<String>(text).unwrap_or_default());
    let pegs = reader.value(pegs).unwrap_or_default();
    let read = || Puzzle::new(Rules::parse(pegs, &rules)?, from.parse()?, to.parse()?);
    reader.need(read().ok())
}

fn read_best(reader: &mut Reader, json: Json) -> Option<Score> {
    let best = reader.value(json)?;
    read_score(reader, &best)
}

fn read_score(reader: &mut Reader, game: &StoredGame) -> Option<Score> {
    let StoredGame { puzzle, par, moves, time_ms, .. } = *game;
    let score = Score { puzzle: read_puzzle(reader, puzzle)?, par, moves, time_ms };
    reader.check((1..=moves).contains(&par)).then_some(score)
}

fn read_game(reader: &mut Reader, json: Json) -> Option<Finished> {
    let game = reader.value(json)?;
    let score = read_score(reader, &game)?;
    Some(Finished {
        score,
        date: reader.need(game.date.and_then(|date| date.parse().ok())).unwrap_or_default(),
        daily: game.daily.and_then(|day| reader.need(read_day(day))),
        assist: reader.need(game.assist)?,
        log: reader
            .value(game.log)
            .filter(|log| reader.check(is_winning(log, score)))
            .map(Arc::new),
    })
}

fn is_winning(log: &Log, Score { puzzle, moves, .. }: Score) -> bool {
    let ((history, is_whole), mut end) = (log.replay(puzzle), puzzle.start());
    let played = history.iter().all(|timed| end.play(timed.step.from, timed.step.to).is_ok());
    is_whole && played && end == puzzle.goal() && history.len() == moves as usize
}

fn read_begun(reader: &mut Reader, json: Json) -> Option<Begun> {
    let [day, puzzle, pause_ms] = reader.fields(json, ["daily", "puzzle", "pauseMs"]);
    let day = reader.value::<String>(day).and_then(|day| read_day(&day));
    let (puzzle, pause_ms) = (reader.value(puzzle), reader.value(pause_ms));
    reader.need(day.zip(puzzle).zip(pause_ms).map(|((day, puzzle), pause_ms)| Begun {
        day,
        puzzle,
        pause_ms,
    }))
}

fn write_results(writer: &mut Writer, results: &Results) -> Value {
    let bests = results.bests().write(writer, "bests", write_score);
    let games = results.games().write(writer, "games", write_game);
    json!({ "bests": bests, "games": games })
}

fn write_score(&Score { puzzle, par, moves, time_ms }: &Score) -> Value {
    json!({ "puzzle": puzzle, "par": par, "moves": moves, "timeMs": time_ms })
}

fn write_begun(&Begun { day, puzzle, pause_ms }: &Begun) -> Value {
    json!({ "daily": write_day(day), "puzzle": puzzle, "pauseMs": pause_ms })
}

fn write_game(game: &Finished) -> Value {
    let mut value = write_score(&game.score);
    value["date"] = game.date.to_string().into();
    value["assist"] = json!(game.assist);
    if let Some(day) = game.daily {
        value["daily"] = write_day(day).into();
    }
    if let Some(log) = &game.log {
        value["log"] = json!({ "moves": log.moves, "gaps": log.gaps });
    }
    value
}
