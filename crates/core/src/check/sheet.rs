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
                row[8] = listed(&report.mistakes, " ");
                row[9] = listed(&report.assumptions, "; ");
            }
            Err(error) => (row[1], row[7]) = ("unreadable".into(), text_cell(&error.to_string())),
        }
        sheet.write_record(row)?;
    }
    sheet.flush()
}

/// A cell that a spreadsheet will keep as text. It would run one that begins as a formula does, and
/// make a number of `007`.
pub fn text_cell(cell: &str) -> String {
    let formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let number =
        !cell.is_empty() && cell.chars().all(|c| c.is_ascii_digit() || " .,/:-eE".contains(c));
    if formula || number { format!("'{cell}") } else { cell.into() }
}
