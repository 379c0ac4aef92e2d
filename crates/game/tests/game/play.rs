//! Choosing a puzzle, and going from game to game.

mod daily;
mod further;
mod keeping;
mod pace;
mod winning;

use std::collections::HashSet;

use crate::{
    app::Event,
    board::{BoardEvent, BoardIntent, Difficulty},
    play::PlayIntent,
    puzzles::Title,
    tests::player::Player,
};

pub fn choose(player: &mut Player, code: &str) -> Vec<Event> {
    [player.send(PlayIntent::ChooseCode { code: code.into() }), player.think().1].concat()
}

#[test]
fn disc_counts_run_from_three_to_sixteen() {
    use Difficulty::*;
    let levels = [3, 4, 5, 6, 7, 8, 9].map(|discs| Player::with_discs(discs).board().difficulty);
    assert_eq!(levels, [Easy, Easy, Medium, Medium, Hard, Hard, Expert]);
    let most = Player::with_discs(20);
    assert_eq!(
        (most.board().discs, most.board().par, most.play().can_add_disc),
        (16, Some(65_535), false)
    );
    assert!(Player::new().send(PlayIntent::FewerDiscs).is_empty());
}

#[test]
fn a_restart_is_undone_with_the_moves_and_the_clock() {
    let mut player = Player::new();
    player.tap("AC AB");
    player.wait(2_000);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Restart);
    player.wait(7_000);
    assert_eq!(player.board().clock.elapsed_ms, 0);
    assert_eq!(player.send(BoardIntent::Undo), [BoardEvent::Restored]);
    assert_eq!((player.position(), player.board().clock.elapsed_ms), ("CBA".into(), 2_000));
}

#[test]
fn browsing_the_disc_counts_does_not_lose_the_game() {
    let mut player = Player::new();
    player.tap("AC");
    for _ in 0..50 {
        player.send(PlayIntent::MoreDiscs);
        player.send(PlayIntent::FewerDiscs);
    }
    while player.board().moves == 0 {
        assert_eq!(player.send(BoardIntent::Undo), [BoardEvent::Restored]);
    }
    assert_eq!(player.position(), "CAA");
}

#[test]
fn choosing_the_puzzle_under_way_goes_on_with_it() {
    let mut player = Player::new();
    choose(&mut player, "classic-CCA-AAC");
    player.tap("AB");
    let mut player = player.relaunch();
    assert_eq!(choose(&mut player, "CLASSIC-cca-aac"), [BoardEvent::Restored]);
    let board = player.board();
    assert_eq!((player.position(), board.par, board.goal.tower), ("CCB".into(), Some(5), None));
    assert!(!player.play().can_add_disc && !player.play().can_remove_disc);
    choose(&mut player, "classic-2A-2C");
    assert_eq!(player.view().title, Title::Other);
    assert_eq!(choose(&mut player, "classic-CCA-AAC"), [BoardEvent::Restored]);
    assert_eq!(player.position(), "CCB");
    player.choose(3, "");
    assert_eq!((player.position(), player.view().title), ("AAA".into(), Title::Tower));
}

#[test]
fn a_random_puzzle_has_the_difficulty_asked_for() {
    use Difficulty::*;
    let (mut player, mut codes) = (Player::new(), HashSet::new());
    for (difficulty, least_par) in [(Easy, 8), (Medium, 16), (Hard, 64), (Expert, 256)].repeat(5) {
        player.wait(1);
        player.send(PlayIntent::ChooseRandom { difficulty });
        let board = player.board();
        assert!(
            board.difficulty == difficulty
                && board.par >= Some(least_par)
                && codes.insert(board.code)
        );
    }
}

#[test]
fn back_to_the_tower_is_back_to_the_game_that_was_left() {
    let mut player = Player::new();
    choose(&mut player, "classic-5A-5C");
    player.tap("AC AB");
    choose(&mut player, "cyclic-CCA-CBC");
    choose(&mut player, "classic-CCA-AAC");
    player.send(PlayIntent::BackToTower);
    assert_eq!(player.position(), "CBAAA");
}
