//! The goals behind a hint, and the one that a slip missed.

use hanoi_core::{Move, Peg::*};
use hanoi_game::{Answer, Assist, Event, Intent, Query, Reason, Setting};

use crate::player::Player;

#[test]
fn a_chosen_goal_stays_until_it_is_reached_with_no_further_hints() {
    let mut player = Player::new();
    assert_eq!(player.send(Intent::Why), [Event::Explained]);
    let view = player.view();
    let chain: Vec<_> = view.chain.iter().map(|aim| (aim.step.disc, aim.step.to)).collect();
    assert_eq!((chain, view.assist), (vec![(3, C), (2, B), (1, C)], Assist::Hint));
    assert_eq!(view.hint, Some(view.chain[2].step));

    let aim = Some(view.chain[1].clone());
    player.send(Intent::Aim { aim: aim.clone() });
    player.tap("AB BC");
    assert_eq!((player.view().aim, player.view().hint), (aim, None));
    let step = Move { disc: 2, from: A, to: B };
    assert_eq!(player.tap("AB").last(), Some(&Event::Reached { step }));
    assert_eq!(player.view().aim, None);
}

#[test]
fn a_nudge_is_help_that_gives_only_the_first_goal() {
    let mut player = Player::new();
    player.send(Intent::Nudge);
    let view = player.view();
    assert_eq!((view.hint, view.chain, view.assist), (None, vec![], Assist::Hint));
    assert_eq!(view.aim.unwrap().stacks, [(A, vec![]), (B, vec![2, 1]), (C, vec![3])]);
    player.send(Intent::Restart);
    assert_eq!(player.view().aim, None);
}

#[test]
fn the_review_and_the_coach_blame_the_goal_that_was_missed() {
    const MOVES: &str = "AB AC BC AB CA CB AB BC";
    let step = Move { disc: 4, from: A, to: C };
    let mut player = Player::with_discs(4);
    player.send(Intent::Set { setting: Setting::Coach(true) });
    player.tap(MOVES);
    assert_eq!(player.view().aim.map(|aim| aim.step), Some(step));

    player.send(Intent::ChooseList { code: "classic-4A-4C".into(), moves: MOVES.into() });
    player.send(Intent::Review { game: None });
    let Answer::Review { findings: Some(found) } = player.ask(Query::Review { take: 9 }) else {
        panic!()
    };
    assert_eq!((found.slips[0].missed.step, found.slips[0].missed.ready), (step, true));
    assert!(matches!(found.slips[0].reason, Reason::SetBack { .. }));
}
