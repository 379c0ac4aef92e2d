//! Lists as programs print them, and as editors and spreadsheets save them.

use hanoi_core::{
    Move, Puzzle, Rules,
    check::{Given, Verdict, check},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

const LETTERS: [&str; 3] = ["A", "B", "C"];
const FROM_ONE: [&str; 3] = ["1", "2", "3"];
const FROM_ZERO: [&str; 3] = ["0", "1", "2"];

/// What comes before the moves, each move, what comes after them, and the pegs.
/// In a move, `#` is its number, `@` the disc, `%` the disc from 0, and `$f` and `$t` the pegs.
type Style = (&'static str, &'static str, &'static str, [&'static str; 3]);

const STYLES: &[Style] = &[
    ("", "$f$t\n", "", LETTERS),
    ("", "$f$t ", "", ["a", "b", "c"]),
    ("", "$f->$t, ", "", LETTERS),
    ("", "$f $t; ", "", FROM_ONE),
    ("", "$f $t @\n", "", FROM_ONE),
    ("", "$f --@--> $t\n", "", FROM_ONE),
    ("", "% $f $t\n", "", FROM_ZERO),
    ("", "#. $f → $t\n", "", ["X", "Y", "Z"]),
    ("", "Move 1 disk from $f to $t\n", "", ["S", "A", "D"]),
    ("", "Sposta il disco @ da $f a $t\n", "", LETTERS),
    ("", "Scheibe @: $f nach $t\n", "Fertig!", ["Anfang", "Hilfe", "Ziel"]),
    ("", "Диск @: $f → $t\n", "", ["левый", "средний", "правый"]),
    ("", "第#步：把@号盘从$f移到$t\n", "", ["甲", "乙", "丙"]),
    ("", "円盤@を$fから$tへ移動\n", "", LETTERS),
    ("", "$f => $t\n", "", ["peg1", "peg2", "peg3"]),
    ("", "Move(disc=@, src='$f', dst='$t'), ", "", LETTERS),
    ("from,to\n", "$f,$t\n", "", LETTERS),
    ("Moves;;;\n;;;\nmove;disc;from;to\n", "#;@;\"$f\";\"$t\"\n", ";;;\n", LETTERS),
    ("n\tdisc\tfrom\tto\n", "#\t@\t$f\t$t\n", "", FROM_ONE),
    ("| from | to |\n|---|---|\n", "| $f | $t |\n+---+---+\n", "", FROM_ZERO),
    ("[\n", " {\n  \"from\": \"$f\",\n  \"to\": \"$t\"\n },\n", "]", LETTERS),
    ("Move 4 disks from A to C\n", "Move disk @ from $f to $t\n", "Took 0.01 s", LETTERS),
    ("Goal: A -> C\n", "$f -> $t\n", "A -> C in 15 moves", LETTERS),
    ("How many discs? ", "$f $t\n", "15", FROM_ONE),
    ("", "\x1B[1;3@m$f\x1B[0m to $t\n", "", LETTERS),
    ("5 31\n", "$f $t\n", "", FROM_ONE),
];

fn solution(discs: u8) -> Vec<Move> {
    Puzzle::towers(Rules::CLASSIC, discs).unwrap().solve().unwrap().moves().collect()
}

fn print(&(before, form, after, pegs): &Style, moves: &[Move]) -> String {
    let line = |(Move { disc, from, to }, number): (&Move, u32)| {
        (form.replace('#', &number.to_string()).replace('@', &disc.to_string()))
            .replace('%', &(disc - 1).to_string())
            .replace("$f", pegs[*from as usize])
            .replace("$t", pegs[*to as usize])
    };
    [before, &moves.iter().zip(1..).map(line).collect::<String>(), after].concat()
}

fn saved(text: &str) -> [Vec<u8>; 6] {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.replace('\n', "\r").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', " \n\n").into(),
        windows.into(),
    ]
}

#[test]
fn every_style_is_read_however_it_is_saved() {
    let mut misread = Vec::new();
    for (style, discs) in STYLES.iter().flat_map(|style| [2, 3, 4, 5, 10].map(|n| (style, n))) {
        for bytes in saved(&print(style, &solution(discs))) {
            match check(&bytes, Given::default()).map(|r| (r.verdict, r.puzzle.start().discs())) {
                Ok(found) if found == (Verdict::Optimal, discs) => {}
                other => misread.push(format!("{style:?}, {discs} discs: {other:?}")),
            }
        }
    }
    misread.dedup();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn no_style_hides_a_missing_or_repeated_move() {
    let moves = solution(4);
    // Without its middle move, the list is a long way to carry three discs.
    let mut given = Given::default();
    given.discs = Some(4);
    for (style, at) in STYLES.iter().flat_map(|style| (1..15).map(move |at| (style, at))) {
        for spoilt in [[&moves[..at], &moves[at + 1..]], [&moves[..=at], &moves[at..]]] {
            let text = print(style, &spoilt.concat());
            let verdict = check(text.as_bytes(), given).map(|report| report.verdict);
            assert!(!matches!(verdict, Ok(Verdict::Optimal | Verdict::Solved { .. })), "{text}");
        }
    }
}

#[test]
fn doubtful_lists_are_refused_with_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("", None, "no moves"),
        ("Traceback (most recent call last):\n  File \"a.py\", line 3", None, "moves"),
        ("1 3 1 2 3 2 1 3 2 1 2 3 1 3", None, "no moves"),
        ("AC\nAB\nCB\nAX\nBA\nBC\nAC", Some(4), "not written like"),
        ("AC\nAB\nCB\nAC\nBA\nBC\nAX", Some(7), "not written like"),
        ("A to B\nA to C\nB to C\nAgain\nA to C", Some(4), "\"Again\""),
        ("A to C\nA to B\nC to B\nA to", Some(4), "not written like"),
        ("n/a,1,A,B\n2,2,A,C\n3,1,B,C\n4,3,A,B\n5,1,C,A", Some(1), "not written like"),
        ("1 A C\n2 A B\n1 C B\nthen A C\nthen B A", Some(4), "not written like"),
        ("2 3\n1 2\n1 3\n2 3", Some(1), "heading"),
        ("1 2\n1 3\n2 5", Some(3), "not written like"),
        ("[1] [] []\n[] [1] []\n[] [] [1]\n[1] [] [1]", Some(4), "one disc"),
        ("[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]", Some(3), "one disc"),
    ] {
        let refusal = check(text.as_bytes(), Given::default()).expect_err(text);
        assert!(refusal.line() == line && refusal.to_string().contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn the_first_slip_is_found_wherever_it_is() {
    let moves = solution(4);
    for at in 1..=moves.len() {
        let last = moves[at - 1];
        let detour = [Move { from: last.to, to: last.from, ..last }, last];
        let text = print(&STYLES[0], &[&moves[..at], &detour, &moves[at..]].concat());
        let verdict = check(text.as_bytes(), Given::default()).unwrap().verdict;
        let Verdict::Solved { first_slip: Some(slip) } = verdict else { panic!("{verdict:?}") };
        assert_eq!(slip.line, at + 1);
    }
}

#[test]
fn the_legal_moves_stop_before_the_illegal_one() {
    let report = check(b"AC AB CB AC AB BC", Given::default()).unwrap();
    let moves: Vec<_> = report.legal_moves().map(|(from, to)| format!("{from}{to}")).collect();
    assert_eq!(moves, ["AC", "AB", "CB", "AC"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_causes_no_panic_and_no_impossible_report(
        style in prop::sample::select(STYLES),
        discs in 1..5u8,
        edits in prop::collection::vec((any::<Index>(), 0..9usize, "(?s)[A-D0-9 \n\\[\\],]{0,4}.?"), 0..5),
    ) {
        let mut bytes = print(&style, &solution(discs)).into_bytes();
        for (at, cut, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), insert.bytes());
        }
        if let Ok(report) = check(&bytes, Given::default()) {
            let arrived = report.position == report.puzzle.goal();
            prop_assert!(report.verdict != Verdict::Unfinished || !arrived);
            prop_assert!(!arrived || report.moves >= report.par);
        }
    }

    #[test]
    fn boards_of_any_discs_cause_no_panic(text in r"((\[([0-3],){0,2}\]){3,4}\n){1,4}") {
        let _ = check(text.as_bytes(), Given::default());
    }
}
