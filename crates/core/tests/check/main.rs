//! Lists as programs print them, and as editors and spreadsheets save them.

mod fuzz;
mod programs;
mod puzzles;
mod styles;
mod sweep;

use hanoi_core::{
    Move, Peg, Puzzle, Rules,
    check::{Assumption, Given, Report, Verdict, check, judge},
};

use styles::{STYLES, print};

fn solution(discs: u8) -> Vec<Move> {
    Puzzle::towers(Rules::CLASSIC, discs).unwrap().solve().unwrap().moves().collect()
}

#[test]
fn doubtful_lists_are_refused_with_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("", None, "no moves"),
        ("Traceback (most recent call last):\n  File \"a.py\", line 3", None, "moves"),
        ("AC\nAB\nCB\nAX\nBA\nBC\nAC", Some(4), "not written like"),
        ("AC\nAB\nCB\nAC\nBA\nBC\nAX", Some(7), "not written like"),
        ("A to B\nA to C\nAgain\nB to C", Some(3), "\"Again\""),
        ("AC\nAB\nCB\n???\nBA\nBC\nAC", Some(4), "\"???\""),
        ("from,to,note\n\nA,C,\"two\nlines\"\n\nA,B,\nC,,\nA,C,", Some(7), "not written like"),
        ("1 2 3", None, "too few"),
        ("Moving 3 disks from A to C", None, "no moves"),
        (
            "Disk 1: A to C\nDisk 2: A to B\nDisk 1: C to B\nDisk x: A to C\nDisk 1: B to A\nDisk 2: B to C\nDisk 1: A to C",
            Some(4),
            "Disk x",
        ),
        ("n = 1\nA to C\nn = 2\nA to B\nA to C\nB to C", Some(4), "second list"),
        ("A to B\nA to C\nB to C\nOr:\n[[0, 1], [0, 2], [1, 2]]", Some(5), "second list"),
        ("0 1\n0 2\n1 2\nOr:\nA to B\nA to C\nB to C", Some(5), "second list"),
        ("[1] [] []\n[] [1] []\n[] [] [1]\n[2, 1] [] []", Some(4), "second list"),
        ("1 2\n1 3\n2 5", Some(3), "not written like"),
        ("[1] [] []\n[] [1] []\n[] [] [1]\n[1] [] [1]", Some(4), "one disc"),
        ("[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]", Some(3), "one disc"),
    ] {
        let refusal = check(text.as_bytes(), Given::default()).expect_err(text);
        assert!(refusal.line() == line && refusal.to_string().contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_long_line_is_quoted_short() {
    let text = format!("AC\nAB\n{}\nCB\nAC", "word ".repeat(1000));
    assert!(check(text.as_bytes(), Given::default()).unwrap_err().to_string().len() < 150);
    let code = format!("classic-{}-3C", "X".repeat(1000));
    assert!(code.parse::<Puzzle>().unwrap_err().to_string().len() < 150);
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
