//! Picks the moves out of the records, and accounts for everything else.

use std::{collections::HashMap, mem};

use super::{
    cut::{Cut, Line, rejoin},
    form::Form,
    found::{About, Count, Sink},
    margin::Margin,
    record::{Kind, Record, Token},
    remark,
    wording::{Order, Written},
    words::DISCS,
};
use crate::{
    Position,
    check::{
        findings::{Assumption, Refusal, Unreadable},
        judge::Step,
    },
};

const MAX_SEEN: usize = 1_024;

pub struct List {
    pub form: Form,
    pub about: About,
    /// The records since the last move, or before the first, and their size.
    pub gap: (Vec<Line>, usize),
    /// Whether each move names its destination first, where no word says otherwise.
    turned: bool,
    run: Run,
}

/// What is kept from one move of a list to the next.
#[derive(Default)]
struct Run {
    last_line: Option<u32>,
    disc_names: Vec<String>,
    /// A long list is a few lines over and over, so each is read only once.
    seen: HashMap<String, Step>,
}

impl List {
    pub fn new(form: Form, about: About, turned: bool) -> Self {
        Self { form, about, gap: Default::default(), turned, run: Run::default() }
    }

    pub fn feed(&mut self, line: u32, text: &str, sink: &mut impl Sink) {
        let key = self.form.around_count(text).concat();
        if let (Some(&step), []) = (self.run.seen.get(&key), &self.gap.0[..]) {
            self.run.last_line = Some(line);
            return sink.step(Step { line, ..step });
        }
        let Some(written) = self.form.firm(&Record::new(text, &self.form.names)) else {
            self.gap.1 += text.len() + 1;
            return self.gap.0.push((line, text.into()));
        };
        let (gap, _) = mem::take(&mut self.gap);
        if let Some(parting) = self.parting(&gap) {
            self.start_over(line);
            self.about.parting = Some(parting);
        }
        match self.run.last_line {
            None => self.begin(&rejoin(&gap), line, sink),
            Some(_) => self.account(&gap, false, sink),
        }
        let step = self.run.take(line, written, self.turned, sink);
        if self.run.seen.len() < MAX_SEEN {
            self.run.seen.insert(key, step);
        }
    }

    /// The next move is the first of another list.
    pub fn start_over(&mut self, line: u32) {
        self.about.earlier.get_or_insert(Refusal::at(line, Unreadable::SeveralRuns));
        self.run = Run::default();
    }

    pub fn has_begun(&self) -> bool {
        self.run.last_line.is_some()
    }

    /// Accounts for what follows the last move.
    pub fn end(&mut self, sink: &mut impl Sink) {
        let (gap, _) = mem::take(&mut self.gap);
        self.account(&gap, true, sink);
        if !self.has_begun() {
            sink.notes().damage = self.about.earlier.take();
        }
        let (main, names) = (self.form.main(), mem::take(&mut self.run.disc_names));
        let unusual = [
            (main.order == Order::DestinationFirst).then_some(Assumption::DestinationFirst),
            main.constant.map(|number| Assumption::NotADisc { number }),
            (!names.is_empty()).then_some(Assumption::DiscNames { names }),
        ];
        sink.notes().assumptions.extend(unusual.into_iter().flatten());
    }

    /// Text that comes only once between two moves, and is not a remark on the first.
    fn parting(&self, gap: &[Line]) -> Option<Refusal> {
        let (form, previous) = (&self.form, self.run.last_line?);
        let (line, record) = Margin::new(gap, form).lines.into_iter().find(|(line, record)| {
            let remark = *line == previous && record.tokens.iter().any(|it| it.kind == Kind::Word);
            !(remark
                || form.recurs(record)
                || form.may_be_a_move(record)
                || form.is_damaged(record))
        })?;
        Some(Refusal::at(line, Unreadable::StrayText { text: record.quote() }))
    }

    /// The heading's last line may be the first move, after a prompt or in other words.
    fn begin(&mut self, heading: &[Line], line: u32, sink: &mut impl Sink) {
        let (form, about) = (&self.form, &mut self.about);
        let mut margin = Margin::new(heading, form);
        let last = margin.lines.iter().rposition(|(_, record)| !record.tokens.is_empty());
        let first = last.filter(|&at| margin.may_be_a_move(at)).and_then(|at| {
            let (guess, (line, record)) = (margin.doubt(at), &mut margin.lines[at]);
            let (main, pegs) = (form.main(), &form.pegs);
            let opens = main.within(record, pegs).is_some() && main.ending(record, pegs).is_none();
            let prompt =
                if opens { 0 } else { record.tokens.len().saturating_sub(main.slots.len()) };
            let asks = record.has(DISCS) || record.tokens[prompt].gap.contains(['?', '[']);
            let is_sure = form.is_familiar(record) || asks && main.ending(record, pegs).is_some();
            let written = form.loose(record)?;
            record.tokens.truncate(prompt);
            Some((*line, written, (!is_sure).then_some(guess)))
        });
        let titles = last.is_some_and(|at| remark::puts_destination_first(&margin.lines[at].1));
        self.turned |= titles && form.main().order == Order::Bare;

        // Working may come before the last list, but a move just before its first belongs to it.
        let is_taken = |at| first.is_some() && last == Some(at);
        let doubts =
            (0..margin.lines.len()).filter(|&at| !is_taken(at) && margin.may_be_a_move(at));
        let (damage, working): (Vec<_>, _) = doubts.partition(|at| at + 1 == margin.lines.len());
        about.earlier = about.earlier.take().or(working.first().map(|&at| margin.doubt(at)));
        about.bare = form.main().order == Order::Bare && !self.turned;
        about.line = first.as_ref().map_or(line, |&(line, ..)| line);
        let stated = margin.state(about);
        sink.begin(about.clone());

        let notes = sink.notes();
        notes.damage = damage.first().map(|&at| margin.doubt(at));
        // Pegs on the first move's own line may be the rest of it.
        let is_cut = |&at: &usize| {
            margin.lines[at].0 == line && !remark::named(&margin.lines[at].1, &form.pegs).is_empty()
        };
        notes.guess = last.filter(|at| about.bare && is_cut(at)).map(|at| margin.doubt(at));
        margin.note(notes);
        // The total of an earlier list is in this one's heading.
        notes.counts.retain(|it| about.parting.is_none() || matches!(it.0, Count::Discs(_)));
        let skipped = margin.lines.iter().filter(|(line, record)| {
            !record.tokens.is_empty() && Some(*line) != stated && *line < about.line
        });
        skipped.for_each(|&(line, _)| notes.skip(line));
        if let Some((line, written, guess)) = first {
            notes.guess = guess;
            notes.assumptions.push(Assumption::FirstMove { line });
            self.run.take(line, written, self.turned, sink);
        }
    }

    /// Each line among the moves or after them is a move, is understood, or is a reason to refuse.
    fn account(&mut self, gap: &[Line], is_end: bool, sink: &mut impl Sink) {
        let (form, lines) = (&self.form, rejoin(gap));
        let margin = Margin::new(&lines, form);
        margin.note(sink.notes());
        let mut in_stack_trace = false;
        for (at, records) in gap.chunk_by(|this, next| this.0 == next.0).enumerate() {
            let (notes, (line, whole)) = (sink.notes(), &margin.lines[at]);
            in_stack_trace |= is_end && remark::is_crash(whole);
            let mut records = records.iter().map(|(_, text)| Record::new(text, &form.names));
            let damaged = records.find(|record| form.is_damaged(record));
            // In an unbroken row of pegs, one that is left over shows that one is missing.
            let is_short =
                |it: &Record| it.tokens.len() < form.main().slots.len() && form.cut != Cut::Pairs;
            match (damaged, margin.may_be_a_move(at).then(|| form.loose(whole))) {
                _ if in_stack_trace => notes.skip(*line),
                (None, Some(Some(written))) => {
                    let guess = (!form.is_familiar(whole)).then(|| margin.doubt(at));
                    notes.guess = notes.guess.take().or(guess);
                    notes
                        .assumptions
                        .extend(is_end.then_some(Assumption::LastMove { line: *line }));
                    self.run.take(*line, written, self.turned, sink);
                }
                (Some(record), None) if is_end && is_short(&record) => {
                    let is_total = remark::counts(whole).next().is_some();
                    notes.stop = notes.stop.take().or((!is_total).then(|| margin.doubt(at)));
                    notes.skip(*line);
                }
                (None, None)
                    if whole.tokens.is_empty() && (is_end || whole.text.trim().is_empty()) => {}
                (None, None) => notes.skip(*line),
                _ => _ = notes.damage.get_or_insert_with(|| margin.doubt(at)),
            }
        }
    }
}

impl Run {
    fn take(&mut self, line: u32, written: Written, turned: bool, sink: &mut impl Sink) -> Step {
        let Written { disc, pegs: [first, second], order } = written;
        let turned = order == Order::DestinationFirst || turned && order != Order::SourceFirst;
        let [from, to] = if turned { [second, first] } else { [first, second] };
        let step = Step { line, disc: disc.map(|disc| self.disc(disc)), from, to };
        self.last_line = Some(line);
        sink.step(step);
        step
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
