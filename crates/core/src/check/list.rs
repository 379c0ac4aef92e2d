//! Picks the moves out of a text, and accounts for everything else in it.

use std::collections::BTreeSet;

use super::{
    Refusal, Unreadable,
    form::{Form, Recurrence, Slot},
    record::{Cut, Record, quote},
};
use crate::{Peg, Position};

/// A move as it is written, which may not be legal.
#[derive(Clone, Copy)]
pub struct Step {
    pub line: u32,
    pub disc: Option<u8>,
    pub from: Peg,
    pub to: Peg,
    pub fit: Fit,
}

impl Step {
    pub fn is_exact(&self) -> bool {
        self.fit == Fit::Exact
    }
}

/// A step that is not exact is loose, and may be no move at all.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Exact,
    /// In another form that comes throughout: a second wording, or a trace.
    Variant,
    /// In a form of its own: a move with a remark, or a heading.
    Odd,
}

/// The first few lines that have text which is no move.
#[derive(Clone, Default)]
pub struct Skipped(pub BTreeSet<u32>);

impl Skipped {
    pub const LISTED: usize = 8;
}

impl Extend<u32> for Skipped {
    fn extend<T: IntoIterator<Item = u32>>(&mut self, lines: T) {
        for line in lines {
            // One more than is listed shows that there are more.
            if self.0.insert(line) && self.0.len() > Self::LISTED + 1 {
                self.0.pop_last();
            }
        }
    }
}

/// Text that is no move, unless it is a damaged one.
#[derive(Clone)]
pub struct Aside {
    /// How many steps come before it.
    pub at: usize,
    pub kind: Kind,
    /// What to say if it cannot be passed over.
    pub refusal: Refusal,
}

/// From the least to the most like a damaged move.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kind {
    /// It recurs now and then, or is a rule of dashes or the like.
    Heading,
    /// It comes once.
    Stray,
    /// It begins as some loose steps do.
    Misworded,
    /// It has most of the tokens of a move.
    Likeness,
    /// It has the words of a move, but not its pegs.
    Broken,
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
    /// What the list calls the discs, if not by size. From a tower they first move smallest first.
    pub disc_names: Vec<String>,
    pub destination_first: bool,
    /// A number in every move that was not taken for its disc.
    pub constant: Option<u8>,
    pub skipped: Skipped,
    /// The first of each kind between two steps, leaving out what comes with every move.
    pub asides: Vec<Aside>,
    /// Whether the moves are nothing but numbers, as many other things are.
    pub only_numbers: bool,
    /// Whether nothing shows where one move ends and the next begins.
    pub unbroken: bool,
}

impl List {
    pub fn read<'a>(text: &'a str, form: &Form<'a>) -> Self {
        let mut list = Self {
            peg_names: form.pegs.iter().map(|&name| name.into()).collect(),
            unordered: !form.ordered,
            constant: form.constant,
            only_numbers: form.is_bare() && form.pegs[0].parse::<u8>().is_ok(),
            unbroken: matches!(form.cut, Cut::Pairs),
            ..Self::default()
        };
        let by_name = form.slots.contains(&Slot::DiscName);
        let (mut record, mut begun, mut loose_topic) = (Record::default(), false, None);
        for (line, text) in form.cut.records(text) {
            record.refill(text);
            let exact = form.exact(&record);
            begun |= exact.is_some();
            let topic = || form.topic(&record.tokens);
            if let Some((disc, from, to)) = exact.or_else(|| form.loose(&record, !begun)) {
                let (from, to) = if form.points_back(&record) { (to, from) } else { (from, to) };
                let disc = disc.map(|disc| list.disc(disc, by_name));
                let fit = match exact {
                    Some(_) => Fit::Exact,
                    None if matches!(
                        form.asides.get(topic()),
                        Some(Recurrence::Throughout { .. })
                    ) =>
                    {
                        Fit::Variant
                    }
                    None => Fit::Odd,
                };
                list.steps.push(Step { line, disc, from, to, fit });
                loose_topic = exact.is_none().then(topic).or(loose_topic);
                continue;
            }
            list.skipped.extend((!record.tokens.is_empty()).then_some(line));
            let kind = match form.asides.get(topic()) {
                _ if form.is_broken(&record) => {
                    if form.is_bare() {
                        Kind::Likeness
                    } else {
                        Kind::Broken
                    }
                }
                Some(Recurrence::Throughout { .. })
                    if loose_topic.is_some_and(|loose| loose != topic()) =>
                {
                    continue;
                }
                Some(Recurrence::Throughout { .. }) => Kind::Misworded,
                // One likeness may be a total, but two are likelier to be moves in another form.
                _ if form.resembles(&record) => match list.asides.last() {
                    Some(last)
                        if (last.at, last.kind) == (list.steps.len(), Kind::Likeness)
                            && form.mentions(&record.tokens) > 1 =>
                    {
                        Kind::Broken
                    }
                    _ => Kind::Likeness,
                },
                Some(Recurrence::Sometimes) => Kind::Heading,
                None if record.tokens.is_empty() => Kind::Heading,
                None => Kind::Stray,
            };
            list.set_aside(kind, line, || Unreadable::UnlikeMove { text: quote(text) });
        }
        list
    }

    pub fn set_aside(&mut self, kind: Kind, line: u32, cause: impl FnOnce() -> Unreadable) {
        let at = self.steps.len();
        let mut here = self.asides.iter().rev().take_while(|aside| aside.at == at);
        // One of a kind among the moves is enough to refuse them, so more only waste memory.
        let enough = self.asides.len() > 1000
            && self.asides.iter().rev().take(8).any(|aside| aside.kind == kind);
        if !enough && !here.any(|aside| aside.kind == kind) {
            self.asides.push(Aside { at, kind, refusal: Refusal::at(line, cause()) });
        }
    }

    /// Skips every other step.
    pub fn keep(&mut self, wanted: impl Fn(usize, &Step) -> bool) {
        let (mut at, mut kept, mut asides) = (0, 0, self.asides.iter_mut().peekable());
        self.steps.retain(|step| {
            while let Some(aside) = asides.next_if(|aside| aside.at == at) {
                aside.at = kept;
            }
            let stays = wanted(at, step);
            self.skipped.extend((!stays).then_some(step.line));
            (at, kept) = (at + 1, kept + usize::from(stays));
            stays
        });
        asides.for_each(|aside| aside.at = kept);
        let among = self.asides.iter().filter(|aside| (1..kept).contains(&aside.at));
        self.skipped.extend(among.filter_map(|aside| aside.refusal.line?.try_into().ok()));
    }

    fn disc(&mut self, written: &str, by_name: bool) -> u8 {
        if !by_name {
            return written.parse().unwrap_or(u8::MAX);
        }
        let names = &mut self.disc_names;
        let at = names.iter().position(|name| name == written).unwrap_or(names.len());
        if at == names.len() && at < Position::MAX_DISCS.into() {
            names.push(written.into());
        }
        at as u8 + 1
    }
}
