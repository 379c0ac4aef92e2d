//! What a win says, and where it leads.

use hanoi_core::Peg;
use hanoi_game::Intent;

use crate::player::{Player, THREE_DISCS};

fn choose(player: &mut Player, code: &str) {
    player.send(Intent::ChooseCode { code: code.into() });
    player.think();
}

#[test]
fn a_game_is_unaided_until_it_is_won_or_helped() {
    let mut player = Player::new();
    assert!(player.view().unaided);
    player.tap(THREE_DISCS);
    assert!(!player.view().unaided);
    player.send(Intent::Restart);
    player.send(Intent::Hint);
    assert!(!player.view().unaided);
}

#[test]
fn a_result_says_by_how_much_it_is_better() {
    let mut player = Player::new();
    player.tap("AB BA");
    player.wait(5_000);
    player.tap(THREE_DISCS);
    let first = player.view().outcome.unwrap();
    assert!(first.best_moves && (first.moves_saved, first.ms_saved) == (0, 0));
    player.send(Intent::Restart);
    player.tap(THREE_DISCS);
    let second = player.view().outcome.unwrap();
    assert_eq!((second.moves_saved, second.ms_saved), (2, first.time_ms - second.time_ms));
}

#[test]
fn a_game_is_the_solvers_only_if_it_made_every_move() {
    let mut player = Player::new();
    player.send(Intent::StepForward);
    player.tap(&THREE_DISCS[3..]);
    assert!(!player.view().outcome.unwrap().by_solver);
    player.send(Intent::Restart);
    player.send(Intent::PlayPause);
    player.wait(60_000);
    assert!(player.view().outcome.unwrap().by_solver);
}

#[test]
fn a_win_that_is_undone_and_redone_has_one_time() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    let time = player.view().outcome.unwrap().time_ms;
    player.send(Intent::Undo);
    player.wait(5_000);
    player.send(Intent::Redo);
    let view = player.view();
    assert_eq!((view.clock.elapsed_ms, view.outcome.unwrap().time_ms), (time, time));
}

#[test]
fn a_tower_on_the_wrong_peg_is_noticed() {
    let mut player = Player::new();
    assert_eq!(player.view().stray_tower, None);
    player.tap("AB AC BC AB CA CB AB");
    assert_eq!(player.view().stray_tower, Some(Peg::B));
}

#[test]
fn back_to_the_tower_is_back_to_the_game_that_was_left() {
    let mut player = Player::new();
    choose(&mut player, "classic-5A-5C");
    player.tap("AC AB");
    choose(&mut player, "cyclic-CCA-CBC");
    choose(&mut player, "classic-CCA-AAC");
    player.send(Intent::BackToTower);
    assert_eq!(player.position(), "CBAAA");
}

#[test]
fn there_is_always_something_not_yet_met_to_try() {
    let mut player = Player::new();
    let mut met = vec![player.view().code];
    for _ in 0..20 {
        player.send(Intent::PlayPause);
        player.think();
        player.wait(600_000);
        let next = player.view().suggestion.unwrap().code;
        assert!(!met.contains(&next), "{next} again");
        choose(&mut player, &next);
        met.push(next);
    }
    assert!(met[1].ends_with("3A-3C") || met[1].ends_with("3A-3D"), "a variant comes first");
}
