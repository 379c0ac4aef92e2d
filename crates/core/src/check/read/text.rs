//! From bytes to plain text, a few whole lines at a time.

use std::{
    io::{self, Read},
    mem,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::check::findings::{MAX_LINE_BYTES, Refusal, Unreadable};

/// How much text is enough to learn how a list is written.
pub const SAMPLE_BYTES: usize = 32 << 10;

pub fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// Each chunk ends where a line does, and comes with the number of lines before it.
pub fn chunks(source: impl Read) -> impl Iterator<Item = io::Result<(u32, String)>> {
    let mut source =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let (mut bytes, mut lines) = (Vec::new(), 0);
    let not_text = || Refusal::new(Unreadable::NotText);
    let mut next = move || {
        let end = loop {
            let start = bytes.len();
            let count = source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut bytes)?;
            // A CR at the very end may be half of a CR LF.
            let more = bytes[start..].strip_suffix(b"\r").unwrap_or(&bytes[start..]);
            match more.iter().rposition(|byte| b"\n\r".contains(byte)) {
                _ if more.contains(&0) => Err(not_text())?,
                _ if count < SAMPLE_BYTES => break bytes.len(),
                Some(at) => break start + at + 1,
                None if start < MAX_LINE_BYTES => {}
                None => Err(Refusal::at(lines + 1, Unreadable::LongLine))?,
            }
        };
        let rest = bytes.split_off(end);
        let text =
            plain(String::from_utf8(mem::replace(&mut bytes, rest)).map_err(|_| not_text())?);
        let before = lines;
        lines += text.matches('\n').count() as u32;
        Ok((end > 0).then_some((before, text)))
    };
    std::iter::from_fn(move || next().transpose())
}

fn plain(mut text: String) -> String {
    // An interpreter shows a string on one line, with `\n` between its moves.
    for (written, meant) in [("\r\n", "\n"), ("\r", "\n"), ("\\n", ";")] {
        if text.contains(written) {
            text = text.replace(written, meant);
        }
    }
    if text.contains('\x1B') {
        text = without_escapes(&text);
    }
    if text.is_ascii() { text } else { text.chars().map(ascii_form).collect() }
}

/// A terminal's codes for colours and the cursor would read as numbers and words.
fn without_escapes(text: &str) -> String {
    let plain = text.split('\x1B').enumerate().map(|(at, piece)| {
        let code = piece.strip_prefix(['[', '(']).filter(|_| at > 0);
        let command = code.map(|code| code.trim_start_matches(|c| matches!(c, '0'..='?')));
        command.and_then(|rest| rest.strip_prefix(char::is_alphabetic)).unwrap_or(piece)
    });
    plain.collect()
}

/// For a web page's no-break spaces, full-width letters, and the digits of other scripts.
fn ascii_form(c: char) -> char {
    const ZEROS: [u32; 17] = [
        0x660, 0x6F0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xE50, 0xED0,
        0xF20, 0x1040, 0x17E0, 0x2080,
    ];
    let ascii = match u32::from(c) {
        0xA0 => Some(' '),
        code @ 0xFF01..=0xFF5E => char::from_u32(code - 0xFEE0),
        code @ 0x660..0x208A => {
            ZEROS.iter().find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10))
        }
        _ => None,
    };
    ascii.unwrap_or(c)
}
