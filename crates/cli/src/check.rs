//! `hanoi check`: lists of moves in, a verdict on each out.

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use hanoi_core::check::{MAX_BYTES, Options, Report, Verdict, check_stream, write_sheet};
use walkdir::{DirEntry, WalkDir};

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
    let files = paths.iter().flat_map(|path| files(path, paths));
    let class: Vec<_> =
        files.map(|file| (file.display().to_string(), mark(&file, options))).collect();
    if class.is_empty() { Err(Failure::NoFiles) } else { Ok(class) }
}

/// In order of name, with whatever cannot be opened, so that its row says why.
fn files(path: &Path, named: &[PathBuf]) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let found = entries.filter_entry(is_work).flat_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => vec![],
        // A link to a folder is followed only if it was named, as it may lead in a circle.
        Ok(entry) if named.iter().any(|path| path == entry.path()) => files(entry.path(), named),
        Ok(entry) => vec![entry.into_path()],
        Err(error) => vec![error.path().unwrap_or(path).into()],
    });
    found.collect()
}

/// Hidden files are a system's and not a student's, and a pipe would never end.
fn is_work(entry: &DirEntry) -> bool {
    let (path, hidden) = (entry.path(), entry.file_name().as_encoded_bytes().starts_with(b"."));
    !hidden && (path.is_file() || path.is_dir() || !path.exists())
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
