use hanoi_core::{Move, Peg::*};
use hanoi_game::{Answer, Difficulty, Event, Held, Intent, Query, Refusal};

use crate::player::{Player, THREE_DISCS};

fn refused(why: Refusal) -> Vec<Event> {
    vec![Event::Refused { why }]
}

#[test]
fn a_lifted_disc_lists_its_targets_and_putting_it_back_is_no_move() {
    let mut player = Player::new();
    assert_eq!(player.tap("AC A"), [Event::Lifted { disc: 2, peg: A }]);
    assert_eq!(player.view().held, Some(Held { disc: 2, from: A, targets: vec![B] }));
    assert_eq!(player.tap("A"), [Event::PutBack { disc: 2, peg: A }]);
    assert_eq!((player.view().moves, player.view().held), (1, None));
}

#[test]
fn a_refused_tap_keeps_the_disc_and_a_refused_drop_sends_it_home() {
    let too_big = refused(Refusal::OntoSmaller { disc: 2, smaller: 1 });
    let mut player = Player::new();
    assert_eq!(player.tap("B"), refused(Refusal::EmptyPeg { peg: B }));
    assert_eq!(player.tap("AC AC"), too_big);
    assert!(player.view().held.is_some());
    assert_eq!(player.send(Intent::Drop { from: A, to: Some(C) }), too_big);
    assert_eq!((player.position(), player.view().held), ("CAA".into(), None));
}

#[test]
fn a_drop_outside_or_after_a_change_of_puzzle_is_harmless() {
    let mut player = Player::new();
    player.send(Intent::Grab { peg: A });
    assert_eq!(
        player.send(Intent::Drop { from: A, to: None }),
        [Event::PutBack { disc: 1, peg: A }]
    );
    player.send(Intent::Grab { peg: A });
    player.send(Intent::MoreDiscs);
    assert_eq!(player.send(Intent::Drop { from: A, to: Some(C) }), []);
    assert_eq!(player.position(), "AAAA");
}

#[test]
fn disc_counts_run_from_three_to_sixteen() {
    use Difficulty::*;
    let levels = [3, 4, 5, 6, 7, 8, 9].map(|discs| Player::with_discs(discs).view().difficulty);
    assert_eq!(levels, [Easy, Easy, Medium, Medium, Hard, Hard, Expert]);
    let most = Player::with_discs(20).view();
    assert_eq!((most.discs, most.par, most.can_add_disc), (16, 65_535, false));
    assert_eq!(Player::new().send(Intent::FewerDiscs), []);
}

#[test]
fn the_clock_runs_from_the_first_lift_to_the_goal_while_the_board_is_seen() {
    let mut player = Player::new();
    player.wait(5_000);
    player.tap("AA");
    player.wait(1_000);
    player.send(Intent::Visible { visible: false });
    player.wait(60_000);
    player.send(Intent::Visible { visible: true });
    player.wait(500);
    player.tap(THREE_DISCS);
    player.wait(9_000);
    assert_eq!(player.view().clock.elapsed_ms, 1_500);
    assert_eq!(player.view().outcome.unwrap().time_ms, 1_500);
}

#[test]
fn the_history_is_travelled_until_a_new_move_replaces_its_end() {
    let mut player = Player::new();
    player.tap("AC AB CB");
    player.send(Intent::GoTo { moves: 1 });
    assert_eq!((player.position(), player.view().moves), ("CAA".into(), 1));
    player.send(Intent::Redo);
    assert_eq!(player.position(), "CBA");
    player.tap("CA");
    assert_eq!(player.send(Intent::Redo), refused(Refusal::NothingToRedo));
    assert_eq!(
        player.ask(Query::History { skip: 2, take: 9 }),
        Answer::History { skip: 2, moves: vec![Move { disc: 1, from: C, to: A }] }
    );
}

#[test]
fn a_restart_is_undone_with_the_moves_and_the_clock() {
    let mut player = Player::new();
    player.tap("AC AB");
    player.wait(2_000);
    player.send(Intent::Restart);
    player.send(Intent::Restart);
    player.wait(7_000);
    assert_eq!(player.view().clock.elapsed_ms, 0);
    assert_eq!(player.send(Intent::Undo), [Event::Restored]);
    assert_eq!((player.position(), player.view().clock.elapsed_ms), ("CBA".into(), 2_000));
}

#[test]
fn browsing_the_disc_counts_does_not_lose_the_game() {
    let mut player = Player::new();
    player.tap("AC");
    for _ in 0..50 {
        player.send(Intent::MoreDiscs);
        player.send(Intent::FewerDiscs);
    }
    while player.view().moves == 0 {
        assert_eq!(player.send(Intent::Undo), [Event::Restored]);
    }
    assert_eq!(player.position(), "CAA");
}

#[test]
fn a_hint_fits_the_position_and_lasts_until_a_move() {
    let mut player = Player::new();
    player.tap("AB");
    let step = Move { disc: 1, from: B, to: C };
    assert_eq!(player.send(Intent::Hint), [Event::Hinted { step }]);
    player.tap("B");
    assert_eq!(player.view().hint, Some(step));
    player.tap("C");
    assert_eq!(player.view().hint, None);
}

#[test]
fn a_move_can_be_typed_as_people_write_it() {
    let english = ["ac", "AC", "1 3", "13", "a to c", " A → C ", "a-c", "1,c", "From peg A to C."];
    let other_keyboards = ["١ ٣", "۱،۳", "１　３", "Ａ，Ｃ", "А С"];
    for text in english.into_iter().chain(other_keyboards).chain(["Move from peg A to peg C."]) {
        let mut player = Player::new();
        player.tap("A");
        player.send(Intent::Typed { text: text.into() });
        assert_eq!((player.position(), player.view().held), ("CAA".into(), None), "{text}");
    }
}

#[test]
fn anything_else_that_is_typed_is_refused() {
    let mut player = Player::new();
    for text in ["", "a", "aa", "abc", "0 2", "1 5", "ad", "disc 1 to c", "é ç"] {
        assert_eq!(
            player.send(Intent::Typed { text: text.into() }),
            refused(Refusal::NotAMove),
            "{text}"
        );
    }
    assert_eq!(
        player.send(Intent::Typed { text: "bc".into() }),
        refused(Refusal::EmptyPeg { peg: B })
    );
}
