mod brute_force;

use hanoi_core::{IllegalMove, InputError, Peg, Position, Puzzle, Rules, Solution};
use proptest::{prelude::*, test_runner::RngSeed};

const EVERY_MOVE: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

fn solve(start: &str, goal: &str) -> Solution {
    let puzzle = Puzzle::new(Rules::CLASSIC, start.parse().unwrap(), goal.parse().unwrap());
    puzzle.unwrap().solve().unwrap()
}

#[test]
fn every_hint_to_six_discs_is_a_step_along_a_shortest_path() {
    for discs in 1..=6 {
        let goal = "C".repeat(discs);
        let distances = brute_force::distances_to(&goal, &EVERY_MOVE);
        assert_eq!(distances.len(), 3usize.pow(discs as u32));
        for (start, &distance) in &distances {
            let solution = solve(start, &goal);
            assert_eq!(solution.len(), distance, "from {start}");
            let Some(hint) = solution.move_at(0) else { continue };
            let mut position: Position = start.parse().unwrap();
            assert_eq!(Rules::CLASSIC.play(&mut position, hint.from, hint.to), Ok(hint));
            assert_eq!(distances[&position.to_string()], distance - 1, "from {start}");
        }
    }
}

#[test]
fn the_largest_disc_may_have_to_move_twice() {
    assert_eq!(solve("CCA", "AAC").len(), 5);
}

#[test]
fn the_legend_takes_two_to_the_sixty_four_less_one() {
    let solution = Puzzle::towers(Rules::CLASSIC, 64).unwrap().solve().unwrap();
    assert_eq!(solution.len(), u64::MAX.into());
    assert_eq!(solution.move_at((1 << 63) - 1).unwrap().disc, 64);
    assert_eq!(solution.position_at(u64::MAX.into()), Position::tower(64, Peg::C).ok());
    assert_eq!(solution.position_at(1 << 64), None);
}

#[test]
fn an_illegal_move_names_its_cause_and_changes_nothing() {
    let before: Position = "CAA".parse().unwrap();
    for (from, to, cause) in [
        (Peg::B, Peg::A, IllegalMove::EmptyPeg { peg: Peg::B }),
        (Peg::A, Peg::C, IllegalMove::OntoSmaller { disc: 2, smaller: 1 }),
        (Peg::A, Peg::D, IllegalMove::Forbidden { from: Peg::A, to: Peg::D }),
    ] {
        let mut position = before;
        assert_eq!(Rules::CLASSIC.play(&mut position, from, to), Err(cause));
        assert_eq!(position, before);
    }
}

#[test]
fn bad_input_names_its_cause() {
    let position = |text: &str| text.parse::<Position>();
    assert_eq!(position(" c a A").unwrap().to_string(), "CAA");
    assert_eq!(position("ABX"), Err(InputError::NotAPeg('X')));
    assert_eq!(position(""), Err(InputError::DiscCount(0)));
    assert_eq!(position(&"A".repeat(65)), Err(InputError::DiscCount(65)));
    let puzzle = |a, b| Puzzle::new(Rules::CLASSIC, position(a).unwrap(), position(b).unwrap());
    assert_eq!(puzzle("AA", "C"), Err(InputError::DiscMismatch { start: 2, goal: 1 }));
    assert_eq!(puzzle("AA", "CD"), Err(InputError::MissingPeg(Peg::D)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), ..Default::default() })]

    #[test]
    fn each_move_leads_from_one_position_to_the_next(
        start in "[ABC]{64}", goal in "[ABC]{64}", k: u64,
    ) {
        let solution = solve(&start, &goal);
        let k = u128::from(k) % solution.len();
        let (mut position, next) = (solution.position_at(k).unwrap(), solution.move_at(k).unwrap());
        prop_assert_eq!(Rules::CLASSIC.play(&mut position, next.from, next.to), Ok(next));
        prop_assert_eq!(Some(position), solution.position_at(k + 1));
        prop_assert_eq!(solution.position_at(solution.len()), goal.parse().ok());
    }
}
