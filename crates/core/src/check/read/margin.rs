//! The text before, among or after the moves.

use super::{
    cut::Line,
    form::Form,
    found::{About, Count, Notes},
    record::Record,
    remark,
    words::{DISC, DISCS},
};
use crate::check::findings::{Refusal, Unreadable};

pub struct Margin<'a> {
    pub lines: Vec<(u32, Record<'a>)>,
    form: &'a Form,
}

impl<'a> Margin<'a> {
    pub fn new(lines: &'a [Line], form: &'a Form) -> Self {
        let lines = lines.iter().map(|(line, text)| (*line, Record::new(text, &form.names)));
        Self { lines: lines.collect(), form }
    }

    /// Takes the puzzle from a heading, and gives the line that counts its discs.
    pub fn state(&self, about: &mut About) -> Option<u32> {
        let discs = |(line, record): &(u32, Record)| Some((*line, remark::stated_discs(record)?));
        let stated = self.lines.iter().find_map(discs);
        let of_all = self.lines.iter().filter(|(line, record)| {
            let of_some = (record.has(DISCS) || record.has(DISC)) && !record.has(&["all"]);
            stated.is_some_and(|it| it.0 == *line) || !of_some && !self.form.may_be_a_move(record)
        });
        let mut ends = of_all.filter_map(|(_, record)| remark::ends(record, &self.form.pegs));
        (about.discs, about.ends) =
            (stated.map(|it| it.1).or(about.discs), ends.next().or(about.ends));
        stated.map(|(line, _)| line)
    }

    /// A line between two about several discs is the middle step of the recursion's outline.
    pub fn may_be_a_move(&self, at: usize) -> bool {
        let has_text = |(_, record): &&(_, Record)| !record.tokens.is_empty();
        let several = |line: Option<&(_, Record)>| {
            line.is_some_and(|(_, it)| {
                it.has(DISCS) && remark::named(it, &self.form.pegs).len() > 1
            })
        };
        self.form.may_be_a_move(&self.lines[at].1)
            && !(several(self.lines[..at].iter().rfind(has_text))
                && several(self.lines[at + 1..].iter().find(has_text)))
    }

    /// Notes a crash, and what is counted outside a trace or a plan for the smaller discs.
    pub fn note(&self, notes: &mut Notes) {
        for (line, record) in &self.lines {
            if remark::is_crash(record) {
                let crash = Unreadable::Crash { text: record.quote() };
                notes.stop.get_or_insert(Refusal::at(*line, crash));
            }
            let is_plan = remark::ends(record, &self.form.pegs).is_some();
            for count in remark::counts(record).filter(|_| !self.form.recurs(record)) {
                let is_part = |(whole, _): &(Count, _)| matches!((count, *whole), (Count::Discs(part), Count::Discs(all)) if part < all);
                if !(is_plan && notes.counts.iter().any(is_part)) {
                    let false_count = Unreadable::FalseCount { text: record.quote() };
                    notes.counts.push((count, Refusal::at(*line, false_count)));
                }
            }
        }
    }

    /// The refusal for a line that may be a move.
    pub fn doubt(&self, at: usize) -> Refusal {
        let (line, record) = &self.lines[at];
        Refusal::at(*line, Unreadable::UnlikeMove { text: record.quote() })
    }
}
