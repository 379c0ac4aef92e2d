//! What a list calls its pegs, and which is which.

use super::{
    record::{Kind, Record, Token, end_of, marks, tokens},
    words::{OTHER_PLACES, OTHER_ROLES, PLACES, ROLES, meaning, same},
};
use crate::Peg;

/// How far the names say which peg is which.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Naming {
    /// From left to right.
    #[default]
    Places,
    /// The start, the spare and the goal.
    Roles,
    /// Only in the order in which they appear.
    Unordered,
}

#[derive(Clone)]
pub struct Pegs {
    /// For A, B and so on.
    pub names: Vec<String>,
    pub naming: Naming,
    pub kind: Kind,
}

impl Pegs {
    /// From every token that stands where a peg does. One that comes only once is a misprint.
    pub fn of(cells: &[Token], given: &[String]) -> Option<Self> {
        let kind = cells.first()?.kind;
        let written: Vec<_> = cells.iter().map(written).collect();
        let count = |name: &str| written.iter().filter(|other| same(other, name)).count();
        let mut names = Vec::<String>::new();
        for name in &written {
            if names.len() < 32 && !names.iter().any(|other| same(other, name)) {
                names.push(name.clone());
            }
        }
        let recurring: Vec<_> = names.iter().filter(|name| count(name) > 1).cloned().collect();
        let within = |set: &[String]| {
            (kind == Kind::Number
                || recurring.iter().all(|name| set.iter().any(|other| same(other, name))))
                && set.iter().map(|name| count(name)).sum::<usize>() * 4 >= written.len() * 3
        };
        let set = |names: &str| names.chars().map(String::from).collect::<Vec<_>>();
        let letters = if written[0] == written[0].to_lowercase() { "abcd" } else { "ABCD" };
        let numbers = if count("0") > count("3").min(1) { "0123" } else { "1234" };
        let sets = [given.into(), set(letters), set(numbers), set("XYZ"), set("LMR")];
        if let Some(names) = sets.into_iter().find(|set| within(set)) {
            return Some(Self { names, naming: Naming::Places, kind });
        }

        let mut names = if recurring.len() > 2 { recurring } else { names };
        let orders =
            [([PLACES, OTHER_PLACES], Naming::Places), ([ROLES, OTHER_ROLES], Naming::Roles)];
        for (words, naming) in orders {
            let peg_of = |name: &str| {
                let whole = tokens(name, &[]).map(|word| word.text).chain([name]);
                whole.filter_map(|word| words.iter().find_map(|it| meaning(it, word))).last()
            };
            let named = |peg| names.iter().find(|name| peg_of(name) == Some(peg));
            // Two names leave no doubt about the third.
            let other = names.iter().find(|name| peg_of(name).is_none());
            if names.len() < 4 && (0..3).filter_map(named).count() > 1 {
                let name = |peg| named(peg).or(other).map_or(words[0][peg][0], |name| name).into();
                return Some(Self { names: (0..3).map(name).collect(), naming, kind });
            }
        }
        let fewest =
            if names.iter().all(|name| name.chars().all(char::is_uppercase)) { 2 } else { 3 };
        let mut sorted = names.clone();
        sorted.sort_by_key(|name| (name.len(), name.clone()));
        // As in P, Q, R, or I, II, III.
        let follows = |pair: &[String]| match (pair[0].parse::<char>(), pair[1].parse::<char>()) {
            (Ok(this), Ok(next)) => this as u32 + 1 == next as u32,
            _ => pair[1].strip_prefix(&pair[0]) == Some(&sorted[0]),
        };
        let ordered = kind == Kind::Number || names.len() > 2 && sorted.windows(2).all(follows);
        if ordered {
            names = sorted;
        }
        let naming = if ordered { Naming::Places } else { Naming::Unordered };
        (fewest..=4).contains(&names.len()).then_some(Self { names, naming, kind })
    }

    pub fn find(&self, token: &Token) -> Option<Peg> {
        let is = |name: &String| match token.kind {
            Kind::Number if token.text.len() > 1 => *name == written(token),
            _ => same(name, token.text),
        };
        Some(Peg::ALL[self.names.iter().position(is)?])
    }

    /// Like [`Self::find`], for prose, where `a` is a word unless the pegs are small letters.
    pub fn mentioned(&self, token: &Token) -> Option<Peg> {
        let exact = |&peg: &Peg| token.text.len() > 1 || self.names[peg as usize] == token.text;
        self.find(token).filter(exact)
    }
}

fn written(token: &Token) -> String {
    token.whole().map_or(token.text.into(), |number| number.to_string())
}

/// The words that could be pegs with names of their own: those that recur, and stand in for one
/// another in records that are otherwise the same.
pub fn guess_names(records: &[Record]) -> Vec<String> {
    let records = &records[..records.len().min(48)];
    let alike = |(this, that): &(&Token, &Token)| {
        this.text == that.text || this.kind == Kind::Number && that.kind == Kind::Number
    };
    let mut found = Vec::new();
    for (this, that) in records.iter().flat_map(|this| records.iter().map(move |that| (this, that)))
    {
        let start = this.tokens.iter().zip(&that.tokens).take_while(alike).count();
        let (ours, theirs) = (&this.tokens[start..], &that.tokens[start..]);
        let shared = ours.iter().rev().zip(theirs.iter().rev()).take_while(alike).count();
        let [ours, theirs] = [ours, theirs].map(|tokens| &tokens[..tokens.len() - shared]);
        let is_name = |words: &[Token]| {
            (1..=4).contains(&words.len())
                && words.iter().all(|word| word.kind != Kind::Number)
                && words.iter().filter(|word| word.kind == Kind::Name).count() < 2
                && words[1..].iter().all(|word| marks(word.gap) == 0 && !word.gap.contains(','))
        };
        if is_name(ours) && is_name(theirs) && start + shared > 0 {
            let [first, last] =
                [ours[0], ours[ours.len() - 1]].map(|token| end_of(token.text, this.text));
            let name = (&this.text[first - ours[0].text.len()..last], ours);
            found.extend(found.iter().all(|other: &(&str, _)| other.0 != name.0).then_some(name));
        }
    }
    let places = |name: &[Token], within: &[Token]| {
        within
            .windows(name.len())
            .filter(|run| run.iter().zip(name).all(|pair| alike(&pair)))
            .count()
    };
    let count = |name| records.iter().map(|record| places(name, &record.tokens)).sum::<usize>();
    let found: Vec<_> =
        found.iter().take(48).map(|&(text, name)| (text, name, count(name))).collect();
    // A name is whole if it never comes in a longer one, and no part of it comes without it.
    let whole = found.iter().filter(|&&(text, name, count)| {
        count > 1
            && !found.iter().any(|&(other_text, other, other_count)| {
                let is_part = other_text != text && places(name, other) > 0 && count == other_count;
                is_part || places(other, name) > 0 && other_count > count
            })
    });
    whole.map(|&(text, ..)| text.into()).collect()
}
