//! Prints the microseconds that a hint and a position take at 64 discs, solving afresh each time,
//! for the slowest of all the three-peg rules and a few puzzles.

use std::{hint::black_box, time::Instant};

use hanoi_core::{Puzzle, Rules, Solution};

const RUNS: usize = 101;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let ends = [("A", "C"), ("ABC", "CAB"), ("BBACA", "ACCBABC")];
    let position = |pattern: &str| pattern.repeat(64)[..64].parse().unwrap();
    (1..64).flat_map(move |set| {
        let moves = Rules::CLASSIC.moves().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
        let rules = Rules::new(3, moves.map(|(_, pair)| pair)).unwrap();
        ends.map(|(start, goal)| Puzzle::new(rules, position(start), position(goal)).unwrap())
    })
}

fn slowest_median<T>(ask: fn(Solution) -> T) -> f64 {
    let median = |puzzle: Puzzle| {
        let mut times = [(); RUNS].map(|()| {
            let began = Instant::now();
            black_box(black_box(puzzle).solve().map(ask).ok());
            began.elapsed()
        });
        times.sort();
        times[RUNS / 2]
    };
    puzzles().map(median).max().unwrap().as_secs_f64() * 1e6
}

fn main() {
    let hint = slowest_median(|solution| solution.move_at(0));
    let position = slowest_median(|solution| solution.position_at(solution.len() / 7 * 5));
    println!(r#"{{"hint":{hint},"position":{position}}}"#);
}
