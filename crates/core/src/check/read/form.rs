//! How a list is written, and what each of its records is.

use super::{
    columns::Rows,
    cut::Cut,
    heading,
    pegs::Pegs,
    record::{Kind, Record, marks},
    wording::{Order, Wording, Written},
    words::{DISCS, FROM, ROLES, meaning},
};

#[derive(Clone)]
pub struct Form {
    pub cut: Cut,
    /// The names that are not known in advance.
    pub names: Vec<String>,
    pub pegs: Pegs,
    /// The main one is the first.
    pub wordings: Vec<Wording>,
    /// The [`topic`]s of the text that may come among the moves.
    pub asides: Vec<String>,
}

pub enum Entry<'a> {
    /// In a wording that recurs.
    Move(Written<'a>),
    /// It names two pegs, which makes it a move only if it comes between moves.
    Loose(Written<'a>),
    Damaged,
    /// Several moves, where each should have been a record.
    Crowded,
    Text,
}

impl Form {
    pub fn main(&self) -> &Wording {
        &self.wordings[0]
    }

    /// A record in two parts, around all but the last digit of a number that only counts the moves.
    pub fn around_count<'a>(&self, text: &'a str) -> [&'a str; 2] {
        let counts = |wording: &Wording| {
            let first = wording.slots.iter().position(|&(kind, _)| kind == Kind::Number);
            first.is_some_and(|at| !wording.ends.at.contains(&at) && wording.disc != Some(at))
        };
        let start =
            self.wordings.iter().all(counts).then(|| text.find(|c: char| c.is_ascii_digit()));
        let Some((head, rest)) = start.flatten().map(|at| text.split_at(at)) else {
            return [text, ""];
        };
        [head, &rest[rest.bytes().take_while(u8::is_ascii_digit).count() - 1..]]
    }

    pub fn firm<'a>(&self, record: &Record<'a>) -> Option<Written<'a>> {
        self.wordings.iter().find_map(|wording| wording.read(record, &self.pegs))
    }

    pub fn entry<'a>(&self, record: &Record<'a>) -> Entry<'a> {
        let any = |test: &dyn Fn(&Wording) -> bool| self.wordings.iter().any(test);
        if let Some(written) = self.firm(record) {
            Entry::Move(written)
        } else if any(&|wording| wording.comes_twice(record, &self.pegs)) {
            Entry::Crowded
        } else if any(&|wording| wording.nearly(record, &self.pegs)) {
            Entry::Damaged
        } else if is_heading(record) {
            Entry::Text
        } else if let Some(written) = self.loose(record) {
            Entry::Loose(written)
        } else if any(&|wording| wording.resembles(record, &self.pegs)) {
            Entry::Damaged
        } else {
            Entry::Text
        }
    }

    /// Whether another wording is one for moves. Rows of bare numbers are too common to count.
    pub fn admits(&self, other: &Wording) -> bool {
        other.slots[other.ends.at[0]].0 == self.pegs.kind
            && (!other.ends.third || self.main().ends.third)
            && (other.order != Order::Bare || self.pegs.kind == Kind::Name)
    }

    fn loose<'a>(&self, record: &Record<'a>) -> Option<Written<'a>> {
        let rows = Rows(&[record]);
        let own = Wording::learn(rows, Some(&self.pegs)).filter(|own| self.admits(own));
        // With no other row to compare, only a word tells a disc from a line number.
        let own =
            own.map(|own| Wording { disc: own.disc.filter(|&at| rows.names_disc(at)), ..own });
        let own = own.and_then(|own| own.read(record, &self.pegs));
        let known = self.with_remark(record).or_else(|| Some(self.with_prompt(record)?.1));
        own.map(|own| Written { disc: own.disc.or(known.and_then(|known| known.disc)), ..own })
            .or(known)
    }

    /// The move that a first line ends in, and how many tokens come before it.
    pub fn with_prompt<'a>(&self, record: &Record<'a>) -> Option<(usize, Written<'a>)> {
        self.wordings.iter().find_map(|wording| {
            let written = wording.ending(record, &self.pegs)?;
            let (prompt, rest) = record.tokens.split_at(record.tokens.len() - wording.slots.len());
            let last = prompt.last()?;
            let asks = rest[0].gap.contains([':', '?', '>', '=', '[']);
            let counts =
                last.is(DISCS) && heading::discs(&prompt[prompt.len().max(2) - 2..]).is_some();
            let states = counts && !(asks && wording.has_words())
                || meaning(&ROLES, last.text).is_some()
                || last.is(FROM)
                || last.kind == Kind::Name && self.pegs.mentioned(last).is_some();
            (!states && (asks || !wording.is_plain())).then_some((prompt.len(), written))
        })
    }

    /// The move that a record begins with. A number after a short one makes it a total.
    pub fn with_remark<'a>(&self, record: &Record<'a>) -> Option<Written<'a>> {
        self.wordings.iter().find_map(|wording| {
            let written = wording.opening(&record.tokens, &self.pegs)?;
            let (core, remark) = record.tokens.split_at(wording.core());
            let counts = remark.iter().any(|token| token.kind == Kind::Number);
            let foreign = core[1..].iter().any(|token| marks(token.gap) & !wording.marks != 0)
                || marks(core[0].gap) & !wording.lead != 0;
            let adds_peg = remark.first().is_some_and(|next| self.pegs.mentioned(next).is_some());
            (!foreign && !adds_peg && (!counts || wording.disc.is_some() && wording.has_words()))
                .then_some(written)
        })
    }
}

/// Whether a record speaks of several discs, as a heading or a trace does.
pub fn is_heading(record: &Record) -> bool {
    let plural = record.tokens.iter().any(|token| token.is(DISCS));
    heading::discs(&record.tokens).is_some_and(|count| count > 1 || plural)
}

/// What tells one kind of text from another: its first word, or for want of one its kind.
pub fn topic(Record { text, tokens }: &Record) -> String {
    let is_rule = |c: char| c.is_whitespace() || "-=_*~#+|`,;:[](){}─".contains(c);
    match tokens.iter().find(|token| token.kind == Kind::Word) {
        Some(word) => word.text.to_lowercase(),
        None if text.trim().is_empty() => BLANK.into(),
        None if text.chars().all(is_rule) => RULE.into(),
        None if tokens.is_empty() => text.trim().into(),
        None => "0".into(),
    }
}

pub const BLANK: &str = "";
pub const RULE: &str = "-";
