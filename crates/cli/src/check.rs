//! `hanoi check`: lists of moves in, a verdict on each out.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use hanoi_core::check::{MAX_BYTES, Options, Report, Verdict, check_stream, write_sheet};

use crate::{
    args::Table,
    failure::Failure,
    verdicts::{self, Outcome},
};

pub fn run(
    paths: &[PathBuf],
    options: &Options,
    table: Option<Table>,
    json: bool,
) -> Result<ExitCode, Failure> {
    let (status, written) = match (paths, table) {
        ([path], None | Some(Table::Text)) if !path.is_dir() => {
            let report = mark(path, options)?;
            (status(Ok(&report)), write_one(&report, json))
        }
        _ => {
            let class = mark_all(paths, options)?;
            let worst = class.iter().map(|(_, outcome)| status(outcome.as_ref())).max();
            (worst.unwrap_or(2), write_all(&class, table, json))
        }
    };
    match written {
        // A closed pipe must not turn a failed check into a success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status.into()),
    }
}

fn status(outcome: Result<&Report, &Failure>) -> u8 {
    outcome.map_or(2, |report| {
        matches!(report.verdict, Verdict::Unfinished | Verdict::Illegal(_)).into()
    })
}

fn mark(path: &Path, options: &Options) -> Outcome {
    let marked = || {
        if path == "-" {
            check_stream(io::stdin().lock(), options)
        } else if path.metadata()?.len() > MAX_BYTES as u64 {
            Err(io::Error::other(format!("it is larger than {} MB", MAX_BYTES >> 20)))
        } else {
            check_stream(File::open(path)?, options)
        }
    };
    Ok(marked().map_err(|error| Failure::Read { path: path.into(), error })??)
}

fn mark_all(paths: &[PathBuf], options: &Options) -> Result<Vec<(String, Outcome)>, Failure> {
    let (mut class, mut waiting) = (Vec::new(), paths.iter().rev().cloned().collect::<Vec<_>>());
    while let Some(path) = waiting.pop() {
        let name = path.display().to_string();
        // A link to a folder is followed only if it was named, as it may lead in a circle.
        if !path.is_dir() || path.is_symlink() && !paths.contains(&path) {
            class.push((name, mark(&path, options)));
            continue;
        }
        match entries(&path) {
            Ok(entries) => waiting.extend(entries.into_iter().rev()),
            Err(error) => class.push((name, Err(Failure::Read { path, error }))),
        }
    }
    if class.is_empty() { Err(Failure::NoFiles) } else { Ok(class) }
}

/// In order of name. Hidden files are a system's and not a student's, and a pipe would never end.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, hidden) = (entry.path(), entry.file_name().as_encoded_bytes().starts_with(b"."));
        if !hidden && (path.is_file() || path.is_dir() || !path.exists()) {
            entries.push(path);
        }
    }
    entries.sort();
    Ok(entries)
}

fn write_one(report: &Report, json: bool) -> io::Result<()> {
    if !json {
        return writeln!(io::stdout(), "{}", verdicts::text(report));
    }
    for assumption in &report.assumptions {
        let _ = writeln!(io::stderr(), "Assumed: {assumption}");
    }
    writeln!(io::stdout(), "{}", verdicts::object(None, Ok(report)))
}

fn write_all(class: &[(String, Outcome)], table: Option<Table>, json: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let files = class.iter().map(|(name, outcome)| (name.as_str(), outcome));
    match table {
        Some(Table::Csv) => write_sheet(out, files),
        _ if json => files.into_iter().try_for_each(|(name, outcome)| {
            writeln!(out, "{}", verdicts::object(Some(name), outcome.as_ref()))
        }),
        _ => writeln!(out, "{}", verdicts::table(class)),
    }
}
