//! The plain towers, from A to the last peg, that More and Fewer discs go through.

use hanoi_core::{Puzzle, Rules, Solver};

use crate::{board::limits, refusal::MAX_DISCS};

pub const FEWEST_DISCS: u8 = 3;

/// The tallest playable tower under each set of rules on four pegs, since finding one takes seconds.
/// The test below generates it.
static TALLEST_ON_FOUR_PEGS: &[u8; 1 << 12] = include_bytes!("towers.bin");

/// A bit for each of the twelve moves on four pegs.
fn index(rules: Rules) -> usize {
    Rules::REVES
        .moves()
        .zip(0..)
        .map(|((from, to), bit)| usize::from(rules.allows(from, to)) << bit)
        .sum()
}

fn is_playable(rules: Rules, discs: u8) -> bool {
    Puzzle::towers(rules, discs).is_ok_and(|tower| limits::par(tower).is_ok())
}

/// The most discs that Play offers under some rules, unless it offers none. Every smaller tower is
/// playable too, since a solution stays one when a disc's moves are left out.
pub fn most_discs(rules: Rules) -> Option<u8> {
    match rules.pegs().len() {
        3 => (FEWEST_DISCS..=MAX_DISCS).rfind(|&discs| is_playable(rules, discs)),
        _ => Some(TALLEST_ON_FOUR_PEGS[index(rules)]).filter(|&most| most >= FEWEST_DISCS),
    }
}

/// Play's tower that is nearest to this many discs.
pub fn to_play(rules: Rules, discs: u8) -> Option<Puzzle> {
    Puzzle::towers(rules, discs.clamp(FEWEST_DISCS, most_discs(rules)?)).ok()
}

/// Learn's, which needs no hints and so may be as tall as the solver can carry.
pub fn to_study(rules: Rules, discs: u8) -> Puzzle {
    let discs = discs.clamp(1, Solver::tallest_tower(rules));
    Puzzle::towers(rules, discs).expect("the count is in range")
}

/// Whether it is a tower from A to the last peg, of any size.
pub fn is_plain(puzzle: Puzzle) -> bool {
    Puzzle::towers(puzzle.rules(), puzzle.start().discs()) == Ok(puzzle)
}

pub fn is_tower(puzzle: Puzzle) -> bool {
    puzzle.start().discs() >= FEWEST_DISCS && is_plain(puzzle)
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use hanoi_core::Peg::{self, *};

    use super::*;

    /// The same puzzle with its spare pegs swapped, and each of the two played backwards.
    fn mirrors(moves: &[(Peg, Peg)]) -> [Rules; 3] {
        [([A, C, B, D], false), ([D, B, C, A], true), ([D, C, B, A], true)].map(|(pegs, back)| {
            let renamed = moves.iter().map(|&(from, to)| (pegs[from as usize], pegs[to as usize]));
            Rules::new(4, renamed.map(|(a, b)| if back { (b, a) } else { (a, b) })).unwrap()
        })
    }

    #[test]
    fn the_shipped_table_is_the_generated_one() {
        let mut table: Vec<u8> = Vec::new();
        for set in 0..1usize << 12 {
            let allowed = Rules::REVES.moves().zip(0..).filter(|(_, bit)| set >> bit & 1 == 1);
            let moves: Vec<_> = allowed.map(|(pair, _)| pair).collect();
            let rules = Rules::new(4, moves.clone()).unwrap();
            let mirrored =
                mirrors(&moves).into_iter().find_map(|mirror| table.get(index(mirror)).copied());
            // Allowing one more move never makes a tower harder, so only taller ones are searched.
            let stricter = (0..12).filter_map(|bit| table.get(set ^ 1 << bit).copied());
            let known = stricter.max().unwrap_or(0);
            let taller = (known + 1..).take_while(|&discs| is_playable(rules, discs));
            table.push(mirrored.unwrap_or_else(|| taller.last().unwrap_or(known)));
        }
        if env::var_os("UPDATE_TOWERS").is_some() {
            return fs::write("src/puzzles/towers.bin", table).unwrap();
        }
        assert!(table == TALLEST_ON_FOUR_PEGS, "stale: run `UPDATE_TOWERS=1 cargo test shipped`");
    }
}
