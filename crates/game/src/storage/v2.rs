//! Version 2, which docs/data.md describes. In any list, a number stands for what the part with that
//! number holds.

use std::{collections::HashSet, sync::Arc};

use hanoi_core::Puzzle;
use serde_json::{Value, json};

use super::{
    class, common,
    contents::{Contents, Part},
    reader::{Json, Reader, peek},
};
use crate::{
    journal::{Act, Entry},
    moves,
    profile::{
        archive::{Archive, Receipt},
        pages::{PAGE, Page, Pages},
        progress::CourseProgress,
        records::{Begun, Finished, Merge, Records, Score},
    },
    puzzles::limits,
    session::{
        attempt::{Attempt, Facts},
        timeline::Timeline,
    },
};

/// Writes a document's fields, given the parts that are safe on their own shelves.
pub(super) struct Writer<'a>(pub(super) &'a [Option<Part>]);

impl Writer<'_> {
    pub(super) fn play(&self, timeline: &Timeline) -> Value {
        let aside = |attempt: &Arc<Attempt>| {
            self.number(&Part::Attempt(attempt.clone())).unwrap_or_else(|| write_attempt(attempt))
        };
        json!({
            "past": timeline.past().map(aside).collect::<Value>(),
            "current": write_attempt(timeline.current()),
            "future": timeline.future().map(aside).collect::<Value>(),
        })
    }

    pub(super) fn records(&self, records: &Records) -> Value {
        let old = records.first_logged();
        let bests = self.list(records.bests(), Part::Bests, |_, best| write_score(best));
        let games = self.list(records.games(), Part::Games, |at, game| write_game(game, at >= old));
        let mut value = json!({ "bests": bests, "games": games });
        if !records.begun().is_empty() {
            value["begun"] = records.begun().iter().map(write_begun).collect();
        }
        value
    }

    pub(super) fn receipt(&self, receipt: &Receipt) -> Value {
        let Receipt { merge, settings, course, attempts, class } = receipt;
        json!({
            "added": self.records(&merge.added),
            "beaten": self.records(&merge.beaten),
            "settings": settings.map(common::write_settings),
            "course": course.as_ref().and_then(write_course),
            "attempts": attempts,
            "class": class,
        })
    }

    fn number(&self, part: &Part) -> Option<Value> {
        self.0.iter().position(|each| each.as_ref() == Some(part)).map(Value::from)
    }

    fn list<T: Clone>(
        &self,
        list: &Pages<T>,
        part: fn(Page<T>) -> Part,
        write: impl Fn(usize, &T) -> Value,
    ) -> Vec<Value> {
        let mut values = Vec::new();
        for (page, first) in list.pages().iter().zip((0..).step_by(PAGE)) {
            match self.number(&part(page.clone())) {
                Some(number) => values.push(number),
                None => values.extend(page.iter().zip(first..).map(|(it, at)| write(at, it))),
            }
        }
        values
    }
}

/// The one field of a part's document.
pub(super) fn write_part(part: &Part) -> (&'static str, Value) {
    match part {
        Part::Attempt(attempt) => ("attempt", write_attempt(attempt)),
        Part::Games(page) => ("games", page.iter().map(|game| write_game(game, true)).collect()),
        Part::Bests(page) => ("bests", page.iter().map(write_score).collect()),
    }
}

/// There is nothing to write of a course that has never been heard of.
pub(super) fn write_course(course: &CourseProgress) -> Option<Value> {
    let CourseProgress { step, done, declined } = course;
    let value = json!({ "step": step, "done": done, "declined": declined });
    (*course != CourseProgress::default()).then_some(value)
}

fn write_score(&Score { puzzle, par, moves, time_ms }: &Score) -> Value {
    json!({ "puzzle": puzzle, "par": par, "moves": moves, "timeMs": time_ms })
}

fn write_begun(&Begun { day, puzzle, pause_ms }: &Begun) -> Value {
    json!({ "daily": common::write_day(day), "puzzle": puzzle, "pauseMs": pause_ms })
}

fn write_game(game: &Finished, with_log: bool) -> Value {
    let mut value = write_score(&game.score);
    value["date"] = game.date.to_string().into();
    if let Some(day) = game.daily {
        value["daily"] = common::write_day(day);
    }
    value["assist"] = common::write_assist(game.assist);
    if let Some(log) = game.log.as_ref().filter(|_| with_log) {
        value["log"] = json!({ "moves": log.moves, "gaps": log.gaps });
    }
    value
}

fn write_attempt(attempt: &Attempt) -> Value {
    let Facts { puzzle, watched_ms, assist, restarted, ref journal } = *attempt.facts();
    json!({
        "puzzle": puzzle,
        "par": attempt.known_par(),
        "journal": moves::spaced(journal.iter().map(|entry| entry.act)),
        "gaps": moves::write_gaps(journal.iter().map(|entry| entry.at_ms)),
        "watchedMs": if attempt.is_touched() { watched_ms } else { 0 },
        "assist": common::write_assist(assist),
        "restarted": restarted,
    })
}

/// Reads a document's fields, given each numbered part and whether it was whole.
#[derive(Default)]
pub(super) struct Parts<'a> {
    all: &'a [Option<(Part, bool)>],
    used: HashSet<usize>,
}

impl<'a> Parts<'a> {
    pub(super) fn new(all: &'a [Option<(Part, bool)>]) -> Self {
        Self { all, used: HashSet::new() }
    }

    /// Those that nothing has referred to.
    pub(super) fn unused(&self) -> Vec<Part> {
        let unused = self.all.iter().enumerate().filter(|(number, _)| !self.used.contains(number));
        unused.filter_map(|(_, part)| Some(part.as_ref()?.0.clone())).collect()
    }

    pub(super) fn field(
        &mut self,
        reader: &mut Reader,
        contents: &mut Contents,
        name: &str,
        json: Json,
    ) {
        let Archive { records, cleared, imported, course } = Arc::make_mut(&mut contents.archive);
        match name {
            "settings" => contents.settings = common::settings(reader, json),
            "play" => contents.timeline = self.timeline(reader, json),
            "records" => *records = self.records(reader, json),
            "cleared" => *cleared = self.records(reader, json),
            "course" => *course = progress(reader, json),
            "class" => contents.classroom = class::read(reader, json).into(),
            "imported" => *imported = self.receipt(reader, json),
            _ => _ = reader.check(false),
        }
    }

    /// Gives `take` each part that a list refers to or holds, which says whether it belongs there.
    fn list(
        &mut self,
        reader: &mut Reader,
        json: Json,
        read: fn(&mut Reader, Json) -> Option<Part>,
        take: &mut dyn FnMut(&Part) -> bool,
    ) {
        reader.items(json, |reader, item| {
            let sound = match peek::<usize>(item.filter(|it| !it.get().starts_with('{'))) {
                None => read(reader, item).is_some_and(|part| take(&part)),
                Some(number) => {
                    self.used.insert(number);
                    let part = self.all.get(number).and_then(Option::as_ref);
                    part.is_some_and(|(part, whole)| take(part) && *whole)
                }
            };
            reader.check(sound);
        });
    }

    fn timeline(&mut self, reader: &mut Reader, json: Json) -> Option<Timeline> {
        let [current, past, future] = reader.fields(json, ["current", "past", "future"]);
        let [past, future] = [past, future].map(|list| {
            let mut attempts = Vec::new();
            self.list(reader, list, attempt_part, &mut |part| {
                let Part::Attempt(attempt) = part else { return false };
                attempts.push(attempt.clone());
                true
            });
            attempts
        });
        Timeline::resume(past, attempt(reader, current), future)
    }

    fn records(&mut self, reader: &mut Reader, json: Json) -> Records {
        let (mut bests, mut games) = (Pages::default(), Pages::default());
        let mut take = |part: &Part| {
            match part {
                Part::Bests(page) => bests.push_page(page),
                Part::Games(page) => games.push_page(page),
                Part::Attempt(_) => return false,
            }
            true
        };
        let lists = reader.fields(json, ["bests", "games", "begun"]);
        self.list(
            reader,
            lists[0],
            |reader, it| Some(Part::Bests(vec![best(reader, it)?].into())),
            &mut take,
        );
        self.list(
            reader,
            lists[1],
            |reader, it| Some(Part::Games(vec![game(reader, it)?].into())),
            &mut take,
        );
        let mut records = Records::new(bests, games);
        if lists[2].is_some() {
            reader.items(lists[2], |reader, it| _ = begun(reader, it).map(|it| records.begin(it)));
        }
        records
    }

    fn receipt(&mut self, reader: &mut Reader, json: Json) -> Option<Receipt> {
        let faults = reader.faults();
        let [added, beaten, settings, course, attempts, class] =
            reader.fields(json, ["added", "beaten", "settings", "course", "attempts", "class"]);
        let receipt = Receipt {
            merge: Merge {
                added: self.records(reader, added),
                beaten: self.records(reader, beaten),
            },
            settings: peek::<()>(settings).is_none().then(|| common::settings(reader, settings)),
            course: course.filter(|it| it.get() != "null").map(|_| progress(reader, course)),
            attempts: reader.value(attempts)?,
            class: reader.value(class)?,
        };
        // Undoing by a damaged receipt could take out the player's own bests.
        (reader.faults() == faults).then_some(receipt)
    }
}

/// Reads the one field of a part's document.
pub(super) fn part(reader: &mut Reader, name: &str, json: Json) -> Option<Part> {
    fn page<T>(
        reader: &mut Reader,
        json: Json,
        read: fn(&mut Reader, Json) -> Option<T>,
    ) -> Page<T> {
        let mut page = Vec::new();
        reader.items(json, |reader, item| page.extend(read(reader, item)));
        page.into()
    }
    match name {
        "attempt" => attempt_part(reader, json),
        "games" => Some(Part::Games(page(reader, json, game))),
        "bests" => Some(Part::Bests(page(reader, json, best))),
        _ => reader.need(None),
    }
}

fn puzzle(reader: &mut Reader, json: Json) -> Option<Puzzle> {
    reader.value(json)
}

fn best(reader: &mut Reader, json: Json) -> Option<Score> {
    common::best(reader, json, puzzle)
}

fn game(reader: &mut Reader, json: Json) -> Option<Finished> {
    common::game(reader, json, puzzle)
}

fn progress(reader: &mut Reader, json: Json) -> CourseProgress {
    let [step, done, declined] = reader.fields(json, ["step", "done", "declined"]);
    CourseProgress {
        step: reader.value(step).unwrap_or_default(),
        done: reader.value(done).unwrap_or_default(),
        declined: reader.value(declined).unwrap_or_default(),
    }
}

fn begun(reader: &mut Reader, json: Json) -> Option<Begun> {
    let [day, code, pause] = reader.fields(json, ["daily", "puzzle", "pauseMs"]);
    let (day, puzzle) = (common::day(reader, day)?, puzzle(reader, code)?);
    Some(Begun { day, puzzle, pause_ms: reader.value(pause)? })
}

fn attempt_part(reader: &mut Reader, json: Json) -> Option<Part> {
    Some(Part::Attempt(attempt(reader, json)?.into()))
}

fn attempt(reader: &mut Reader, json: Json) -> Option<Attempt> {
    let names = ["puzzle", "par", "journal", "gaps", "watchedMs", "assist", "restarted"];
    let [code, par, acts, gaps, watched, assist, restarted] = reader.fields(json, names);
    let puzzle = puzzle(reader, code)?;
    let proven = reader.need(limits::par_without_search(puzzle).ok())?;
    let par: Option<u32> = reader.value(par).flatten();
    let par = par.filter(|&par| reader.check(par > 0 && proven.is_none_or(|it| it == par)));

    let [acts, gaps] = [acts, gaps].map(|text| reader.value::<String>(text).unwrap_or_default());
    let (read_acts, whole) =
        moves::timed(acts.split_ascii_whitespace().map_while(Act::read), &acts, &gaps);
    let journal: Vec<_> = read_acts.into_iter().map(|(act, at_ms)| Entry { act, at_ms }).collect();
    let last = journal.last().map_or(0, |entry| entry.at_ms);
    let facts = Facts {
        puzzle,
        watched_ms: reader.value(watched).filter(|&ms| reader.check(ms >= last)).unwrap_or(last),
        assist: common::assist(reader, assist),
        restarted: reader.value(restarted).unwrap_or_default(),
        journal,
    };
    let (attempt, legal) = Attempt::resume(facts, par.or(proven));
    reader.check(whole && legal);
    Some(attempt)
}
