//! Work as one line of text: `HANOI1:LENGTH:BASE64`. The length ends it, so nothing that follows can
//! spoil it. Nothing is compressed, so none can unpack to more than it looks.

use std::{hash::Hasher, mem};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD as BASE64};
use fnv::FnvHasher;
use hanoi_core::Peg;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    terms::Assignment,
    work::{Work, read_name},
};
use crate::{
    journal::{Act, Entry},
    link::Link,
    storage::{Json, Reader},
    time::Date,
};

const MARK: &str = "HANOI";
const VERSION: u32 = 1;
const MAX_CHARACTERS: usize = 2_000_000;

/// A hand-in of this many acts is within that, even after auto-solve's longest run.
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

/// Work that is known to be whole and possible, with its line.
#[derive(Debug, PartialEq, Eq)]
pub struct HandIn {
    /// A hash of the whole line. It is stored, so it must be the same in every release.
    pub id: String,
    pub line: String,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Defect {
    /// Or cut short.
    Damaged,
    /// It is whole, but could not have been played under its rules and conditions.
    Impossible,
    Newer,
    TooLong,
    /// The table has no room for it.
    NoRoom,
}

/// With the pupil's name, if that much can be read.
pub type Unread = (Defect, Option<String>);

impl HandIn {
    pub(super) fn new(work: Work) -> Self {
        let pack_all =
            |tries: &Vec<Vec<Entry>>| tries.iter().map(|journal| pack(journal)).collect();
        let wire = Wire {
            name: work.name.clone(),
            begun_ms: work.begun.millis(),
            assignment: work.assignment.to_string(),
            predictions: work.predictions.clone(),
            tries: work.tries.iter().map(pack_all).collect(),
        };
        let mut bytes = postcard::to_allocvec(&wire).expect("it is plain data");
        bytes.extend(adler2::adler32_slice(&bytes).to_be_bytes());
        let mut hash = FnvHasher::default();
        hash.write(&bytes);
        let body = BASE64.encode(bytes);
        let line = format!("{MARK}{VERSION}:{}:{body}", body.len());
        Self { id: format!("{:016x}", hash.finish()), line, work }
    }

    /// Gives `take` each hand-in of a text, however that has been wrapped or quoted.
    pub fn find(text: &str, mut take: impl FnMut(Result<Self, Unread>)) {
        // Spaces, quoting marks and the hyphens and equals signs of a wrapped line are no part of one.
        let text: String =
            text.chars().filter(|&symbol| is_base64(symbol) || symbol == ':').collect();
        let heads = text.match_indices(MARK).filter_map(|(at, _)| {
            let (version, rest) = number(&text[at + MARK.len()..])?;
            Some((version, number(rest)))
        });
        for (version, body) in heads {
            take(match body {
                _ if version > VERSION as usize => Err((Defect::Newer, None)),
                Some((length, rest)) => decode(length, rest).map_err(|flaw| (flaw, name_in(rest))),
                None => Err((Defect::Damaged, None)),
            });
        }
    }

    /// A line that was stored. It is checked and replayed like any other.
    pub fn read(reader: &mut Reader, json: Json) -> Option<Self> {
        let line: String = reader.value(json).unwrap_or_default();
        let body = line.strip_prefix(&format!("{MARK}{VERSION}:")).and_then(number);
        let hand_in = body.and_then(|(length, body)| decode(length, body).ok());
        reader.need(hand_in.filter(|hand_in| hand_in.line == line))
    }
}

fn is_base64(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || "+/".contains(symbol)
}

/// A number with a colon after it, and what follows that.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = Some(&text[..text.len() - rest.len()]).filter(|digits| !digits.is_empty())?;
    Some((digits.parse().unwrap_or(usize::MAX), rest.strip_prefix(':')?))
}

fn decode(length: usize, rest: &str) -> Result<HandIn, Defect> {
    if length > MAX_CHARACTERS {
        return Err(Defect::TooLong);
    }
    let body = rest.split(':').next().and_then(|run| run.get(..length)).ok_or(Defect::Damaged)?;
    let bytes = BASE64.decode(body).map_err(|_| Defect::Damaged)?;
    let (bytes, checksum) = bytes.split_last_chunk().ok_or(Defect::Damaged)?;
    if adler2::adler32_slice(bytes).to_be_bytes() != *checksum {
        return Err(Defect::Damaged);
    }
    let work = postcard::from_bytes(bytes).ok().and_then(unwire).filter(Work::is_possible);
    work.map(HandIn::new).ok_or(Defect::Impossible)
}

fn name_in(rest: &str) -> Option<String> {
    // The longest name takes 324 characters.
    let run = rest.bytes().take(324).take_while(|&byte| byte != b':').count();
    let bytes = BASE64.decode(&rest[..run / 4 * 4]).ok()?;
    read_name(postcard::take_from_bytes(&bytes).ok()?.0).ok()
}

fn unwire(wire: Wire) -> Option<Work> {
    let unpack_all = |tries: &Vec<Vec<u64>>| tries.iter().map(|acts| unpack(acts)).collect();
    Some(Work {
        name: wire.name,
        begun: Date::of_millis(wire.begun_ms)?,
        assignment: Assignment::read(&Link::read(&wire.assignment).ok()?).ok()?,
        tries: wire.tries.iter().map(unpack_all).collect::<Option<_>>()?,
        predictions: wire.predictions,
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
