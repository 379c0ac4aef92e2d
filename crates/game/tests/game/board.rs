//! The hand, the history and the clock, on Play's board.

mod advice;
mod auto_solve;
mod policy;
mod rules;

use hanoi_core::{Move, Peg::*};

use crate::{
    Answer, ShellIntent,
    app::Event,
    board::{BoardEvent, BoardIntent, Held},
    play::{PlayAnswer, PlayIntent, PlayQuery},
    refusal::Refusal,
    tests::player::{Player, THREE_DISCS},
};

pub fn refused(why: Refusal) -> Vec<Event> {
    vec![Event::Board(BoardEvent::Refused { why })]
}

#[test]
fn a_lifted_disc_lists_its_targets_and_putting_it_back_is_no_move() {
    let mut player = Player::new();
    assert_eq!(player.tap("AC A"), [BoardEvent::Lifted { disc: 2, peg: A }]);
    assert_eq!(player.board().held, Some(Held { disc: 2, from: A, targets: vec![B] }));
    assert_eq!(player.tap("A"), [BoardEvent::PutBack { disc: 2, peg: A }]);
    assert_eq!((player.board().moves, player.board().held), (1, None));
}

#[test]
fn a_refused_tap_keeps_the_disc_and_a_refused_drop_sends_it_home() {
    let too_big = refused(Refusal::OntoSmaller { disc: 2, smaller: 1 });
    let mut player = Player::new();
    assert_eq!(player.tap("B"), refused(Refusal::EmptyPeg { peg: B }));
    assert_eq!(player.tap("AC AC"), too_big);
    assert!(player.board().held.is_some());
    assert_eq!(player.send(BoardIntent::Drop { from: A, to: Some(C) }), too_big);
    assert_eq!((player.position(), player.board().held), ("CAA".into(), None));
}

#[test]
fn a_drop_outside_or_after_a_change_of_puzzle_is_harmless() {
    let mut player = Player::new();
    player.send(BoardIntent::Grab { peg: A });
    assert_eq!(
        player.send(BoardIntent::Drop { from: A, to: None }),
        [BoardEvent::PutBack { disc: 1, peg: A }]
    );
    player.send(BoardIntent::Grab { peg: A });
    player.send(PlayIntent::MoreDiscs);
    assert!(player.send(BoardIntent::Drop { from: A, to: Some(C) }).is_empty());
    assert_eq!(player.position(), "AAAA");
}

#[test]
fn the_clock_runs_from_the_first_lift_to_the_goal_while_the_board_is_seen() {
    let mut player = Player::new();
    player.wait(5_000);
    player.tap("AA");
    player.wait(1_000);
    player.send(ShellIntent::Hide { hidden: true });
    player.wait(60_000);
    player.send(ShellIntent::Hide { hidden: false });
    player.wait(500);
    player.tap(THREE_DISCS);
    player.wait(9_000);
    assert_eq!(player.board().clock.elapsed_ms, 1_500);
    assert_eq!(player.board().outcome.unwrap().time_ms, 1_500);
}

#[test]
fn the_history_is_travelled_until_a_new_move_replaces_its_end() {
    let mut player = Player::new();
    player.tap("AC AB CB");
    player.send(PlayIntent::GoTo { moves: 1 });
    assert_eq!((player.position(), player.board().moves), ("CAA".into(), 1));
    player.send(BoardIntent::Redo);
    assert_eq!(player.position(), "CBA");
    player.tap("CA");
    assert_eq!(player.send(BoardIntent::Redo), refused(Refusal::NothingToRedo));
    assert_eq!(
        player.ask(PlayQuery::History { skip: 2, take: 9 }),
        Answer::Play(PlayAnswer::History {
            skip: 2,
            moves: vec![Move { disc: 1, from: C, to: A }]
        })
    );
}

#[test]
fn a_move_can_be_typed_as_people_write_it() {
    let english = ["ac", "AC", "1 3", "13", "a to c", " A → C ", "a-c", "1,c", "From peg A to C."];
    let other_keyboards = ["١ ٣", "۱،۳", "１　３", "Ａ，Ｃ", "А С"];
    for text in english.into_iter().chain(other_keyboards).chain(["Move from peg A to peg C."]) {
        let mut player = Player::new();
        player.tap("A");
        player.send(BoardIntent::Typed { text: text.into() });
        assert_eq!((player.position(), player.board().held), ("CAA".into(), None), "{text}");
    }
}

#[test]
fn anything_else_that_is_typed_is_refused() {
    let mut player = Player::new();
    for text in ["", "a", "aa", "abc", "0 2", "1 5", "ad", "disc 1 to c", "é ç"] {
        assert_eq!(
            player.send(BoardIntent::Typed { text: text.into() }),
            refused(Refusal::NotAMove),
            "{text}"
        );
    }
    assert_eq!(
        player.send(BoardIntent::Typed { text: "bc".into() }),
        refused(Refusal::EmptyPeg { peg: B })
    );
}

#[test]
fn a_tower_on_the_wrong_peg_is_noticed() {
    let mut player = Player::new();
    assert_eq!(player.board().stray_tower, None);
    player.tap("AB AC BC AB CA CB AB");
    assert_eq!(player.board().stray_tower, Some(B));
}
