//! Version 1, which is only read. This is frozen: every release must open what it has always opened.

use std::{collections::HashSet, sync::Arc};

use hanoi_core::{Puzzle, Rules};

use super::{
    common,
    contents::Contents,
    reader::{Json, Reader},
};
use crate::{
    journal,
    moves::Log,
    profile::{pages::Pages, records::Records},
    puzzles::limits,
    session::{
        attempt::{Attempt, Facts},
        timeline::Timeline,
    },
};

/// Reads one of a document's fields.
pub(super) fn field(reader: &mut Reader, contents: &mut Contents, name: &str, json: Json) {
    let archive = Arc::make_mut(&mut contents.archive);
    match name {
        "settings" => contents.settings = common::settings(reader, json),
        "play" => contents.timeline = timeline(reader, json),
        "records" => archive.records = records(reader, json),
        "cleared" => archive.cleared = records(reader, json),
        // Before finished games were kept, the bests stood alone.
        "bests" => {
            archive.records = Records::new(list(reader, json, common::best), Pages::default())
        }
        _ => _ = reader.check(false),
    }
}

fn puzzle(reader: &mut Reader, json: Json) -> Option<Puzzle> {
    let [pegs, texts @ ..] = reader.fields(json, ["pegs", "rules", "from", "to"]);
    let [rules, from, to] = texts.map(|text| reader.value::<String>(text));
    let (pegs, rules, from, to) = (reader.value(pegs)?, rules?, from?, to?);
    let read = || Puzzle::new(Rules::parse(pegs, &rules)?, from.parse()?, to.parse()?);
    reader.need(read().ok())
}

fn list<T: Clone>(
    reader: &mut Reader,
    json: Json,
    read: fn(&mut Reader, Json, common::ReadPuzzle) -> Option<T>,
) -> Pages<T> {
    let mut list = Pages::default();
    reader.items(json, |reader, item| {
        read(reader, item, puzzle).into_iter().for_each(|it| list.push(it))
    });
    list
}

fn records(reader: &mut Reader, json: Json) -> Records {
    let [bests, games] = reader.fields(json, ["bests", "games"]);
    Records::new(list(reader, bests, common::best), list(reader, games, common::game))
}

fn timeline(reader: &mut Reader, json: Json) -> Option<Timeline> {
    let [current, attempts] = reader.fields(json, ["current", "attempts"]);
    let mut all = Vec::new();
    reader.items(attempts, |reader, item| all.push(attempt(reader, item)));
    let current = reader.value(current).filter(|&current| reader.check(current < all.len()));
    let future = all.split_off(current.map_or(all.len(), |current: usize| current + 1));
    let mut past: Vec<_> = all.into_iter().flatten().collect();
    // Version 1 went on only with the latest game of a puzzle, so any before it had been given up.
    let mut later = HashSet::new();
    for attempt in past.iter_mut().rev().filter(|attempt| !attempt.is_practice()) {
        attempt.set_restarted(!later.insert(attempt.puzzle()));
    }
    let share = |attempts: Vec<_>| attempts.into_iter().map(Arc::new).collect();
    Timeline::resume(share(past), None, share(future.into_iter().flatten().collect()))
}

fn attempt(reader: &mut Reader, json: Json) -> Option<Attempt> {
    let [code, moves, gaps, made, clock, assist] =
        reader.fields(json, ["puzzle", "moves", "gaps", "made", "clockMs", "assist"]);
    let puzzle = puzzle(reader, code)?;
    let par = reader.need(limits::par_without_search(puzzle).ok())?;
    let [moves, gaps] = [moves, gaps].map(|text| reader.value(text).unwrap_or_default());
    let (history, whole) = Log { moves, gaps }.replay(puzzle);
    reader.check(whole);
    let made = reader.value(made).filter(|&made| reader.check(made <= history.len()));
    let clock: Option<u32> = reader.value(clock).flatten();
    let last_move = history.last().map(|timed| timed.at_ms);
    reader.check(clock >= last_move);
    let clock = clock.max(last_move);
    let facts = Facts {
        puzzle,
        watched_ms: clock.unwrap_or_default(),
        assist: common::assist(reader, assist),
        restarted: false,
        journal: clock
            .map_or_else(Vec::new, |_| journal::of_moves(&history, made.unwrap_or(usize::MAX))),
    };
    Some(Attempt::resume(facts, par).0)
}
