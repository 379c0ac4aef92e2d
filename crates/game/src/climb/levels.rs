//! The levels of a seed. A link must give the same ones in every release, so nothing here may change.

use hanoi_core::{Peg, Position, Puzzle, Rules, Solver};

use crate::{puzzles::scramble::split_mix, time::Date};

/// From this level on the puzzles are new, but no longer.
pub const TOP: u32 = 95;
/// Up to this level the goal is a tower, which needs no explaining.
const LAST_TOWER: u32 = 3;
/// How many levels in a row have the same rules.
const STRETCH: u32 = 5;

pub fn par(level: u32) -> u32 {
    level.min(TOP) + 1
}

/// Under any rules, every goal of n discs has a start at each distance up to 3 × 2ⁿ⁻².
pub fn discs(level: u32) -> u8 {
    match level {
        ..=5 => 3,
        6..=10 => 4,
        11..=22 => 5,
        23..=47 => 6,
        48.. => 7,
    }
}

/// Each has three pegs, so a formula solves it, and a way from any peg to any other, so no dead end.
pub fn rules(level: u32) -> Rules {
    use Peg::*;
    let forbidden: &[_] = match level.saturating_sub(1) / STRETCH {
        ..=2 => &[],
        3 => &[(A, C)],
        stretch => match stretch % 3 {
            1 => &[(B, A), (C, B), (A, C)],
            2 => &[(A, B), (B, C), (C, A)],
            _ => &[(A, C), (C, B)],
        },
    };
    let allowed = Rules::CLASSIC.moves().filter(|pair| !forbidden.contains(pair));
    Rules::new(3, allowed).expect("the moves are between three pegs")
}

/// Draws a goal, and goes once through the positions, in a drawn order, for a start at the par.
pub fn puzzle(seed: u32, level: u32) -> Puzzle {
    let (rules, discs) = (rules(level), discs(level));
    let (mut state, count) = (u64::from(seed) << 32 | u64::from(level), 3u32.pow(discs.into()));
    let [goal, first, stride] = [(); 3].map(|()| (split_mix(&mut state) % u64::from(count)) as u32);
    // A tower's digits are all alike, and a stride that 3 does not divide misses no position.
    let goal = numbered(discs, if level <= LAST_TOWER { goal % 3 * (count / 2) } else { goal });
    let (solver, stride) = (Solver::new(rules, goal), stride * 3 + 1);
    let start = (0..count)
        .map(|index| numbered(discs, first + index * stride))
        .find(|&start| solver.distance(start).is_ok_and(|moves| moves == par(level).into()))
        .expect("there are discs enough for the par");
    Puzzle::new(rules, start, goal).expect("they have the same discs and pegs")
}

/// Of six digits at most, so that it can be read out.
pub fn fresh_seed(date: Date, last: u32) -> u32 {
    (split_mix(&mut (date.millis() ^ u64::from(last) << 40)) % 1_000_000) as u32
}

/// The position whose pegs are a number's last digits in base 3.
fn numbered(discs: u8, number: u32) -> Position {
    let peg = |disc: u8| Peg::ALL[(number / 3u32.pow(disc.into()) % 3) as usize];
    Position::from_pegs(&(0..discs).map(peg).collect::<Vec<_>>()).expect("there are discs")
}
