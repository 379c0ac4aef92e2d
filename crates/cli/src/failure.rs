//! Why the command gave no answer, and how it says so.

use std::{
    io::{self, ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
};

use hanoi_core::{InputError, MethodError, SolveError, check::Refusal};
use serde_json::json;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", cause(.0))]
    Usage(#[from] clap::Error),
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
    #[error(transparent)]
    Check(#[from] Refusal),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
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
                Self::Check(refusal) => json!({ "error": error, "line": refusal.line() }),
                Self::Read { .. } => json!({ "error": error, "line": null }),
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

fn tip(error: &InputError) -> &'static str {
    if matches!(error, InputError::MissingPeg(_)) { "; add --pegs 4" } else { "" }
}
