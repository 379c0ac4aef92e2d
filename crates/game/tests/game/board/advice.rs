//! Hints, the goals behind them, and the one that a slip missed.

use hanoi_core::{Move, Peg::*};

use crate::{
    Answer,
    app::Event,
    board::{Assist, BoardEvent, BoardIntent, Reason},
    play::PlayIntent,
    review::{ReviewAnswer, ReviewIntent, ReviewQuery},
    settings::{Setting, SettingsIntent},
    tests::player::Player,
};

#[test]
fn a_hint_fits_the_position_and_lasts_until_a_move() {
    let mut player = Player::new();
    player.tap("AB");
    let step = Move { disc: 1, from: B, to: C };
    assert_eq!(player.send(BoardIntent::Hint), [BoardEvent::Hinted { step }]);
    player.tap("B");
    assert_eq!(player.board().hint, Some(step));
    player.tap("C");
    assert_eq!(player.board().hint, None);
}

#[test]
fn a_chosen_goal_stays_until_it_is_reached_with_no_further_hints() {
    let mut player = Player::new();
    assert_eq!(player.send(BoardIntent::Why), [BoardEvent::Explained]);
    let board = player.board();
    let chain: Vec<_> = board.chain.iter().map(|aim| (aim.step.disc, aim.step.to)).collect();
    assert_eq!((chain, player.play().assist), (vec![(3, C), (2, B), (1, C)], Assist::Hint));
    assert_eq!(board.hint, Some(board.chain[2].step));

    let aim = Some(board.chain[1].clone());
    player.send(BoardIntent::Aim { aim: aim.clone() });
    player.tap("AB BC");
    assert_eq!((player.board().aim, player.board().hint), (aim, None));
    let step = Move { disc: 2, from: A, to: B };
    assert_eq!(player.tap("AB").last(), Some(&Event::Board(BoardEvent::Reached { step })));
    assert_eq!(player.board().aim, None);
}

#[test]
fn a_nudge_is_help_that_gives_only_the_first_goal() {
    let mut player = Player::new();
    player.send(BoardIntent::Nudge);
    let board = player.board();
    assert_eq!((board.hint, board.chain, player.play().assist), (None, vec![], Assist::Hint));
    assert_eq!(board.aim.unwrap().stacks, [(A, vec![]), (B, vec![2, 1]), (C, vec![3])]);
    player.send(BoardIntent::Restart);
    assert_eq!(player.board().aim, None);
}

#[test]
fn the_review_and_the_coach_blame_the_goal_that_was_missed() {
    const MOVES: &str = "AB AC BC AB CA CB AB BC";
    let step = Move { disc: 4, from: A, to: C };
    let mut player = Player::with_discs(4);
    player.send(SettingsIntent::Set { setting: Setting::Coach(true) });
    player.tap(MOVES);
    assert_eq!(player.board().aim.map(|aim| aim.step), Some(step));

    player.send(PlayIntent::ChooseList {
        code: "classic-4A-4C".into(),
        moves: MOVES.into(),
        cut: None,
    });
    player.send(ReviewIntent::Open { game: None });
    let Answer::Review(ReviewAnswer::Review { findings: Some(found) }) =
        player.ask(ReviewQuery::Review { take: 9 })
    else {
        panic!()
    };
    assert_eq!((found.slips[0].missed.step, found.slips[0].missed.ready), (step, true));
    assert!(matches!(found.slips[0].reason, Reason::SetBack { .. }));
}
