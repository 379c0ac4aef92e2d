//! Picks the moves out of a text, and accounts for everything else in it.

use super::{
    Refusal, Unreadable,
    template::{MAX_TOKENS, Template},
    text::{quote, records, tokens},
};
use crate::{Peg, Position};

/// A move as it is written, which may not be legal.
#[derive(Clone, Copy)]
pub struct Step {
    pub line: u32,
    pub disc: Option<u8>,
    pub from: Peg,
    pub to: Peg,
}

#[derive(Clone, Default)]
pub struct List {
    pub steps: Vec<Step>,
    /// The start, if the list shows it.
    pub start: Option<Position>,
    /// What the list calls pegs A, B and so on.
    pub peg_names: Vec<String>,
    /// Whether those names leave it open which peg is which.
    pub unordered: bool,
    /// The lines with text before or after the moves.
    pub skipped: Vec<u32>,
    /// Whether other text comes before the first move in its record.
    pub after_prompt: bool,
    /// Text before the moves that may be a damaged first move.
    pub doubtful_first: Option<Refusal>,
    /// Text after the moves that may be a damaged last move.
    pub doubtful_last: Option<Refusal>,
}

impl List {
    pub fn read(text: &str, template: &Template) -> Result<Self, Refusal> {
        let peg_names = template.pegs.iter().map(|&(name, _)| name.into()).collect();
        let mut list = Self { peg_names, unordered: !template.ordered, ..Self::default() };
        let unlike =
            |(line, record)| Refusal::at(line, Unreadable::UnlikeMove { text: quote(record) });
        let (mut row, mut prompted, mut interruption) = (Vec::new(), None, None);
        for (line, record) in records(text, template.separators) {
            row.clear();
            row.extend(tokens(record).take(MAX_TOKENS));
            let step = |(disc, from, to)| Step { line, disc, from, to };
            if let Some(step) = template.read(&row).map(step) {
                if let Some(interruption) = interruption {
                    return Err(unlike(interruption));
                }
                if let Some(first) = prompted.take() {
                    list.steps.push(first);
                    list.skipped.pop();
                    list.after_prompt = true;
                }
                list.steps.push(step);
                continue;
            }
            list.skipped.push(line);
            let doubt = template.resembles(&row).then(|| unlike((line, record)));
            if list.steps.is_empty() {
                let ending = &row[row.len().saturating_sub(template.width())..];
                prompted = template.read(ending).map(step);
                list.doubtful_first = doubt.filter(|_| prompted.is_none());
                continue;
            }
            let earliest = *interruption.get_or_insert((line, record));
            // One likeness may be a total, but two are likelier to be moves in another form.
            if template.is_broken(&row) || (doubt.is_some() && list.doubtful_last.is_some()) {
                return Err(unlike(earliest));
            }
            list.doubtful_last = list.doubtful_last.or(doubt);
        }
        // So short a list among other text is as likely to be a chance likeness.
        if list.steps.len() < 3 && list.skipped.len() > list.steps.len() {
            return Err(Refusal::new(Unreadable::TooFewMoves));
        }
        Ok(list)
    }
}
