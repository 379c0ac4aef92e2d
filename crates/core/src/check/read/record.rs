//! A piece of text that may be one move, as its words and numbers and the marks between them.

use std::iter;

use super::words::{self, PLACES, ROLES, Words};

/// No move has this many words and numbers, so no more of a record is looked at.
const MAX_TOKENS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Word,
    /// A letter or a word that could be a peg.
    Name,
    Number,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// What comes between it and the token before.
    pub gap: &'a str,
    pub text: &'a str,
    pub kind: Kind,
}

impl Token<'_> {
    pub fn is(&self, words: Words) -> bool {
        words::is_in(words, self.text)
    }

    /// `1.0` is 1, but `01` is part of a date or a time.
    pub fn whole(&self) -> Option<u32> {
        match self.text.as_bytes() {
            [digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
            [b'0', b'0'..=b'9', ..] => None,
            _ if self.kind != Kind::Number => None,
            _ => self
                .text
                .parse::<f64>()
                .ok()
                .filter(|number| number.fract() == 0.0)
                .map(|number| number as u32),
        }
    }
}

/// A set of the marks that tell one wording from another. Brackets, quotes and stops are not
/// among them, as they differ at the ends of a list.
pub type Marks = u8;
pub const RIGHT: Marks = 1;
pub const LEFT: Marks = 2;

pub fn marks(gap: &str) -> Marks {
    let mark = |c| match c {
        ' ' | '0'..='9' | 'A'..='z' => 0,
        '<' | '←' | '⇐' | '⟵' | '⬅' => LEFT,
        '>' | '↑'..='⇿' | '⟶'..='⟿' | '➔'..='➾' => RIGHT,
        '-' | '–' | '—' => 4,
        ':' => 8,
        '=' => 16,
        '#' | '*' | '/' | '~' => 32,
        _ => 0,
    };
    gap.chars().fold(0, |marks, c| marks | mark(c))
}

pub const BLANK: &str = "";
pub const RULE: &str = "-";

pub struct Record<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a str, names: &[String]) -> Self {
        // Room for a sentence saves growing it, for each of millions.
        let mut record = Self { text, tokens: Vec::with_capacity(12) };
        record.tokens.extend(tokens(text, names).take(MAX_TOKENS));
        record
    }

    /// The marks that follow this token.
    pub fn marks_after(&self, at: usize) -> Marks {
        let end = self.tokens.get(at).map_or(0, |token| end_of(token.text, self.text));
        marks(sample_of(&self.text[end..]))
    }

    pub fn has(&self, words: Words) -> bool {
        self.tokens.iter().any(|token| token.is(words))
    }

    /// What tells one kind of text from another: its first word, or for want of one its kind.
    pub fn topic(&self) -> String {
        let is_rule = |c: char| c.is_whitespace() || "-=_*~#+|`,;:[](){}─".contains(c);
        match self.tokens.iter().find(|token| token.kind == Kind::Word) {
            Some(word) => word.text.to_lowercase(),
            None if self.text.trim().is_empty() => BLANK.into(),
            None if self.text.chars().all(is_rule) => RULE.into(),
            None if self.tokens.is_empty() => self.text.trim().into(),
            None => "0".into(),
        }
    }

    /// Its beginning, fit for a message.
    pub fn quote(&self) -> String {
        crate::error::cut_short(self.text.trim())
    }
}

fn sample_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_TOKENS * 16)]
}

/// Where a part of a text ends in it.
pub fn end_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr() + part.len()
}

/// Each of `names` is one token, however many words it has.
pub fn tokens<'a>(mut rest: &'a str, names: &[String]) -> impl Iterator<Item = Token<'a>> {
    iter::from_fn(move || {
        let (gap, onward) = rest.split_at(rest.find(char::is_alphanumeric)?);
        let (length, kind) = if onward.starts_with(|c: char| c.is_ascii_digit()) {
            (number_length(onward), Kind::Number)
        } else if let Some(length) = names.iter().filter_map(|name| name_length(onward, name)).max()
        {
            (length, Kind::Name)
        } else {
            let word = &onward[..word_length(onward)];
            let known =
                || [&PLACES, &ROLES].iter().any(|pegs| words::meaning(pegs, word).is_some());
            (word.len(), if word.len() == 1 || known() { Kind::Name } else { Kind::Word })
        };
        let text;
        (text, rest) = onward.split_at(length);
        Some(Token { gap, text, kind })
    })
}

/// Takes in a fraction and an exponent, as in `1.000000e+00`.
fn number_length(text: &str) -> usize {
    let digits = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    [".", "e+"].iter().fold(digits(0), |end, sign| match text[end..].starts_with(sign) {
        true if digits(end + sign.len()) > 0 => end + sign.len() + digits(end + sign.len()),
        _ => end,
    })
}

fn name_length(text: &str, name: &str) -> Option<usize> {
    let mut end = 0;
    while words::same(text.get(..name.len())?, name) && end < name.len() {
        end += word_length(&text[end..]);
    }
    Some(end).filter(|&end| end == name.len())
}

#[derive(PartialEq)]
enum Script {
    Latin,
    Other,
}

/// A word ends where its script changes or a capital follows, as in `pegA`. In a script with no
/// spaces, each character is one.
fn word_length(text: &str) -> usize {
    let script = |c: char| match c {
        ..='\x7F' => c.is_ascii_alphabetic().then_some(Script::Latin),
        _ if !c.is_alphabetic() => None,
        ..'\u{370}' | '\u{1E00}'..'\u{1F00}' => Some(Script::Latin),
        '\u{E00}'..'\u{F00}' | '\u{2E80}'.. => None,
        _ => Some(Script::Other),
    };
    let mut chars = text.char_indices().peekable();
    let Some((_, mut previous)) = chars.next() else { return 0 };
    let mut end = text.len();
    while let Some((at, c)) = chars.next() {
        let begins = chars.peek().is_some_and(|(_, next)| next.is_ascii_lowercase());
        let hump = c.is_ascii_uppercase() && (begins || !previous.is_ascii_uppercase());
        if hump || script(c).is_none_or(|this| script(previous) != Some(this)) {
            end = at;
            break;
        }
        previous = c;
    }
    // Two pegs may have nothing between them, and a program may forget a space.
    match &text.as_bytes()[..end] {
        b"TO" | b"ON" | b"OF" | b"IN" | b"II" | b"IV" | b"OK" => end,
        [b'A'..=b'Z', b'A'..=b'Z'] | [b'a'..=b'd', b'a'..=b'd'] | [b'A'..=b'D', b't', b'o'] => 1,
        _ => end,
    }
}
