//! Judging programs from what they did, and keeping them. Python itself is run in tests/web-python.

use hanoi_core::{Peg, Puzzle, Rules, check::Mistake};
use serde_json::{Value, json};

use crate::{
    AnyAnswer, Intent, Query,
    app::{Adoption, Erasure, StorageIntent},
    shell::Page,
    tests::player::Player,
    workshop::{
        Exercise, Failure, Habit, Judgement, MAX_PROGRAM, Setup, WorkshopAnswer, WorkshopEdit,
        WorkshopIntent, WorkshopQuery, WorkshopView,
    },
};

const STOP: &str = "if n == 0: return";
const FIRST: &str = "tower(n - 1, src, via, dst)";
const MOVE: &str = "move(n, src, dst)";
const SECOND: &str = "tower(n - 1, via, dst, src)";

fn ask(query: WorkshopQuery) -> WorkshopAnswer {
    let query = Query::Workshop(serde_json::to_value(query).unwrap());
    let AnyAnswer::Workshop(answer) = Player::new().ask_any(query) else { panic!() };
    answer
}

fn judge(setup: Setup, code: &str, runs: Vec<String>) -> Judgement {
    match ask(WorkshopQuery::Judge { setup, code: code.into(), runs }) {
        WorkshopAnswer::Judge { judgement } => *judgement,
        _ => panic!(),
    }
}

fn blocks(lines: [&str; 4]) -> Judgement {
    let code = format!("def tower(n, src, dst, via):\n    {}", lines.join("\n    "));
    judge(Setup { exercise: Exercise::Order, call: None }, &code, Vec::new())
}

/// A script's, from what it does with each number of discs.
fn script(events: impl Fn(u8) -> Vec<Value>) -> Judgement {
    let runs = (1..=6).map(|discs| json!({ "events": events(discs) }).to_string());
    judge(Setup { exercise: Exercise::Tower, call: Some(String::new()) }, "", runs.collect())
}

fn printing(wording: &str, discs: u8) -> Vec<Value> {
    let solution = Puzzle::towers(Rules::CLASSIC, discs).unwrap().solve().unwrap();
    let lines = solution.moves().map(|step| {
        let codes = [
            ("$d", step.disc.to_string()),
            ("$f", (step.from as u8 + 1).to_string()),
            ("$t", (step.to as u8 + 1).to_string()),
        ];
        codes.iter().fold(wording.to_owned(), |text, (code, value)| text.replace(code, value))
    });
    lines.flat_map(|text| [json!(4), json!({ "text": text })]).collect()
}

#[test]
fn one_order_of_the_four_lines_passes() {
    let lines = [STOP, FIRST, MOVE, SECOND];
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| lines[code >> shift & 3]));
    let passing = orders.filter(|order| lines.iter().all(|line| order.contains(line)));
    let passing: Vec<_> = passing.filter(|&order| blocks(order).failure.is_none()).collect();
    assert_eq!(passing, [lines]);
    let Judgement { discs, most_discs, trace, .. } = blocks(lines);
    assert_eq!((discs, most_discs, trace.moves.len(), trace.boards.len()), (3, 6, 7, 8));
}

#[test]
fn the_smallest_failing_case_has_its_line_its_stack_and_its_cause() {
    let wrong = blocks([STOP, "tower(n - 1, src, dst, via)", MOVE, SECOND]);
    assert_eq!(wrong.failure, Some(Failure::OntoSmaller { disc: 2, smaller: 1 }));
    assert_eq!((wrong.discs, wrong.line, &*wrong.call), (2, Some(4), r#"tower(2, "A", "C", "B")"#));
    assert_eq!(wrong.mistakes, [Mistake::FirstCallPegs]);
    let last = wrong.trace.moments.last().unwrap();
    let call = &wrong.trace.calls[last.call.unwrap() as usize];
    assert_eq!((last.made, &*call.arguments[0].1, call.caller.call), (1, "2", None));

    let early = blocks([STOP, MOVE, FIRST, SECOND]);
    assert_eq!(early.failure, Some(Failure::Buried { disc: 2, top: 1 }));
    assert_eq!(early.mistakes, [Mistake::MoveBeforeCalls]);
    assert_eq!(
        blocks([STOP, FIRST, "move(n, dst, src)", SECOND]).mistakes,
        [Mistake::MovesReversed]
    );

    let endless = blocks([FIRST, STOP, MOVE, SECOND]);
    assert_eq!((endless.failure, endless.habit), (Some(Failure::TooDeep), Some(Habit::NoBaseCase)));
    assert_eq!(endless.trace.calls.last().unwrap().arguments[0].1, "-4");

    let blank = blocks([STOP, FIRST, "move(n, src, ?)", SECOND]);
    assert_eq!((blank.failure, blank.line), (Some(Failure::Blank), Some(4)));
}

#[test]
fn every_exercise_has_each_naming_of_the_pegs_up_to_six_discs() {
    for (exercise, count, last) in [
        (Exercise::Cyclic, 36, r#"tower(6, "B", "C", "A")"#),
        (Exercise::Reve, 24 * 6 + 4, r#"tower(10, "A", "D", "B", "C")"#),
    ] {
        let query = WorkshopQuery::Cases { setup: Setup { exercise, call: None } };
        let WorkshopAnswer::Cases { mut cases } = ask(query) else { panic!() };
        assert!(cases.is_sorted_by_key(|case| case.0) && cases.last().unwrap().1 == last);
        cases.sort();
        cases.dedup();
        assert_eq!(cases.len(), count);
    }
}

#[test]
fn printed_moves_are_read_in_the_wording_of_the_longest_run() {
    for wording in ["$d $f $t\n", "Bring ring $d over from rod $f onto rod $t please\n", "$f$t "] {
        assert_eq!(script(|discs| printing(wording, discs)).failure, None, "{wording}");
    }
    let swapped = script(|discs| printing("from $t to $f\n", discs));
    assert_eq!(
        (swapped.failure, swapped.line),
        (Some(Failure::EmptyPeg { from: Peg::C }), Some(4))
    );
    let fixed = script(|_| printing("$f -> $t\n", 1));
    assert_eq!((fixed.discs, fixed.habit), (2, Some(Habit::MovesWrittenOut)));
    let boastful = script(|discs| {
        [printing("$f -> $t\n", discs), vec![json!({ "text": "Total moves: 99" })]].concat()
    });
    assert_eq!(boastful.failure, Some(Failure::Unread { text: "Total moves: 99".into() }));
}

#[test]
fn a_report_that_is_missing_or_forged_fails() {
    let failure = |runs: &[&str]| {
        let runs = runs.iter().map(|&run| run.into()).collect();
        judge(Setup { exercise: Exercise::Tower, call: None }, "", runs).failure.unwrap()
    };
    assert_eq!(failure(&[r#"{"events":[{"disc":"1","pegs":["'A'","'C'"]}]}"#]), Failure::TooSlow);
    assert_eq!(failure(&[r#"{"passed":true}"#]), Failure::Crashed);
    assert_eq!(failure(&[r#"{"events":[null,null,7]}"#; 99]), Failure::NoMoves);
    let text = "1, 'A', 'D'".into();
    assert_eq!(
        failure(&[r#"{"events":[{"disc":"1","pegs":["'A'","'D'"]}]}"#]),
        Failure::NotAMove { text }
    );
}

#[test]
fn a_name_in_the_sheet_stays_text() {
    let rows = [["file", "verdict", "discs", "line"], ["=a\".py", "failed", "2", "5"]];
    let rows = rows.map(|row| row.map(String::from).into()).into();
    let WorkshopAnswer::Sheet { csv } = ask(WorkshopQuery::Sheet { rows }) else { panic!() };
    assert!(
        csv.starts_with("\u{feff}file,") && csv.contains("\n\"'=a\"\".py\",failed,2,5\r"),
        "{csv}"
    );
}

fn work(player: &mut Player, exercise: Exercise, edit: WorkshopEdit) -> WorkshopView {
    player.go(Page::Workshop);
    player.send(Intent::Workshop(WorkshopIntent::Work { exercise, edit }));
    player.view().workshop.unwrap()
}

fn write(code: &str) -> WorkshopEdit {
    WorkshopEdit::Write { code: code.into() }
}

#[test]
fn a_link_opens_its_exercise_and_otherwise_the_first_that_is_not_passed() {
    let mut player = Player::new();
    player.follow("?exercise=Gather");
    assert_eq!(player.view().address.unwrap(), "exercise=gather");
    assert!(!player.follow("?exercise=ninth").is_empty());
    work(&mut player, Exercise::Order, WorkshopEdit::Pass { code: String::new() });
    let mut player = player.relaunch();
    player.follow("?page=workshop");
    assert_eq!(player.view().workshop.unwrap().exercise, Exercise::Arguments);
}

#[test]
fn starting_again_can_be_undone_after_a_restart_and_after_more_typing() {
    let mut player = Player::new();
    work(&mut player, Exercise::Loop, write("mine"));
    assert_eq!(work(&mut player, Exercise::Loop, write(&"x".repeat(MAX_PROGRAM + 1))).code, "mine");
    for _ in 0..2 {
        assert!(!work(&mut player, Exercise::Loop, WorkshopEdit::StartAgain).is_begun);
    }
    let mut player = player.relaunch();
    work(&mut player, Exercise::Loop, write("newer"));
    for code in ["mine", "newer"] {
        assert_eq!(work(&mut player, Exercise::Loop, WorkshopEdit::TakeBack).code, code);
    }
}

#[test]
fn programs_are_exported_imported_beside_ones_own_and_erased() {
    let (mut home, mut school) = (Player::new(), Player::new());
    for exercise in [Exercise::Tower, Exercise::Reve] {
        work(&mut home, exercise, write("at home"));
    }
    work(&mut home, Exercise::Tower, WorkshopEdit::Pass { code: String::new() });
    work(&mut school, Exercise::Tower, write("at school"));
    let plan = school.imported(&home.export());
    assert_eq!((plan.workshop, plan.keeps_programs), (Adoption::Taken, true));
    let mut school = school.relaunch();
    let tower = work(&mut school, Exercise::Tower, WorkshopEdit::Open);
    assert_eq!((&*tower.code, tower.progress[2].1), ("at school", true));
    assert_eq!(work(&mut school, Exercise::Reve, WorkshopEdit::Open).code, "at home");
    school.send(StorageIntent::UndoImport);
    assert!(!work(&mut school, Exercise::Reve, WorkshopEdit::Open).is_begun);
    school.send(StorageIntent::Erase { what: Erasure::Everything });
    assert!(!school.relaunch().files().values().any(|file| file.contains("at school")));
}
