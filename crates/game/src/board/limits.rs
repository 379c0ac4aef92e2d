//! What a board can offer: a puzzle that fits the board, with an exact hint from every position.

use hanoi_core::{Position, Puzzle, Solver};

use crate::refusal::{MAX_DISCS, Unplayable};

const LONGEST_PAR: u32 = 65_535;
/// On four pegs.
pub const MAX_LIGHT_DISCS: u8 = 7;

/// A new solver for a puzzle's goal.
pub fn solver(puzzle: Puzzle) -> Solver {
    Solver::new(puzzle.rules(), puzzle.goal())
}

/// This takes no search.
pub fn check_size(puzzle: Puzzle) -> Result<(), Unplayable> {
    let most = solver(puzzle).most_discs().min(MAX_DISCS);
    if puzzle.goal().discs() > most { Err(Unplayable::DiscCount { most }) } else { Ok(()) }
}

/// The par of a puzzle that a board can offer, from the solver of its goal.
pub fn par_by(solver: &Solver, puzzle: Puzzle) -> Result<u32, Unplayable> {
    check_size(puzzle)?;
    match solver.distance(puzzle.start())?.try_into() {
        Ok(0) => Err(Unplayable::NothingToDo),
        Ok(par @ ..=LONGEST_PAR) => Ok(par),
        _ => Err(Unplayable::TooLong { most: LONGEST_PAR }),
    }
}

pub fn par(puzzle: Puzzle) -> Result<u32, Unplayable> {
    par_by(&solver(puzzle), puzzle)
}

/// As much as can be checked with no search at all: on four pegs, that leaves the par unknown.
pub fn par_without_search(puzzle: Puzzle) -> Result<Option<u32>, Unplayable> {
    let has_formula = puzzle.rules().pegs().len() == 3 || puzzle.start() == puzzle.goal();
    if has_formula { par(puzzle).map(Some) } else { check_size(puzzle).map(|()| None) }
}

/// Whether every answer about a puzzle takes a millisecond or less.
pub fn is_light(puzzle: Puzzle) -> bool {
    puzzle.rules().pegs().len() == 3 || puzzle.start().discs() <= MAX_LIGHT_DISCS
}

/// Whether the way from its start is that quick, as it also is between any towers with a formula.
pub fn starts_light(puzzle: Puzzle) -> bool {
    let towers = puzzle.start().tower_peg().and(puzzle.goal().tower_peg()).is_some();
    is_light(puzzle) || (towers && Solver::tallest_tower(puzzle.rules()) == Position::MAX_DISCS)
}
