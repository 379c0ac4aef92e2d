//! The real binary, run as a user would run it.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Output, Stdio},
};

use hanoi_core::{Peg, Position, Rules};
use serde_json::Value;

fn hanoi(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(line.split_whitespace());
    command
}

fn texts(Output { status, stdout, stderr }: Output) -> (Option<i32>, String, String) {
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn answer(line: &str) -> String {
    let (status, stdout, stderr) = texts(hanoi(line).output().unwrap());
    assert_eq!((status, stderr.as_str()), (Some(0), ""), "hanoi {line}");
    stdout
}

#[test]
fn the_plan_behind_a_hint_ends_in_the_hint() {
    for pegs in [3, 4] {
        let line = format!("hint --why --json --discs 64 --pegs {pegs}");
        let hint: Value = serde_json::from_str(&answer(&line)).unwrap();
        let plan = hint["plan"].as_array().unwrap();
        assert_eq!((plan.len(), &plan[0]["disc"]), (64, &64.into()));
        assert_eq!(plan[63]["to"], hint["move"]["to"]);
        assert_eq!(
            plan[63]["position"],
            hint["move"]["to"].as_str().unwrap().to_owned() + &"A".repeat(63)
        );
    }
}

#[test]
fn the_command_carries_the_licences_of_its_libraries() {
    let text = answer("licences");
    assert!(text.contains("• clap ") && text.contains("Permission is hereby granted"));
    let json: Value = serde_json::from_str(&answer("licenses --json")).unwrap();
    assert_eq!(json["licences"], text);
}

#[test]
fn text_answers() {
    for (line, expected) in [
        ("solve --discs 1", "Move disc 1 from A to C\n"),
        ("solve --format short", "AC\nAB\nCB\nAC\nBA\nBC\nAC\n"),
        ("solve --discs 2 --format CSV", "move,disc,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n"),
        ("solve --from CCC", ""),
        ("solve --count --discs 64", "18446744073709551615\n"),
        ("solve --count --discs 64 --pegs 4 --from c --to b", "18433\n"),
        ("solve --count --from A --to C", "1\n"),
        ("solve --count --from A --to CCCC", "15\n"),
        ("solve --count --from CCA --to AAC", "5\n"),
        ("solve --count --rules ab,bc,ca", "21\n"),
        ("solve --count --puzzle classic-CCA-AAC", "5\n"),
        ("--puzzle REVE-8a-8d solve --count", "33\n"),
        ("at 1 --puzzle cyclic-2A-2C", "BA\n"),
        ("hint", "Move disc 1 from A to C\n7 moves to go\n"),
        ("hint --from ACC", "Move disc 1 from A to C\n1 move to go\n"),
        ("hint --from CC", "Already at the goal\n"),
        (
            "hint --why",
            "Disc 3 goes to C. First discs 1-2 wait on B.\n\
             For that, disc 2 goes to B. First disc 1 waits on C.\n\
             Move disc 1 from A to C\n7 moves to go\n",
        ),
        ("hint --why --from CC", "Already at the goal\n"),
        ("at 0", "AAA\n"),
        ("at 1", "CAA\n"),
        ("at 5 --pegs 4", "DDD\n"),
        ("at 9223372036854775808 --discs 64", &("B".repeat(63) + "C\n")),
    ] {
        assert_eq!(answer(line), expected, "hanoi {line}");
    }
}

#[test]
fn json_answers() {
    for (line, expected) in [
        ("hint", r#"{"distance":"7","move":{"disc":1,"from":"A","to":"C"}}"#),
        ("hint --from C", r#"{"distance":"0","move":null}"#),
        ("at 1", r#"{"position":"CAA","distance":"6","move":{"disc":2,"from":"A","to":"B"}}"#),
        ("at 7", r#"{"position":"CCC","distance":"0","move":null}"#),
        ("solve --count", r#"{"distance":"7"}"#),
        ("solve --from C", r#"{"distance":"0","moves":[]}"#),
        ("solve --discs 1", r#"{"distance":"1","moves":[{"disc":1,"from":"A","to":"C"}]}"#),
    ] {
        assert_eq!(answer(&format!("{line} --json")), format!("{expected}\n"), "hanoi {line}");
    }
}

#[test]
fn every_format_lists_the_same_legal_solution() {
    for (pegs, rules, start, goal) in [
        (3, "cyclic", "BACABCCABA", "CCABABCABC"),
        (4, "classic", "BAAAAAAAAAAAAA", "DDDDDDDDDDDDDD"),
        (4, "classic", &"A".repeat(64), &"B".repeat(64)),
        (4, "adjacent", "ABCDAB", "DACBBD"),
    ] {
        let solve = format!("solve --pegs {pegs} --rules {rules} --from {start} --to {goal}");
        let [short, text, csv, json, count] =
            ["--format short", "", "--format csv", "--json", "--count"]
                .map(|option| answer(&format!("{solve} {option}")));
        let json: Value = serde_json::from_str(&json).unwrap();
        let (mut text, mut csv) = (text.lines(), csv.lines().skip(1));
        let rules = Rules::parse(pegs, rules).unwrap();
        let mut position: Position = start.parse().unwrap();
        for (index, line) in short.lines().enumerate() {
            let [from, to] = [0, 1].map(|i| Peg::try_from(line.as_bytes()[i] as char).unwrap());
            let disc = rules.play(&mut position, from, to).unwrap().disc;
            assert_eq!(text.next().unwrap(), format!("Move disc {disc} from {from} to {to}"));
            assert_eq!(csv.next().unwrap(), format!("{},{disc},{from},{to}", index + 1));
            let object = serde_json::json!({ "disc": disc, "from": &line[..1], "to": &line[1..] });
            assert_eq!(json["moves"][index], object);
        }
        assert_eq!(position.to_string(), goal);
        assert_eq!((text.next(), csv.next()), (None, None));
        assert_eq!(json["moves"].as_array().unwrap().len(), short.lines().count());
        assert_eq!(count.trim(), short.lines().count().to_string());
    }
}

#[test]
fn a_failure_names_its_cause_in_text_and_in_json() {
    for (line, expected_status, cause) in [
        ("solve --rules AB,BC", 1, "cannot be reached"),
        ("hint --pegs 4 --rules AB", 1, "cannot be reached"),
        ("at 0 --rules CA", 1, "cannot be reached"),
        ("hint --pegs 4 --from BAAAAAAAAAAAAAAAA", 2, "16 discs"),
        ("hint --pegs 4 --rules cyclic --discs 64", 2, "12 discs"),
        ("at 8", 2, "ends at move 7"),
        (&format!("at {}", "9".repeat(50)), 2, "past the end"),
        ("at -1", 2, "0 or more"),
        ("at 1.5", 2, "whole number"),
        ("at", 2, "<K>"),
        ("solve --discs 0", 2, "1 to 64 discs"),
        ("solve --discs 65", 2, "1 to 64 discs"),
        ("solve --discs -3", 2, "1 to 64 discs"),
        ("solve --discs many", 2, "1 to 64 discs"),
        ("solve --pegs 5", 2, "3 or 4 pegs"),
        ("solve --pegs 300", 2, "3 or 4 pegs"),
        ("solve --discs 4 --from CAA", 2, "--discs is 4, but --from has 3"),
        ("solve --from CAA --to BB", 2, "the start has 3 discs but the goal has 2"),
        ("solve --to D", 2, "no peg D"),
        ("solve --rules AD", 2, "--pegs 4"),
        ("solve --rules AB,AA", 2, "AA is not a move"),
        ("solve --rules spiral", 2, "spiral"),
        ("solve --rules=", 2, "--rules"),
        ("solve --from AXA", 2, "'X' is not a peg"),
        ("solve --from=", 2, "1 to 64 discs"),
        ("solve --format xml", 2, "text, short, csv"),
        ("solve --puzzle classic-3A", 2, "three parts"),
        ("solve --puzzle spiral-3A-3C", 2, "not \"spiral\""),
        ("solve --puzzle classic-3A-4C", 2, "the start has 3 discs but the goal has 4"),
        ("--discs 4 solve --puzzle classic-3A-3C", 2, "cannot go with --discs"),
        ("hint --puzzle noAB.AC-3A-3C", 1, "cannot be reached"),
        ("slove", 2, "slove"),
    ] {
        let (status, stdout, stderr) = texts(hanoi(line).output().unwrap());
        assert_eq!((status, stdout.as_str()), (Some(expected_status), ""), "hanoi {line}");
        assert!(stderr.contains(cause), "hanoi {line}: {stderr}");

        let (status, stdout, _) = texts(hanoi(line).arg("--json").output().unwrap());
        let json: Value = serde_json::from_str(&stdout).unwrap();
        assert_eq!(status, Some(expected_status), "hanoi {line} --json");
        assert!(json["error"].as_str().unwrap().contains(cause), "hanoi {line} --json: {stdout}");
    }
}

#[test]
fn json_is_a_format_of_its_own() {
    let (status, _, stderr) = texts(hanoi("--json solve --format csv").output().unwrap());
    assert_eq!(status, Some(2));
    assert!(stderr.contains("--json and --format"), "{stderr}");
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    for option in ["", "--format short", "--format csv", "--json"] {
        let mut command = hanoi(&format!("solve --discs 64 {option}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(!BufReader::new(child.stdout.take().unwrap()).fill_buf().unwrap().is_empty());
        assert_eq!(texts(child.wait_with_output().unwrap()), (Some(0), "".into(), "".into()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for line in ["hint", "solve --discs 64", "at 1 --json", "--help"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (status, _, stderr) = texts(hanoi(line).stdout(full).output().unwrap());
        assert_eq!(status, Some(2), "hanoi {line}");
        assert!(stderr.contains("cannot write the output"), "hanoi {line}: {stderr}");
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let help = answer("--help");
    let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  hanoi ")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert_ne!(answer(example.split("  ").next().unwrap()), "");
    }
}

#[test]
fn every_method_lists_the_same_moves_or_says_why_it_cannot() {
    for method in ["recursive", "parity", "pairs", "BINARY"] {
        let puzzle = "--discs 6 --from B --to A";
        assert_eq!(
            answer(&format!("solve {puzzle} --method {method}")),
            answer(&format!("solve {puzzle}"))
        );
    }
    for (line, cause) in [
        ("solve --method parity --rules cyclic", "needs three pegs, with every move allowed"),
        ("solve --method binary --from ABC --count", "only carries a whole tower"),
        ("solve --method recursive --pegs 4 --rules adjacent", "no recursion is known"),
    ] {
        let (status, stdout, stderr) = texts(hanoi(line).output().unwrap());
        assert!(
            status == Some(2) && stdout.is_empty() && stderr.contains(cause),
            "{line}: {stderr}"
        );
    }
}
