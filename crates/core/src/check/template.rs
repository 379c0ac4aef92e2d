//! Learns what a move looks like from what repeats in the text.

use std::collections::BTreeMap;

use super::text::{is_number, records, tokens};
use crate::Peg;

/// No move has this many words and numbers.
pub const MAX_TOKENS: usize = 32;

/// How much of the text to learn from.
const SAMPLE_BYTES: usize = 16 * 1024;

/// What may end a move, the likeliest first.
const SEPARATORS: [&[char]; 6] = [
    &['\n'],
    &['[', ']', '{', '}', '(', ')'],
    &[']', '}', ')'],
    &['\n', ';'],
    &['\n', ';', ','],
    &['\n', '\t', ' '],
];

/// The part that a token plays in a move.
#[derive(Clone, Copy, PartialEq)]
enum Slot<'a> {
    Fixed(&'a str),
    Counter,
    Disc,
    From,
    To,
}

/// The form that every move of a list shares.
pub struct Template<'a> {
    pub separators: &'static [char],
    pub pegs: Vec<(&'a str, Peg)>,
    /// Whether the names of the pegs tell their order from left to right.
    pub ordered: bool,
    slots: Vec<Slot<'a>>,
}

/// The templates that account for the most text, with the most usual order of columns last.
pub fn best_fits(text: &str) -> Vec<Template<'_>> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let (mut most, mut best) = (0, Vec::<Template>::new());
    for separators in SEPARATORS {
        let rows = commonest_shape(sample, separators);
        let width = rows.first().map_or(0, Vec::len);
        for (from, to) in (0..width).flat_map(|to| (0..to).map(move |from| (from, to))) {
            let Some(template) = Template::learn(&rows, separators, from, to) else { continue };
            let found = rows.iter().filter(|row| template.read(row).is_some()).count();
            if found * 2 <= rows.len() {
                continue;
            }
            let covered = found * width;
            if covered > most {
                (most, best) = (covered, vec![template]);
            } else if covered == most && best[0].separators == separators {
                best.push(template);
            }
        }
    }
    best
}

/// The records that have the commonest pattern of words and numbers.
fn commonest_shape<'a>(text: &'a str, separators: &'a [char]) -> Vec<Vec<&'a str>> {
    let mut shapes = BTreeMap::<Vec<bool>, Vec<_>>::new();
    for (_, record) in records(text, separators) {
        let row: Vec<_> = tokens(record).collect();
        if (2..MAX_TOKENS).contains(&row.len()) {
            shapes.entry(row.iter().copied().map(is_number).collect()).or_default().push(row);
        }
    }
    shapes.into_values().max_by_key(|rows| (rows.len(), rows[0].len())).unwrap_or_default()
}

impl<'a> Template<'a> {
    /// The template that has its pegs in these two columns, if they can be pegs.
    fn learn(
        rows: &[Vec<&'a str>],
        separators: &'static [char],
        from: usize,
        to: usize,
    ) -> Option<Self> {
        let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>();
        let (pegs, ordered) = name_pegs(&column(from), &column(to))?;
        // In so few rows, a column that never changes need not be a fixed word.
        let few = rows.len() < 3;
        let slot = |at| match column(at) {
            _ if at == from => Slot::From,
            _ if at == to => Slot::To,
            values if !is_number(values[0]) => Slot::Fixed(commonest(&values)),
            values if !few && counts_up(&values) => Slot::Counter,
            values if !few && values.iter().all(|&value| value == values[0]) => {
                Slot::Fixed(values[0])
            }
            _ => Slot::Disc,
        };
        let mut slots: Vec<_> = (0..rows[0].len()).map(slot).collect();
        let count = |wanted: fn(&Slot) -> bool| slots.iter().filter(|slot| wanted(slot)).count();
        let discs = count(|slot| *slot == Slot::Disc);
        let spare_pegs = count(|slot| matches!(slot, Slot::Fixed(word) if letter(word).is_some()));
        let repeats = rows[0].len() - tally(&rows[0]).len();
        // Several moves in one record must not pass for one wordy move.
        if discs > 1 + usize::from(few) || (few && (spare_pegs > 1 || repeats > 2)) {
            return None;
        }
        if discs == 2 {
            *slots.iter_mut().find(|slot| **slot == Slot::Disc)? = Slot::Counter;
        }
        Some(Self { separators, pegs, ordered, slots })
    }

    pub fn width(&self) -> usize {
        self.slots.len()
    }

    /// The disc as it is numbered, and the two pegs, if these tokens are a move.
    pub fn read(&self, row: &[&str]) -> Option<(Option<u8>, Peg, Peg)> {
        if row.len() != self.width() {
            return None;
        }
        let (mut disc, mut from, mut to) = (None, None, None);
        for (&slot, &token) in self.slots.iter().zip(row) {
            match slot {
                Slot::Disc => disc = Some(token.parse().ok()?),
                Slot::From => from = self.peg(token),
                Slot::To => to = self.peg(token),
                _ if self.fits(slot, token) => {}
                _ => return None,
            }
        }
        Some((disc, from?, to?))
    }

    /// Whether these tokens are mostly those of a move.
    pub fn resembles(&self, row: &[&str]) -> bool {
        if let [word] = row {
            // Two peg letters with a misprint in one are left as one word.
            return word.len() == 2 && word.contains(|c| matches!(c, 'A'..='D'));
        }
        let fitting = row.iter().filter(|token| self.slots.iter().any(|&s| self.fits(s, token)));
        let bare_numbers = row.len() == self.width() && row.iter().all(|token| is_number(token));
        fitting.count() * 2 + usize::from(bare_numbers) > self.width()
    }

    /// Whether these tokens have the words of a move, but are cut short or name no known peg.
    pub fn is_broken(&self, row: &[&str]) -> bool {
        let pairs = || self.slots.iter().copied().zip(row);
        (2..=self.width()).contains(&row.len())
            && pairs().any(|(slot, _)| matches!(slot, Slot::Fixed(_)))
            && pairs().any(|(slot, token)| slot == Slot::From && self.fits(slot, token))
            && pairs().all(|(slot, token)| slot == Slot::To || self.fits(slot, token))
    }

    fn fits(&self, slot: Slot, token: &str) -> bool {
        match slot {
            Slot::Fixed(word) => word.eq_ignore_ascii_case(token),
            Slot::Counter | Slot::Disc => is_number(token),
            Slot::From | Slot::To => self.peg(token).is_some(),
        }
    }

    fn peg(&self, token: &str) -> Option<Peg> {
        self.pegs.iter().find(|(name, _)| name.eq_ignore_ascii_case(token)).map(|&(_, peg)| peg)
    }
}

/// The peg that each name stands for, and whether the names themselves say so.
fn name_pegs<'a>(from: &[&'a str], to: &[&'a str]) -> Option<(Vec<(&'a str, Peg)>, bool)> {
    let all: Vec<_> = from.iter().zip(to).flat_map(|(&from, &to)| [from, to]).collect();
    let in_order = |names: &[&'a str]| names.iter().copied().zip(Peg::ALL).collect();
    match (is_number(from[0]), is_number(to[0])) {
        (true, true) if all.contains(&"0") => return Some((in_order(&["0", "1", "2", "3"]), true)),
        (true, true) => return Some((in_order(&["1", "2", "3", "4"]), true)),
        (false, false) => {}
        _ => return None,
    }
    // A word that comes only once is a heading or a misprint.
    let mut names: Vec<_> = tally(&all).into_iter().filter(|&(_, count)| count > 1).collect();
    if names.iter().all(|(name, _)| letter(name).is_some()) {
        return Some((in_order(&["A", "B", "C", "D"]), true));
    }
    if !(3..=4).contains(&names.len()) {
        return None;
    }
    let run = names.windows(2).all(|pair| match (pair[0].0.as_bytes(), pair[1].0.as_bytes()) {
        ([this], [next]) => this + 1 == *next,
        _ => false,
    });
    if !run {
        names.sort_by_key(|(name, _)| all.iter().position(|other| other == name));
    }
    let names: Vec<_> = names.into_iter().map(|(name, _)| name).collect();
    names
        .iter()
        .any(|name| from.contains(name) && to.contains(name))
        .then(|| (in_order(&names), run))
}

fn letter(word: &str) -> Option<Peg> {
    Peg::try_from(word.parse::<char>().ok()?).ok()
}

fn tally<'a>(values: &[&'a str]) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    for &value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}

fn commonest<'a>(values: &[&'a str]) -> &'a str {
    tally(values).into_iter().max_by_key(|&(_, count)| count).map_or("", |(value, _)| value)
}

/// Whether these look like line numbers, even with a line missing.
fn counts_up(values: &[&str]) -> bool {
    let numbers: Vec<u64> = values.iter().filter_map(|value| value.parse().ok()).collect();
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    rises * 4 >= (values.len() - 1) * 3
}
