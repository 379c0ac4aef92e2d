//! From bytes to records, which may be moves, and from records to words and numbers.

use std::{borrow::Cow, iter};

/// Bytes of a legacy code page become punctuation, which spoils a word the same way on every line.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text: Cow<str> = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    let text = if text.contains('\x1B') { without_colours(&text).into() } else { text };
    if text.contains('\n') { text } else { text.replace('\r', "\n").into() }
}

/// Removes a terminal's colour codes, which would read as numbers and words.
fn without_colours(text: &str) -> String {
    let parameter = |c: char| c.is_ascii_digit() || c == ';';
    let plain = text.split('\x1B').map(|piece| {
        let code = piece.strip_prefix('[').map(|code| code.trim_start_matches(parameter));
        code.and_then(|code| code.strip_prefix(['m', 'K'])).unwrap_or(piece)
    });
    plain.collect()
}

/// The pieces between separators that have any token, each with its line.
pub fn records<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = (u32, &'a str)> {
    let newlines = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as u32;
    let mut line = 1;
    text.split_inclusive(separators).filter_map(move |piece| {
        let begins = piece.find(char::is_alphanumeric).map(|at| line + newlines(&piece[..at]));
        line += newlines(piece);
        Some((begins?, piece))
    })
}

#[derive(PartialEq)]
enum Class {
    Digit,
    Letter,
    /// Of a script that puts no spaces between words, so each stands alone.
    Ideograph,
}

fn class(c: char) -> Option<Class> {
    match c {
        '0'..='9' => Some(Class::Digit),
        _ if !c.is_alphanumeric() => None,
        '\u{2E80}'.. => Some(Class::Ideograph),
        _ => Some(Class::Letter),
    }
}

/// The words and numbers of a record. A pair of peg letters, such as `AC`, is two words.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| class(c).is_none());
        let first = rest.chars().next()?;
        let kind = class(first);
        let end = match kind {
            Some(Class::Ideograph) => first.len_utf8(),
            _ => rest.find(|c| class(c) != kind).unwrap_or(rest.len()),
        };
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
    record.trim().chars().take(60).collect()
}
