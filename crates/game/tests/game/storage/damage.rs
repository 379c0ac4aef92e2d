//! Files that are torn, wrong or from a later release.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use super::{
    super::{
        assignment::WEEK,
        player::Player,
        properties::seeded,
        records::{bests, finish, games},
    },
    frozen, frozen_files, household, parsed, section, set_aside, total_games, version_1_with,
    veteran,
};
use crate::{
    Files,
    app::{Erasure, StorageIntent},
    assignment::AssignmentIntent,
    board::BoardIntent,
    classes::ClassesIntent,
    play::PlayIntent,
    records::RecordsIntent,
    settings::{SettingsIntent, Theme},
    storage::Notice,
};

static HOUSEHOLD: LazyLock<Files> = LazyLock::new(|| household().files());

fn main_files(files: &Files) -> impl Iterator<Item = &String> {
    files.keys().filter(|name| name.ends_with(".json"))
}

/// Opens some files with one of them and its backup changed.
fn with_text(mut files: Files, name: &str, text: &str) -> Player {
    files.extend([name.into(), format!("{name}.bak")].map(|name| (name, text.into())));
    Player::with_files(files)
}

fn with_value(files: &Files, name: &str, pointer: &str, value: Value) -> Player {
    let mut document = parsed(&files[name]);
    *document.pointer_mut(pointer).unwrap() = value;
    with_text(files.clone(), name, &document.to_string())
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

/// What is shown, and what then is with all undone that can be.
fn reach(player: &mut Player) -> [String; 2] {
    let shown = player.export();
    player.send(StorageIntent::UndoImport);
    player.send(RecordsIntent::Restore);
    player.send(ClassesIntent::UndoDelete);
    player.send(AssignmentIntent::UndoDelete);
    [shown, player.export()]
}

#[test]
fn one_bad_thing_costs_only_itself() {
    let files = &veteran().files();
    let player = with_value(files, "settings.json", "/settings/sound", json!("loud"));
    assert_eq!((player.view().settings.theme, player.position()), (Theme::Dark, "BCAA".into()));

    for tag in ["", "../../en", "much-too-long-for-a-tag", "日本"] {
        let player = with_value(files, "settings.json", "/settings/language", json!(tag));
        let settings = player.view().settings;
        assert_eq!((settings.theme, settings.language), (Theme::Dark, None), "{tag}");
    }

    let player = with_value(files, "game.json", "/play/current/journal", json!("begin AB AB BC"));
    assert_eq!(player.position(), "BAAA");

    let player = with_value(files, "game-0.json", "/attempt/puzzle", json!("classic-AXA-3C"));
    assert_eq!(player.position(), "BCAA");

    let player = with_value(files, "records.json", "/records/games/0/moves", json!(2));
    assert_eq!((games(&player), bests(&player).len()), (vec![7, 7], 1));

    let player = with_value(files, "records.json", "/records/games/0/log/moves", json!("AC"));
    assert_eq!(games(&player), [7, 7, 9]);
}

#[test]
fn damage_to_what_is_kept_for_undoing_costs_nothing_that_is_shown() {
    let whole = Player::with_files(HOUSEHOLD.clone());
    for name in ["records.json", "class.json", "work.json"] {
        let player = with_value(&HOUSEHOLD, name, "/beforeImport", json!(7));
        assert_eq!((player.export(), player.notices()), (whole.export(), vec![Notice::Salvaged]));
    }
    let player = with_value(&HOUSEHOLD, "class.json", "/deleted", json!(7));
    assert_eq!(player.names(), [&["Dele", "ليلى", "Imogen"][..], &["李"]]);
    let player = with_value(&HOUSEHOLD, "work.json", "/deleted/0", json!(7));
    assert_eq!(player.work_names(), ["Dara", "Zoë", "Ivo"]);
}

#[test]
fn undoing_an_import_by_a_damaged_copy_takes_out_nothing() {
    let pointer = "/beforeImport/records/games/0";
    let mut player = with_value(&HOUSEHOLD, "records.json", pointer, json!("?"));
    let before = games(&player);
    player.send(StorageIntent::UndoImport);
    assert_eq!(games(&player), before);
}

#[test]
fn no_bad_value_anywhere_goes_unmentioned() {
    let mut seated = Player::with_files(HOUSEHOLD.clone());
    seated.sit(WEEK, "Ana");
    seated.save();
    for name in main_files(&seated.files()) {
        let mut files = seated.files();
        files.retain(|other, _| section(other) == section(name));
        for pointer in pointers(&parsed(&files[name])) {
            // Any text could be an id.
            let text = (!pointer.contains("/deleted/")).then(|| json!("help=?"));
            for bad in [json!(-1), json!([[-1]])].into_iter().chain(text) {
                let mut player = with_value(&files, name, &pointer, bad.clone());
                let place = format!("{name}{pointer} = {bad}");
                assert_eq!(player.notices(), [Notice::Salvaged], "{place}");
                assert!(set_aside(&mut player).contains(name), "{place}");
                assert_eq!(player.another_tab().notices(), [], "{place}");
            }
        }
    }
}

#[test]
fn a_newer_version_in_any_sections_file_is_never_written_over() {
    for name in HOUSEHOLD.keys().filter(|name| !name.contains('-')) {
        let mut files = HOUSEHOLD.clone();
        files.insert(name.clone(), r#"{"version": 4, "what": "is new"}"#.into());
        let mut player = Player::with_files(files.clone());
        player.send(StorageIntent::UndoImport);
        player.send(StorageIntent::Erase { what: Erasure::Everything });
        player.send(SettingsIntent::ToggleSound);
        player.send(PlayIntent::ChooseCode { code: "classic-3A-3C".into() });
        finish(&mut player, 0, 0);
        player.save();
        let storage = player.view().storage;
        assert_eq!((storage.notices, storage.recording), (vec![Notice::NewerVersion], false));
        assert!(player.written.iter().all(|change| section(change.name()) != section(name)));
    }
}

#[test]
fn a_newer_version_that_another_tab_writes_is_respected() {
    let mut player = Player::new();
    player.disk.borrow_mut().insert("game.json".into(), r#"{"version": 4}"#.into());
    player.tap("AC");
    player.save();
    assert_eq!((player.notices(), player.written), (vec![Notice::NewerVersion], vec![]));
}

#[test]
fn the_newer_of_a_whole_file_and_its_backup_opens_whichever_it_is() {
    for newer in ["game.json", "game.json.bak"] {
        let mut player = Player::new();
        player.tap("AC");
        player.save();
        let mut files = player.files();
        player.tap("AB");
        player.save();
        files.insert(newer.into(), player.files()[newer].clone());
        let player = Player::with_files(files);
        assert_eq!((player.position(), player.notices()), ("CBA".into(), vec![]));
    }
    let mut files = frozen_files("version-1");
    files.insert("game.json.bak".into(), frozen("version-1-puzzles/game.json"));
    assert_eq!(Player::with_files(files).board().code, "classic-CCA-AAC");
}

#[test]
fn two_torn_files_cost_at_most_a_page_of_a_long_history() {
    let files = Player::with_files(version_1_with(1_050)).relaunch().files();
    for name in main_files(&files) {
        let mut torn = with_text(files.clone(), name, &files[name][..9]);
        let expected = match &**name {
            "records.json" => 1_000,
            _ if section(name) == "records" => 850,
            _ => 1_050,
        };
        assert_eq!((total_games(&torn), torn.notices()), (expected, vec![Notice::Salvaged]));
        assert!(torn.board().can_undo && set_aside(&mut torn).contains(name), "{name}");
        let mended = torn.relaunch();
        assert_eq!((total_games(&mended), mended.notices()), (expected, vec![]), "{name}");
    }
}

#[test]
fn pupils_work_and_hand_ins_are_found_without_the_files_that_list_them() {
    let player = with_text(HOUSEHOLD.clone(), "work.json", "");
    let mut names = player.work_names();
    names.sort();
    assert_eq!(names, ["Dara", "Ivo", "Zoë"]);
    let player = with_text(HOUSEHOLD.clone(), "class.json", "");
    let mut names = player.names().concat();
    names.sort();
    assert_eq!(names, ["Dele", "Imogen", "ليلى", "李"]);
}

#[test]
fn one_torn_or_missing_file_costs_nothing() {
    let long = Player::with_files(version_1_with(250)).relaunch().files();
    for whole in [&long, &HOUSEHOLD] {
        let everything = reach(&mut Player::with_files(whole.clone()));
        for name in whole.keys() {
            let mut files = whole.clone();
            files.get_mut(name).unwrap().truncate(20);
            let mut torn = Player::with_files(files.clone());
            assert_eq!(torn.notices(), [Notice::Recovered], "{name}");
            assert_eq!(set_aside(&mut torn), [name.as_str()]);
            assert!(reach(&mut torn.relaunch()) == everything, "{name} is torn");
            files.remove(name);
            assert!(reach(&mut Player::with_files(files)) == everything, "{name} is missing");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn tearing_or_scribbling_on_any_one_file_loses_nothing(
        file: Index, place: Index, scribble in prop::option::of((0..9u8, 1..40usize)),
    ) {
        let mut files = HOUSEHOLD.clone();
        let everything = reach(&mut Player::with_files(files.clone()));
        let (name, text) = files.iter_mut().nth(file.index(HOUSEHOLD.len())).unwrap();
        let (name, place) = (name.clone(), place.index(text.len()));
        let mut bytes = text.clone().into_bytes();
        match scribble {
            Some((byte, length)) => bytes.iter_mut().skip(place).take(length).for_each(|old| *old = byte),
            None => bytes.truncate(place),
        }
        *text = String::from_utf8_lossy(&bytes).into();
        let mut player = Player::with_files(files);
        prop_assert_eq!(player.notices(), [Notice::Recovered]);
        prop_assert_eq!(set_aside(&mut player), [name]);
        prop_assert_eq!(reach(&mut player), everything);
    }

    #[test]
    fn any_changed_byte_in_both_files_leaves_a_playable_game(file: Index, place: Index, byte: u8) {
        let name = *file.get(&main_files(&HOUSEHOLD).collect::<Vec<_>>());
        let mut bytes = HOUSEHOLD[name].clone().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        let mut player = with_text(HOUSEHOLD.clone(), name, &String::from_utf8_lossy(&bytes));
        reach(&mut player);
        player.tables();
        player.send(BoardIntent::Redo);
        player.think();
        player.choose(3, "");
        player.send(BoardIntent::Restart);
        player.send(BoardIntent::PlayPause);
        player.wait(60_000);
        prop_assert!(player.board().outcome.is_some());
    }
}
