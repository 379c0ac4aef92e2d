//! Work as bytes, and back. Nothing is compressed, so none can unpack to more than it looks.

use std::mem;

use hanoi_core::Peg;
use serde::{Deserialize, Serialize};

use super::{
    line::{self, Defect, LineVersion, Sighting},
    terms::{Assignment, hash},
    work::{Answers, Work, read_name},
};
use crate::{
    journal::{Act, Entry},
    storage::{Json, Reader},
    time::Date,
};

/// A hand-in of this many acts is within a line's length, even after auto-solve's longest run.
pub(super) const MAX_ACTS: usize = 100_000;
/// The acts whose codes are below 16. Those above have two pegs, after their kind.
const WORDS: [Act; 4] = [Act::Begin, Act::Undo, Act::Redo, Act::Hint];

/// The order of these fields is the format. An act is one number: its code, and 64 for each
/// millisecond since the act before.
#[derive(Serialize, Deserialize)]
struct Wire {
    /// It comes first, so that a hand-in that is cut short can still be named.
    name: String,
    begun_ms: u64,
    assignment: String,
    predictions: Vec<u64>,
    tries: Vec<Vec<Vec<u64>>>,
}

/// From version 2 this follows: the rule, each program and whether it has passed, and the edits.
type Sequel = (String, Vec<(Option<String>, bool)>, u32);

/// Work that is known to be whole and possible, with its line.
#[derive(Debug, PartialEq, Eq)]
pub struct HandIn {
    /// A hash of all its bytes.
    pub id: String,
    pub line: String,
    pub work: Work,
}

/// With the pupil's name, if that much can be read.
pub type Unread = (Defect, Option<String>);

impl HandIn {
    pub(super) fn new(work: Work) -> Self {
        let pack_all =
            |tries: &Vec<Vec<Entry>>| tries.iter().map(|journal| pack(journal)).collect();
        let Answers { predictions, rule, programs, edits } = work.answers.clone();
        let wire = Wire {
            name: work.name.clone(),
            begun_ms: work.begun.millis(),
            assignment: work.assignment.to_string(),
            predictions,
            tries: work.tries.iter().map(pack_all).collect(),
        };
        let sequel: Sequel = (rule, programs, edits);
        let bytes = postcard::to_allocvec(&(wire, sequel)).expect("it is plain data");
        Self::of(work, LineVersion::Two, &line::with_checksum(bytes))
    }

    fn of(work: Work, version: LineVersion, bytes: &[u8]) -> Self {
        Self { id: hash(bytes), line: version.write(bytes), work }
    }

    /// Gives `take` each hand-in of a text.
    pub fn find(text: &str, mut take: impl FnMut(Result<Self, Unread>)) {
        line::find(text, |sighting| {
            match Self::decode(&sighting).map_err(|flaw| (flaw, name_in(&sighting))) {
                Err((_, None)) if sighting.may_be_prose => {}
                read => take(read),
            }
        });
    }

    /// A line that was stored. It is checked and replayed like any other.
    pub fn read(reader: &mut Reader, json: Json) -> Option<Self> {
        let line: String = reader.value(json).unwrap_or_default();
        reader.need(Self::parse(&line))
    }

    /// Of a line that is exactly as it was written.
    pub fn parse(line: &str) -> Option<Self> {
        let sighting = Sighting::at(line).filter(|_| line.is_ascii())?;
        Self::decode(&sighting).ok().filter(|hand_in| hand_in.line == line)
    }

    fn decode(sighting: &Sighting) -> Result<Self, Defect> {
        let (version, bytes) = sighting.bytes()?;
        let work = unwire(version, &bytes).filter(Work::is_possible).ok_or(Defect::Impossible)?;
        Ok(Self::of(work, version, &bytes))
    }
}

fn name_in(sighting: &Sighting) -> Option<String> {
    read_name(postcard::take_from_bytes(&sighting.opening()?).ok()?.0).ok()
}

fn unwire(version: LineVersion, bytes: &[u8]) -> Option<Work> {
    let (wire, rest): (Wire, _) = postcard::take_from_bytes(bytes).ok()?;
    let (rule, programs, edits): Sequel = match version {
        LineVersion::One => (String::new(), Vec::new(), u32::from(!wire.predictions.is_empty())),
        LineVersion::Two => postcard::from_bytes(rest).ok()?,
    };
    let unpack_all = |tries: &Vec<Vec<u64>>| tries.iter().map(|acts| unpack(acts)).collect();
    Some(Work {
        name: wire.name,
        begun: Date::of_millis(wire.begun_ms)?,
        assignment: Assignment::parse(&wire.assignment).ok()?,
        tries: wire.tries.iter().map(unpack_all).collect::<Option<_>>()?,
        answers: Answers { predictions: wire.predictions, rule, programs, edits },
    })
}

fn pack(journal: &[Entry]) -> Vec<u64> {
    let code = |act| match act {
        Act::Move(from, to) => Some(16 + 4 * from as u64 + to as u64),
        Act::Refused(from, to) => Some(32 + 4 * from as u64 + to as u64),
        Act::SolverMove(from, to) => Some(48 + 4 * from as u64 + to as u64),
        word => WORDS.iter().position(|&known| known == word).map(|code| code as u64),
    };
    let packed = journal.iter().scan(0, |last, entry| {
        Some(64 * u64::from(entry.at_ms - mem::replace(last, entry.at_ms)) + code(entry.act)?)
    });
    packed.collect()
}

fn unpack(numbers: &[u64]) -> Option<Vec<Entry>> {
    let mut at_ms = 0u32;
    let entry = |&number: &u64| {
        at_ms = at_ms.checked_add((number / 64).try_into().ok()?)?;
        Some(Entry { act: act(number % 64)?, at_ms })
    };
    numbers.iter().map(entry).collect()
}

/// The act of a code below 64.
fn act(code: u64) -> Option<Act> {
    let [from, to] = [code / 4 % 4, code % 4].map(|peg| Peg::ALL[peg as usize]);
    match code / 16 {
        0 => WORDS.get(code as usize).copied(),
        1 => Some(Act::Move(from, to)),
        2 => Some(Act::Refused(from, to)),
        _ => Some(Act::SolverMove(from, to)),
    }
}
