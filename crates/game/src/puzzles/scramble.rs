//! Puzzles from a seed. The daily one must be the same in every release, so the generator is ours:
//! a library's is free to change its numbers.

use hanoi_core::{Position, Puzzle, Rules};

use crate::board::{Difficulty, limits};

/// The pegs, the rules, the discs and the least par of each day, from Thursday as 1970 began.
const WEEK: [(u8, &str, u8, u32); 7] = [
    (4, "classic", 6, 14),
    (3, "adjacent", 4, 28),
    (3, "classic", 6, 36),
    (3, "anticyclic", 4, 30),
    (3, "classic", 4, 10),
    (3, "cyclic", 3, 12),
    (3, "classic", 5, 18),
];

fn recipe(day: u32) -> (Rules, u8, u32) {
    let (pegs, rules, discs, least_par) = WEEK[day as usize % WEEK.len()];
    (Rules::parse(pegs, rules).expect("the name is known"), discs, least_par)
}

/// `day` counts from 1 January 1970.
pub fn daily(day: u32) -> Puzzle {
    let (rules, discs, least_par) = recipe(day);
    scramble(day.into(), rules, discs, least_par)
}

pub fn is_daily(puzzle: Puzzle, day: u32) -> bool {
    // Most days are ruled out without being solved.
    let (rules, discs, _) = recipe(day);
    (rules, discs) == (puzzle.rules(), puzzle.start().discs()) && daily(day) == puzzle
}

/// The discs and the least par of a random puzzle: it is at least half as long as their tower.
fn size(difficulty: Difficulty) -> (u8, u32) {
    let discs = match difficulty {
        Difficulty::Easy => 4,
        Difficulty::Medium => 5,
        Difficulty::Hard => 7,
        Difficulty::Expert => 9,
    };
    (discs, 1 << (discs - 1))
}

pub fn random(seed: u64, difficulty: Difficulty) -> Puzzle {
    let (discs, least_par) = size(difficulty);
    scramble(seed, Rules::CLASSIC, discs, least_par)
}

/// The difficulty at which [`random`] could have given a puzzle, if any.
pub fn difficulty(puzzle: Puzzle, par: u32) -> Option<Difficulty> {
    let difficulty = Difficulty::of(puzzle.start().discs());
    let (discs, least_par) = size(difficulty);
    let fits = (puzzle.rules(), puzzle.start().discs()) == (Rules::CLASSIC, discs);
    (fits && par >= least_par).then_some(difficulty)
}

fn scramble(mut seed: u64, rules: Rules, discs: u8, least_par: u32) -> Puzzle {
    let pegs = rules.pegs();
    loop {
        let [start, goal] = [(); 2].map(|()| {
            let draw = |_| pegs[(split_mix(&mut seed) % pegs.len() as u64) as usize];
            Position::from_pegs(&(0..discs).map(draw).collect::<Vec<_>>()).expect("there are discs")
        });
        let puzzle = Puzzle::new(rules, start, goal).expect("they have the same discs and pegs");
        if limits::par(puzzle).is_ok_and(|par| par >= least_par) {
            return puzzle;
        }
    }
}

/// The SplitMix64 generator, which gives unrelated numbers even for neighbouring seeds.
pub fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let stir = |bits: u64, shift: u32| bits ^ (bits >> shift);
    let bits = stir(*state, 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    stir(stir(bits, 27).wrapping_mul(0x94D0_49BB_1331_11EB), 31)
}
