//! The `class` of a file. Each hand-in and each pupil's work is kept as its line, and so is checked
//! and replayed whenever it is read.

use std::sync::Arc;

use serde_json::{Value, json};

use super::reader::{Json, Reader};
use crate::class::{
    classroom::{Classroom, Work},
    seal::{self, Sealed},
};

/// No work is open in an export, or the app that imports it would start there.
pub(super) fn write(Classroom { works, hand_ins, site }: &Classroom, may_be_open: bool) -> Value {
    let work = |work: &Arc<Work>| {
        json!({
            "handIn": Sealed::new(work.done.clone()).line(),
            "at": work.at,
            "watchedMs": work.watched_ms,
            "open": work.open && may_be_open,
        })
    };
    json!({
        "work": works.iter().map(work).collect::<Value>(),
        "handIns": hand_ins.iter().map(|sealed| sealed.line()).collect::<Value>(),
        "site": site,
    })
}

pub(super) fn read(reader: &mut Reader, json: Json) -> Classroom {
    let [works, hand_ins, site] = reader.fields(json, ["work", "handIns", "site"]);
    let mut classroom = Classroom::default();
    reader.items(works, |reader, it| classroom.works.extend(work(reader, it).map(Arc::new)));
    reader
        .items(hand_ins, |reader, it| classroom.hand_ins.extend(sealed(reader, it).map(Arc::new)));
    let site: Option<String> = reader.value(site).flatten();
    reader.check(classroom.set_site(&site.unwrap_or_default()).is_ok());
    classroom
}

fn sealed(reader: &mut Reader, json: Json) -> Option<Sealed> {
    let line: String = reader.value(json)?;
    reader.need(seal::read(&line))
}

fn work(reader: &mut Reader, json: Json) -> Option<Work> {
    let [line, at, watched, open] = reader.fields(json, ["handIn", "at", "watchedMs", "open"]);
    let done = sealed(reader, line)?.content().clone();
    let (puzzles, blank) = (done.tries.len(), Work::blank(done.assignment.clone()));
    let at = reader.value(at).filter(|&at| reader.check(usize::from(at) <= puzzles));
    let watched = reader.value(watched).filter(|it: &Vec<u32>| reader.check(it.len() == puzzles));
    Some(Work {
        done,
        at: at.unwrap_or(blank.at),
        watched_ms: watched.unwrap_or(blank.watched_ms),
        open: reader.value(open).unwrap_or(blank.open),
    })
}
