//! One way in which a list words a move.

use super::{
    columns::{Ends, Rows},
    pegs::Pegs,
    record::{Kind, LEFT, Marks, RIGHT, Record, Token, marks},
    words::{FROM, same},
};
use crate::Peg;

/// What shows which of a move's pegs is its source.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Nothing does.
    Bare,
    /// An arrow, or words that are not known.
    Linked,
    /// "From" or "to".
    SourceFirst,
    DestinationFirst,
}

#[derive(Clone)]
pub struct Wording {
    /// The kind of each token, and the word if it is always the same.
    pub slots: Vec<(Kind, Option<String>)>,
    pub marks: Marks,
    /// The marks that may come before it, such as a bullet.
    pub lead: Marks,
    pub ends: Ends,
    pub order: Order,
    pub disc: Option<usize>,
    /// A number that would pass for the disc if it ever changed, as in `Move 1 disc`.
    pub constant: Option<u8>,
}

/// A move as it is written.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub disc: Option<Token<'a>>,
    pub pegs: [Peg; 2],
    pub order: Order,
}

impl Wording {
    pub fn learn(rows: Rows, pegs: Option<&Pegs>) -> Option<Self> {
        let (tokens, ends) = (rows.first(), rows.ends(pegs)?);
        let [first, second] = ends.at;
        let labels = [rows.label(0, first), rows.label(first + 1, second)];
        let worded = tokens[first + 1..second].iter().any(|token| token.kind != Kind::Number);
        let order = match (rows.arrow(ends.at), labels) {
            (LEFT, _) => Order::DestinationFirst,
            (0, [first, Some(FROM)]) if first != Some(FROM) => Order::DestinationFirst,
            (_, [Some(FROM), _] | [_, Some(_)]) => Order::SourceFirst,
            (RIGHT, _) => Order::Linked,
            _ if worded => Order::Linked,
            _ => Order::Bare,
        };
        let disc = rows.disc(ends.at);
        let is_disc = |&at: &usize| {
            let wordless = tokens.iter().all(|token| token.kind != Kind::Word);
            let plain = wordless && !tokens[at + 1..].iter().any(|next| next.gap.contains(']'));
            let leaves = tokens.get(at + 1).is_some_and(|next| next.is(FROM));
            rows.varies(at) || rows.names_disc(at) || plain || leaves
        };
        let slot =
            |token: &Token| (token.kind, (token.kind == Kind::Word).then(|| token.text.into()));
        Some(Self {
            slots: tokens.iter().map(slot).collect(),
            marks: rows.0[0].marks_after(0),
            lead: rows.column(0).fold(0, |lead, token| lead | marks(token.gap)),
            ends,
            order,
            disc: disc.filter(is_disc),
            constant: disc.filter(|at| !is_disc(at)).and_then(|at| tokens[at].text.parse().ok()),
        })
    }

    /// The move that a whole record is.
    pub fn read<'a>(&self, record: &Record<'a>, pegs: &Pegs) -> Option<Written<'a>> {
        self.ending(record, pegs).filter(|_| record.tokens.len() == self.slots.len())
    }

    /// The move that a record ends in.
    pub fn ending<'a>(&self, record: &Record<'a>, pegs: &Pegs) -> Option<Written<'a>> {
        let start = record.tokens.len().checked_sub(self.slots.len())?;
        let written = self.opening(&record.tokens[start..], pegs)?;
        (record.marks_after(start) == self.marks).then_some(written)
    }

    /// The move that these tokens begin with. Words after its pegs and its disc may be missing.
    pub fn opening<'a>(&self, tokens: &[Token<'a>], pegs: &Pegs) -> Option<Written<'a>> {
        if tokens.len() < self.core() || self.misfits(tokens).next().is_some() {
            return None;
        }
        let [first, second] = self.ends.at.map(|at| pegs.find(&tokens[at]));
        let disc = self.disc.map(|at| tokens[at]);
        Some(Written { disc, pegs: [first?, second?], order: self.order })
    }

    /// How many tokens it takes to give the pegs and the disc.
    pub fn core(&self) -> usize {
        self.ends.at[1].max(self.disc.unwrap_or(0)) + 1
    }

    pub fn has_words(&self) -> bool {
        self.slots.iter().any(|&(kind, _)| kind == Kind::Word)
    }

    /// Whether it has no word or arrow to be known by.
    pub fn is_plain(&self) -> bool {
        self.order == Order::Bare && !self.has_words()
    }

    /// Whether a record begins as a move does and names a peg, so that it may be a damaged one.
    pub fn resembles(&self, record: &Record, pegs: &Pegs) -> bool {
        let (tokens, first) = (&record.tokens[..], self.ends.at[0]);
        !self.is_plain()
            && tokens.iter().skip(first).any(|token| pegs.mentioned(token).is_some())
            && self.misfits(tokens).all(|at| at >= first)
            && record.marks_after(0) == self.marks
    }

    /// Whether a record is a move but for one peg that is wrong or missing, or a disc that is wrong.
    pub fn nearly(&self, record: &Record, pegs: &Pegs) -> bool {
        let tokens = &record.tokens;
        let with_stand_in = |at: usize, text| {
            let mut whole = tokens.clone();
            let stand_in = Token { gap: "", text, kind: self.slots[at].0 };
            match self.slots.len() - tokens.len() {
                0 => whole[at] = stand_in,
                _ => whole.insert(at, stand_in),
            }
            self.opening(&whole, pegs).is_some()
        };
        let whole = tokens.len() == self.slots.len();
        // A peg before a bracket is the label of its stack.
        let short = tokens.len() + 1 == self.slots.len()
            && !(tokens.len() == 1 && record.text.contains(['[', ':']));
        (whole || short)
            && record.marks_after(0) & !self.marks == 0
            && self.opening(tokens, pegs).is_none()
            && (self.ends.at.iter().any(|&at| with_stand_in(at, &pegs.names[0]))
                || whole && self.disc.is_some_and(|at| with_stand_in(at, "1")))
    }

    /// Whether a record has two moves, so that it was wrongly cut.
    pub fn comes_twice(&self, Record { tokens, .. }: &Record, pegs: &Pegs) -> bool {
        let width = self.slots.len();
        let is_move = |at: usize| {
            let rest = tokens.get(at..).unwrap_or_default();
            let inner =
                rest.iter().take(width).skip(1).fold(0, |all, token| all | marks(token.gap));
            self.opening(rest, pegs).is_some()
                && inner & !self.marks == 0
                && (inner ^ self.marks) & RIGHT == 0
        };
        let could_be_a_call = self.order == Order::Bare && pegs.kind == Kind::Number;
        let starts = if could_be_a_call { 0..1 } else { 0..tokens.len() };
        starts.into_iter().any(|at| is_move(at) && is_move(at + width))
    }

    fn misfits(&self, tokens: &[Token]) -> impl Iterator<Item = usize> {
        let fits = |((kind, word), token): (&(Kind, Option<String>), &Token)| {
            *kind == token.kind && word.as_ref().is_none_or(|word| same(word, token.text))
        };
        self.slots
            .iter()
            .zip(tokens)
            .map(fits)
            .enumerate()
            .filter_map(|(at, fits)| (!fits).then_some(at))
    }
}
