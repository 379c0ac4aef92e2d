//! Which puzzle a list is judged against, and which way round its moves are read.

use hanoi_core::check::{Options, check_stream};

const TWO: &str = "A -> B\nA -> C\nB -> C";

/// The verdict and the puzzle, with a question mark if any of that was assumed.
fn outcome(text: &str, options: &str) -> String {
    let mut chosen = Options::default();
    for option in options.split_whitespace() {
        match option {
            "last" => chosen.last = true,
            "turned" => chosen.destination_first = true,
            _ if option.contains(',') => chosen.peg_names = option.parse().ok(),
            _ => chosen.given = option.parse::<hanoi_core::Puzzle>().unwrap().into(),
        }
    }
    match check_stream(text.as_bytes(), &chosen).unwrap() {
        Ok(report) => format!(
            "{} {}{}",
            report.verdict.name(),
            report.puzzle,
            if report.assumes_puzzle() { "?" } else { "" }
        ),
        Err(refusal) => refusal.to_string(),
    }
}

fn expect(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, options, expected)| {
        let found = outcome(&text.replace("TWO", TWO), options);
        (found != expected).then(|| format!("{text:?} {options}: {found}, not {expected}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn the_options_come_first_then_the_text_then_inference() {
    expect(&[
        ("TWO", "", "optimal classic-2A-2C?"),
        ("2 disks from A to B\nTWO", "classic-2A-2C", "optimal classic-2A-2C"),
        ("Moving 2 discs from peg A to peg C\nTWO", "", "optimal classic-2A-2C"),
        ("Moving 2 discs from A to B using C:\nTWO", "", "unfinished classic-2A-2B"),
        ("Number of discs: 3\nTWO", "", "unfinished classic-3A-3C?"),
        ("Enter the number of disks: A -> B\nA -> C\nB -> C", "", "optimal classic-2A-2C?"),
        ("Enter disks: 3 MOVE 1 2\nMove 1 3\nMove 2 3", "", "unfinished classic-3A-3C?"),
        ("The 3-disk puzzle\nTWO", "", "unfinished classic-3A-3C?"),
        ("[3, 2, 1] [] []\nTWO", "", "unfinished classic-3A-3C?"),
        ("A: [2]\nB: []\nC: [1]\nC -> B\nA -> C\nB -> C", "", "optimal classic-CA-2C?"),
        ("2 disks from A to C\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]", "", "optimal classic-2A-2C"),
        (
            "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]",
            "classic-3A-3C",
            "unfinished classic-3A-3C",
        ),
        (
            r#"{"disks": 3, "from": 1, "to": 3, "moves": [[1, 2], [1, 3], [2, 3]]}"#,
            "",
            "unfinished classic-3A-3C",
        ),
        ("Move the top 1 disk aside:\nTWO", "", "optimal classic-2A-2C?"),
        ("1 1\n1 1\n2 2", "classic-2A-2C", "illegal classic-2A-2C"),
        ("100 disks\nTWO", "", "a puzzle has 1 to 64 discs, not 100"),
        ("1 1 3", "classic-1A-1C", "optimal classic-1A-1C"),
        (
            "disk 1: A to B\ndisk 1: A to C\ndisk 1: B to C",
            "classic-2A-2C",
            "illegal classic-2A-2C",
        ),
        ("2 A B\n1 C A\n2 B C", "classic-CA-AC", "optimal classic-CA-AC"),
        ("A to C\nA to B\nC to B\nA to", "classic-3A-3C", "unfinished classic-3A-3C"),
        ("A -> C\nA -> C\nA -> C", "classic-2A-2C", "illegal classic-2A-2C"),
        ("from 1 to 1\nfrom 1 to 3\nfrom 3 to 3", "classic-2A-2C", "illegal classic-2A-2C"),
        ("2 3\n1 2\n1 3\n2 3", "classic-2A-2C", "illegal classic-2A-2C"),
    ]);
}

#[test]
fn names_are_pegs_by_their_meaning_or_as_given() {
    let colours = "red to green\nred to blue\ngreen to blue";
    expect(&[
        ("SRC aux\nSRC Dest\naux Dest", "classic-2C-2B", "optimal classic-2C-2B"),
        ("start -> goal\nstart -> temp\ngoal -> temp", "", "unfinished classic-2A-2C?"),
        ("Left Centre\nLeft Right\nCentre Right", "classic-2A-2C", "optimal classic-2A-2C"),
        (
            "from source A to destination B\nfrom source A to destination C\nfrom source B to destination C",
            "classic-2A-2C",
            "optimal classic-2A-2C",
        ),
        ("S A\nS D\nA D", "", "optimal classic-2A-2C?"),
        ("S A\nS D\nA D", "classic-2A-2C", "line 1: cannot tell which of S, A, D is which peg"),
        ("S A\nS D\nA D", "classic-2A-2C S,A,D", "optimal classic-2A-2C"),
        (colours, "classic-2A-2C Red,Green,Blue", "optimal classic-2A-2C"),
        (colours, "classic-2A-2C red、green,blue", "optimal classic-2A-2C"),
        (colours, "classic-2A-2C red،green,blue", "optimal classic-2A-2C"),
        (colours, "classic-2A-2C red,blue,green", "unfinished classic-2A-2C"),
        (&format!("2 disks from red to green\n{colours}"), "", "unfinished classic-2A-2B"),
        ("TWO", "classic-2A-2C red,green,blue", "optimal classic-2A-2C"),
        ("3 2\n3 1\n2 1", "classic-2A-2C 3,2,1", "optimal classic-2A-2C"),
    ]);
}

#[test]
fn the_source_comes_first_unless_something_shows_otherwise() {
    let right = "optimal classic-2A-2C";
    expect(&[
        ("B A\nC A\nC B", "", "optimal classic-2A-2C?"),
        ("B A\nC A\nC B", "classic-2A-2C", "illegal classic-2A-2C"),
        ("2 disks from A to C\nB A\nC A\nC B", "", "illegal classic-2A-2C"),
        ("B -> A\nC -> A\nC -> B", "", "illegal classic-2A-2C?"),
        ("B A\nC A\nC B", "classic-2A-2C turned", right),
        ("B <- A\nC <- A\nC <- B", "classic-2A-2C turned", right),
        (
            "On B, taking it from A\nOn C, taking it from A\nOn C, taking it from B",
            "classic-2A-2C",
            right,
        ),
        ("to,from\nB,A\nC,A\nC,B", "classic-2A-2C", right),
        (
            "\"To peg\";\"Note; if any\";\"From peg\"\n2;\"a; b\";1\n3;;1\n3;;2",
            "classic-2A-2C",
            right,
        ),
        ("to from\n2 1\n3 1\n3 2", "classic-2A-2C", right),
        (
            r#"[{"to":"B","from":"A"},{"from":"A","to":"C"},{"to":"\u0043","from":"B"}]"#,
            "classic-2A-2C",
            right,
        ),
        (
            "{\"toPeg\":2,\"fromPeg\":1}\n{\"fromPeg\":1,\"toPeg\":3}\n{\"toPeg\":3,\"fromPeg\":2}",
            "classic-2A-2C",
            right,
        ),
    ]);
}

#[test]
fn the_last_list_is_judged_whatever_its_form_and_however_far_on() {
    let padding = "Let me think about it.\n".repeat(5000);
    expect(&[
        ("A -> C\nA -> X\nA -> B\nNo, again:\nTWO", "last", "optimal classic-2A-2C?"),
        (
            "TWO\nOr is it this?\n[[0, 1], [0, 2]]\n[[1, 2], [2, 1]]",
            "last",
            "unfinished classic-2A-2C?",
        ),
        (&format!("TWO\n{padding}A -> C"), "last", "optimal classic-1A-1C?"),
        (&format!("TWO\n{padding}TWO"), "", "line 5004: a second list begins here"),
    ]);
}
