//! The solver at the board, and its transport.

use hanoi_core::Peg;

use crate::{
    Input, Intent, ShellIntent,
    board::{Assist, BoardIntent, PlaybackState},
    play::PlayIntent,
    settings::{Setting, SettingsIntent},
    tests::player::Player,
};

fn playing(discs: u8, speed: u8) -> Player {
    let mut player = Player::with_discs(discs);
    player.send(SettingsIntent::Set { setting: Setting::Speed(speed) });
    player.send(BoardIntent::PlayPause);
    player
}

#[test]
fn it_finishes_from_the_present_position_and_earns_nothing() {
    let mut player = Player::new();
    player.tap("AB");
    player.send(BoardIntent::PlayPause);
    player.wait(60_000);
    let outcome = player.board().outcome.unwrap();
    assert_eq!((outcome.moves, outcome.stars, outcome.assist), (8, 0, Assist::Solver));
    assert_eq!((player.board().playback, player.alarm), (PlaybackState::Off, None));
}

#[test]
fn top_speed_finishes_sixteen_discs_in_a_minute_of_few_small_frames() {
    let mut player = playing(16, u8::MAX);
    // Nothing is written meanwhile, as hundreds of saves of so long a game are slow unoptimised.
    while let Some(alarm) = player.alarm.take_if(|alarm| *alarm <= 60_000) {
        player.now = alarm;
        player.handle(Input::Wake);
    }
    assert_eq!(player.board().outcome.unwrap().moves, 65_535);
    assert!((50 * 10..=60 * 11).contains(&player.frames), "{} frames", player.frames);
    let frame = (player.send(BoardIntent::Undo), player.view());
    assert!(serde_json::to_vec(&frame).unwrap().len() < 2_000);
}

#[test]
fn it_pauses_steps_and_resumes() {
    let mut player = playing(4, 1);
    player.wait(2_500);
    player.send(BoardIntent::PlayPause);
    assert!(player.wait(60_000).is_empty());
    assert_eq!(player.board().moves, 3);
    player.send(BoardIntent::StepForward);
    assert_eq!(player.board().moves, 4);
    player.send(BoardIntent::StepBack);
    player.send(BoardIntent::StepBack);
    assert_eq!((player.board().moves, player.board().playback), (2, PlaybackState::Paused));
    player.send(BoardIntent::PlayPause);
    player.wait(60_000);
    assert_eq!(player.board().outcome.unwrap().moves, 15);
}

#[test]
fn hiding_the_board_pauses_it() {
    let mut player = playing(5, 1);
    player.send(ShellIntent::Hide { hidden: true });
    assert!(player.wait(60_000).is_empty());
    assert_eq!((player.board().playback, player.alarm), (PlaybackState::Paused, None));
}

#[test]
fn neither_a_stall_nor_a_change_of_speed_releases_a_burst() {
    let mut player = playing(10, 0);
    player.now = 3_600_000;
    player.handle(Input::Wake);
    assert_eq!(player.board().moves, 1);
    player.now = 3_601_400;
    player.send(SettingsIntent::Set { setting: Setting::Speed(5) });
    player.wait(50);
    assert_eq!(player.board().moves, 2);
}

#[test]
fn a_stall_too_short_to_be_a_sleep_is_made_up_by_half_a_second_at_most() {
    let mut player = playing(10, 5);
    player.now = 4_000;
    player.handle(Input::Wake);
    assert_eq!(player.board().moves, 11);
}

#[test]
fn any_other_action_stops_it() {
    use BoardIntent::*;
    let peg = Peg::A;
    let board = [Activate { peg }, Grab { peg }, PutBack, Undo, Redo, Restart, Hint, Stop];
    let play = [PlayIntent::GoTo { moves: 0 }, PlayIntent::MoreDiscs, PlayIntent::FewerDiscs];
    for intent in board.map(Intent::Board).into_iter().chain(play.map(Intent::Play)) {
        let mut player = playing(5, 1);
        player.wait(2_000);
        player.send(intent.clone());
        assert_eq!(player.board().playback, PlaybackState::Off, "{intent:?}");
        assert!(player.wait(60_000).is_empty(), "{intent:?}");
    }
}
