use std::fs;

use hanoi_game::{Assist, File, Intent, Motion, Notice, Setting, Settings, Shelf, Theme};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    player::{Disk, Player, THREE_DISCS, at},
    properties::{script, seeded},
    records::{bests, finish, games},
};

fn files() -> Vec<File> {
    [Shelf::Records.files(), Shelf::Game.files()].concat()
}

/// Files that a released version wrote. They must never be edited.
pub fn frozen(path: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/saves/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn frozen_disk(folder: &str) -> Disk {
    files()
        .into_iter()
        .filter(|file| !file.backup)
        .map(|file| (file, frozen(&format!("{folder}/{}", file.name()))))
        .collect()
}

/// Someone with a little of everything, saved.
pub fn veteran() -> Player {
    let mut player = Player::new();
    player.send(Intent::Set { setting: Setting::Theme(Theme::Dark) });
    finish(&mut player, 3, 1_000);
    player.send(Intent::ClearRecords);
    finish(&mut player, 2, 5_000);
    finish(&mut player, 0, 8_000);
    player.choose(3, "CA");
    player.send(Intent::PlayPause);
    player.wait(60_000);
    player.send(Intent::MoreDiscs);
    player.tap("AB AC");
    player.wait(1_500);
    player.tap("BC");
    player.send(Intent::Hint);
    player.think();
    player.send(Intent::Undo);
    player.send(Intent::Restart);
    player.send(Intent::Undo);
    player.save();
    player
}

/// Opens the veteran's files with one value changed in both copies.
fn with_value(shelf: Shelf, pointer: &str, value: Value) -> Player {
    let mut disk = veteran().disk;
    let mut document: Value = serde_json::from_slice(&disk[&shelf.files()[0]]).unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    disk.extend(shelf.files().map(|file| (file, document.to_string().into_bytes())));
    Player::with_disk(disk)
}

/// A JSON pointer to everything inside a value.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(all) => all.iter().map(|(name, child)| (name.clone(), child)).collect(),
        Value::Array(all) => {
            all.iter().enumerate().map(|(at, child)| (at.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    let within = |(name, child)| {
        [String::new()].into_iter().chain(pointers(child)).map(move |rest| format!("/{name}{rest}"))
    };
    children.into_iter().flat_map(within).collect()
}

#[test]
fn version_1_opens_whole() {
    let mut player = Player::with_disk(frozen_disk("version-1"));
    let view = player.view();
    assert_eq!((player.position(), view.moves, view.history_length), ("BCAA".into(), 2, 3));
    assert_eq!(
        (view.clock.elapsed_ms, view.assist, view.settings.theme),
        (1_500, Assist::Hint, Theme::Dark)
    );
    assert_eq!(
        (bests(&player), games(&player), view.notices),
        (vec![(3, 7, 5_000, 3)], vec![5, 7, 9], vec![])
    );
    assert_eq!(player.game.snapshot(0).csv().lines().count(), 1 + 5 + 7 + 9);
    player.send(Intent::RestoreRecords);
    assert_eq!(games(&player), [5, 7, 9, 10]);
    player.send(Intent::Redo);
    assert_eq!(player.position(), "CCAA");
    player.send(Intent::Redo);
    assert_eq!(player.position(), "AAAA");
}

#[test]
fn version_1_with_only_bests_and_settings_opens_whole() {
    let player = Player::with_disk(frozen_disk("version-1-bests-only")).relaunch();
    let settings = Settings {
        sound: false,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        speed: 4,
        ..Default::default()
    };
    assert_eq!((player.view().settings, player.view().notices), (settings, vec![]));
    assert_eq!(bests(&player), [(3, 9, 12_345, 2)]);
}

#[test]
fn version_1_with_puzzles_practice_and_the_coach_opens_whole() {
    let mut player = Player::with_disk(frozen_disk("version-1-puzzles"));
    let view = player.view();
    assert_eq!((&*view.code, view.assist, view.moves), ("classic-CCA-AAC", Assist::Practice, 2));
    assert_eq!((view.settings.coach, view.notices), (true, vec![]));
    assert_eq!((bests(&player), games(&player)), (vec![(3, 7, 3_000, 2)], vec![7]));
    player.send(Intent::EndPractice);
    assert_eq!((&*player.view().code, player.position()), ("reve-ADCA-4D", "BDCA".into()));
}

#[test]
fn a_finished_game_reopens_finished_and_is_not_counted_again() {
    let mut player = Player::new();
    finish(&mut player, 0, 4_000);
    let mut player = player.relaunch();
    player.send(Intent::Undo);
    player.send(Intent::Redo);
    player.wait(1_000);
    assert_eq!(
        (player.view().outcome.unwrap().time_ms, player.view().clock.elapsed_ms),
        (4_000, 4_000)
    );
    assert_eq!(games(&player), [7]);
}

#[test]
fn only_the_last_200_games_are_kept_move_by_move() {
    let mut player = Player::new();
    for _ in 0..203 {
        finish(&mut player, 0, 1_000);
    }
    let player = player.relaunch();
    let csv = player.game.snapshot(0).csv();
    assert_eq!((games(&player).len(), csv.lines().count()), (203, 1 + 200 * 7));
    assert!(csv.lines().nth(1).unwrap().starts_with("4,"));
}

#[test]
fn one_bad_thing_costs_only_itself() {
    let player = with_value(Shelf::Game, "/settings/sound", json!("loud"));
    assert_eq!((player.view().settings.theme, player.position()), (Theme::Dark, "BCAA".into()));

    for tag in ["", "../../en", "much-too-long-for-a-tag", "日本"] {
        let settings = with_value(Shelf::Game, "/settings/language", json!(tag)).view().settings;
        assert_eq!((settings.theme, settings.language), (Theme::Dark, None), "{tag}");
    }

    let player = with_value(Shelf::Game, "/play/current/journal", json!("begin AB AB BC"));
    assert_eq!(player.position(), "BAAA");

    let player = with_value(Shelf::Game, "/play/past/0/puzzle", json!("classic-AXA-3C"));
    assert_eq!(player.position(), "BCAA");

    let player = with_value(Shelf::Records, "/records/games/0/moves", json!(2));
    assert_eq!((games(&player), bests(&player).len()), (vec![7, 7], 1));

    let player = with_value(Shelf::Records, "/records/games/0/log/moves", json!("AC"));
    assert_eq!(games(&player), [7, 7, 9]);
}

#[test]
fn no_bad_value_anywhere_goes_unmentioned() {
    let disk = veteran().disk;
    for shelf in [Shelf::Game, Shelf::Records] {
        let document = serde_json::from_slice(&disk[&shelf.files()[0]]).unwrap();
        for pointer in pointers(&document) {
            for bad in [json!(-1), json!("?"), json!([[]])] {
                let mut player = with_value(shelf, &pointer, bad.clone());
                assert_eq!(player.view().notices, [Notice::Salvaged], "{pointer} = {bad}");
                assert!(!player.save().is_empty());
                assert_eq!(player.relaunch().view().notices, [], "{pointer} = {bad}");
            }
        }
    }
}

#[test]
fn a_newer_version_in_either_file_is_never_written_over() {
    for file in files() {
        let mut disk = veteran().disk;
        disk.insert(file, br#"{"version": 3, "what": "is new"}"#.into());
        let mut player = Player::with_disk(disk.clone());
        player.send(Intent::FewerDiscs);
        finish(&mut player, 0, 0);
        player.save();
        assert_eq!(
            (player.view().notices, player.view().recording),
            (vec![Notice::NewerVersion], false)
        );
        assert!(file.shelf.files().iter().all(|file| player.disk[file] == disk[file]));
    }
}

#[test]
fn a_result_is_recording_until_it_is_saved_or_the_disk_fails() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    let saves = player.game.take_saves(0);
    assert!(player.view().recording);
    for save in saves {
        player.game.saved(save.shelf, false, 0);
    }
    assert_eq!((player.view().notices, player.view().recording), (vec![Notice::CannotSave], false));
    player.save();
    assert_eq!(player.view().notices, []);
    assert_eq!(games(&player.relaunch()), [7]);
}

#[test]
fn two_games_on_one_disk_keep_each_others_records_and_clearings() {
    fn sync(from: &mut Player, to: &mut Player) {
        from.save();
        to.game.absorb(|file| from.disk.get(&file).cloned(), at(0));
    }
    let (mut one, mut other) = (Player::new(), Player::new());
    finish(&mut one, 0, 1_000);
    finish(&mut other, 2, 2_000);
    sync(&mut one, &mut other);
    sync(&mut other, &mut one);
    assert_eq!((games(&one), games(&other)), (vec![9, 7], vec![9, 7]));
    one.send(Intent::ClearRecords);
    sync(&mut one, &mut other);
    assert_eq!(games(&other), Vec::<u32>::new());
}

#[test]
fn merely_looking_saves_nothing_and_another_tabs_newer_game_is_respected() {
    let mut player = Player::new();
    player.send(Intent::Visible { visible: true });
    assert!(player.game.take_saves(0).is_empty());
    player
        .game
        .absorb(|file| (file.shelf == Shelf::Game).then(|| br#"{"version": 3}"#.into()), at(0));
    player.tap("AC");
    assert!(player.game.take_saves(0).is_empty());
}

#[test]
fn redo_skips_no_move_after_a_relaunch() {
    let mut player = Player::new();
    player.tap("AC AB");
    for intent in [Intent::Restart, Intent::Undo, Intent::Undo] {
        player.send(intent);
    }
    let mut player = player.relaunch();
    let positions = [(); 2].map(|()| (player.send(Intent::Redo), player.position()).1);
    assert_eq!(positions, ["CBA", "AAA"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_was_played_reopens_the_same(script in script()) {
        let mut player = Player::new();
        for (intent, pause) in script {
            player.act(intent, pause);
        }
        player.back_to_play();
        player.send(Intent::Visible { visible: false });
        let (position, everything) = (player.position(), player.export());
        let player = player.relaunch();
        prop_assert_eq!((player.position(), player.export(), player.view().notices), (position, everything, vec![]));
    }

    #[test]
    fn tearing_or_scribbling_on_any_one_file_loses_nothing(
        file: Index, place: Index, scribble in prop::option::of((0..9u8, 1..40usize)),
    ) {
        let player = veteran();
        let (file, everything, mut disk) = (*file.get(&files()), player.export(), player.disk);
        let bytes = disk.get_mut(&file).unwrap();
        let place = place.index(bytes.len());
        match scribble {
            Some((byte, length)) => bytes.iter_mut().skip(place).take(length).for_each(|it| *it = byte),
            None => bytes.truncate(place),
        }
        let mut player = Player::with_disk(disk);
        prop_assert_eq!((player.export(), player.view().notices), (everything, vec![Notice::Recovered]));
        prop_assert_eq!(player.save(), [file]);
    }

    #[test]
    fn any_changed_byte_in_both_files_leaves_a_playable_game(file: Index, place: Index, byte: u8) {
        let (mut disk, shelf) = (veteran().disk, file.get(&files()).shelf);
        for file in shelf.files() {
            *place.get_mut(disk.get_mut(&file).unwrap()) = byte;
        }
        let mut player = Player::with_disk(disk);
        player.send(Intent::Redo);
        player.think();
        player.choose(3, "");
        player.send(Intent::Restart);
        player.send(Intent::PlayPause);
        player.wait(60_000);
        prop_assert!(player.view().outcome.is_some());
    }
}
