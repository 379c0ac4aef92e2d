//! A hand-in as one line of text: `HANOI1:LENGTH:BASE64`. The length ends it, so nothing that
//! follows can spoil it. Nothing is compressed, so none can unpack to more than it looks.

use std::mem;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD as BASE64};
use hanoi_core::Peg;
use serde::{Deserialize, Serialize};

use super::{
    assignment::Assignment,
    hand_in::{HandIn, read_name},
};
use crate::{
    journal::{Act, Entry},
    link::Link,
    protocol::Defect,
    time::Date,
};

const MARK: &str = "HANOI";
const VERSION: u32 = 1;
const MOST_CHARACTERS: usize = 2_000_000;
/// A hand-in of this many acts is within that, even after auto-solve's longest run.
pub(crate) const MOST_ACTS: usize = 100_000;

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

/// A hand-in that is known to be whole and possible, with its line.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sealed {
    line: String,
    content: HandIn,
}

/// With the pupil's name, if that much can be read.
pub(crate) type Unsealed = Result<Sealed, (Defect, Option<String>)>;

impl Sealed {
    pub(crate) fn new(content: HandIn) -> Self {
        let pack_all =
            |tries: &Vec<Vec<Entry>>| tries.iter().map(|journal| pack(journal)).collect();
        let wire = Wire {
            name: content.name.clone(),
            begun_ms: content.begun.millis(),
            assignment: content.assignment.to_string(),
            predictions: content.predictions.clone(),
            tries: content.tries.iter().map(pack_all).collect(),
        };
        let mut bytes = postcard::to_allocvec(&wire).expect("it is plain data");
        bytes.extend(adler2::adler32_slice(&bytes).to_be_bytes());
        let body = BASE64.encode(bytes);
        Self { line: format!("{MARK}{VERSION}:{}:{body}", body.len()), content }
    }

    pub(crate) fn line(&self) -> &str {
        &self.line
    }

    pub(crate) fn content(&self) -> &HandIn {
        &self.content
    }

    /// The end of the line, which has the checksum.
    pub(crate) fn id(&self) -> &str {
        &self.line[self.line.len() - 16..]
    }
}

/// Gives `take` each hand-in of a text, however that has been wrapped or quoted.
pub(crate) fn find(text: &str, mut take: impl FnMut(Unsealed)) {
    // Spaces, quoting marks and the hyphens and equals signs of a wrapped line are no part of one.
    let text: String = text.chars().filter(|&it| is_base64(it) || it == ':').collect();
    let heads = text.match_indices(MARK).filter_map(|(at, _)| {
        let (version, rest) = number(&text[at + MARK.len()..])?;
        Some((version, number(rest)))
    });
    for (version, body) in heads {
        take(match body {
            _ if version > VERSION as usize => Err((Defect::Newer, None)),
            Some((length, rest)) => unseal(length, rest).map_err(|flaw| (flaw, name_in(rest))),
            None => Err((Defect::Damaged, None)),
        });
    }
}

/// A line that was stored.
pub(crate) fn read(line: &str) -> Option<Sealed> {
    let (length, body) = number(line.strip_prefix(&format!("{MARK}{VERSION}:"))?)?;
    unseal(length, body).ok().filter(|sealed| sealed.line == line)
}

fn is_base64(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || "+/".contains(symbol)
}

/// A number with a colon after it, and what follows that.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let digits = Some(&text[..text.len() - rest.len()]).filter(|digits| !digits.is_empty())?;
    Some((digits.parse().unwrap_or(usize::MAX), rest.strip_prefix(':')?))
}

fn unseal(length: usize, rest: &str) -> Result<Sealed, Defect> {
    if length > MOST_CHARACTERS {
        return Err(Defect::TooLong);
    }
    let body = rest.split(':').next().and_then(|run| run.get(..length)).ok_or(Defect::Damaged)?;
    let bytes = BASE64.decode(body).map_err(|_| Defect::Damaged)?;
    let (bytes, checksum) = bytes.split_last_chunk().ok_or(Defect::Damaged)?;
    if adler2::adler32_slice(bytes).to_be_bytes() != *checksum {
        return Err(Defect::Damaged);
    }
    let content = postcard::from_bytes(bytes).ok().and_then(unwire).filter(HandIn::is_possible);
    content.map(Sealed::new).ok_or(Defect::Impossible)
}

fn name_in(rest: &str) -> Option<String> {
    // The longest name takes 324 characters.
    let run = rest.bytes().take(324).take_while(|&it| it != b':').count();
    let bytes = BASE64.decode(&rest[..run / 4 * 4]).ok()?;
    read_name(postcard::take_from_bytes(&bytes).ok()?.0).ok()
}

fn unwire(wire: Wire) -> Option<HandIn> {
    let unpack_all = |tries: &Vec<Vec<u64>>| tries.iter().map(|acts| unpack(acts)).collect();
    Some(HandIn {
        name: wire.name,
        begun: Date::of_millis(wire.begun_ms)?,
        assignment: Assignment::read(&Link::read(&wire.assignment).ok()?).ok()?,
        tries: wire.tries.iter().map(unpack_all).collect::<Option<_>>()?,
        predictions: wire.predictions,
    })
}

/// The act of a code below 64.
fn act(code: u64) -> Option<Act> {
    let [from, to] = [code / 4 % 4, code % 4].map(|peg| Peg::ALL[peg as usize]);
    match code / 16 {
        0 => [Act::Begin, Act::Undo, Act::Redo, Act::Hint].get(code as usize).copied(),
        1 => Some(Act::Move(from, to)),
        2 => Some(Act::Refused(from, to)),
        _ => Some(Act::SolverMove(from, to)),
    }
}

fn pack(journal: &[Entry]) -> Vec<u64> {
    let packed = journal.iter().scan(0, |last, entry| {
        let gap = u64::from(entry.at_ms - mem::replace(last, entry.at_ms));
        (0..64).find(|&code| act(code) == Some(entry.act)).map(|code| 64 * gap + code)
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
