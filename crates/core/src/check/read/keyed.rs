//! JSON and tables, whose keys and titles say what each value is. Each of their moves is put in
//! one wording, and read as a line.

use std::{collections::HashMap, fmt, mem};

use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    record::{Token, end_of, tokens},
    text::{SAMPLE_BYTES, sample},
    words::{DISC, DISCS, FROM, TO},
};
use crate::check::findings::{MAX_DEPTH, Refusal, Unreadable};

pub type Feed<'a> = &'a mut dyn FnMut(u32, &str) -> Result<(), Refusal>;

/// Whether a key or a title, such as `fromPeg`, is for the disc, the source or the destination.
fn meaning(key: &str) -> Option<usize> {
    let words: Vec<_> = tokens(key, &[]).take(4).collect();
    let has = |known| words.len() < 4 && words.iter().any(|word| word.is(known));
    [DISC, FROM, TO].into_iter().position(has).filter(|_| !has(DISCS))
}

fn sentence([disc, from, to]: [Option<&str>; 3]) -> Option<String> {
    let moved = format!("from {} to {}", from?, to?);
    Some(disc.map_or_else(|| moved.clone(), |disc| format!("disc {disc} {moved}")))
}

pub fn is_json(beginning: &str) -> bool {
    let parsed = serde_json::from_str::<IgnoredAny>(sample(beginning));
    beginning.trim_start().starts_with(['[', '{'])
        && parsed.err().is_none_or(|error| error.is_eof())
}

/// Gives the lines of a document, and says whether it is one with a list in it.
pub fn json_lines(text: &str, feed: Feed) -> Result<bool, Refusal> {
    let Ok(document) = serde_json::from_str::<&RawValue>(text) else { return Ok(false) };
    // An object's list is its longest value. Its plain values are a heading, and the rest a line each.
    let (mut list, mut heading, mut others) = (document, String::new(), Vec::new());
    for depth in 0.. {
        if !list.get().starts_with('{') || json_move(list.get()).is_some() {
            break;
        } else if depth == MAX_DEPTH {
            return Err(Refusal::new(Unreadable::TooDeep));
        }
        let outer = others.len();
        children(list, |key, value| match value.get().starts_with(['[', '{']) {
            true => others.push(value),
            false => heading += &format!("{key}: {}, ", sample(value.get())),
        });
        let longest = (outer..others.len()).rev().max_by_key(|&at| others[at].get().len());
        let Some(longest) = longest else { return Ok(false) };
        list = others.remove(longest);
    }
    let items = list.get().strip_prefix('[').unwrap_or_default();
    if !items.trim_start().starts_with(['[', '{', '"']) {
        return Ok(false);
    }

    let start = |value: &RawValue| end_of(value.get(), text) - value.get().len();
    let (mut line, mut counted, mut fed) = (1, 0, Ok(()));
    let mut each = |value: &RawValue, text_of_value: &str| {
        line +=
            text[mem::replace(&mut counted, start(value))..counted].matches('\n').count() as u32;
        fed = mem::replace(&mut fed, Ok(())).and_then(|()| feed(line, text_of_value));
    };
    each(document, &heading);
    others.sort_by_key(|&value| start(value));
    let (before, after) = others.split_at(others.partition_point(|&it| start(it) < start(list)));
    before.iter().for_each(|value| each(value, value.get()));
    let mut seen = HashMap::new();
    children(list, |_, value| {
        if seen.len() > 1_000 {
            seen.clear();
        }
        let item = value.get();
        let line = || serde_json::from_str(item).ok().or_else(|| json_move(item));
        each(value, seen.entry(item).or_insert_with(line).as_deref().unwrap_or(item));
    });
    after.iter().for_each(|value| each(value, value.get()));
    fed.map(|()| true)
}

/// The move, if this is an object with just one.
pub fn json_move(text: &str) -> Option<String> {
    let object: &RawValue = serde_json::from_str(
        Some(text).filter(|text| text.starts_with('{') && text.len() < SAMPLE_BYTES)?,
    )
    .ok()?;
    let (mut values, mut has_list) = ([const { None }; 3], false);
    children(object, |key, value| {
        has_list |= value.get().starts_with('[') && ["moves", "steps", "solution"].contains(&key);
        if let Some(at) = meaning(key) {
            let unquoted = serde_json::from_str::<String>(value.get());
            values[at].get_or_insert(unquoted.unwrap_or_else(|_| value.get().into()));
        }
    });
    sentence(values.each_ref().map(Option::as_deref)).filter(|_| !has_list)
}

/// Visits the values of an object or an array one at a time, since a list may have millions.
fn children<'a>(parent: &'a RawValue, each: impl FnMut(&str, &'a RawValue)) {
    struct Each<F>(F);

    impl<'a, F: FnMut(&str, &'a RawValue)> Visitor<'a> for Each<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object or an array")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut values: A) -> Result<(), A::Error> {
            while let Some(value) = values.next_element()? {
                self.0("", value);
            }
            Ok(())
        }

        fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
            while let Some((key, value)) = entries.next_entry::<String, _>()? {
                self.0(&key, value);
            }
            Ok(())
        }
    }
    // Anything else has no children.
    let _ = serde_json::Deserializer::from_str(parent.get()).deserialize_any(Each(each));
}

/// A table whose titles name the source and the destination.
pub struct Table {
    delimiter: u8,
    columns: [Option<usize>; 3],
    /// The line of the titles.
    titles: u32,
}

impl Table {
    pub fn of(beginning: &str) -> Option<Self> {
        let lines = sample(beginning).lines().zip(1..).take(12);
        let tries = lines.flat_map(|line| b",;\t|".map(|delimiter| (line, delimiter)));
        tries.filter(|((text, _), delimiter)| text.contains(char::from(*delimiter))).find_map(
            |((text, titles), delimiter)| {
                let row = rows(text, delimiter).next()?;
                let columns = [0, 1, 2]
                    .map(|wanted| row.iter().position(|cell| meaning(cell) == Some(wanted)));
                let is_title = |at: usize| {
                    let is_word = |it: Token| it.text.len() > 1 && it.whole().is_none();
                    // In "source: left" the peg is named, and not its column.
                    tokens(&row[at], &[]).all(|token| is_word(token) && !token.gap.contains(':'))
                };
                let named = columns[1..].iter().all(|at| at.is_some_and(is_title));
                // The names of pegs may look like titles, but they recur.
                let unique = beginning.matches(&row[columns[1]?]).nth(1).is_none();
                (named && unique).then_some(Self { delimiter, columns, titles })
            },
        )
    }

    /// Gives the lines of a chunk of the table that follows so many others.
    pub fn lines(&self, chunk: &str, before: u32, feed: Feed) -> Result<(), Refusal> {
        let lines: Vec<_> = chunk.lines().collect();
        for row in rows(chunk, self.delimiter) {
            // A row's position is where the last one ended, before any blank lines.
            let start = row.position().map_or(0, |position| position.byte() as usize);
            let at = row.position().map_or(0, |position| position.line() as usize - 1)
                + chunk[start..].bytes().take_while(|&byte| byte == b'\n').count();
            let (text, line) = (lines.get(at).copied().unwrap_or_default(), before + at as u32 + 1);
            let cells = self.columns.map(|at| Some(row.get(at?)?.trim()));
            let filled =
                cells[1..].iter().flatten().any(|cell| cell.contains(char::is_alphanumeric));
            match sentence(cells).filter(|_| filled && line > self.titles) {
                Some(sentence) => feed(line, &sentence)?,
                None if line == self.titles => {}
                None => feed(line, text)?,
            }
        }
        Ok(())
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}
