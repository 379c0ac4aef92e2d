//! Picks the moves out of the records, and accounts for everything else.

use std::{collections::HashMap, mem};

use super::{
    cut::{Cut, Line, rejoin},
    form::{Entry, Form, topic},
    found::{About, Notes, Sink},
    heading,
    record::{Kind, Record, Token, tokens},
    text::{SAMPLE_BYTES, sample},
    wording::{Order, Written},
};
use crate::{
    Peg, Position,
    check::{
        findings::{Assumption, Refusal, Unreadable},
        judge::Step,
        options::Options,
    },
};

const MAX_SEEN: usize = 1_024;

pub struct List<'o> {
    pub form: Form,
    options: &'o Options,
    pub about: About,
    /// The records since the last move, or before the first.
    pending: Vec<Line>,
    pending_bytes: usize,
    /// The first move's source, and the last move's line.
    begun: Option<(Peg, u32)>,
    turned: bool,
    disc_names: Vec<String>,
    notes: Notes,
    /// A long list is a few lines over and over, so each is read only once.
    seen: HashMap<String, Step>,
    /// It counts only if this list turns out to be the one to judge.
    damage: Option<Refusal>,
}

impl<'o> List<'o> {
    pub fn new(form: Form, about: About, options: &'o Options) -> Self {
        let (pending, disc_names, notes, seen) = Default::default();
        let (pending_bytes, begun, turned, damage) = Default::default();
        Self {
            form,
            options,
            about,
            pending,
            pending_bytes,
            begun,
            turned,
            disc_names,
            notes,
            seen,
            damage,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.begun.is_some()
    }

    /// Whether so much other text has come that the list must be over.
    pub fn is_over(&self) -> bool {
        self.pending_bytes > SAMPLE_BYTES && self.has_begun()
    }

    pub fn feed(&mut self, line: u32, text: &str, sink: &mut impl Sink) -> Result<(), Refusal> {
        let key = self.form.around_count(text).concat();
        if let (Some(&step), Some((_, last)), []) =
            (self.seen.get(&key), &mut self.begun, &self.pending[..])
        {
            *last = line;
            sink.step(Step { line, ..step });
            return Ok(());
        }
        let record = Record::new(text, &self.form.names);
        let Some(written) = self.form.firm(&record) else {
            self.pending_bytes += text.len() + 1;
            self.pending.push((line, text.into()));
            return Ok(());
        };
        let pending = mem::take(&mut self.pending);
        self.pending_bytes = 0;
        if !self.has_begun() || self.ends_at(&pending, line, written)? {
            self.begin(&pending, line, sink);
        } else {
            pending.iter().for_each(|(line, text)| self.among(*line, text, sink));
        }
        let step = self.step(line, written, sink);
        if self.seen.len() < MAX_SEEN {
            self.seen.insert(key, step);
        }
        Ok(())
    }

    /// Whether text between two moves ends the list, which is allowed only if the last is wanted.
    fn ends_at(&self, between: &[Line], line: u32, next: Written) -> Result<bool, Refusal> {
        let Some((start, previous)) = self.begun else { return Ok(false) };
        let mut records =
            between.iter().map(|(at, text)| (*at, Record::new(text, &self.form.names)));
        let Some((at, record)) = records.find(|(at, record)| {
            let remark =
                *at == previous && record.tokens.iter().any(|token| token.kind == Kind::Word);
            !remark
                && !self.form.asides.contains(&topic(record))
                && matches!(self.form.entry(record), Entry::Text)
        }) else {
            return Ok(false);
        };
        match self.pegs(next)[0] == start
            || record.tokens.is_empty() && record.text.trim().is_empty()
        {
            _ if self.options.last => Ok(true),
            true => Err(Refusal::at(line, Unreadable::SeveralRuns)),
            false => Err(Refusal::at(at, Unreadable::StrayText { text: record.quote() })),
        }
    }

    /// The heading's last line is the first move if it ends in the wording of one.
    fn begin(&mut self, heading: &[Line], line: u32, sink: &mut impl Sink) {
        (self.notes, self.disc_names, self.seen) = Default::default();
        let records = heading.iter().map(|(at, text)| (*at, Record::new(text, &self.form.names)));
        let records: Vec<_> = records.filter(|(_, record)| !record.tokens.is_empty()).collect();
        let first = records.last().and_then(|(at, record)| {
            let aside = || {
                record.tokens.get(self.form.main().core()).filter(|token| token.gap.contains('('))
            };
            let remarked = || {
                self.form
                    .with_remark(record)
                    .filter(|_| aside().is_some() && self.form.main().has_words())
            };
            let (prompt, written) =
                self.form.with_prompt(record).or_else(|| Some((0, remarked()?)))?;
            Some((*at, record.tokens.len() - prompt, written))
        });

        let crowded =
            records.iter().find(|(_, record)| matches!(self.form.entry(record), Entry::Crowded));
        self.damage = crowded.map(|(at, record)| unlike(*at, record));
        let lines = rejoin(heading);
        let prose =
            lines.iter().map(|(at, text)| (*at, tokens(sample(text), &self.form.names).collect()));
        let mut prose: Vec<(u32, Vec<Token>)> =
            prose.filter(|(_, tokens): &(_, Vec<_>)| !tokens.is_empty()).collect();
        if let (Some((_, length, _)), Some((_, last))) = (first, prose.last_mut()) {
            last.truncate(last.len().saturating_sub(length));
        }
        let stated = prose.iter().position(|(_, tokens)| heading::stated_discs(tokens).is_some());
        if let Some(at) = stated {
            let ends = |(_, tokens): &(_, Vec<_>)| heading::ends(tokens, &self.form.pegs);
            self.about.discs = heading::stated_discs(&prose[at].1);
            self.about.ends = ends(&prose[at]).or_else(|| prose.iter().find_map(ends));
        }
        let titles =
            prose.last().is_some_and(|(_, tokens)| heading::puts_destination_first(tokens));
        self.turned =
            self.options.destination_first || titles && self.form.main().order == Order::Bare;
        self.about.bare &= !self.turned;
        self.about.line = first.map_or(line, |(line, ..)| line);
        for (index, &(at, _)) in prose.iter().enumerate() {
            if Some(index) != stated && at < self.about.line {
                self.notes.skip(at);
            }
        }
        self.begun = None;
        sink.begin(self.about.clone());
        if let Some((line, _, written)) = first {
            self.notes.assumptions.push(Assumption::FirstMove { line });
            self.step(line, written, sink);
        }
    }

    fn among(&mut self, line: u32, text: &str, sink: &mut impl Sink) {
        let record = Record::new(text, &self.form.names);
        match self.form.entry(&record) {
            Entry::Move(written) | Entry::Loose(written) => _ = self.step(line, written, sink),
            Entry::Damaged | Entry::Crowded => {
                _ = self.damage.get_or_insert_with(|| unlike(line, &record))
            }
            Entry::Text if text.trim().is_empty() => {}
            Entry::Text => self.notes.skip(line),
        }
    }

    /// Takes the moves with remarks that end the list, and gives the text that follows them.
    pub fn close(&mut self, sink: &mut impl Sink) -> Vec<Line> {
        let mut rest = mem::take(&mut self.pending).into_iter().peekable();
        self.pending_bytes = 0;
        while let Some((line, text)) = rest.peek() {
            let record = Record::new(text, &self.form.names);
            let whole = record.tokens.len() == self.form.main().slots.len()
                // In an unbroken row of pegs, one that is left over shows that one is missing.
                || self.form.cut == Cut::Pairs;
            match (self.form.entry(&record), self.form.with_remark(&record)) {
                (Entry::Loose(written), Some(_)) => {
                    self.notes
                        .assumptions
                        .retain(|assumption| !matches!(assumption, Assumption::LastMove { .. }));
                    self.notes.assumptions.push(Assumption::LastMove { line: *line });
                    self.step(*line, written, sink);
                }
                // A move that is cut short is where the program stopped.
                (Entry::Damaged, _) if !whole => break,
                (Entry::Damaged | Entry::Crowded, _) => self.among(*line, text, sink),
                _ if record.tokens.is_empty() => {}
                _ => break,
            }
            rest.next();
        }
        let rest: Vec<_> = rest.collect();
        let with_words = rest.iter().filter(|(_, text)| text.contains(char::is_alphanumeric));
        with_words.for_each(|&(line, _)| self.notes.skip(line));
        rest
    }

    pub fn finish(mut self) -> Result<Notes, Refusal> {
        let main = self.form.main();
        let notes = &mut self.notes.assumptions;
        notes.extend(
            (main.order == Order::DestinationFirst).then_some(Assumption::DestinationFirst),
        );
        notes.extend(main.constant.map(|number| Assumption::NotADisc { number }));
        if !self.disc_names.is_empty() {
            notes.push(Assumption::DiscNames { names: self.disc_names });
        }
        self.damage.map_or(Ok(self.notes), Err)
    }

    fn step(&mut self, line: u32, written: Written, sink: &mut impl Sink) -> Step {
        let [from, to] = self.pegs(written);
        self.begun = Some((self.begun.map_or(from, |(start, _)| start), line));
        let disc = written.disc.map(|disc| self.disc(disc));
        let step = Step { line, disc, from, to };
        sink.step(step);
        step
    }

    fn pegs(&self, Written { pegs: [first, second], order, .. }: Written) -> [Peg; 2] {
        let turned = order == Order::DestinationFirst || self.turned && order != Order::SourceFirst;
        if turned { [second, first] } else { [first, second] }
    }

    /// From a tower, discs first move in order of size, and so their names are numbered.
    fn disc(&mut self, disc: Token) -> u8 {
        if disc.kind == Kind::Number {
            let size = disc.whole().or_else(|| disc.text.parse().ok());
            return size.and_then(|size| size.try_into().ok()).unwrap_or(u8::MAX);
        }
        let names = &mut self.disc_names;
        let at = names.iter().position(|name| name == disc.text).unwrap_or(names.len());
        if at == names.len() && at < Position::MAX_DISCS.into() {
            names.push(disc.text.into());
        }
        at as u8 + 1
    }
}

fn unlike(line: u32, record: &Record) -> Refusal {
    Refusal::at(line, Unreadable::UnlikeMove { text: record.quote() })
}
