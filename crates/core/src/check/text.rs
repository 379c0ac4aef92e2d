//! From bytes to plain text, with every line where it was.

use std::borrow::Cow;

use super::{
    columns::tally,
    record::{WORD_BREAK, WORD_JOINT, is_number, tokens},
};

/// Bytes of a legacy code page become punctuation, which spoils a word the same way on every line.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    let repairs = [
        newlines,
        quoted_newlines,
        without_escapes,
        ascii_forms,
        word_breaks,
        pegs_set_apart,
        keys_in_one_order,
    ];
    repairs.iter().fold(text, |text, repair| repair(&text).map_or(text, Cow::Owned))
}

/// The beginning of a text, which is enough to learn how it is written.
pub fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(24 << 10)]
}

fn newlines(text: &str) -> Option<String> {
    (!text.contains('\n') && text.contains('\r')).then(|| text.replace('\r', "\n"))
}

/// An interpreter shows a string on one line, with `\n` between its moves.
fn quoted_newlines(text: &str) -> Option<String> {
    sample(text).matches("\\n").nth(1).map(|_| text.replace("\\n", "; "))
}

/// A terminal's codes for colours and the cursor would read as numbers and words.
fn without_escapes(text: &str) -> Option<String> {
    let plain = text.split('\x1B').enumerate().map(|(at, piece)| {
        let code = piece.strip_prefix(['[', '(']).filter(|_| at > 0);
        let command = code.map(|code| code.trim_start_matches(|c| matches!(c, '0'..='?')));
        command.and_then(|rest| rest.strip_prefix(char::is_alphabetic)).unwrap_or(piece)
    });
    text.contains('\x1B').then(|| plain.collect())
}

/// A web page's no-break spaces, full-width letters, and the digits of other scripts.
fn ascii_forms(text: &str) -> Option<String> {
    const ZEROS: [u32; 17] = [
        0x660, 0x6F0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xE50, 0xED0,
        0xF20, 0x1040, 0x17E0, 0x2080,
    ];
    let ascii = |c: char| match u32::from(c) {
        0xA0 => Some(' '),
        code @ 0xFF01..=0xFF5E => char::from_u32(code - 0xFEE0),
        code @ 0x660..0x208A => {
            ZEROS.iter().find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10))
        }
        _ => None,
    };
    (!text.is_ascii() && text.contains(|c| ascii(c).is_some()))
        .then(|| text.chars().map(|c| ascii(c).unwrap_or(c)).collect())
}

/// Chinese and Japanese put no spaces between words, nor Korean before an ending. A word goes on
/// for as long as each character foretells the next.
fn word_breaks(text: &str) -> Option<String> {
    let unspaced = |c: char| c >= '\u{2E80}' && c.is_alphabetic();
    let chars = || sample(text).chars();
    let counts = tally(chars().filter(|&c| unspaced(c)));
    counts.keys().next()?;
    let mut bonds = tally(chars().zip(chars().skip(1)).filter(|&(this, _)| unspaced(this)));
    bonds.retain(|(this, _), &mut count| count > 2 && count * 10 >= counts[this] * 9);
    let breaks =
        |pair @ (this, next)| unspaced(this) && unspaced(next) && !bonds.contains_key(&pair);
    let pairs = text.chars().zip(text.chars().skip(1).chain([' ']));
    Some(
        pairs
            .flat_map(|pair| [Some(pair.0), breaks(pair).then_some(WORD_BREAK)])
            .flatten()
            .collect(),
    )
}

/// Makes one word of a peg's name, which may have more than the others. One of its words never
/// comes without the next, or the last, and they are not in every line.
pub fn word_joints(text: &str) -> Option<String> {
    let (whole_lines, _) = sample(text).rsplit_once('\n')?;
    let words: Vec<_> = tokens(whole_lines).collect();
    let (counts, mut bonds) = (tally(words.iter()), tally(words.windows(2)));
    let lines = whole_lines.lines().filter(|line| !line.trim().is_empty()).count();
    bonds.retain(|pair, &mut count| {
        (3.max(lines / 3)..lines).contains(&count)
            && pair.iter().all(|word| word.len() > 1 && !is_number(word))
            && pair.iter().any(|word| counts[word] == count)
    });
    let names = words.windows(2).filter(|pair| bonds.remove(pair).is_some()).take(12);
    names.fold(None, |joined, pair| {
        let name = pair.join(&WORD_JOINT.to_string());
        Some(joined.as_deref().unwrap_or(text).replace(&pair.join(" "), &name))
    })
}

/// A program that forgets a space prints `Ato C` and `Bto A`: one ending on two peg letters.
fn pegs_set_apart(text: &str) -> Option<String> {
    let endings = |peg| tokens(sample(text)).filter_map(move |word| word.strip_prefix(peg));
    let after_a: Vec<_> = endings('A').filter(|ending| !ending.is_empty()).take(64).collect();
    let ending = endings('B').chain(endings('C')).find(|ending| after_a.contains(ending))?;
    let apart =
        |text: String, peg| text.replace(&format!("{peg}{ending}"), &format!("{peg} {ending}"));
    Some("ABCD".chars().fold(text.into(), apart))
}

/// A hash table may print the keys of each move in a different order.
fn keys_in_one_order(text: &str) -> Option<String> {
    fn keys(piece: &str) -> Option<Vec<&str>> {
        let fields = piece.strip_suffix('}')?.splitn(9, ',');
        fields.map(key).collect::<Option<Vec<_>>>().filter(|keys| keys.len() < 9)
    }
    fn key(field: &str) -> Option<&str> {
        let key = field.split_once([':', '='])?.0.trim();
        tokens(key).next().filter(|word| !is_number(word)).and(Some(key))
    }
    let mut objects = sample(text).split_inclusive(['{', '}']).filter_map(keys);
    let order = objects.next()?;
    let shuffled = |keys: &Vec<&str>| *keys != order && keys.iter().all(|key| order.contains(key));
    objects.find(shuffled)?;
    let sorted = text.split_inclusive(['{', '}']).map(|piece| {
        if !keys(piece).is_some_and(|keys| shuffled(&keys)) {
            return Cow::from(piece);
        }
        let mut fields: Vec<_> = piece.trim_end_matches('}').split(',').collect();
        fields.sort_by_key(|field| order.iter().position(|&known| Some(known) == key(field)));
        (fields.join(",") + "}").into()
    });
    Some(sorted.collect())
}
