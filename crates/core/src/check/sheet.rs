//! A class's verdicts as CSV, for a grade book.

use std::{fmt::Display, io};

use super::findings::{Report, listed};

const TITLES: [&str; 10] =
    ["file", "verdict", "puzzle", "moves", "par", "line", "move", "reason", "diagnosis", "assumed"];

/// Writes a row for each file's name and its report, or the reason why it has none.
pub fn write_sheet<'a, E: Display + 'a>(
    out: impl io::Write,
    files: impl IntoIterator<Item = (&'a str, &'a Result<Report, E>)>,
) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    sheet.write_record(TITLES)?;
    for (name, outcome) in files {
        let mut row = TITLES.map(|_| String::new());
        row[0] = text_cell(name);
        match outcome {
            Ok(report) => {
                let figures: [&dyn Display; 4] =
                    [&report.verdict.name(), &report.puzzle, &report.moves, &report.par];
                row[1..5].clone_from_slice(&figures.map(ToString::to_string));
                if let Some(fault) = report.verdict.fault() {
                    let place: [&dyn Display; 3] = [&fault.line, &fault.number, &fault.reason];
                    row[5..8].clone_from_slice(&place.map(ToString::to_string));
                }
                row[8] = report.diagnosis().join(" ");
                row[9] = text_cell(&listed(&report.assumptions, "; "));
            }
            Err(error) => (row[1], row[7]) = ("unreadable".into(), text_cell(&error.to_string())),
        }
        sheet.write_record(row)?;
    }
    sheet.flush()
}

/// A cell that a spreadsheet will keep as text. It would make a number of `007`, and run a formula
/// at the start of the cell, or wherever it splits the cell because it expects another delimiter.
pub fn text_cell(cell: &str) -> String {
    let number = cell.contains(|c: char| c.is_ascii_digit())
        && !cell.starts_with(['e', 'E'])
        && cell.chars().all(|c| c.is_ascii_digit() || " .,/:-eE".contains(c));
    let mut text = String::new();
    for (at, part) in cell.split_inclusive([';', '\t', '\r', '\n']).enumerate() {
        let first = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if first.starts_with(['=', '+', '-', '@'])
            || at == 0 && (number || part.starts_with(['\t', '\r']))
        {
            text.push('\'');
        }
        text += part;
    }
    text
}
