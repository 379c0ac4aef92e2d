//! Tells from records in one wording which of their columns are the pegs and the disc.

use super::{
    pegs::Pegs,
    record::{Kind, LEFT, Marks, RIGHT, Record, Token, marks},
    words::{DISC, FROM, ROLES, TO, Words, meaning},
};

/// Records with the same words, and with names and numbers in the same places.
#[derive(Clone, Copy)]
pub struct Rows<'r, 'a>(pub &'r [&'r Record<'a>]);

/// The columns of the two pegs, as they are written.
#[derive(Clone, Copy)]
pub struct Ends {
    pub at: [usize; 2],
    /// Whether there is a third peg, as in a call of the recursion.
    pub third: bool,
}

impl<'r, 'a> Rows<'r, 'a> {
    pub fn first(self) -> &'r [Token<'a>] {
        &self.0[0].tokens
    }

    pub fn column(self, at: usize) -> impl Iterator<Item = &'r Token<'a>> + Clone {
        self.0.iter().map(move |row| &row.tokens[at])
    }

    pub fn varies(self, at: usize) -> bool {
        self.column(at).any(|token| token.text != self.first()[at].text)
    }

    /// Names come before numbers, and either only where they vary, if any do.
    pub fn ends(self, pegs: Option<&Pegs>) -> Option<Ends> {
        let of_kind = |kind| {
            let is_peg = |token: &Token| pegs.is_none_or(|pegs| pegs.find(token).is_some());
            let fits = |&at: &usize| self.first()[at].kind == kind && self.mostly(at, is_peg);
            (0..self.first().len()).filter(fits).collect::<Vec<_>>()
        };
        let (names, numbers) = (self.alike(of_kind(Kind::Name)), of_kind(Kind::Number));
        let found = [self.named_ends(&names), self.numbered_ends(numbers)];
        let mut found = found.into_iter().flatten().filter(|_| names.len() < 4);
        let varying = found.clone().find(|ends| ends.at.iter().any(|&at| self.varies(at)));
        varying.or(found.next())
    }

    /// Leaves out the names that are only words, as in `a disc from source A`.
    fn alike(self, mut names: Vec<usize>) -> Vec<usize> {
        let style = |at: usize| match self.first()[at].text.as_bytes() {
            [b'A'..=b'Z'] => 0,
            [_] => 1,
            _ => 2,
        };
        let varying: Vec<_> = names.iter().copied().filter(|&at| self.varies(at)).collect();
        let capitals = names.iter().filter(|&&at| style(at) == 0).count();
        if varying.len() > 1 && (capitals < 4 || capitals % 2 == 1) {
            // In a few calls of the recursion, one of the three pegs may not vary.
            let is_letter = |at: usize| ["A", "B", "C", "D"].contains(&self.first()[at].text);
            let call = capitals == 3 && varying.iter().all(|&at| is_letter(at));
            let is_role = |&at: &usize| meaning(&ROLES, self.first()[at].text).is_some();
            let by_roles = names.len() == 3 && names.iter().all(is_role);
            names.retain(|at| varying.contains(at) || call && is_letter(*at) || by_roles);
            return names;
        }
        let paired = |wanted: &u8| names.iter().filter(|&&at| style(at) == *wanted).count() > 1;
        let usual = varying.first().map(|&at| style(at)).or((0..3).find(paired));
        names.retain(|&at| Some(style(at)) == usual);
        // The last three label the state of the pegs.
        names.truncate(if names.len() == 5 { 2 } else { names.len() });
        names
    }

    fn named_ends(self, names: &[usize]) -> Option<Ends> {
        let at = self.linked(names).or(names.first_chunk().copied())?;
        Some(Ends { at, third: names.len() > 2 })
    }

    /// Unless arrows or words say, they are the last two that differ as pegs do.
    fn numbered_ends(self, mut numbers: Vec<usize>) -> Option<Ends> {
        let all = numbers.len();
        numbers.retain(|&at| {
            let counts = self.0.len() > 3 && self.steps(at).all(|[this, next]| this < next);
            self.mostly(at, |token| token.whole().is_some()) && !self.names_disc(at) && !counts
        });
        let small = |at| self.mostly(at, |token| token.whole().is_some_and(|number| number <= 4));
        let equal = |[i, j]: [usize; 2]| {
            self.column(i).zip(self.column(j)).filter(|(a, b)| a.text == b.text).count()
        };
        let few_values = |pair: [usize; 2]| {
            let mut values: Vec<_> = pair.iter().flat_map(|&at| self.column(at)).collect();
            values.sort_by_key(|token| token.text);
            values.dedup_by_key(|token| token.text);
            (3..=4).contains(&values.len()) && self.0.len() > 2
        };
        let pairs = (0..numbers.len()).rev().flat_map(|j| (0..j).rev().map(move |i| [i, j]));
        let pairs = pairs.map(|pair| pair.map(|at| numbers[at]));
        let are_pegs = |pair: &[usize; 2]| pair.iter().all(|&at| small(at)) || few_values(*pair);
        // A stack trace gives its places as in `hanoi.js:3:2`.
        let is_place = |pair: &[usize; 2]| pair.iter().all(|&at| self.first()[at].gap == ":");
        let pairs: Vec<_> =
            pairs.take(28).filter(|pair| are_pegs(pair) && !is_place(pair)).collect();
        let apart = || pairs.iter().copied().filter(|&pair| equal(pair) == 0);
        let usual = || pairs.iter().copied().find(|&pair| equal(pair) * 2 < self.0.len());
        // A faulty program may print each peg twice.
        let alone = pairs.first().copied().filter(|_| self.first().len() == 2 && self.0.len() > 2);
        let at =
            self.linked(&numbers).filter(are_pegs).or(apart().next()).or_else(usual).or(alone)?;

        let third = all > 3 && apart().filter(|pair| pair[0] + 1 >= at[0]).count() > 2;
        let moves_too = |pair: [usize; 2]| {
            let counts = self.steps(pair[0]).all(|[this, next]| this < next) && self.0.len() > 2;
            let idle = self.0.len() > 1 && !pair.iter().any(|&at| self.varies(at));
            let spaced = pair[1] - pair[0] == at[1] - at[0];
            (pair[1] < at[0] || pair[0] > at[1]) && spaced && !counts && !idle
        };
        (!apart().any(moves_too)).then_some(Ends { at, third })
    }

    /// The two of these columns that an arrow joins, or that words such as "from" and "to" label.
    fn linked(self, columns: &[usize]) -> Option<[usize; 2]> {
        let mut pairs = columns.windows(2).rev().map(|pair| [pair[0], pair[1]]);
        let labelled = |words| {
            let after = columns
                .iter()
                .scan(0, |start, &at| Some((at, self.label(std::mem::replace(start, at + 1), at))));
            after.filter(|&(_, label)| label == Some(words)).map(|(at, _)| at).next()
        };
        let by_words = || labelled(FROM).zip(labelled(TO)).map(|(a, b)| [a.min(b), a.max(b)]);
        pairs
            .find(|&[i, j]| self.first()[j].gap.len() > 1 && self.arrow([i, j]) != 0)
            .or_else(by_words)
    }

    /// Which way the arrow between two columns points, if there is one.
    pub fn arrow(self, [first, second]: [usize; 2]) -> Marks {
        let gaps = self.first()[first + 1..=second].iter().map(|token| marks(token.gap));
        Some(gaps.fold(0, |all, gap| all | gap) & (LEFT | RIGHT))
            .filter(|&arrows| arrows != LEFT | RIGHT)
            .unwrap_or(0)
    }

    /// The nearest of the words for "from" and "to" between `start` and a column.
    pub fn label(self, start: usize, at: usize) -> Option<Words> {
        let label = |word: &Token| [FROM, TO].into_iter().find(|words| word.is(words));
        self.first()[start..at].iter().rev().find_map(label)
    }

    /// The column that a word calls the disc, or else the last small number before the second peg
    /// that does not count the moves, or else the only one after it. It must be found in a wrong
    /// list too, or it would hide the fault.
    pub fn disc(self, [first, second]: [usize; 2]) -> Option<usize> {
        let is_number = |&at: &usize| self.first()[at].kind == Kind::Number;
        let numbers = (0..self.first().len()).filter(|at| ![first, second].contains(at));
        let numbers = numbers.filter(is_number);
        let is_size = |&at: &usize| {
            let counts = self.steps(at).all(|[this, next]| this <= next) && self.0.len() != 3
                || self.steps(at).filter(|[this, next]| this < next).count() * 4
                    >= (self.0.len() - 1) * 3
                || self.steps(at).all(|[this, next]| this > next);
            self.mostly(at, |token| token.whole().is_some_and(|size| size <= 64))
                && !(counts && self.varies(at))
        };
        let (before, after): (Vec<_>, Vec<_>) = numbers.clone().partition(|&at| at < second);
        let sizes =
            before.into_iter().rev().chain(after.first().copied().filter(|_| after.len() == 1));
        let mut sizes = sizes.filter(is_size);
        let varying = sizes.clone().find(|&at| self.varies(at));
        numbers.clone().find(|&at| self.names_disc(at)).or(varying).or(sizes.next())
    }

    /// As in `disc 1` or `A --1--> C`, but not `1 disc from`.
    pub fn names_disc(self, at: usize) -> bool {
        let tokens = self.first();
        let on_arrow = tokens.get(at + 1).is_some_and(|next| next.gap.starts_with("--"));
        at > 0
            && (tokens[at - 1].is(DISC) && !tokens[at].gap.contains('>')
                || on_arrow && tokens[at].gap.ends_with("--"))
    }

    fn steps(self, at: usize) -> impl Iterator<Item = [Option<u32>; 2]> {
        self.0.windows(2).map(move |pair| [0, 1].map(|row| pair[row].tokens[at].whole()))
    }

    /// A heading, a total or a misprint may be among the rows.
    fn mostly(self, at: usize, test: impl Fn(&Token) -> bool) -> bool {
        self.column(at).filter(|token| test(token)).count() * 3 >= self.0.len() * 2
    }
}
