//! `hanoi check`: a list of moves in, a verdict out.

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    path::Path,
    process::ExitCode,
};

use hanoi_core::check::{Fault, Given, MAX_BYTES, Report, Verdict, check};
use serde_json::json;

use crate::failure::Failure;

pub fn run(path: &Path, given: Given, json: bool) -> Result<ExitCode, Failure> {
    let bytes = read(path).map_err(|error| Failure::Read { path: path.into(), error })?;
    let report = check(&bytes, given)?;
    let answer = if json { object(&report) } else { text(&report) };
    let solved = matches!(report.verdict, Verdict::Optimal | Verdict::Solved { .. });
    match writeln!(io::stdout(), "{answer}") {
        // A closed pipe must not turn a failed check into a success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!solved))),
    }
}

/// Stops just past the limit, since a pipe may never end.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > MAX_BYTES as u64 {
        return Err(io::Error::other(format!("it is larger than {} MB", MAX_BYTES >> 20)));
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn text(Report { verdict, puzzle, moves, par, position, assumptions, .. }: &Report) -> String {
    let count = format!("{moves} {}", if *moves == 1 { "move" } else { "moves" });
    let place = |Fault { line, number, reason, .. }: &Fault| {
        format!("line {line}, move {number}: {reason}")
    };
    let mut lines = match verdict {
        Verdict::Optimal => vec![format!("Optimal: {count}")],
        Verdict::Solved { first_slip } => {
            let mut lines = vec![format!("Solved: {count}, {} over the par of {par}", moves - par)];
            lines.extend(first_slip.iter().map(|slip| format!("First slip at {}", place(slip))));
            lines
        }
        Verdict::Unfinished => vec![
            format!("Unfinished: {count}, and par is {par}"),
            format!("The position is {position}, and the goal is {}", puzzle.goal()),
        ],
        Verdict::Illegal(fault) => vec![
            format!("Illegal at {}", place(fault)),
            format!("The position before it is {position}"),
        ],
    };
    lines.extend(assumptions.iter().map(|assumption| format!("Assumed: {assumption}")));
    lines.join("\n")
}

fn object(Report { verdict, puzzle, moves, par, assumptions, .. }: &Report) -> String {
    let (verdict, line) = match verdict {
        Verdict::Optimal => ("optimal", None),
        Verdict::Solved { .. } => ("solved", None),
        Verdict::Unfinished => ("unfinished", None),
        Verdict::Illegal(fault) => ("illegal", Some(fault.line)),
    };
    // The object has no place for these, but they must not go unsaid.
    for assumption in assumptions {
        let _ = writeln!(io::stderr(), "Assumed: {assumption}");
    }
    let (discs, line) = (puzzle.start().discs(), json!(line));
    format!(
        r#"{{"verdict":"{verdict}","discs":{discs},"moves":"{moves}","par":"{par}","line":{line}}}"#
    )
}
