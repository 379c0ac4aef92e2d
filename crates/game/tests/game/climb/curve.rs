//! The levels, and how simulated players fare on them. `--nocapture` prints docs/solvers.md's figures.

use hanoi_core::{Peg, Position, Puzzle, Solver};

use crate::{
    board::limits,
    climb::levels::{self, TOP},
    puzzles::scramble::split_mix,
};

const SEEDS: u32 = 100;
const LEVELS: u32 = 50;

#[test]
fn a_seed_gives_the_same_levels_in_every_release() {
    let codes = [(7, 1), (7, 4), (7, 11), (7, 16), (7, 21), (7, 26), (7, 31), (u32::MAX, 1_000)]
        .map(|(seed, level)| levels::puzzle(seed, level).to_string());
    assert_eq!(
        codes,
        [
            "classic-BCA-3A",
            "classic-CAC-3B",
            "classic-CACCB-BCBBB",
            "noAC-BABCC-BCCBC",
            "cyclic-BAABA-BBCCA",
            "anticyclic-AABBAB-BCCBCB",
            "noAC.CB-CCCCBA-BAAACA",
            "cyclic-BCCCBBC-CACCCBC"
        ]
    );
}

#[test]
fn every_level_is_light_and_has_its_par() {
    for (seed, level) in (0..5).flat_map(|seed| (1..TOP + 30).map(move |level| (seed, level))) {
        let puzzle = levels::puzzle(seed, level);
        assert!(limits::is_light(puzzle));
        assert_eq!(limits::par(puzzle), Ok(level.min(TOP) + 1));
    }
    assert_eq!(limits::par(levels::puzzle(0, u32::MAX)), Ok(TOP + 1));
}

/// A rule that is added makes no way shorter, so classic rules are the worst case.
#[test]
fn every_goal_has_a_start_at_the_par_and_no_level_a_dead_end() {
    for level in (1..=TOP).filter(|&at| at == TOP || levels::discs(at + 1) > levels::discs(at)) {
        let discs = u32::from(levels::discs(level));
        let all = (0..3usize.pow(discs)).map(|number| {
            let pegs = (0..discs).map(|disc| Peg::ALL[number / 3usize.pow(disc) % 3]);
            Position::from_pegs(&pegs.collect::<Vec<_>>()).unwrap()
        });
        let all: Vec<_> = all.collect();
        for &goal in &all {
            let solver = Solver::new(levels::rules(1), goal);
            let is_far = |&start: &_| solver.distance(start).unwrap() >= levels::par(level).into();
            assert!(all.iter().step_by(all.len() / 2).chain(&all).any(is_far), "{goal}");
        }
    }
    for rules in (1..=TOP).map(levels::rules) {
        for (from, to) in levels::rules(1).moves() {
            let by_way_of = |&via: &Peg| rules.allows(from, via) && rules.allows(via, to);
            assert!(rules.allows(from, to) || rules.pegs().iter().any(by_way_of));
        }
    }
}

/// For each move of a shortest way, from the last, the chance that a guess there is a slip. A guess
/// is any legal move but straight back.
fn risks(puzzle: Puzzle) -> Vec<f64> {
    let (rules, solver, way) = (puzzle.rules(), limits::solver(puzzle), puzzle.solve().unwrap());
    let risk = |made: u128| {
        let back = made.checked_sub(1).and_then(|last| way.move_at(last));
        let slips = |(from, to)| {
            let mut after = way.position_at(made)?;
            rules.play(&mut after, from, to).ok()?;
            Some(solver.distance(after).unwrap() >= way.len() - made)
        };
        let onward =
            rules.moves().filter(|&pair| back.is_none_or(|last| pair != (last.to, last.from)));
        let guesses: Vec<_> = onward.filter_map(slips).collect();
        guesses.iter().filter(|&&slips| slips).count() as f64 / guesses.len() as f64
    };
    (0..way.len()).rev().map(risk).collect()
}

/// A player sees the best move if the goal is within `sight` moves, and each further `sight` moves
/// halve the chance of that. Otherwise they guess.
fn chances(risks: &[f64], sight: f64) -> impl Iterator<Item = f64> {
    let blind = move |left: u32| 1.0 - 0.5f64.powf((f64::from(left) / sight - 1.0).max(0.0));
    risks.iter().zip(1..).map(move |(risk, left)| risk * blind(left))
}

#[test]
fn difficulty_rises_with_no_cliff_and_the_better_player_climbs_higher() {
    let run = |seed| (1..=LEVELS).map(|level| risks(levels::puzzle(seed, level))).collect();
    let runs: Vec<Vec<_>> = (0..SEEDS).map(run).collect();
    let (mut medians, luck) = (Vec::new(), &mut 1883);
    for sight in [2.0, 4.0, 8.0, 16.0, 32.0] {
        let reach = |run: &Vec<Vec<f64>>| {
            let mut lost = 0;
            let survives = |risks: &&Vec<f64>| {
                let happens = |chance: &f64| (split_mix(luck) as f64) < chance * u64::MAX as f64;
                lost += chances(risks, sight).filter(happens).count();
                lost < 3
            };
            1 + run.iter().take_while(survives).count()
        };
        let mut reached: Vec<_> = runs.iter().map(reach).collect();
        reached.sort();
        let [low, median, high] = [1, 5, 9].map(|tenth| reached[reached.len() * tenth / 10]);
        medians.push(median);

        let mean = |index: usize| {
            runs.iter().flat_map(|run| chances(&run[index], sight)).sum::<f64>() / f64::from(SEEDS)
        };
        let slips: Vec<_> = (0..LEVELS as usize).map(mean).collect();
        println!("sight {sight}: level {median} ({low} to {high}); slips {slips:.1?}");
        let is_gentle = |pair: &[f64]| (pair[1] - pair[0]).abs() <= 0.6f64.max(pair[0] / 3.0);
        assert!(slips.windows(2).all(is_gentle), "a cliff for sight {sight}");
        assert!(slips.chunks(10).map(|ten| ten.iter().sum::<f64>()).is_sorted());
    }
    assert!(medians[0] >= 4 && medians.is_sorted_by(|worse, better| worse + 2 <= *better));
}
