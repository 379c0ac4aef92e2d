//! One way in which a list words a move.

use super::{
    columns::{Ends, Rows},
    pegs::Pegs,
    record::{Kind, LEFT, Marks, RIGHT, Record, Token},
    remark,
    words::{FROM, PEG, TO, is_in, same},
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

    /// The move that a record begins or ends in, unless the rest could be another.
    pub fn within<'a>(&self, record: &Record<'a>, pegs: &Pegs) -> Option<Written<'a>> {
        let named = remark::named(record, pegs).len();
        let written = self.opening(&record.tokens, pegs).or(self.ending(record, pegs));
        written.filter(|_| pegs.kind == Kind::Number || named != 4)
    }

    /// The move that these tokens begin with. Words after its pegs and its disc may be missing.
    fn opening<'a>(&self, tokens: &[Token<'a>], pegs: &Pegs) -> Option<Written<'a>> {
        let mut places = (0..self.slots.len()).zip(tokens);
        let [first, second] = self.ends.at.map(|at| pegs.find(tokens.get(at)?));
        let disc = self.disc.map_or(Some(None), |at| tokens.get(at).copied().map(Some))?;
        let written = Written { disc, pegs: [first?, second?], order: self.order };
        places.all(|(at, token)| self.fits(at, token, pegs)).then_some(written)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.slots.iter().filter_map(|(_, word)| word.as_deref())
    }

    /// What it has to be known by, besides "from", "to" and "peg".
    fn own_words(&self) -> impl Iterator<Item = &str> {
        self.words().filter(|word| ![FROM, TO, PEG].iter().any(|words| is_in(words, word)))
    }

    pub fn is_distinct(&self) -> bool {
        self.own_words().next().is_some()
    }

    /// Whether the two share a word other than "the", or differ only in their words, or have none.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_shared = |word| word != "the" && other.own_words().any(|theirs| same(theirs, word));
        let kinds = |it: &Self| it.slots.iter().map(|slot| slot.0).collect::<Vec<_>>();
        self.own_words().any(is_shared)
            || kinds(self) == kinds(other)
            || !self.is_distinct() && !other.is_distinct()
    }

    /// Whether a record is in this wording but for a peg or the disc, or breaks off after a peg.
    pub fn nearly(&self, record: &Record, pegs: &Pegs) -> bool {
        let (tokens, width) = (&record.tokens, self.slots.len());
        let fits = |(at, token): &(usize, &Token)| self.fits(*at, token, pegs);
        let front = (0..width).zip(tokens).take_while(fits).count();
        let back = (0..width).rev().zip(tokens.iter().rev()).take_while(fits).count();
        let is_slip = (self.ends.at.contains(&front) || self.disc == Some(front))
            && front + back + 1 >= width
            && (width - 1..=width).contains(&tokens.len());
        let breaks_off = front == tokens.len()
            && front > self.ends.at[0]
            && self.opening(tokens, pegs).is_none();
        // A peg before a bracket is the label of its stack.
        let is_label = tokens.len() == 1 && record.text.contains(['[', ':']);
        (is_slip || breaks_off) && !is_label && record.marks_after(0) & !self.marks == 0
    }

    fn fits(&self, at: usize, token: &Token, pegs: &Pegs) -> bool {
        let (kind, word) = &self.slots[at];
        *kind == token.kind
            && word.as_ref().is_none_or(|word| same(word, token.text))
            && (!self.ends.at.contains(&at) || pegs.find(token).is_some())
    }
}
