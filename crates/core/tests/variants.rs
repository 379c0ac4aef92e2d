//! Every solver against a brute-force search, and against the known pars.

mod brute_force;

use std::collections::HashMap;

use hanoi_core::{InputError, Peg, Position, Puzzle, Rules, Solution, SolveError, Solver};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The rules that allow the moves whose bits are set.
fn subset(every: Rules, set: u32) -> Rules {
    let moves = every.moves().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
    Rules::new(every.pegs().len() as u8, moves.map(|(_, pair)| pair)).unwrap()
}

fn every_position(pegs: &str, discs: usize) -> Vec<String> {
    (0..discs).fold(vec![String::new()], |shorter, _| {
        shorter
            .iter()
            .flat_map(|text| pegs.chars().map(move |peg| format!("{text}{peg}")))
            .collect()
    })
}

fn brute_force(rules: Rules, goal: &str) -> HashMap<String, u128> {
    let moves: Vec<_> = rules.moves().map(|(from, to)| format!("{from}{to}")).collect();
    brute_force::distances_to(goal, &moves.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Plays the listed moves, and checks them against the length and against random access.
fn replay(rules: Rules, mut here: Position, goal: Position, solution: &Solution) {
    let mut k = 0;
    for next in solution.moves() {
        assert_eq!((solution.position_at(k), solution.move_at(k)), (Some(here), Some(next)));
        assert_eq!(rules.play(&mut here, next.from, next.to), Ok(next));
        k += 1;
    }
    assert_eq!((here, k), (goal, solution.len()));
    assert_eq!((solution.position_at(k), solution.move_at(k)), (Some(goal), None));
    assert_eq!(solution.position_at(k + 1), None);
    assert_eq!(solution.position_at(u128::MAX), None);
}

fn solve_and_replay(rules: Rules, start: &str, goal: &str) -> Result<u128, SolveError> {
    let solution = Puzzle::new(rules, position(start), position(goal))?.solve()?;
    replay(rules, position(start), position(goal), &solution);
    Ok(solution.len())
}

fn agrees_with_brute_force(rules: Rules, goal: &str, starts: &[String]) {
    let (distances, solver) = (brute_force(rules, goal), Solver::new(rules, position(goal)));
    for start in starts {
        let expected = distances.get(start).copied().ok_or(SolveError::Unreachable);
        assert_eq!(solver.distance(position(start)), expected, "{rules}: {start} to {goal}");
        let solved = solver.solve(position(start)).map(|solution| {
            replay(rules, position(start), position(goal), &solution);
            solution.len()
        });
        assert_eq!(solved, expected, "{rules}: {start} to {goal}");
    }
}

fn chains_agree_with_brute_force(rules: Rules, goal: &str, starts: &[String]) {
    let (distances, solver) = (brute_force(rules, goal), Solver::new(rules, position(goal)));
    for solution in starts.iter().filter_map(|start| solver.solve(position(start)).ok()) {
        let moves: Vec<_> = solution.moves().collect();
        for k in [0, moves.len() / 3] {
            let chain = solution.subgoals(k as u128);
            assert_eq!(chain.last().map(|goal| &goal.step), moves.get(k), "the last is the hint");
            let mut before = &moves[k..];
            for goal in chain {
                let left = distances[&goal.position.to_string()];
                assert_eq!(goal.index + 1 + left, solution.len(), "it is on a shortest way");
                let largest = before.iter().map(|step| step.disc).max().unwrap();
                let first = before.iter().position(|step| step.disc == largest).unwrap();
                assert_eq!((goal.index, goal.step), ((k + first) as u128, before[first]));
                before = &before[..first];
            }
        }
    }
}

#[test]
fn the_chain_behind_a_hint_is_true_under_every_rule_set() {
    for set in 0..64 {
        for goal in ["CCCC", "AACB", "BCAA"] {
            chains_agree_with_brute_force(
                subset(Rules::CLASSIC, set),
                goal,
                &every_position("ABC", 4),
            );
        }
    }
    let starts = ["AAA", "BCA", "DAB", "CCD"].map(String::from);
    for set in 0..1 << 12 {
        chains_agree_with_brute_force(
            subset(Rules::REVES, set),
            ["DDD", "ACB"][set as usize % 2],
            &starts,
        );
    }
}

#[test]
fn all_three_peg_rules_between_all_positions_of_up_to_four_discs() {
    for positions in (1..=4).map(|discs| every_position("ABC", discs)) {
        for set in 0..64 {
            for goal in &positions {
                agrees_with_brute_force(subset(Rules::CLASSIC, set), goal, &positions);
            }
        }
    }
}

#[test]
fn reves_from_all_positions_of_six_discs_to_each_tower() {
    for goal in ["AAAAAA", "BBBBBB", "CCCCCC", "DDDDDD"] {
        agrees_with_brute_force(Rules::REVES, goal, &every_position("ABCD", 6));
    }
}

#[test]
fn reves_from_a_spread_of_positions_of_nine_discs() {
    let starts: Vec<_> = every_position("ABCD", 9).into_iter().step_by(101).collect();
    agrees_with_brute_force(Rules::REVES, "DDDDDDDDD", &starts);
}

#[test]
fn the_known_pars() {
    for (pegs, rules, small, legend) in [
        (3, "classic", [1, 3, 7, 15, 31, 63, 127, 255, 511], 18446744073709551615),
        (3, "cyclic", [2, 7, 21, 59, 163, 447, 1223, 3343, 9135], 9281930384193481307156643839),
        (3, "anticyclic", [1, 5, 15, 43, 119, 327, 895, 2447, 6687], 6794844633546937470713593855),
        (3, "adjacent", [2, 8, 26, 80, 242, 728, 2186, 6560, 19682], 3u128.pow(64) - 1),
        (3, "AB,BA,BC,CA,CB", [2, 7, 19, 47, 113, 267, 629, 1475, 3461], 751635168681272209445779),
        (4, "classic", [1, 3, 5, 9, 13, 17, 25, 33, 41], 18433),
    ] {
        let rules = Rules::parse(pegs, rules).unwrap();
        for (discs, par) in (1..).zip(small) {
            let puzzle = Puzzle::towers(rules, discs).unwrap();
            let solution = puzzle.solve().unwrap();
            assert_eq!(solution.len(), par, "{rules}, {discs} discs");
            replay(rules, puzzle.start(), puzzle.goal(), &solution);
        }
        assert_eq!(Puzzle::towers(rules, 64).unwrap().solve().unwrap().len(), legend, "{rules}");
    }
}

#[test]
fn reves_carries_the_tallest_tower_between_any_two_pegs() {
    for (from, to) in Rules::REVES.moves() {
        let [start, goal] = [from, to].map(|peg| peg.to_string().repeat(64));
        assert_eq!(solve_and_replay(Rules::REVES, &start, &goal), Ok(18433));
    }
}

/// Too large for brute force, but each position along Frame–Stewart has a known distance.
#[test]
fn the_search_agrees_with_frame_stewart_up_to_its_limit() {
    for discs in 10..=16 {
        let puzzle = Puzzle::towers(Rules::REVES, discs).unwrap();
        let (known, solver) = (puzzle.solve().unwrap(), Solver::new(Rules::REVES, puzzle.goal()));
        for k in (1..known.len()).step_by(7) {
            let start = known.position_at(k).unwrap();
            let found = solver.solve(start).unwrap();
            assert_eq!(found.len(), known.len() - k, "from {start}");
            replay(Rules::REVES, start, puzzle.goal(), &found);
        }
    }
}

/// With peg D cut off, the search must match the three-peg solver, at depths past 16 bits.
#[test]
fn the_exhaustive_search_agrees_with_three_pegs_at_its_limit() {
    let rules = Rules::parse(4, "AB,BA,BC,CB").unwrap();
    assert_eq!(solve_and_replay(rules, &"A".repeat(12), &"C".repeat(12)), Ok(3u128.pow(12) - 1));
}

#[test]
fn larger_discs_that_are_in_place_count_against_no_limit() {
    let base = "CABD".repeat(14);
    for rules in [Rules::REVES, Rules::parse(4, "cyclic").unwrap()] {
        for (start, goal) in [("ABCDAB", "DDDDDD"), ("AAAAAA", "BBBBBB"), ("DADA", "CABB")] {
            let found =
                solve_and_replay(rules, &(start.to_owned() + &base), &(goal.to_owned() + &base));
            assert_eq!(found, Ok(brute_force(rules, goal)[start]), "{rules}: {start} to {goal}");
        }
        assert_eq!(solve_and_replay(rules, &base, &base), Ok(0));
    }
}

#[test]
fn one_disc_past_a_limit_is_refused() {
    for (rules, start, goal, limit) in [
        ("classic", "BAAAAAAAAAAAAAAAA", "DDDDDDDDDDDDDDDDD", 16),
        ("classic", "BAAAAAAAAAAAA", "CDDDDDDDDDDDD", 12),
        ("cyclic", "AAAAAAAAAAAAA", "DDDDDDDDDDDDD", 12),
    ] {
        let refusal = Err(SolveError::PastLimit { disc: limit + 1, limit });
        assert_eq!(solve_and_replay(Rules::parse(4, rules).unwrap(), start, goal), refusal);
    }
}

#[test]
fn a_solver_refuses_a_start_that_does_not_fit() {
    let solver = Solver::new(Rules::CLASSIC, position("CC"));
    let mismatch = InputError::DiscMismatch { start: 3, goal: 2 };
    assert_eq!(solver.distance(position("AAA")), Err(mismatch.into()));
    assert_eq!(solver.distance(position("AD")), Err(InputError::MissingPeg(Peg::D).into()));
}

#[test]
fn solvers_and_solutions_can_be_shared_between_threads() {
    let solver = Solver::new(Rules::REVES, position("DDDDD"));
    let solve = || solver.solve(position("BAAAA")).unwrap();
    let solution = std::thread::scope(|scope| scope.spawn(solve).join().unwrap());
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| solution.len()).join().unwrap()), 12);
}

/// A goal and some starts, all of the same few discs on four pegs.
fn four_peg_positions() -> impl Strategy<Value = Vec<String>> {
    (1..=7).prop_flat_map(|discs| {
        vec(proptest::string::string_regex(&format!("[A-D]{{{discs}}}")).unwrap(), 20)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1907), ..Default::default() })]

    #[test]
    fn random_four_peg_rules_starts_and_goals(
        set in prop_oneof![7 => 0..1u32 << 12, 1 => Just(u32::MAX)],
        positions in four_peg_positions(),
    ) {
        agrees_with_brute_force(subset(Rules::REVES, set), &positions[0], &positions);
    }

    #[test]
    fn a_hint_at_64_discs_is_one_move_closer_under_any_rules(
        set in 0..64u32, start in "[ABC]{64}", goal in "[ABC]{64}", k: u128,
    ) {
        // A cycle keeps every position within reach.
        let cycle = if k % 2 == 0 { 0b01_1001 } else { 0b10_0110 };
        let rules = subset(Rules::CLASSIC, set | cycle);
        let solver = Solver::new(rules, position(&goal));
        let solution = solver.solve(position(&start)).unwrap();
        let k = k % solution.len();
        let (mut here, next) = (solution.position_at(k).unwrap(), solution.move_at(k).unwrap());
        prop_assert_eq!(rules.play(&mut here, next.from, next.to), Ok(next));
        prop_assert_eq!(solution.position_at(k + 1), Some(here));
        prop_assert_eq!(solver.distance(here), Ok(solution.len() - k - 1));
    }
}

#[test]
fn all_rules_read_back_as_they_are_displayed() {
    for (every, sets) in [(Rules::CLASSIC, 1 << 6), (Rules::REVES, 1 << 12)] {
        for rules in (0..sets).map(|set| subset(every, set)) {
            assert_eq!(Rules::parse(every.pegs().len() as u8, &rules.to_string()), Ok(rules));
        }
    }
}
