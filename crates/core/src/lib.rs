//! The mathematics of the Tower of Hanoi: positions, rules and provably shortest solutions.
//!
//! ```
//! use hanoi_core::{Puzzle, Rules};
//!
//! let solution = Puzzle::towers(Rules::CLASSIC, 3)?.solve()?;
//! let moves: Vec<_> = solution.moves().map(|m| format!("{}{}", m.from, m.to)).collect();
//! assert_eq!(moves, ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Disc 1 is the smallest. A [`Position`] is written as one peg letter per disc, smallest first.
//! A [`Solution`] gives any of its moves or positions at once, however long it is:
//!
//! ```
//! use hanoi_core::{Puzzle, Rules};
//!
//! let solution = Puzzle::towers(Rules::parse(3, "adjacent")?, 64)?.solve()?;
//! assert_eq!(solution.len(), 3u128.pow(64) - 1);
//! assert_eq!(solution.position_at(solution.len() / 2), Some("B".repeat(64).parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] gives hints from any position. It never guesses: an answer is proven shortest, or
//! it is an error that says why there is none.
//!
//! ```
//! use hanoi_core::{Move, Peg, Rules, SolveError, Solver};
//!
//! let four_pegs = Solver::new(Rules::REVES, "DDDD".parse()?);
//! let hint = four_pegs.solve("BBCA".parse()?)?.move_at(0);
//! assert_eq!(hint, Some(Move { disc: 4, from: Peg::A, to: Peg::D }));
//!
//! let one_way = Solver::new(Rules::parse(3, "AB,BC")?, "CC".parse()?);
//! assert_eq!(one_way.distance("AC".parse()?), Ok(2));
//! assert_eq!(one_way.distance("AA".parse()?), Err(SolveError::Unreachable));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod call;
pub mod check;
mod code;
mod error;
mod four_pegs;
mod method;
mod peg;
mod position;
mod puzzle;
mod recursion;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod solution;
mod solver;
mod subgoal;
mod three_pegs;

pub use call::{Call, Part};
pub use code::CodeError;
pub use error::{InputError, SolveError};
pub use method::{Circuit, Method, MethodError};
pub use peg::Peg;
pub use position::{IllegalMove, Move, Position};
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use solution::Solution;
pub use solver::Solver;
pub use subgoal::Subgoal;
