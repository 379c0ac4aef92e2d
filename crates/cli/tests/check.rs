//! `hanoi check`, run as a user would run it.

use std::{
    fs::{self, File},
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Map, Value};

/// The exit status, and all that was written.
fn hanoi(line: &str, input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hanoi"))
        .args(line.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn sample_lists() {
    let expected = include_str!("move-lists/expected.json");
    for (name, fields) in serde_json::from_str::<Map<String, Value>>(expected).unwrap() {
        let (status, stdout, _) = hanoi(&format!("check tests/move-lists/{name} --json"), "");
        let mut answer: Value = serde_json::from_str(&stdout).unwrap();
        answer["exit"] = status.into();
        for (field, value) in fields.as_object().unwrap() {
            assert_eq!(&answer[field], value, "{field} of {name}");
        }
    }
}

#[test]
fn text_verdicts() {
    for (options, list, status, expected) in [
        (
            "",
            "Go!\n0 2\n0 1\n2 1",
            0,
            "Optimal: 3 moves\nAssumed: pegs 0, 1, 2 are A, B, C\n\
             Assumed: the number of discs is 2\nAssumed: the start is a tower on A\n\
             Assumed: the goal is a tower on B\nAssumed: other text on line 1 is not a move\n",
        ),
        ("--puzzle classic-CCA-AAC", "AB CB CA BA BC", 0, "Optimal: 5 moves\n"),
        (
            "--from AA --to C",
            "AC\nCB\nAC\nBC",
            0,
            "Solved: 4 moves, 1 over the par of 3\n\
             First slip at line 1, move 1: disc 1 from A to B is better\n",
        ),
        (
            "--discs 3 --from A --to C",
            "AB AC BC",
            1,
            "Unfinished: 3 moves, and par is 7\nThe position is CCA, and the goal is CCC\n",
        ),
        (
            "--rules cyclic --from AA --to CC",
            "AB\n\nAC\nBC",
            1,
            "Illegal at line 3, move 2: the rules allow no move from A to C\n\
             The position before it is BA\n",
        ),
    ] {
        let answer = hanoi(&format!("check - {options}"), list);
        assert_eq!(answer, (status, expected.into(), String::new()));
    }
}

#[test]
fn whatever_solve_writes_is_optimal() {
    for puzzle in ["--discs 1", "--discs 7 --pegs 4", "--rules adjacent", "--from BCAB --to CABA"] {
        for format in ["--format text", "--format short", "--format csv", "--json"] {
            let (_, list, _) = hanoi(&format!("solve {puzzle} {format}"), "");
            let (_, verdict, error) = hanoi(&format!("check - {puzzle}"), &list);
            assert!(verdict.starts_with("Optimal"), "{puzzle} {format}: {verdict}{error}");
        }
    }
}

#[test]
fn refusals_name_the_cause() {
    let huge = concat!(env!("CARGO_TARGET_TMPDIR"), "/huge.txt");
    File::create(huge).unwrap().set_len((256 << 20) + 1).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_hanoi")).args(["check", huge]).output().unwrap();
    fs::remove_file(huge).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("larger than 256 MB"));

    for (line, list, cause) in [
        ("check missing.txt", "", "cannot read missing.txt"),
        ("check - --to C", "src tmp\nsrc dst\ntmp dst", "cannot tell which of src, tmp, dst"),
    ] {
        let (status, _, stderr) = hanoi(line, list);
        assert!(status == 2 && stderr.contains(cause), "{line}: {stderr}");
    }
}
