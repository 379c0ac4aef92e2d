//! A hand-in's bytes as one line of text, and finding such lines again after their trip.
//!
//! The line is `HANOI2ZZ`, its length, `ZZ` and Crockford's base32. It has only letters and digits, and
//! their case does not matter, so mail, chat and web forms find nothing in it to change. The length
//! ends it, so nothing that follows can spoil it. Version 1 is `HANOI1:LENGTH:BASE64`.

use base32::Alphabet::Crockford;
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD as BASE64};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use specta::Type;

const MARK: &str = "HANOI";
const MAX_CHARACTERS: usize = 2_000_000;
/// Enough for the longest name.
const OPENING: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Defect {
    /// Or cut short.
    Damaged,
    /// It is whole, but could not have been played under its rules and conditions.
    Impossible,
    Newer,
    TooLong,
    /// The table has no room for it.
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineVersion {
    One,
    Two,
}

/// What may be a line, as far as the next.
pub struct Sighting<'a> {
    version: usize,
    length: Option<usize>,
    body: &'a str,
    /// Whether it could as well be words, such as "Tower of Hanoi 2:".
    pub may_be_prose: bool,
}

impl LineVersion {
    /// The bytes end with their checksum.
    pub fn write(self, bytes: &[u8]) -> String {
        let (number, gap, body) = match self {
            Self::One => (1, ":", BASE64.encode(bytes)),
            Self::Two => (2, "ZZ", base32::encode(Crockford, bytes)),
        };
        format!("{MARK}{number}{gap}{}{gap}{body}", body.len())
    }

    fn decode(self, body: &str) -> Option<Vec<u8>> {
        match self {
            Self::One => BASE64.decode(body).ok(),
            Self::Two => base32::decode(Crockford, body),
        }
    }
}

pub fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(adler2::adler32_slice(&bytes).to_be_bytes());
    bytes
}

fn is_whole(bytes: &[u8]) -> bool {
    let matches = |(bytes, sum): (_, &_)| adler2::adler32_slice(bytes).to_be_bytes() == *sum;
    bytes.split_last_chunk().is_some_and(matches)
}

impl<'a> Sighting<'a> {
    /// Of a text that begins with the mark, and is ASCII.
    pub fn at(text: &'a str) -> Option<Self> {
        let after_mark = after(text, MARK)?;
        let (version, rest) = number(after_mark)?;
        let (length, body) = number(rest).map_or((None, ""), |(length, body)| (Some(length), body));
        let may_be_prose = after_mark.starts_with([' ', '\n']) || (length.is_none() && version > 1);
        Some(Self { version, length, body, may_be_prose })
    }

    pub fn bytes(&self) -> Result<(LineVersion, Vec<u8>), Defect> {
        let (version, length) = (self.version()?, self.length.ok_or(Defect::Damaged)?);
        if length > MAX_CHARACTERS {
            return Err(Defect::TooLong);
        }
        // A web form turns base64's plus into a space, at which a mail may then break the line.
        let whole = |pluses: &&str| {
            let body = Some(self.symbols(length, pluses)).filter(|body| body.len() == length)?;
            version.decode(&body).filter(|bytes| is_whole(bytes))
        };
        Ok((version, ["", " ", " \n"].iter().find_map(whole).ok_or(Defect::Damaged)?))
    }

    /// Its first bytes, unchecked.
    pub fn opening(&self) -> Option<Vec<u8>> {
        let symbols = self.symbols(OPENING, "");
        let version = self.version().ok()?;
        // Further on may be the damage, or the words that follow a line that is cut short.
        (1..=symbols.len() / 8).rev().find_map(|eights| version.decode(&symbols[..8 * eights]))
    }

    fn version(&self) -> Result<LineVersion, Defect> {
        match self.version {
            0 => Err(Defect::Damaged),
            1 => Ok(LineVersion::One),
            2 => Ok(LineVersion::Two),
            _ => Err(Defect::Newer),
        }
    }

    fn symbols(&self, most: usize, pluses: &str) -> String {
        let symbol = |symbol: char| match symbol {
            _ if symbol.is_ascii_alphanumeric() => Some(symbol),
            _ if self.version != 1 => None,
            ' ' | '\n' => pluses.contains(symbol).then_some('+'),
            _ => Some(symbol),
        };
        self.body.chars().filter_map(symbol).take(most).collect()
    }
}

/// Gives `take` each sighting in a text, however that has been wrapped, quoted or escaped.
pub fn find(text: &str, mut take: impl FnMut(Sighting)) {
    let text = plain(&percent_decode_str(text).decode_utf8_lossy());
    let initials = text.match_indices(['H', 'h']).map(|(at, _)| at);
    let mut starts = initials.filter(|&at| Sighting::at(&text[at..]).is_some()).peekable();
    while let Some(start) = starts.next() {
        let end = starts.peek().copied().unwrap_or(text.len());
        Sighting::at(&text[start..end]).map(&mut take);
    }
}

/// What follows a word, which may be in either case and broken anywhere.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    word.chars().try_fold(text, |rest, letter| {
        rest.trim_ascii_start().strip_prefix(|own: char| own.eq_ignore_ascii_case(&letter))
    })
}

/// A number, and what follows the gap after it.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol| matches!(symbol, '0'..='9' | ' ' | '\n'));
    let digits: String = text[..text.len() - rest.len()].split_ascii_whitespace().collect();
    let rest = after(rest, ":").or_else(|| after(rest, "ZZ")).filter(|_| !digits.is_empty())?;
    Some((digits.parse().unwrap_or(usize::MAX), rest))
}

/// Only what a line can be made of, with the spaces and the breaks.
fn plain(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((symbol, rest)) = next_symbol(text) {
        let symbol = match symbol {
            // A Chinese keyboard's forms of ASCII.
            '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
            _ => symbol,
        };
        let is_quoting = symbol == ' ' && plain.ends_with('\n');
        if symbol.is_ascii_alphanumeric() || ("+/: \n".contains(symbol) && !is_quoting) {
            plain.push(symbol);
        }
        text = rest;
    }
    plain
}

/// An HTML tag counts as a break, and an entity as what it stands for.
fn next_symbol(text: &str) -> Option<(char, &str)> {
    let symbol = text.chars().next()?;
    let rest = &text[symbol.len_utf8()..];
    let escape = match symbol {
        '<' => after_tag(rest).map(|rest| ('\n', rest)),
        '&' => entity(rest),
        _ => None,
    };
    escape.or(Some((symbol, rest)))
}

/// Angle brackets round a line are no tag.
fn after_tag(text: &str) -> Option<&str> {
    let (tag, rest) = text.split_at(text.find(['<', '>'])?);
    rest.strip_prefix('>').filter(|_| !tag.to_ascii_uppercase().contains(MARK))
}

fn entity(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.split_at(text.bytes().take(10).position(|byte| byte == b';')?);
    let code = match name.as_bytes() {
        b"plus" => '+'.into(),
        b"sol" => '/'.into(),
        b"colon" => ':'.into(),
        [b'#', b'x' | b'X', ..] => u32::from_str_radix(&name[2..], 16).ok()?,
        [b'#', ..] => name[1..].parse().ok()?,
        name => name.iter().all(u8::is_ascii_alphabetic).then_some(0)?,
    };
    Some((char::from_u32(code)?, &rest[1..]))
}
