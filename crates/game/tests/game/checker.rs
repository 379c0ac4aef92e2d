//! Verdicts on lists of moves, and their replay.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use hanoi_core::{
    Peg,
    check::{Flaw, Mistake, Size, Unreadable},
};

use crate::{
    Answer, AnyAnswer,
    app::Event,
    board::{BoardEvent, BoardIntent},
    checker::{
        CheckerAnswer, CheckerQuery, Fault, Marked, Marking, Reading, Replay, SheetRow, Submission,
        TowerTask,
    },
    moves::{Cut, Grade},
    play::PlayIntent,
    refusal::Unplayable,
    review::{ReviewAnswer, ReviewIntent, ReviewQuery},
    tests::{
        player::{Player, THREE_DISCS},
        records::games,
    },
};

fn mark(list: &str, code: &str) -> Marking {
    hand_in("", text(list), Reading { code: code.into(), ..Reading::default() }).0
}

fn hand_in(
    name: &str,
    list: Submission,
    reading: Reading,
) -> (Marking, SheetRow, Option<Size>, Option<TowerTask>) {
    let query = CheckerQuery::Mark { name: name.into(), list, reading };
    let AnyAnswer::Checker(CheckerAnswer::Mark { marking, sheet, size, task }) =
        Player::new().ask_any(query)
    else {
        panic!()
    };
    (marking, sheet, size, task)
}

/// The puzzle of a class, and its code.
fn class(lists: &[&str], reading: Reading) -> (TowerTask, Option<String>) {
    let sizes = lists.iter().map(|list| hand_in("", text(list), reading.clone()).2).collect();
    let AnyAnswer::Checker(CheckerAnswer::Class { task, code }) =
        Player::new().ask_any(CheckerQuery::Class { sizes, reading })
    else {
        panic!()
    };
    (task, code)
}

fn task(discs: Option<u8>, ends: [Peg; 2]) -> TowerTask {
    TowerTask { discs, ends, pegs: Peg::ALL[..3].into() }
}

fn text(text: &str) -> Submission {
    Submission::Text { text: text.into() }
}

fn marked(text: &str, code: &str) -> Marked {
    let Marking::Marked { marked } = mark(text, code) else { panic!("{text}") };
    *marked
}

#[test]
fn an_illegal_list_is_replayed_up_to_its_fault_and_then_reviewed() {
    let Marked { grade, fault, code, replay, .. } =
        marked("A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nC -> A\n", " ");
    let flaw = Flaw::OntoSmaller { disc: 3, smaller: 1 };
    assert_eq!((grade, fault), (Grade::Illegal, Some(Fault { line: 6, number: 6, flaw })));
    let Replay::Ready { count: 5, moves } = replay else { panic!() };
    let mut player = Player::new();
    player.send(PlayIntent::ChooseList { code, moves, cut: None });
    assert_eq!(player.wait(60_000).concat().last(), Some(&Event::Board(BoardEvent::Reviewing)));
    assert_eq!((player.position(), games(&player)), ("ABC".into(), vec![]));
}

#[test]
fn a_code_sets_the_puzzle_that_would_otherwise_be_inferred() {
    assert_eq!(marked(THREE_DISCS, "").grade, Grade::Optimal);
    assert_eq!(marked(THREE_DISCS, "classic-4A-4B").grade, Grade::Unfinished);
    assert_eq!(mark(THREE_DISCS, "four"), Marking::BadCode { why: Unplayable::NotACode });
}

#[test]
fn what_cannot_be_read_or_replayed_says_why() {
    assert_eq!(mark("", ""), Marking::Unreadable { line: None, cause: Unreadable::NoMoves });
    assert_eq!(mark(&"AB\n".repeat(2_000_000), ""), Marking::TooLarge { megabytes: 5 });
    let why = Unplayable::DiscCount { most: 16 };
    assert_eq!(marked(THREE_DISCS, "classic-64A-64C").replay, Replay::Unplayable { why });
    let long = "AB BA ".repeat(60_000) + THREE_DISCS;
    assert_eq!(marked(&long, "").replay, Replay::TooLong { most: 100_000 });
    let past_the_goal = marked(&format!("{THREE_DISCS} CA AC"), "").replay;
    assert_eq!(past_the_goal, Replay::Ready { count: 7, moves: THREE_DISCS.into() });
}

fn two_discs() -> Reading {
    Reading { code: "classic-2A-2C".into(), ..Reading::default() }
}

#[test]
fn a_verdict_tells_its_pegs_its_lines_and_a_known_mistake() {
    let list = "Discs: 2\nleft -> right\nleft -> middle\n\nright -> middle\nDone";
    let Marked { discs, ends, lines, mistakes, .. } = marked(list, "classic-2A-2C");
    assert_eq!((discs, ends, lines), (2, ["left".into(), "right".into()], vec![[2, 3], [5, 5]]));
    assert!(mistakes.contains(&Mistake::SpareAndGoalSwapped), "{mistakes:?}");
}

#[test]
fn a_tower_on_the_spare_peg_is_refused_until_that_peg_is_chosen() {
    let (marking, _, _, offered) = hand_in("", text("AC AB CB"), Reading::default());
    assert!(matches!(marking, Marking::Unreadable { cause: Unreadable::OtherPegs { .. }, .. }));
    assert_eq!(offered, Some(task(Some(2), [Peg::A, Peg::C])));
    let reading = Reading { ends: Some([Peg::A, Peg::B]), ..Reading::default() };
    let (marking, _, _, offered) = hand_in("", text("AC AB CB"), reading);
    assert!(matches!(marking, Marking::Marked { marked } if marked.grade == Grade::Optimal));
    assert_eq!(offered, Some(task(Some(2), [Peg::A, Peg::B])));
}

#[test]
fn a_class_has_the_size_of_over_half_its_files_or_else_the_one_chosen() {
    let (usual, two) = ([Peg::A, Peg::C], "AB AC BC");
    let most = class(&[two, "AC AB CB", THREE_DISCS], Reading::default());
    assert_eq!(most, (task(Some(2), usual), Some("classic-2A-2C".into())));
    assert_eq!(marked(THREE_DISCS, "classic-2A-2C").other_size, Some(3));
    assert_eq!(class(&[two, THREE_DISCS], Reading::default()), (task(None, usual), None));
    let chosen = Reading { discs: Some(3), ends: Some([Peg::B, Peg::A]), ..Reading::default() };
    assert_eq!(class(&[two, THREE_DISCS], chosen).1.unwrap(), "classic-3B-3A");
}

#[test]
fn a_file_is_read_only_if_its_bytes_are_text() {
    let file = |bytes: &[u8]| {
        hand_in("", Submission::File { base64: BASE64.encode(bytes) }, two_discs()).0
    };
    let utf16: Vec<_> = "\u{feff}AB AC BC".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(matches!(file(&utf16), Marking::Marked { marked } if marked.grade == Grade::Optimal));
    let not_text = Marking::Unreadable { line: None, cause: Unreadable::NotText };
    assert_eq!(file(b"D\xE9but\nAB AC BC"), not_text);
}

#[test]
fn each_option_settles_a_list_that_fails_without_it() {
    let peg_names = "red, green, blue".into();
    for (list, reading) in [
        ("red -> green\nred -> blue\ngreen -> blue", Reading { peg_names, ..two_discs() }),
        ("B A\nC A\nC B", Reading { destination_first: true, ..two_discs() }),
        (
            "Discs: 1\nA -> C\n\nDiscs: 2\nA -> B\nA -> C\nB -> C",
            Reading { last: true, ..two_discs() },
        ),
    ] {
        let passes = |reading| {
            let (marking, ..) = hand_in("", text(list), reading);
            matches!(marking, Marking::Marked { marked } if marked.grade == Grade::Optimal)
        };
        assert!(passes(reading) && !passes(two_discs()), "{list}");
    }
    let reading = Reading { peg_names: "red, red".into(), ..two_discs() };
    let refusal = Marking::Unreadable { line: None, cause: Unreadable::BadPegNames };
    assert_eq!(hand_in("", text("AB"), reading), (refusal, SheetRow::default(), None, None));
}

#[test]
fn every_file_has_a_row_in_which_its_name_stays_text() {
    let (_, SheetRow { heading, row }, ..) = hand_in("=a,\nb", text("AB AC BC"), two_discs());
    assert!(
        heading.starts_with("\u{feff}file,verdict,") && heading.ends_with("assumed\n"),
        "{heading}"
    );
    assert!(row.starts_with("\"'=a,\nb\",optimal,classic-"), "{row}");
    for (list, reason) in [
        (text("Hello"), "found no moves"),
        (Submission::TooLarge { megabytes: 5 }, "larger than 5 MB"),
        (Submission::Unopened, "cannot read"),
    ] {
        let row = hand_in("ann.txt", list, two_discs()).1.row;
        assert!(row.starts_with("ann.txt,unreadable,") && row.contains(reason), "{row}");
    }
}

fn reviewed_cut(player: &mut Player) -> Option<Cut> {
    player.wait(60_000);
    let Answer::Review(ReviewAnswer::Review { findings }) =
        player.ask(ReviewQuery::Review { take: 0 })
    else {
        panic!()
    };
    findings.unwrap().cut
}

#[test]
fn a_review_knows_of_the_moves_that_its_replay_leaves_out() {
    for (list, whole) in [
        ("AB AC BC", None),
        ("AB AC", None),
        ("AB AB AC", Some((3, Grade::Illegal))),
        ("AB AC BC AB", Some((4, Grade::Illegal))),
        ("AB AC BC CA", Some((4, Grade::Unfinished))),
        ("AB AC BC CA AC", Some((5, Grade::Solved))),
    ] {
        let expected = whole.map(|(listed, grade)| Cut { listed, grade });
        let Marked { code, replay, cut, .. } = marked(list, "classic-2A-2C");
        let Replay::Ready { moves, .. } = replay else { panic!() };
        assert_eq!(cut, expected, "{list}");
        let checked = PlayIntent::ChooseList { code: code.clone(), moves, cut };
        for intent in [checked, PlayIntent::ChooseList { code, moves: list.into(), cut: None }] {
            let mut player = Player::new();
            player.send(intent);
            assert_eq!(reviewed_cut(&mut player), expected, "{list}");
            player.send(PlayIntent::Replay);
            assert_eq!(reviewed_cut(&mut player), expected, "{list}, replayed again");
        }
    }
}

#[test]
fn a_list_that_the_player_has_gone_on_from_is_no_longer_cut() {
    let mut player = Player::new();
    player.send(PlayIntent::ChooseList {
        code: "classic-2A-2C".into(),
        moves: "AB AB".into(),
        cut: None,
    });
    assert!(reviewed_cut(&mut player).is_some());
    player.send(ReviewIntent::Close);
    player.send(BoardIntent::StepForward);
    player.send(ReviewIntent::Open { game: None });
    assert_eq!(reviewed_cut(&mut player), None);
}
