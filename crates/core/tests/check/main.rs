//! Lists as programs print them, and as editors and spreadsheets save them.

mod fuzz;
mod noise;
mod programs;
mod puzzles;
mod refusals;
mod styles;
mod sweep;

use hanoi_core::{
    Move, Peg, Puzzle, Rules,
    check::{Assumption, Given, Report, Verdict, check, judge, text_cell},
};
use proptest::test_runner::{Config, RngSeed};

use styles::{STYLES, print};

fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 0, ..Config::default() }
}

fn solution(discs: u8) -> Vec<Move> {
    Puzzle::towers(Rules::CLASSIC, discs).unwrap().solve().unwrap().moves().collect()
}

#[test]
fn a_slip_is_found_far_into_a_long_list() {
    let puzzle = Puzzle::towers(Rules::CLASSIC, 18).unwrap();
    let mut moves: Vec<_> = solution(18).iter().map(|step| (step.from, step.to)).collect();
    let (from, to) = moves[200_000];
    moves.splice(200_001..200_001, [(to, from), (from, to)]);
    let Ok(Verdict::Solved { first_slip: Some(slip) }) = judge(puzzle, moves) else { panic!() };
    assert_eq!(slip.number, 200_002);
}

#[test]
fn the_first_slip_is_found_wherever_it_is() {
    let moves = solution(4);
    for at in 1..=moves.len() {
        let last = moves[at - 1];
        let detour = [Move { from: last.to, to: last.from, ..last }, last];
        let text = print(&STYLES[0], 4, &[&moves[..at], &detour, &moves[at..]].concat()).concat();
        let verdict = check(text.as_bytes(), Given::default()).unwrap().verdict;
        let Verdict::Solved { first_slip: Some(slip) } = verdict else { panic!("{verdict:?}") };
        assert_eq!(slip.line, at + 1);
    }
}

#[test]
fn a_few_moves_that_happen_to_work_backwards_are_illegal() {
    let verdict = check(b"AB CA AC", Given::default()).unwrap().verdict;
    assert!(matches!(verdict, Verdict::Illegal(fault) if fault.number == 2));
}

#[test]
fn a_board_after_each_move_does_not_name_the_disc() {
    let text = "A B | 4 3 2 | 1 |\nA C | 4 3 | 1 | 2\nB C | 4 3 | | 2 1\nA B | 4 | 3 | 2 1\nB A | 4 3 | | 2 1";
    assert_eq!(check(text.as_bytes(), Given::default()).unwrap().legal_moves().count(), 5);
}

#[test]
fn the_legal_moves_stop_before_the_illegal_one() {
    let report = check(b"AC AB CB AC AB BC", Given::default()).unwrap();
    let moves: Vec<_> = report.legal_moves().map(|(from, to)| format!("{from}{to}")).collect();
    assert_eq!(moves, ["AC", "AB", "CB", "AC"]);
}

#[test]
fn what_is_unusual_in_a_list_is_reported() {
    let names = |names: &str| names.split(' ').map(String::from).collect();
    let skipped = |lines: &[u32]| Assumption::Skipped { lines: lines.into(), more: false };
    for (text, assumption) in [
        ("B <- A\nC <- A\nC <- B", Assumption::DestinationFirst),
        ("2: A B\n1: A C\n2: B C", Assumption::DiscNames { names: names("2 1") }),
        ("0: A B\n1: A C\n0: B C", Assumption::DiscNames { names: names("0 1") }),
        ("red A B\nblue A C\nred B C", Assumption::DiscNames { names: names("red blue") }),
        (
            "Move 1 disk: A to B\nMove 1 disk: A to C\nMove 1 disk: B to C",
            Assumption::NotADisc { number: 1 },
        ),
        ("I II\nI III\nII III", Assumption::PegNames { names: names("I II III") }),
        ("Discs? A -> B\nA -> C\nB -> C", Assumption::FirstMove { line: 1 }),
        ("A C\nA B\nC B\nA C\nB A\nB C\nA C (done)", Assumption::LastMove { line: 7 }),
        ("A -> B\n-----\nA -> C\nB -> C", skipped(&[2])),
        ("Part 1\nA -> B\nPart 2\nA -> C\nB -> C", skipped(&[1, 3])),
        ("Discs: 1\nMove disc 1 from A to C\nMoves: 1", skipped(&[3])),
        ("AC AB\nCB\nAC\nBA\nBC\nAC", Assumption::Discs { count: 3 }),
        ("A -> C\nA -> B\nB <- C\nA -> C\nA <- B\nB -> C\nA -> C", Assumption::Discs { count: 3 }),
    ] {
        let report = check(text.as_bytes(), Given::default()).expect(text);
        assert_eq!(report.verdict, Verdict::Optimal, "{text}");
        assert!(report.assumptions.contains(&assumption), "{text}: {:?}", report.assumptions);
    }
}

#[test]
fn a_wrong_move_does_not_change_the_number_of_discs() {
    for (at, from, to) in [(5, Peg::A, Peg::B), (7, Peg::B, Peg::C), (14, Peg::A, Peg::C)] {
        let mut moves = solution(4);
        moves[at] = Move { from, to, ..moves[at] };
        let report = check(print(&STYLES[0], 4, &moves).concat().as_bytes(), Given::default());
        let Report { verdict, par, .. } = report.unwrap();
        assert!(matches!(verdict, Verdict::Illegal(_)) && par == 15, "{at}: {verdict:?} {par}");
    }
}

#[test]
fn a_cell_stays_text_wherever_a_spreadsheet_splits_it() {
    for (cell, kept) in [
        ("=1+1", "'=1+1"),
        ("Ann;=1+1; @x", "Ann;'=1+1;' @x"),
        ("007", "'007"),
        ("1e5", "'1e5"),
        ("E.E.", "E.E."),
        ("Anne-Marie; 3b", "Anne-Marie; 3b"),
    ] {
        assert_eq!(text_cell(cell), kept);
    }
}
