//! `hanoi check`, run as a user would run it.

use std::{
    fs::{self, File},
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Map, Value, json};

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
    for folder in ["tests/move-lists", "tests/programs", "tests/misread"] {
        let expected = fs::read(format!("{folder}/expected.json")).unwrap();
        for (name, mut fields) in serde_json::from_slice::<Map<String, Value>>(&expected).unwrap() {
            let fields = fields.as_object_mut().unwrap();
            let args = fields.remove("args").map(serde_json::from_value::<Vec<String>>);
            let args = args.transpose().unwrap().unwrap_or_default().join(" ");
            let (status, stdout, _) = hanoi(&format!("check {folder}/{name} --json {args}"), "");
            let mut answer: Value = serde_json::from_str(&stdout).unwrap();
            answer["exit"] = status.into();
            for (field, value) in fields {
                // A list gives each value that would be fair.
                let fair = value.as_array().cloned().unwrap_or(vec![value.clone()]);
                assert!(fair.contains(&answer[field]), "{field} of {name}: {answer}");
            }
        }
    }
}

#[test]
fn json_gives_the_puzzle_the_fault_and_its_cause() {
    let (_, stdout, _) = hanoi("check - --json --discs 2 --from A", "A -> C\nA -> B\nB -> C");
    let answer: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(answer["puzzle"], "classic-2A-2C");
    assert_eq!(answer["assumed"], json!(["the goal is a tower on C"]));
    assert_eq!((&answer["line"], &answer["move"]), (&json!(3), &json!(3)));
    assert_eq!(answer["reason"], "disc 2 cannot go on smaller disc 1");
    assert!(answer["diagnosis"].as_str().unwrap().starts_with("The move is printed before both"));
}

#[test]
fn a_class_gets_a_row_for_every_file() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/class");
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(format!("{folder}/late")).unwrap();
    for (name, list) in [
        ("=1+1", "AB AC BC"),
        ("b, \"c\".txt", "AC AB CB"),
        ("late/d.txt", "Segmentation fault"),
        (".DS_Store", ""),
    ] {
        fs::write(format!("{folder}/{name}"), list).unwrap();
    }
    let check = |args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        command.current_dir(folder).args(["check", "--puzzle", "classic-2A-2C"]).args(args);
        let output = command.output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };

    let (status, text) = check(&["."]);
    let rows: Vec<_> = text.lines().collect();
    assert_eq!((status, rows[0]), (2, "./=1+1        Optimal: 3 moves"));
    assert!(rows[1].contains("Unfinished: 3 moves, and par is 3. Spare and goal are swapped"));
    assert!(rows[2].starts_with("./late/d.txt  Unreadable: found no moves"));
    assert_eq!(
        rows[3..],
        [
            "",
            "Judged as 2 discs from A to C: classic-2A-2C",
            "3 files: 1 optimal, 0 solved, 1 unfinished, 0 illegal, 1 unreadable"
        ]
    );

    let (status, sheet) = check(&["=1+1", "b, \"c\".txt", "--format", "csv"]);
    let rows: Vec<_> = sheet.lines().collect();
    assert_eq!((status, rows.len()), (1, 3));
    assert_eq!(rows[1], "'=1+1,optimal,classic-2A-2C,3,3,,,,,");
    assert!(rows[2].starts_with(r#""b, ""c"".txt",unfinished,"#));

    let (_, lines) = check(&["missing", "=1+1", "--json"]);
    let objects: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(objects[0]["file"] == "missing" && objects[0]["error"].is_string());
    assert!(objects[1]["file"] == "=1+1" && objects[1]["verdict"] == "optimal");
}

#[test]
fn a_class_has_the_puzzle_that_over_half_of_its_files_show() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/sizes");
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).unwrap();
    let add = |name: &str, list: &str| {
        fs::write(format!("{folder}/{name}"), list).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        let output = command.current_dir(folder).args(["check", "."]).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    add("a", "AB AC BC");
    let tie = add("b", "AC AB CB AC BA BC AC");
    assert!(tie.starts_with("error: no number of discs") && tie.contains("--discs"), "{tie}");
    let text = add("c", "AC AB CB");
    let rows: Vec<_> = text.lines().collect();
    assert!(
        rows[0].starts_with("./a  Optimal") && rows[2].starts_with("./c  Unfinished"),
        "{text}"
    );
    assert!(rows[1].ends_with("It solves 3 discs, not 2."), "{text}");
    assert_eq!(rows[4], "Judged as 2 discs from A to C: classic-2A-2C");
}

#[test]
fn text_verdicts() {
    for (options, list, status, expected) in [
        (
            "",
            "Go!\n0 1\n0 2\n1 2",
            0,
            "Optimal: 2 discs from 0 to 2, 3 moves\nAssumed: pegs 0, 1, 2 are A, B, C\n\
             Assumed: the number of discs is 2\nAssumed: the start is a tower on A\n\
             Assumed: the goal is a tower on C\nAssumed: other text on line 1 is not a move\n",
        ),
        (
            "--puzzle classic-CCA-AAC",
            "AB CB CA BA BC",
            0,
            "Optimal: 3 discs from CCA to AAC, 5 moves\n",
        ),
        (
            "--from AA --to C",
            "AC\nCB\nAC\nBC",
            0,
            "Solved: 2 discs from A to C, 4 moves, 1 over the par of 3\n\
             First slip at line 1, move 1: disc 1 from A to B is better\n",
        ),
        (
            "--discs 3 --from A --to C",
            "AB AC BA",
            1,
            "Unfinished: 3 discs from A to C, 3 moves, and par is 7\nThe position is ACA, and the goal is CCC\n",
        ),
        (
            "--rules cyclic --from AA --to CC",
            "AB\n\nAC\nBC",
            1,
            "Illegal: 2 discs from A to C, at line 3, move 2: the rules allow no move from A to C\n\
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
        ("check - --to C", "S A\nS D\nA D", "with --peg-names"),
        ("check -", "AC\nOnce more:\nAB\nAC\nBC", "add --last"),
        ("check -", "AC\nAB\nCB", "--from A --to B"),
        ("check - --peg-names red,red,blue", "", "three or four different names"),
        (&format!("check - --puzzle {}", "x".repeat(3000)), "", "xx…'"),
    ] {
        let (status, _, stderr) = hanoi(line, list);
        assert!(status == 2 && stderr.contains(cause), "{line}: {stderr}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_is_followed_only_if_it_is_named() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/links");
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(format!("{folder}/.git")).unwrap();
    for name in ["list", ".git/list"] {
        fs::write(format!("{folder}/{name}"), "AB AC BC").unwrap();
    }
    for (name, target) in [("broken", "missing"), ("circle", "."), ("copy", "list")] {
        std::os::unix::fs::symlink(target, format!("{folder}/{name}")).unwrap();
    }
    for named in [".", "circle"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        let output =
            command.current_dir(folder).args(["check", "--discs", "2", named]).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let counts = "4 files: 2 optimal, 0 solved, 0 unfinished, 0 illegal, 2 unreadable\n";
        assert!(text.ends_with(counts), "{text}");
    }
}
