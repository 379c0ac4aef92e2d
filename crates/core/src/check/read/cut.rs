//! From lines to records: a line may hold several moves, and a move may take several lines.

use super::{
    record::{Kind, Record, end_of, tokens},
    remark,
    text::sample,
    words::same,
};

/// Some text, and the number of its line.
pub type Line = (u32, String);

#[derive(Clone, PartialEq)]
pub enum Cut {
    Lines,
    Brackets,
    After(char),
    /// Before the word that opens every move of so many tokens.
    Before(String, usize),
    /// Around each number of two digits, as in `13 12`.
    Digits,
    /// After every second name, or in a line with none every second number.
    Pairs,
}

impl Cut {
    /// In the order in which they are tried.
    pub fn all(lines: &[Line]) -> impl Iterator<Item = Self> {
        let lines = lines.iter().map(|(_, text)| tokens(sample(text), &[]).zip(0..));
        let (all, columns): (Vec<_>, Vec<_>) = lines.flatten().take(400).unzip();
        let mut words: Vec<_> = (0..all.len()).filter(|&at| all[at].kind == Kind::Word).collect();
        // A heading has some of a move's words, but seldom begins with the same one.
        words.sort_by_key(|&at| columns[at] > 0);
        let mut openings = Vec::new();
        for word in words.into_iter().map(|at| all[at].text) {
            let places: Vec<_> = (0..all.len()).filter(|&at| all[at].text == word).collect();
            // Half of one line and half of the next make no move, unless the lines are wrapped.
            let in_one_line =
                |pair: &[usize]| columns[pair[1]] == columns[pair[0]] + pair[1] - pair[0];
            let opens =
                places.iter().any(|&at| columns[at] == 0) || places.windows(2).any(in_one_line);
            let width = places.windows(2).map(|pair| pair[1] - pair[0]).skip(1).take(3).min();
            let cut = width.filter(|_| opens).map(|width| Self::Before(word.into(), width));
            openings.extend(cut.filter(|cut| !openings.contains(cut) && openings.len() < 4));
        }
        let stops = [';', ',', '|', '\t'].map(Self::After);
        let usual = [Self::Lines, Self::Brackets].into_iter().chain(stops).chain(openings);
        usual.chain(['(', '"', ' '].map(Self::After)).chain([Self::Digits, Self::Pairs])
    }
}

/// The lines that some records were cut from.
pub fn rejoin(records: &[Line]) -> Vec<Line> {
    let lines = records.chunk_by(|this, next| this.0 == next.0);
    lines
        .map(|pieces| (pieces[0].0, pieces.iter().map(|(_, text)| text.as_str()).collect()))
        .collect()
}

pub struct Cutter {
    cut: Cut,
    names: Vec<String>,
    /// The beginning of a record that goes on in the next line.
    carried: Line,
    in_brackets: bool,
}

impl Cutter {
    pub fn new(cut: Cut, names: &[String]) -> Self {
        Self { cut, names: names.into(), carried: Line::default(), in_brackets: false }
    }

    pub fn feed(&mut self, line: u32, text: &str, each: &mut impl FnMut(u32, &str)) {
        let mut piece = |text: &str| {
            if text.contains(char::is_alphanumeric) {
                each(line, text);
            }
        };
        match self.cut.clone() {
            Cut::Lines => each(line, text),
            Cut::After(mark) => text.split_inclusive(mark).for_each(piece),
            Cut::Digits if remark::moves(&Record::new(text, &[]).tokens).is_some() => piece(text),
            Cut::Digits => {
                text.split_inclusive([' ', ',', ';', '\t']).for_each(|text| {
                    // A prompt may run into the first digit.
                    let word = tokens(text, &[])
                        .enumerate()
                        .take_while(|(at, it)| *at == 0 || it.gap.is_empty());
                    match word.last().map(|(_, token)| token.text.as_bytes()) {
                        Some(&[from @ b'0'..=b'4', to @ b'0'..=b'4']) => {
                            piece(&format!("{} {}", char::from(from), char::from(to)));
                        }
                        _ => piece(text),
                    }
                })
            }
            Cut::Pairs => {
                let all = || tokens(text, &self.names);
                let named = all().filter(|token| token.kind == Kind::Name).nth(1).is_some();
                let kind = if named { Kind::Name } else { Kind::Number };
                let mut start = 0;
                for second in all().filter(|token| token.kind == kind).skip(1).step_by(2) {
                    let end = end_of(second.text, text);
                    piece(&text[std::mem::replace(&mut start, end)..end]);
                }
                piece(&text[start..]);
            }
            Cut::Brackets => {
                for text in text.split_inclusive(['(', ')', '[', ']', '{', '}']) {
                    self.carry(line, text);
                    if text.ends_with(['(', ')', '[', ']', '{', '}']) {
                        self.in_brackets = text.ends_with(['(', '[', '{']);
                        self.flush(each);
                    }
                }
                self.end_line(self.in_brackets, each);
            }
            Cut::Before(word, width) => {
                let mut start = 0;
                for opening in tokens(text, &[]).filter(|token| same(token.text, &word)) {
                    let end = end_of(opening.text, text) - opening.text.len();
                    self.carry(line, &text[std::mem::replace(&mut start, end)..end]);
                    self.flush(each);
                }
                self.carry(line, &text[start..]);
                let begun = || tokens(&self.carried.1, &[]);
                let opened = begun().next().is_some_and(|first| same(first.text, &word));
                self.end_line(opened && begun().nth(width - 1).is_none(), each);
            }
        }
    }

    pub fn flush(&mut self, each: &mut impl FnMut(u32, &str)) {
        let (line, text) = &mut self.carried;
        if !text.is_empty() {
            each(*line, text);
            text.clear();
        }
    }

    fn carry(&mut self, line: u32, text: &str) {
        if !self.carried.1.is_empty() {
            self.carried.1 += text;
        } else if text.contains(char::is_alphanumeric) {
            self.carried = (line, text.into());
        }
    }

    fn end_line(&mut self, goes_on: bool, each: &mut impl FnMut(u32, &str)) {
        match self.carried.1.len() {
            1..1_000 if goes_on => self.carried.1.push(' '),
            _ => self.flush(each),
        }
    }
}
