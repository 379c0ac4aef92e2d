//! Turns text into moves by its form alone. Nothing here plays a move, so no reading can be
//! preferred for being legal or short.
//!
//! Text is split into lines, and lines are [`cut`] into [`record`]s. The [`form`] of the moves is
//! [`learn`]t from the first of them, and then applied to the whole [`list`].

mod boards;
mod columns;
mod cut;
mod form;
mod found;
mod heading;
mod keyed;
mod learn;
mod list;
mod pegs;
mod reader;
mod record;
mod text;
mod wording;
mod words;

use std::io::{self, Read};

use super::{
    findings::{Assumption, Refusal},
    options::Options,
};
pub use boards::step as step_between;
pub use found::{About, Sink};
use keyed::Table;
pub use pegs::Naming;
use reader::Reader;

/// Gives the sink each list, and says what was unusual in the last.
pub fn read(
    source: impl Read,
    options: &Options,
    sink: &mut impl Sink,
) -> io::Result<Result<Vec<Assumption>, Refusal>> {
    let mut reader = Reader::new(options, sink);
    let mut chunks = text::chunks(source);
    let mut first = chunks.next().transpose()?.unwrap_or_default();
    if keyed::is_json(&first) {
        for chunk in chunks.by_ref() {
            first += &chunk?;
        }
        if keyed::json_lines(&first, &mut |line, text| reader.feed(line, text)).is_some() {
            return Ok(reader.finish());
        }
    }
    let (table, mut lines) = (Table::of(&first), 0);
    let objects =
        first.lines().find(|line| line.starts_with('{')).and_then(keyed::json_move).is_some();
    for chunk in [Ok(first)].into_iter().chain(chunks) {
        let chunk = chunk?;
        match &table {
            Some(table) => table.lines(&chunk, lines, &mut |line, text| reader.feed(line, text)),
            None => chunk.lines().zip(lines + 1..).for_each(|(text, line)| {
                let sentence = objects.then(|| keyed::json_move(text)).flatten();
                reader.feed(line, sentence.as_deref().unwrap_or(text));
            }),
        }
        lines += chunk.matches('\n').count() as u32;
        if reader.has_refused() {
            break;
        }
    }
    Ok(reader.finish())
}
