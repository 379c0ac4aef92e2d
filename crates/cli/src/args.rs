//! The command line, and the puzzle that it describes.

use std::{num::IntErrorKind, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum, builder::NonEmptyStringValueParser};
use hanoi_core::{
    Method, Position, Puzzle, Rules,
    check::{Given, Options, PegNames},
};

use crate::failure::Failure;

const DEFAULT_DISCS: u8 = 3;
const DEFAULT_PEGS: u8 = 3;

const AFTER_HELP: &str = "\
Examples:
  hanoi solve --discs 4                     Every move for four discs
  hanoi solve --discs 64 --pegs 4 --count   How many moves Reve's puzzle takes
  hanoi solve --from CCA --to AAC           From one position to another
  hanoi hint --rules cyclic --from BACA     The best move, and how many are left
  hanoi solve --puzzle reve-BDCA-4D         A puzzle by its code
  hanoi at 1000000000000 --discs 64         The position after a trillion moves

Exit status: 0 for an answer, 1 if the goal cannot be reached, 2 for any other failure.";

const CHECK_HELP: &str = "\
Examples:
  hanoi check outputs/ --puzzle classic-4A-4C    Mark a class, with a row for each file
  hanoi check *.txt --discs 5 --format csv       The same, for a grade book
  python3 hanoi.py | hanoi check -               Judge what one program prints

What the options leave out of the puzzle is taken from a list's heading. Failing that, the discs
that move must go from the first peg to the last. A class has the size that most of its files show.

Exit status: 0 if optimal or solved, 1 if unfinished or illegal, 2 if it cannot be read. For
several files it is the worst.";

/// Provably shortest solutions and hints for the Tower of Hanoi
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Write JSON, with counts as decimal strings
    #[arg(long, global = true)]
    pub json: bool,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the moves of a shortest solution
    #[command(after_help = AFTER_HELP)]
    Solve {
        /// How to write each move [default: text]
        #[arg(long, ignore_case = true)]
        format: Option<Format>,
        /// Give only the number of moves
        #[arg(long)]
        count: bool,
        /// Work the moves out by one of four algorithms, which all give the same list
        #[arg(long, ignore_case = true)]
        method: Option<Algorithm>,
    },
    /// Give the first move of a shortest solution, and the distance to the goal
    #[command(after_help = AFTER_HELP)]
    Hint {
        /// Give the chain of goals that leads to it, the largest disc first
        #[arg(long)]
        why: bool,
    },
    /// Give the position after K moves of a shortest solution
    #[command(after_help = AFTER_HELP)]
    At {
        /// A number of moves, from 0 to the length of the solution
        #[arg(value_parser = move_count, allow_negative_numbers = true)]
        k: u128,
    },
    /// Judge lists of moves, as any program printed them
    #[command(after_help = CHECK_HELP)]
    Check {
        /// Lists, folders of them, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// How to write the verdicts [default: text]
        #[arg(long, ignore_case = true)]
        format: Option<Table>,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Give the licences of the libraries that this program includes
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Table {
    /// Sentences, with a summary of several files
    Text,
    /// A sheet for a grade book
    Csv,
}

#[derive(Args)]
pub struct ReadingArgs {
    /// What the list calls pegs A, B and C, as in red,green,blue
    #[arg(long, value_name = "NAMES")]
    peg_names: Option<PegNames>,
    /// Each move names the peg that it ends on first
    #[arg(long)]
    destination_first: bool,
    /// Judge the last of several lists, as in an answer with its working
    #[arg(long)]
    last: bool,
}

impl ReadingArgs {
    pub fn options(self, given: Given) -> Options {
        let mut options = Options::default();
        (options.given, options.peg_names) = (given, self.peg_names);
        (options.destination_first, options.last) = (self.destination_first, self.last);
        options
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    /// Move disc 1 from A to C
    #[default]
    Text,
    /// AC
    Short,
    /// 1,1,A,C under the header move,disc,from,to
    Csv,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Algorithm {
    /// Clear the smaller discs, move the largest, restack them
    Recursive,
    /// Disc 1 goes round the pegs, with the only other move in between
    Parity,
    /// The one legal move within each of three pairs of pegs, in turn
    Pairs,
    /// Each move from the bits of its number
    Binary,
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Recursive => Self::Recursive,
            Algorithm::Parity => Self::Parity,
            Algorithm::Pairs => Self::Pairs,
            Algorithm::Binary => Self::Binary,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// A whole puzzle by its code, such as classic-CCA-AAC, in place of the options below
    #[arg(long = "puzzle", global = true, value_name = "CODE")]
    code: Option<Puzzle>,
    /// 1 to 64 [default: the length of the longest position given, or else 3; so `--from A --to C`
    /// alone is one disc]
    #[arg(long, global = true, value_name = "N", value_parser = disc_count)]
    #[arg(allow_negative_numbers = true)]
    discs: Option<u8>,
    /// 3 or 4 [default: 3]
    #[arg(long, global = true, value_name = "N", value_parser = peg_count)]
    #[arg(allow_negative_numbers = true)]
    pegs: Option<u8>,
    /// classic (every move), cyclic, anticyclic, adjacent, or the allowed moves, like AB,BC,CA
    /// [default: classic]
    #[arg(long, global = true, value_parser = NonEmptyStringValueParser::new())]
    rules: Option<String>,
    /// The start: a peg letter for each disc, smallest first, or one letter for a whole tower
    /// [default: A]
    #[arg(long, global = true, value_name = "POS")]
    from: Option<Position>,
    /// The goal, written like the start [default: the last peg]
    #[arg(long, global = true, value_name = "POS")]
    to: Option<Position>,
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        if let Some(puzzle) = self.code {
            // Clap sees no conflict between options on opposite sides of the subcommand.
            let described = self.discs.or(self.pegs).is_some()
                || self.rules.is_some()
                || self.from.or(self.to).is_some();
            return if described { Err(Failure::TwoPuzzles) } else { Ok(puzzle) };
        }
        let longest = [self.from, self.to].iter().flatten().map(Position::discs).max();
        let discs = self.discs.or(longest).unwrap_or(DEFAULT_DISCS);
        let usual = Puzzle::towers(self.rules()?, discs)?;
        let fit = |option, given: Position| match given.discs() {
            1 => Ok(Position::tower(discs, given.pegs().next().expect("there is one disc"))?),
            given if self.discs.is_some_and(|discs| discs != given) => {
                Err(Failure::DiscsDisagree { discs, option, given })
            }
            _ => Ok(given),
        };
        let start = self.from.map_or(Ok(usual.start()), |given| fit("--from", given))?;
        let goal = self.to.map_or(Ok(usual.goal()), |given| fit("--to", given))?;
        Ok(Puzzle::new(usual.rules(), start, goal)?)
    }

    /// Only what was said, with no defaults.
    pub fn given(&self) -> Result<Given, Failure> {
        if self.code.is_some() {
            return Ok(self.puzzle()?.into());
        }
        let mut given = Given::default();
        if self.pegs.is_some() || self.rules.is_some() {
            given.rules = Some(self.rules()?);
        }
        if self.discs.is_some() {
            given.discs = Some(self.puzzle()?.start().discs());
        }
        (given.start, given.goal) = (self.from, self.to);
        Ok(given)
    }

    fn rules(&self) -> Result<Rules, Failure> {
        let name = self.rules.as_deref().unwrap_or("classic");
        Ok(Rules::parse(self.pegs.unwrap_or(DEFAULT_PEGS), name)?)
    }
}

fn disc_count(text: &str) -> Result<u8, String> {
    let discs = text.trim().parse().ok().filter(|discs| (1..=Position::MAX_DISCS).contains(discs));
    discs.ok_or(format!("a puzzle has 1 to {} discs", Position::MAX_DISCS))
}

fn peg_count(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().map_err(|_| "a puzzle has 3 or 4 pegs")
}

fn move_count(text: &str) -> Result<u128, &'static str> {
    text.trim().parse::<u128>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => "that is past the end of every solution",
        _ => "a number of moves is a whole number, 0 or more",
    })
}
