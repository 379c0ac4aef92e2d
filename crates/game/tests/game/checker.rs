//! Verdicts on lists of moves, and their replay.

use hanoi_core::check::{Flaw, Mistake, Unreadable};

use crate::{
    Answer,
    app::Event,
    board::{BoardEvent, BoardIntent},
    checker::{
        CheckerAnswer, CheckerQuery, Fault, Marked, Marking, Reading, Replay, SheetRow, Submission,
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

fn hand_in(name: &str, list: Submission, reading: Reading) -> (Marking, SheetRow) {
    let query = CheckerQuery::Mark { name: name.into(), list, reading };
    let Answer::Checker(CheckerAnswer::Mark { marking, sheet }) = Player::new().ask(query) else {
        panic!()
    };
    (marking, sheet)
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
fn a_verdict_tells_an_assumed_puzzle_and_a_known_mistake() {
    assert!(marked(THREE_DISCS, "").assumes_puzzle);
    let Marked { assumes_puzzle, mistakes, .. } = marked("A -> C\nA -> B\nC -> B", "classic-2A-2C");
    assert!(!assumes_puzzle && mistakes.contains(&Mistake::SpareAndGoalSwapped), "{mistakes:?}");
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
            let (marking, _) = hand_in("", text(list), reading);
            matches!(marking, Marking::Marked { marked } if marked.grade == Grade::Optimal)
        };
        assert!(passes(reading) && !passes(two_discs()), "{list}");
    }
    let reading = Reading { peg_names: "red, red".into(), ..two_discs() };
    let refusal = Marking::Unreadable { line: None, cause: Unreadable::BadPegNames };
    assert_eq!(hand_in("", text("AB"), reading), (refusal, SheetRow::default()));
}

#[test]
fn every_file_has_a_row_in_which_its_name_stays_text() {
    let (_, SheetRow { heading, row }) = hand_in("=a,\nb", text("AB AC BC"), two_discs());
    assert!(heading.starts_with("file,verdict,") && heading.ends_with("assumed\n"), "{heading}");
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
