//! From text to records, each of which may be a move, and from records to words and numbers.

use std::iter;

/// No move has this many words and numbers, so no more of a record is looked at.
pub const MAX_TOKENS: usize = 48;

/// Where one record ends and the next begins.
#[derive(Clone, Copy)]
pub enum Cut<'a> {
    After(&'static [char]),
    /// For moves that take several lines, or that nothing separates.
    Before(&'a str),
    /// For pegs in one unbroken row, as in `1 3 1 2`.
    Pairs,
}

impl<'a> Cut<'a> {
    /// The cuts that are worth trying on a text, the likeliest first.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        const SEPARATORS: [&[char]; 7] = [
            &['\n'],
            &['[', ']', '{', '}', '(', ')'],
            &[']', '}', ')'],
            &['\n', ';'],
            &['\n', ';', ',', '['],
            &['\n', '"'],
            &['\n', '\t', ' '],
        ];
        let mut words = Vec::new();
        for word in tokens(text).take(200).filter(|word| word.len() > 1 && !is_number(word)) {
            if words.len() < 6 && !words.contains(&word) && text.matches(word).nth(2).is_some() {
                words.push(word);
            }
        }
        let words = words.into_iter().map(Self::Before);
        SEPARATORS.into_iter().map(Self::After).chain(words).chain([Self::Pairs])
    }

    /// The pieces that have any token, each with the line of its first. A whole line needs none,
    /// since it may be all that is left of a move.
    pub fn records(self, mut rest: &str) -> impl Iterator<Item = (u32, &str)> {
        let newlines = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as u32;
        let mut line = 1;
        let pieces = iter::from_fn(move || {
            let piece;
            (piece, rest) = rest.split_at(self.end(rest).unwrap_or(rest.len()));
            Some(piece).filter(|piece| !piece.is_empty())
        });

        pieces.filter_map(move |piece| {
            let counts =
                |c: char| if self.is_by_line() { !c.is_whitespace() } else { c.is_alphanumeric() };
            let begins = piece.find(counts).map(|at| line + newlines(&piece[..at]));
            line += newlines(piece);
            Some((begins?, piece))
        })
    }

    pub fn is_by_line(self) -> bool {
        matches!(self, Self::After(['\n']))
    }

    fn end(self, text: &str) -> Option<usize> {
        match self {
            Self::After(separators) => Some(text.find(separators)? + 1),
            Self::Before(word) => text.match_indices(word).map(|(at, _)| at).find(|&at| at > 0),
            Self::Pairs => {
                let mut gaps = text.match_indices(|c: char| !c.is_alphanumeric());
                let mut ended = 0;
                let (at, gap) = gaps.find(|&(at, gap)| {
                    ended += usize::from(text[..at].ends_with(char::is_alphanumeric));
                    ended == 2 || gap == "\n"
                })?;
                Some(at + gap.len())
            }
        }
    }
}

/// The mark of a record that is two digits with nothing between them.
pub const GLUED: u128 = 1;

/// Put between the words of a script that has no spaces.
pub const WORD_BREAK: char = '\u{200B}';

/// Put between the words of one name. It shows as a space.
pub const WORD_JOINT: char = '\u{205F}';

#[derive(Default)]
pub struct Record<'a> {
    pub tokens: Vec<&'a str>,
    /// Which arrows, colons and the like it has, as a set of bits.
    pub marks: u128,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut record = Self::default();
        record.refill(text);
        record
    }

    /// Saves an allocation for each of millions of moves.
    pub fn refill(&mut self, text: &'a str) {
        self.tokens.clear();
        self.tokens.extend(tokens(text).take(MAX_TOKENS));
        // Brackets, quotes and stops are left out, as they differ at the ends of a list.
        let mark = |c| match c {
            '#'..='&' | '*' | '+' | '-' | '/' | ':' | '<'..='>' | '@' | '|' => 1 << c as u32,
            '←' | '⇐' => 1 << b'<',
            '↑'..='⇿' => 1 << b'>',
            _ => 0,
        };
        self.marks = text.chars().map(mark).fold(0, |marks, mark| marks | mark);
        // `13` or `XZ` alone may be two pegs.
        if let [pair] = self.tokens[..]
            && matches!(pair.as_bytes(), [b'0'..=b'4', b'0'..=b'4'] | [b'A'..=b'Z', b'A'..=b'Z'])
            && pair != "II"
        {
            self.tokens.splice(.., [&pair[..1], &pair[1..]]);
            self.marks |= if is_number(pair) { GLUED } else { 0 };
        }
    }
}

#[derive(PartialEq)]
enum Class {
    Digit,
    Latin,
    OtherLetter,
}

fn class(c: char) -> Option<Class> {
    match c {
        '0'..='9' => Some(Class::Digit),
        _ if !c.is_alphanumeric() => None,
        ..'\u{370}' | '\u{1E00}'..'\u{1F00}' => Some(Class::Latin),
        _ => Some(Class::OtherLetter),
    }
}

/// The words and numbers of a text. A pair of peg letters, such as `AC`, is two, as is `pegA`.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| class(c).is_none());
        let first = rest.chars().next()?;
        let (kind, mut previous) = (class(first), first);
        let ends = |c: char| {
            let hump = c.is_ascii_uppercase() && !previous.is_ascii_uppercase();
            let joint = [previous, c].contains(&WORD_JOINT);
            previous = c;
            (hump || class(c) != kind) && !joint
        };
        let end = rest.find(ends).unwrap_or(rest.len());
        let pair = matches!(
            &rest.as_bytes()[..end],
            [b'A'..=b'D', b'A'..=b'D'] | [b'a'..=b'd', b'a'..=b'd']
        );
        let token;
        (token, rest) = rest.split_at(if pair { 1 } else { end });
        Some(token)
    })
}

pub fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

/// The beginning of a record, fit for a message.
pub fn quote(record: &str) -> String {
    record.trim().chars().filter(|&c| c != WORD_BREAK).take(60).collect()
}
