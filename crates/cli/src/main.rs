//! The `hanoi` command: arguments in, text or JSON out.

mod args;
mod check;
mod failure;
mod output;
mod verdicts;

use std::{
    env,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;
use hanoi_core::{Method, Solver};

use crate::{
    args::{Cli, Command},
    failure::Failure,
    output::Output,
};

/// What a pipe holds on Linux.
const BUFFER_BYTES: usize = 64 * 1024;

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(usage) if usage.use_stderr() => Err(Failure::usage(usage)),
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::from),
    };
    match outcome {
        Ok(status) => status,
        // The arguments may not have parsed, and that too is owed as JSON.
        Err(failure) => failure.report(env::args_os().any(|arg| arg == "--json")),
    }
}

fn run(Cli { command, json, puzzle: args }: Cli) -> Result<ExitCode, Failure> {
    if let Command::Solve { method: Some(method), .. } = command {
        Method::from(method).check(&args.puzzle()?)?;
    }
    let out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let mut output = Output { out, json };
    match command {
        Command::Solve { format: Some(_), .. } | Command::Check { format: Some(_), .. } if json => {
            return Err(Failure::TwoFormats);
        }
        Command::Check { files, format, reading } => {
            return check::run(&files, &reading.options(args.given()?), format, json);
        }
        Command::Solve { count: true, .. } => {
            let puzzle = args.puzzle()?;
            output.count(Solver::new(puzzle.rules(), puzzle.goal()).distance(puzzle.start())?)?;
        }
        Command::Solve { format, method, .. } => {
            let (solution, format) = (args.puzzle()?.solve()?, format.unwrap_or_default());
            match method.map(Method::from) {
                Some(method) => output.moves(method.moves(&solution)?, solution.len(), format)?,
                None => output.moves(solution.moves(), solution.len(), format)?,
            }
        }
        Command::Hint { why } => {
            let solution = args.puzzle()?.solve()?;
            match why {
                true => output.why(solution.len(), &solution.subgoals(0))?,
                false => output.hint(solution.len(), solution.move_at(0))?,
            }
        }
        Command::At { k } => {
            let solution = args.puzzle()?.solve()?;
            let len = solution.len();
            let position = solution.position_at(k).ok_or(Failure::PastTheEnd { k, len })?;
            output.at(position, len - k, solution.move_at(k))?;
        }
        Command::Licences => output.licences(include_str!("../licences.txt"))?,
    }
    output.out.flush()?;
    Ok(ExitCode::SUCCESS)
}
