//! The form that the moves of a list share, and how near a record comes to it.

use std::collections::HashMap;

use super::record::{Cut, GLUED, Record, is_number};
use crate::Peg;

/// The part that a token plays in a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot<'a> {
    Fixed(&'a str),
    /// A word that changes but says nothing, such as an ending that agrees with a peg's name.
    Word,
    /// A line number, a time or the like.
    Number,
    Disc,
    /// A disc known by a word.
    DiscName,
    From,
    To,
}

impl Slot<'_> {
    /// Whether it says anything about the move.
    pub fn tells(&self) -> bool {
        !matches!(self, Self::Fixed(_) | Self::Word | Self::Number)
    }
}

/// How often text that is no move comes among the moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Recurrence {
    /// Like the heading of a section.
    Sometimes,
    /// Like the state of the pegs, or a trace of the recursion, with its usual number of tokens.
    Throughout { width: usize },
}

pub struct Form<'a> {
    pub cut: Cut<'a>,
    pub slots: Vec<Slot<'a>>,
    /// The marks that every move has.
    pub always: u128,
    /// The marks that any move has.
    pub ever: u128,
    /// Whether more text usually follows the slots.
    pub open: bool,
    /// What the list calls pegs A, B and so on.
    pub pegs: Vec<&'a str>,
    /// Whether those names tell the order from left to right.
    pub ordered: bool,
    /// A number that would pass for the disc, if it ever changed.
    pub constant: Option<u8>,
    /// The other text that recurs, by its [`Self::topic`].
    pub asides: HashMap<&'a str, Recurrence>,
}

/// The disc as it is written, and the two pegs.
pub type Written<'a> = (Option<&'a str>, Peg, Peg);

impl<'a> Form<'a> {
    /// The move, if the record is one in just this form.
    pub fn exact(&self, Record { tokens, marks }: &Record<'a>) -> Option<Written<'a>> {
        let (head, tail) = tokens.split_at_checked(self.slots.len())?;
        let whole = match self.open {
            true => is_bare(self.core()) || self.moves_within(tail).next().is_none(),
            // Such a record ends with the marks that lead up to the next one.
            false if matches!(self.cut, Cut::Before(_)) => tail.is_empty(),
            false => tail.is_empty() && self.is_marked(*marks),
        };
        self.read(&self.slots, head).filter(|_| whole)
    }

    /// What may be a move with a remark, a prompt or other words, or may only mention two pegs.
    pub fn loose(
        &self,
        record @ Record { tokens, marks }: &Record<'a>,
        first: bool,
    ) -> Option<Written<'a>> {
        let (core, &Self { always, ever, .. }) = (self.core(), self);
        // Without words, only an arrow or the like tells a move from any two numbers.
        let same_marks = marks & always != 0 || always == 0 && marks & GLUED == 0;
        let row_of_numbers =
            tokens.len() != self.slots.len() && tokens.iter().all(|token| is_number(token));
        if self.is_bare() && (!same_marks || row_of_numbers) || self.is_broken(record) {
            return None;
        }
        let mut within = self.moves_within(tokens);
        let sole = within.next().filter(|_| within.next().is_none());

        // A number after a bare move makes it a total, as in `A -> C in 7 moves`.
        let clear = |&(at, _): &(usize, _)| {
            let (before, after) = (&tokens[..at], &tokens[at + core.len()..]);
            let counts = !self.open && after.iter().any(|token| is_number(token));
            !is_bare(core) || self.mentions(before) + self.mentions(after) == 0 && !counts
        };
        let after_prompt = || self.read(core, &tokens[tokens.len().checked_sub(core.len())?..]);
        (sole.filter(clear).map(|(_, written)| written))
            .or_else(|| self.reworded(tokens).filter(|_| marks & !ever == 0))
            .or_else(|| after_prompt().filter(|_| first && !self.topic(tokens).is_empty()))
    }

    /// A recursive program prints moves in two places, and may word them differently.
    fn reworded(&self, tokens: &[&'a str]) -> Option<Written<'a>> {
        let topic = self.topic(tokens);
        if topic.is_empty()
            || self.asides.get(topic)? != (&Recurrence::Throughout { width: tokens.len() })
        {
            return None;
        }
        let telling = tokens.iter().copied().filter(|t| is_number(t) || self.pegs.contains(t));
        let counted = self.slots.contains(&Slot::Number);
        let (disc, from, to) = match telling.collect::<Vec<_>>()[..] {
            [from, to] => (None, from, to),
            [disc, from, to] if is_number(disc) => (Some(disc), from, to),
            [_, disc, from, to] if is_number(disc) && counted => (Some(disc), from, to),
            _ => return None,
        };
        // If a number is missing it is the disc's, and what is left is a line number.
        let numbers = tokens.iter().filter(|token| is_number(token) && !is_number(from)).count();
        let numbered = self.slots.contains(&Slot::Disc) && (numbers != 1 || !counted);
        Some((disc.filter(|_| numbered), self.peg(from)?, self.peg(to)?))
    }

    /// The first word that is no peg, which tells one kind of text from another.
    pub fn topic(&self, tokens: &[&'a str]) -> &'a str {
        let word = tokens.iter().find(|token| !is_number(token) && self.peg(token).is_none());
        word.unwrap_or(if tokens.is_empty() { &"-" } else { &"" })
    }

    /// Whether these tokens are half of a move or more, with at most one that no move has.
    pub fn resembles(&self, Record { tokens, marks }: &Record) -> bool {
        if let [word] = tokens[..]
            && word.len() == 2
            && self.pegs.iter().any(|peg| word.contains(peg))
        {
            // Two peg letters with a misprint in one are left as one word.
            return true;
        }
        let fits =
            |token: &&&str| self.slots.iter().any(|&s| s != Slot::Word && self.fits(s, token));
        let (fitting, width) = (tokens.iter().filter(fits).count(), self.slots.len());
        let numbers = tokens.len() == width && tokens.iter().all(|token| is_number(token));
        (numbers || fitting * 2 >= width && fitting.min(width) + 1 >= tokens.len())
            && (!self.is_bare() || marks & !self.ever == 0)
    }

    /// Whether these tokens begin as a move does, but are cut short or name no known peg.
    pub fn is_broken(&self, Record { tokens, marks }: &Record) -> bool {
        let pairs = || self.slots.iter().copied().zip(tokens);
        let fits = |(slot, token): (Slot, &&str)| self.fits(slot, token);
        let is_peg = |&(slot, _): &(Slot, _)| matches!(slot, Slot::From | Slot::To);
        // The last token may itself be cut short.
        let whole = || pairs().take(tokens.len().saturating_sub(1));
        let cut_short = !self.is_bare()
            && (3..self.slots.len()).contains(&tokens.len())
            && whole().all(fits)
            && whole().any(|(slot, _)| slot.tells());
        let marked =
            self.is_marked(*marks) || self.always != 0 && marks & self.always == self.always;
        let lacks_a_peg = (self.open || tokens.len() <= self.slots.len())
            && pairs().filter(is_peg).filter(|&pair| fits(pair)).count() == 1
            && pairs().filter(|pair| !is_peg(pair)).all(fits);
        cut_short || lacks_a_peg && (marked || !self.is_bare())
    }

    /// Whether an arrow points left, in a list whose arrows also point right.
    pub fn points_back(&self, Record { marks, .. }: &Record) -> bool {
        let (left, right) = (1 << b'<', 1 << b'>');
        marks & (left | right) == left && self.ever & right != 0
    }

    /// How many of these tokens name a peg.
    pub fn mentions(&self, tokens: &[&str]) -> usize {
        tokens.iter().filter(|token| self.pegs.contains(token)).count()
    }

    /// Whether a move has no word of its own to be known by.
    pub fn is_bare(&self) -> bool {
        is_bare(&self.slots)
    }

    fn is_marked(&self, marks: u128) -> bool {
        (marks & self.always == self.always || !self.is_bare()) && marks & !self.ever == 0
    }

    /// The slots that a move cannot do without, whatever comes before and after them.
    fn core(&self) -> &[Slot<'a>] {
        let first = self.slots.iter().position(Slot::tells).unwrap_or(0);
        let last = self.slots.iter().rposition(Slot::tells).unwrap_or(0);
        let words = self.slots[..first].iter().rev().take_while(|s| matches!(s, Slot::Fixed(_)));
        &self.slots[first - words.count()..=last]
    }

    fn moves_within(&self, tokens: &[&'a str]) -> impl Iterator<Item = (usize, Written<'a>)> {
        let core = self.core();
        let windows = tokens.windows(core.len()).enumerate();
        windows.filter_map(move |(at, window)| Some((at, self.read(core, window)?)))
    }

    fn read(&self, slots: &[Slot], tokens: &[&'a str]) -> Option<Written<'a>> {
        let (mut disc, mut from, mut to) = (None, None, None);
        for (&slot, &token) in slots.iter().zip(tokens) {
            match slot {
                Slot::From => from = self.peg(token),
                Slot::To => to = self.peg(token),
                _ if !self.fits(slot, token) => return None,
                Slot::Disc | Slot::DiscName => disc = Some(token),
                _ => {}
            }
        }
        Some((disc, from?, to?))
    }

    fn fits(&self, slot: Slot, token: &str) -> bool {
        match slot {
            Slot::Fixed(word) => word == token || word.eq_ignore_ascii_case(token),
            Slot::Word | Slot::DiscName => !is_number(token),
            Slot::Number | Slot::Disc => is_number(token),
            Slot::From | Slot::To => self.peg(token).is_some(),
        }
    }

    fn peg(&self, token: &str) -> Option<Peg> {
        Some(Peg::ALL[self.pegs.iter().position(|name| name.eq_ignore_ascii_case(token))?])
    }
}

fn is_bare(slots: &[Slot]) -> bool {
    !slots.iter().any(|slot| matches!(slot, Slot::Fixed(_)))
}
