//! The player's settings.

use crate::{
    app::Event,
    settings::{Setting, Settings, SettingsEvent, SettingsIntent, Theme},
    tests::player::Player,
};

#[test]
fn settings_survive_a_relaunch() {
    let mut player = Player::new();
    player.send(SettingsIntent::ToggleSound);
    player.send(SettingsIntent::Set { setting: Setting::Theme(Theme::Dark) });
    let expected = Settings { sound: false, theme: Theme::Dark, ..Default::default() };
    assert_eq!(player.relaunch().view().settings, expected);
}

#[test]
fn toggling_the_sound_says_how_it_now_is() {
    let mut player = Player::new();
    for on in [false, true] {
        let events = player.send(SettingsIntent::ToggleSound);
        assert_eq!(events, [Event::Settings(SettingsEvent::SoundSwitched { on })]);
        assert_eq!(player.view().settings.sound, on);
    }
}

#[test]
fn a_speed_past_the_fastest_is_the_fastest() {
    let mut player = Player::new();
    player.send(SettingsIntent::Set { setting: Setting::Speed(u8::MAX) });
    assert_eq!((player.view().settings.speed, player.board().speed), (8, 8));
}
