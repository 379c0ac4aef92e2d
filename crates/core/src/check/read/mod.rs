//! Turns text into moves by its form alone. Nothing here plays a move, so no reading can be
//! preferred for being legal or short.
//!
//! Text is split into lines, and lines are [`cut`] into [`record`]s. The [`form`] of the moves is
//! [`learn`]t from the first of them, and then applied to the whole [`list`]. Every other line is a
//! [`remark`] in a [`margin`], and one that may be a move is never skipped.

mod boards;
mod columns;
mod cut;
mod form;
mod found;
mod keyed;
mod learn;
mod list;
mod margin;
mod pegs;
mod reader;
mod record;
mod remark;
mod text;
mod wording;
mod words;

use std::io::{self, Read};

use super::{findings::Refusal, options::Options};
pub use boards::step as step_between;
pub use found::{About, Count, Notes, Sink};
use keyed::{Feed, Table};
pub use pegs::Naming;
use reader::Reader;

/// Gives the sink each list. The outer error is the source's.
pub fn read(
    source: impl Read,
    options: &Options,
    sink: &mut impl Sink,
) -> io::Result<Result<(), Refusal>> {
    let mut reader = Reader::new(options, sink);
    let mut example = Vec::new();
    let read = options.example.iter().try_for_each(|longer| {
        lines(text::sample(longer).as_bytes(), &mut |line, text| {
            example.push((line, text.into()));
            Ok(())
        })
    });
    let read = read.and_then(|()| Ok(reader.learn_from(&example)?));
    let read = read.and_then(|()| lines(source, &mut |line, text| reader.feed(line, text)));
    match read {
        Ok(()) => Ok(reader.finish()),
        Err(error) => error.downcast().map(Err),
    }
}

/// A refusal travels as an I/O error, so that either ends the reading.
fn lines(source: impl Read, feed: Feed) -> io::Result<()> {
    let mut chunks = text::chunks(source);
    let mut first = chunks.next().transpose()?.unwrap_or_default();
    if keyed::is_json(&first.1) {
        for chunk in chunks.by_ref() {
            first.1 += &chunk?.1;
        }
        if keyed::json_lines(&first.1, feed)? {
            return Ok(());
        }
    }
    let table = Table::of(&first.1);
    let object = first.1.lines().find(|line| line.starts_with('{'));
    let objects = object.and_then(keyed::json_move).is_some();
    for chunk in [Ok(first)].into_iter().chain(chunks) {
        let (before, chunk) = chunk?;
        match &table {
            Some(table) => table.lines(&chunk, before, feed),
            None => chunk.lines().zip(before + 1..).try_for_each(|(text, line)| {
                let sentence = objects.then(|| keyed::json_move(text)).flatten();
                feed(line, sentence.as_deref().unwrap_or(text))
            }),
        }?;
    }
    Ok(())
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(refusal)
    }
}
