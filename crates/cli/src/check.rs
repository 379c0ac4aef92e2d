//! `hanoi check`: lists of moves in, a verdict on each out.

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use hanoi_core::{
    Puzzle,
    check::{MAX_BYTES, Options, Report, Size, Verdict, check_stream, class_puzzle, write_sheet},
};
use walkdir::{DirEntry, WalkDir};

use crate::{
    args::Table,
    failure::Failure,
    verdicts::{self, Outcome, Row},
};

pub fn run(
    paths: &[PathBuf],
    options: &Options,
    table: Option<Table>,
    json: bool,
) -> Result<ExitCode, Failure> {
    let (status, written) = match (paths, table) {
        ([path], None | Some(Table::Text)) if !path.is_dir() => {
            let report = mark(path, open(path), options)?;
            (status(Ok(&report)), write_one(&report, json))
        }
        ([path], _) if !path.is_dir() => {
            let rows = [(path.display().to_string(), mark(path, open(path), options))];
            (status(rows[0].1.as_ref()), write_all(&rows, None, table, json))
        }
        _ => {
            let (rows, puzzle) = mark_class(paths, options)?;
            let worst = rows.iter().map(|(_, outcome)| status(outcome.as_ref())).max();
            (worst.unwrap_or(2), write_all(&rows, puzzle, table, json))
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

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == "-" {
        Ok(Box::new(io::stdin().lock()))
    } else if path.metadata()?.len() > MAX_BYTES as u64 {
        Err(io::Error::other(format!("it is larger than {} MB", MAX_BYTES >> 20)))
    } else {
        Ok(Box::new(File::open(path)?))
    }
}

fn mark(path: &Path, source: io::Result<impl Read>, options: &Options) -> Outcome {
    let marked = source.and_then(|source| check_stream(source, options));
    Ok(marked.map_err(|error| Failure::Read { path: path.into(), error })??)
}

/// A row for each file, and the puzzle that they were all judged against, unless none is a list.
fn mark_class(paths: &[PathBuf], options: &Options) -> Result<(Vec<Row>, Option<Puzzle>), Failure> {
    let files = paths.iter().flat_map(|path| files(path, paths));
    let files: Vec<_> = files.map(|path| (piped(&path), path)).collect();
    let mark_all = |options: &Options| -> Vec<Row> {
        let row = |(held, path): &(Option<Vec<u8>>, PathBuf)| match held {
            Some(bytes) => (path.display().to_string(), mark(path, Ok(&bytes[..]), options)),
            None => (path.display().to_string(), mark(path, open(path), options)),
        };
        files.iter().map(row).collect()
    };
    let mut options = options.clone();
    let is_whole = options.given.rules.and(options.given.discs).is_some();
    let alone = if is_whole { Vec::new() } else { mark_all(&options) };
    let sizes: Vec<_> = alone.iter().map(|(_, outcome)| size(outcome)).collect();
    match class_puzzle(options.given, &sizes) {
        _ if files.is_empty() => Err(Failure::NoFiles),
        Ok(puzzle) => {
            options.given = puzzle.into();
            Ok((mark_all(&options), Some(puzzle)))
        }
        Err(_) if !is_whole && sizes.iter().all(Option::is_none) => Ok((alone, None)),
        Err(cause) => Err(Failure::Class(cause)),
    }
}

/// What comes through a pipe can be read only once, and a class is read twice.
fn piped(path: &Path) -> Option<Vec<u8>> {
    let source = (path == "-" || !path.is_file()).then(|| open(path).ok())??;
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
}

fn size(outcome: &Outcome) -> Option<Size> {
    match outcome {
        Ok(report) => Size::of(Ok(report)),
        Err(Failure::Check(refusal)) => Size::of(Err(refusal)),
        Err(_) => None,
    }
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

fn write_all(
    class: &[Row],
    puzzle: Option<Puzzle>,
    table: Option<Table>,
    json: bool,
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let files = class.iter().map(|(name, outcome)| (name.as_str(), outcome));
    match table {
        Some(Table::Csv) => write_sheet(out, files),
        _ if json => files.into_iter().try_for_each(|(name, outcome)| {
            writeln!(out, "{}", verdicts::object(Some(name), outcome.as_ref()))
        }),
        _ => writeln!(out, "{}", verdicts::table(class, puzzle)),
    }
}
