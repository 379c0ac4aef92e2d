//! A user's text as a cell of a CSV file.

use hanoi_core::check::text_cell;

/// The `csv` crate would add a twentieth to the web build's first download.
pub fn quoted(text: &str) -> String {
    let cell = text_cell(text);
    match cell.contains([',', '"', '\r', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_string(),
    }
}
