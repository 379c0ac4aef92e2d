//! Puzzle codes. Teachers hand these out, so the examples here must never change their meaning.

use hanoi_core::{CodeError, InputError, Peg, Position, Puzzle, Rules};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn puzzle(pegs: u8, rules: &str, start: &str, goal: &str) -> Puzzle {
    let rules = Rules::parse(pegs, rules).unwrap();
    Puzzle::new(rules, start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

#[test]
fn each_code_is_written_and_read_as_it_always_was() {
    for (code, puzzle) in [
        ("classic-3A-3C", puzzle(3, "classic", "AAA", "CCC")),
        ("classic-1B-1A", puzzle(3, "classic", "B", "A")),
        ("classic-CCA-AAC", puzzle(3, "classic", "CCA", "AAC")),
        ("reve-BDCA-4D", puzzle(4, "classic", "BDCA", "DDDD")),
        ("cyclic-2A-BC", puzzle(3, "cyclic", "AA", "BC")),
        ("anticyclic-2A-2B", puzzle(3, "anticyclic", "AA", "BB")),
        ("adjacent4-2A-2D", puzzle(4, "adjacent", "AA", "DD")),
        ("noAC-2A-2C", puzzle(3, "AB,BA,BC,CA,CB", "AA", "CC")),
        ("noAC.BA-2A-2C", puzzle(3, "AB,BC,CA,CB", "AA", "CC")),
        ("noAD.DA4-2A-2D", puzzle(4, "AB,AC,BA,BC,BD,CA,CB,CD,DB,DC", "AA", "DD")),
    ] {
        assert_eq!(puzzle.to_string(), code);
        assert_eq!(code.parse(), Ok(puzzle));
    }
}

#[test]
fn a_code_is_read_as_people_really_pass_it_on() {
    for text in [
        "CLASSIC-bca-3c",
        " classic - BCA - CCC\r\n",
        "\u{feff}“classic–BCA–3C”.",
        "`classic-BCA-3C`",
        "classic BCA 3C",
        "Today's code: classic--BCA--3C",
        "https://mail.example/?url=https%3A%2F%2Fschool.example%2F%3Fpuzzle%3Dclassic-BCA-3C%26x",
        "https://school.example/hanoi-app/?puzzle=classic-BCA-3C&class=7b",
    ] {
        assert_eq!(text.parse(), Ok(puzzle(3, "classic", "BCA", "CCC")), "{text}");
    }
}

#[test]
fn a_bad_code_names_its_cause() {
    use {CodeError as Code, InputError::*};
    for (text, error) in [
        ("", Code::Shape),
        ("classic-3A", Code::Shape),
        ("classic-3A-3C-3B", Code::Shape),
        (&format!("classic-{}-3C", "A".repeat(9_000)), Code::Shape),
        ("clasic-3A-3C", Code::Rules("clasic".into())),
        ("AB,BC,CA-3A-3C", Code::Rules("AB,BC,CA".into())),
        ("no-3A-3C", Code::Rules("no".into())),
        ("noAD-3A-3C", Code::Rules("noAD".into())),
        ("nocyclic-3A-3C", Code::Rules("nocyclic".into())),
        ("classic-AXA-3C", Code::Position("AXA".into())),
        ("classic--3C", Code::Shape),
        ("classic-3A-3", Code::Position("3".into())),
        ("classic-2AB-3C", Code::Position("2AB".into())),
        ("classic-0A-0C", DiscCount(0).into()),
        ("classic-300A-300C", DiscCount(300).into()),
        ("classic-BCA-CC", DiscMismatch { start: 3, goal: 2 }.into()),
        ("classic-3A-3D", MissingPeg(Peg::D).into()),
    ] {
        assert_eq!(text.parse::<Puzzle>(), Err(error), "{text}");
    }
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (3..=4u8, 1..=64usize).prop_flat_map(|(pegs, discs)| {
        let peg = move || select(&Peg::ALL[..pegs.into()]);
        let position =
            move || prop_oneof![vec(peg(), discs), peg().prop_map(move |peg| vec![peg; discs])];
        (vec((peg(), peg()), 0..30), position(), position()).prop_map(
            move |(moves, start, goal)| {
                let rules = Rules::new(pegs, moves.into_iter().filter(|(from, to)| from != to));
                let [start, goal] = [start, goal].map(|pegs| Position::from_pegs(&pegs).unwrap());
                Puzzle::new(rules.unwrap(), start, goal).unwrap()
            },
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_puzzle_comes_back_from_a_code_that_a_link_can_hold(puzzle in any_puzzle()) {
        let code = puzzle.to_string();
        prop_assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c)));
        prop_assert_eq!(code.parse(), Ok(puzzle));
    }

    #[test]
    fn a_damaged_code_is_refused_or_is_some_puzzles(
        puzzle in any_puzzle(),
        edits in vec((any::<usize>(), prop_oneof![any::<char>(), select(&['-', '4', '9', '.', 'D', 'İ'][..])], 0..3usize), 1..4),
    ) {
        let mut code: Vec<_> = puzzle.to_string().chars().collect();
        for (place, letter, cut) in edits {
            let place = place % code.len();
            code.splice(place..(place + cut).min(code.len()), [letter]);
        }
        match code.into_iter().collect::<String>().parse::<Puzzle>() {
            Ok(read) => prop_assert_eq!(read.to_string().parse(), Ok(read)),
            Err(error) => prop_assert!(error.to_string().len() > 20),
        }
    }
}
