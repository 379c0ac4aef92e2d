//! How a list is written, and what each of its records is.

use super::{
    columns::Rows,
    cut::Cut,
    pegs::Pegs,
    record::{Kind, Record},
    remark,
    wording::{Order, Wording, Written},
    words::same,
};

#[derive(Clone)]
pub struct Form {
    pub cut: Cut,
    /// The names that are not known in advance.
    pub names: Vec<String>,
    pub pegs: Pegs,
    /// The main one is the first.
    pub wordings: Vec<Wording>,
    /// The [topics](Record::topic) of the text that may come among the moves.
    pub asides: Vec<String>,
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

    /// The move that a record is, in a wording that recurs.
    pub fn firm<'a>(&self, record: &Record<'a>) -> Option<Written<'a>> {
        self.wordings.iter().find_map(|wording| wording.read(record, &self.pegs))
    }

    /// The move that a record begins or ends in, or that it is in a wording of its own.
    pub fn loose<'a>(&self, record: &Record<'a>) -> Option<Written<'a>> {
        let known = self.wordings.iter().find_map(|wording| wording.within(record, &self.pegs));
        let own = Wording::learn(Rows(&[record]), Some(&self.pegs)).filter(|own| !own.ends.third);
        // With no other row to compare, nothing tells a disc from a line number.
        known.or_else(|| Wording { disc: None, ..own? }.read(record, &self.pegs))
    }

    /// Whether a record is so like the moves that it is surely one: it has all of a distinct
    /// wording, or nearly only the wordings' words, or the shape of a wording whose words vary.
    pub fn is_familiar(&self, record: &Record) -> bool {
        let words = record.tokens.iter().filter(|token| token.kind == Kind::Word);
        let is_known =
            |word| self.wordings.iter().flat_map(Wording::words).any(|it| same(it, word));
        let known = words.clone().filter(|word| is_known(word.text)).count();
        let is_variant = self.wordings.len() > 1 && record.tokens.len() == self.main().slots.len();
        let alike = is_variant || known > 0 && words.count() * 5 <= known * 6;
        alike && record.marks_after(0) == self.main().marks || self.has_wording(record)
    }

    pub fn recurs(&self, record: &Record) -> bool {
        self.asides.contains(&record.topic())
    }

    pub fn may_be_a_move(&self, record: &Record) -> bool {
        let is_long = self.wordings.iter().any(|it| it.slots.len() <= record.tokens.len());
        remark::may_be_a_move(record, &self.pegs, self.recurs(record))
            || is_long && self.has_wording(record)
    }

    /// Whether a record begins or ends in all of a distinct wording.
    fn has_wording(&self, record: &Record) -> bool {
        self.wordings.iter().any(|it| it.is_distinct() && it.within(record, &self.pegs).is_some())
    }

    pub fn is_damaged(&self, record: &Record) -> bool {
        self.wordings.iter().any(|wording| wording.nearly(record, &self.pegs))
    }

    /// Whether another wording is one for moves. Rows of bare numbers are too common to count.
    pub fn admits(&self, other: &Wording) -> bool {
        other.slots[other.ends.at[0]].0 == self.pegs.kind
            && (!other.ends.third || self.main().ends.third)
            && (other.order != Order::Bare || self.pegs.kind == Kind::Name)
    }
}
