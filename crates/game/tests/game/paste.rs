use hanoi_core::check::{Flaw, Unreadable};
use hanoi_game::{Answer, Event, Fault, Grade, Intent, Marked, Marking, Query, Replay, Unplayable};

use crate::{
    player::{Player, THREE_DISCS},
    records::games,
};

fn mark(text: &str, code: &str) -> Marking {
    let query = Query::Check { text: text.into(), code: code.into() };
    let Answer::Check { marking } = Player::new().ask(query) else { panic!() };
    marking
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
    player.send(Intent::ChooseList { code, moves });
    assert_eq!(player.wait(60_000).concat().last(), Some(&Event::Reviewing));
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
