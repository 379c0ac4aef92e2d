//! What a win says.

use crate::{
    board::BoardIntent,
    tests::player::{Player, THREE_DISCS},
};

#[test]
fn a_game_is_unaided_until_it_is_won_or_helped() {
    let mut player = Player::new();
    assert!(player.play().unaided);
    player.tap(THREE_DISCS);
    assert!(!player.play().unaided);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Hint);
    assert!(!player.play().unaided);
}

#[test]
fn a_result_says_by_how_much_it_is_better() {
    let mut player = Player::new();
    player.tap("AB BA");
    player.wait(5_000);
    player.tap(THREE_DISCS);
    let first = player.board().outcome.unwrap();
    assert!(first.best_moves && (first.moves_saved, first.ms_saved) == (0, 0));
    player.send(BoardIntent::Restart);
    player.tap(THREE_DISCS);
    let second = player.board().outcome.unwrap();
    assert_eq!((second.moves_saved, second.ms_saved), (2, first.time_ms - second.time_ms));
}

#[test]
fn a_game_is_the_solvers_only_if_it_made_every_move() {
    let mut player = Player::new();
    player.send(BoardIntent::StepForward);
    player.tap(&THREE_DISCS[3..]);
    assert!(!player.board().outcome.unwrap().by_solver);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::PlayPause);
    player.wait(60_000);
    assert!(player.board().outcome.unwrap().by_solver);
}

#[test]
fn a_win_that_is_undone_and_redone_has_one_time() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    let time = player.board().outcome.unwrap().time_ms;
    player.send(BoardIntent::Undo);
    player.wait(5_000);
    player.send(BoardIntent::Redo);
    let board = player.board();
    assert_eq!((board.clock.elapsed_ms, board.outcome.unwrap().time_ms), (time, time));
}
