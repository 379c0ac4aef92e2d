use hanoi_core::Peg;
use hanoi_game::{Assist, Intent, PlaybackState, Setting};

use crate::player::{Player, at};

fn playing(discs: u8, speed: u8) -> Player {
    let mut player = Player::with_discs(discs);
    player.send(Intent::Set { setting: Setting::Speed(speed) });
    player.send(Intent::PlayPause);
    player
}

#[test]
fn it_finishes_from_the_present_position_and_earns_nothing() {
    let mut player = Player::new();
    player.tap("AB");
    player.send(Intent::PlayPause);
    player.wait(60_000);
    let outcome = player.view().outcome.unwrap();
    assert_eq!((outcome.moves, outcome.stars, outcome.assist), (8, 0, Assist::Solver));
    assert_eq!((player.view().playback, player.game.wake_at()), (PlaybackState::Off, None));
}

#[test]
fn top_speed_finishes_sixteen_discs_in_a_minute_of_few_small_frames() {
    let mut player = playing(16, u8::MAX);
    let frames = player.wait(60_000);
    assert_eq!(player.view().outcome.unwrap().moves, 65_535);
    assert!((50 * 15..=60 * 30).contains(&frames.len()), "{} frames", frames.len());
    assert!(serde_json::to_vec(&player.game.apply(Intent::Undo, at(0))).unwrap().len() < 2_000);
}

#[test]
fn it_pauses_steps_and_resumes() {
    let mut player = playing(4, 1);
    player.wait(2_500);
    player.send(Intent::PlayPause);
    assert!(player.wait(60_000).is_empty());
    assert_eq!(player.view().moves, 3);
    player.send(Intent::StepForward);
    assert_eq!(player.view().moves, 4);
    player.send(Intent::StepBack);
    player.send(Intent::StepBack);
    assert_eq!((player.view().moves, player.view().playback), (2, PlaybackState::Paused));
    player.send(Intent::PlayPause);
    player.wait(60_000);
    assert_eq!(player.view().outcome.unwrap().moves, 15);
}

#[test]
fn any_other_action_stops_it() {
    use Intent::*;
    let peg = Peg::A;
    for intent in [
        Activate { peg },
        Grab { peg },
        PutBack,
        Undo,
        Redo,
        GoTo { moves: 0 },
        Restart,
        MoreDiscs,
        FewerDiscs,
        Hint,
        Stop,
    ] {
        let mut player = playing(5, 1);
        player.wait(2_000);
        player.send(intent.clone());
        assert_eq!(
            (player.view().playback, player.game.wake_at()),
            (PlaybackState::Off, None),
            "{intent:?}"
        );
    }
}

#[test]
fn hiding_the_board_pauses_it() {
    let mut player = playing(5, 1);
    player.send(Intent::Visible { visible: false });
    assert_eq!((player.view().playback, player.game.wake_at()), (PlaybackState::Paused, None));
}

#[test]
fn neither_a_stall_nor_a_change_of_speed_releases_a_burst() {
    let mut player = playing(10, 0);
    player.game.wake(at(3_600_000));
    assert_eq!(player.view().moves, 1);
    player.now = 3_601_400;
    player.send(Intent::Set { setting: Setting::Speed(5) });
    player.wait(50);
    assert_eq!(player.view().moves, 2);
}
