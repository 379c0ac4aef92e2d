//! The mathematics of the Tower of Hanoi: positions, rules and provably shortest solutions.
//!
//! ```
//! use hanoi_core::{Puzzle, Rules};
//!
//! let solution = Puzzle::towers(Rules::CLASSIC, 3)?.solve()?;
//! assert_eq!(solution.len(), 7);
//! assert_eq!(solution.position_at(1), Some("CAA".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Disc 1 is the smallest. A [`Position`] is written as one peg letter per disc, smallest first.

#![warn(missing_docs)]

mod peg;
mod position;
mod puzzle;
mod rules;
mod solution;
mod three_pegs;

pub use peg::Peg;
pub use position::{IllegalMove, Move, Position};
pub use puzzle::{InputError, Puzzle, SolveError};
pub use rules::Rules;
pub use solution::Solution;
