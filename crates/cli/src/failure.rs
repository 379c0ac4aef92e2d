//! Why the command gave no answer, and how it says so.

use std::{
    io::{self, ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::error::{ContextKind, ContextValue};
use hanoi_core::{
    InputError, MethodError, SolveError,
    check::{Refusal, Unreadable},
};
use serde_json::json;

const MAX_QUOTED: usize = 60;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", cause(.0))]
    Usage(clap::Error),
    #[error("--json and --format cannot be used together")]
    TwoFormats,
    #[error(
        "--puzzle says everything, so it cannot go with --discs, --pegs, --rules, --from or --to"
    )]
    TwoPuzzles,
    #[error("--discs is {discs}, but {option} has {given} discs")]
    DiscsDisagree { discs: u8, option: &'static str, given: u8 },
    #[error("{0}{tip}", tip = tip(.0))]
    Input(#[from] InputError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Method(#[from] MethodError),
    #[error("move {k} is past the end: the solution ends at move {len}")]
    PastTheEnd { k: u128, len: u128 },
    #[error("cannot read {}: {error}", path.display())]
    Read { path: PathBuf, error: io::Error },
    #[error("found no files to check")]
    NoFiles,
    #[error("{0}{tip}", tip = option_for(.0.cause()))]
    Check(#[from] Refusal),
    #[error("{0}{tip}", tip = option_for(.0))]
    Class(Unreadable),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Clap would quote a bad argument whole, however long.
    pub fn usage(mut error: clap::Error) -> Self {
        for kind in
            [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
        {
            if let Some(ContextValue::String(text)) = error.get(kind)
                && let Some((end, _)) = text.char_indices().nth(MAX_QUOTED)
            {
                error.insert(kind, ContextValue::String(format!("{}…", &text[..end])));
            }
        }
        Self::Usage(error)
    }

    pub fn line(&self) -> Option<usize> {
        if let Self::Check(refusal) = self { refusal.line() } else { None }
    }

    pub fn report(&self, json: bool) -> ExitCode {
        // If the report cannot be written either, the exit status is all that is left.
        let _ = match self {
            // The reader has all that it wants, as in `hanoi solve | head`.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(error) => error.print(),
            _ => writeln!(io::stderr(), "error: {self}"),
        };
        if json {
            let error = self.to_string();
            let object = match self {
                Self::Check(_) | Self::Read { .. } => {
                    json!({ "error": error, "line": self.line() })
                }
                _ => json!({ "error": error }),
            };
            let _ = writeln!(io::stdout(), "{object}");
        }
        ExitCode::from(if matches!(self, Self::Solve(SolveError::Unreachable)) { 1 } else { 2 })
    }
}

/// The first paragraph of clap's message, on one line, without the usage that follows.
fn cause(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines = message.trim_start_matches("error:").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}

/// The option that would settle a refusal.
fn option_for(cause: &Unreadable) -> String {
    match cause {
        Unreadable::SeveralRuns => "; add --last to judge the last one".into(),
        Unreadable::UnorderedPegs { .. } => {
            "; give them from left to right with --peg-names".into()
        }
        Unreadable::OtherPegs { from, to, .. } => {
            format!(
                "; give the task's pegs with --from and --to (for this, --from {from} --to {to})"
            )
        }
        Unreadable::NoCommonSize => "; give it with --discs".into(),
        _ => String::new(),
    }
}

fn tip(error: &InputError) -> &'static str {
    if matches!(error, InputError::MissingPeg(_)) { "; add --pegs 4" } else { "" }
}
