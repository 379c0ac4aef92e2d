//! Format 2's parts, and the way to it from format 1.

use std::time::{Duration, UNIX_EPOCH};

use hanoi_game::{Answer, Date, File, Import, Intent, Notice, Query, Shelf, View};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    player::{Disk, Player, at},
    properties::{script, seeded},
    records::{finish, games},
    saves::{frozen, frozen_disk, veteran},
};

fn document(disk: &Disk, file: File) -> Value {
    serde_json::from_slice(&disk[&file]).unwrap()
}

fn total(player: &Player) -> u32 {
    let Answer::Games { total, .. } = player.ask(Query::Games { only: None, skip: 0, take: 0 })
    else {
        panic!()
    };
    total
}

/// The frozen files of version 1, with this many results.
fn version_1_with(results: u64) -> Disk {
    let mut disk = frozen_disk("version-1");
    let file = Shelf::Records.files()[0];
    let mut records = document(&disk, file);
    let game = |second| {
        let mut game = records["records"]["games"][0].clone();
        game["date"] = Date::from(UNIX_EPOCH + Duration::from_secs(second)).to_string().into();
        game
    };
    records["records"]["games"] = (0..results).map(game).collect();
    disk.insert(file, records.to_string().into_bytes());
    disk
}

/// Saves until nothing is due, and says how many bytes that took.
fn save_all(player: &mut Player) -> usize {
    let mut bytes = 0;
    loop {
        let before = player.disk.clone();
        player.save();
        let changed = player.disk.iter().filter(|&(file, now)| before.get(file) != Some(now));
        match changed.map(|(_, now)| now.len()).sum::<usize>() {
            0 => return bytes,
            more => bytes += more,
        }
    }
}

#[test]
fn every_frozen_sample_is_the_same_after_its_migration() {
    for folder in ["version-1", "version-1-bests-only", "version-1-puzzles"] {
        let mut player = Player::with_disk(frozen_disk(folder));
        let state =
            |player: &Player| (View { history_revision: 0, ..player.view() }, player.export());
        let before = state(&player);
        save_all(&mut player);
        assert!(player.disk.keys().all(|&file| document(&player.disk, file)["version"] == 2));
        assert_eq!(state(&player.relaunch()), before, "{folder}");
    }
}

#[test]
fn version_1_is_written_over_last_and_a_migration_cut_short_anywhere_loses_nothing() {
    let disk = version_1_with(450);
    let mut player = Player::with_disk(disk.clone());
    let (everything, saves) = (player.export(), player.game.take_saves(0));
    let shelves: Vec<_> = saves.iter().map(|save| save.shelf).collect();
    assert_eq!((shelves.len(), &shelves[7..]), (9, &[Shelf::Records, Shelf::Game][..]));
    let mut disk = disk;
    for save in saves {
        let bytes = serde_json::to_vec(&save.snapshot.document(save.shelf)).unwrap();
        let [main, backup] = save.shelf.files();
        for (file, length) in [(backup, bytes.len()), (main, bytes.len() / 2), (main, bytes.len())]
        {
            disk.insert(file, bytes[..length].into());
            assert_eq!(Player::with_disk(disk.clone()).export(), everything, "{}", file.name());
        }
    }
}

#[test]
fn the_newer_of_two_whole_twins_opens_whichever_it_is() {
    for newer in Shelf::Game.files() {
        let mut player = Player::new();
        player.tap("AC");
        player.save();
        let mut disk = player.disk.clone();
        player.tap("AB");
        player.save();
        disk.insert(newer, player.disk[&newer].clone());
        let player = Player::with_disk(disk);
        assert_eq!((player.position(), player.view().notices), ("CBA".into(), vec![]));
    }
    let mut disk = frozen_disk("version-1");
    disk.insert(Shelf::Game.files()[1], frozen("version-1-puzzles/game.json"));
    assert_eq!(Player::with_disk(disk).view().code, "classic-CCA-AAC");
}

#[test]
fn two_torn_files_cost_at_most_a_page_of_a_long_history() {
    let mut player = Player::with_disk(version_1_with(1_050));
    save_all(&mut player);
    let shelves = player.disk.keys().filter(|file| file.backup).map(|file| file.shelf);
    for shelf in shelves {
        let mut disk = player.disk.clone();
        shelf.files().iter().for_each(|file| disk.get_mut(file).unwrap().truncate(9));
        let mut torn = Player::with_disk(disk);
        let expected = match shelf {
            Shelf::Records => 1_000,
            Shelf::RecordsPart(_) => 850,
            _ => 1_050,
        };
        assert_eq!(
            (total(&torn), torn.view().notices),
            (expected, vec![Notice::Salvaged]),
            "{shelf:?}"
        );
        assert!(torn.view().can_undo && torn.save().iter().any(|file| file.shelf == shelf));
        save_all(&mut torn);
        let mended = torn.relaunch();
        assert_eq!((total(&mended), mended.view().notices), (expected, vec![]), "{shelf:?}");
    }
}

#[test]
fn one_torn_file_of_a_part_costs_nothing() {
    let mut player = Player::with_disk(version_1_with(250));
    save_all(&mut player);
    for &file in player.disk.keys() {
        let mut disk = player.disk.clone();
        disk.get_mut(&file).unwrap().truncate(40);
        let mut torn = Player::with_disk(disk);
        assert_eq!(
            (torn.export(), torn.view().notices),
            (player.export(), vec![Notice::Recovered])
        );
        assert_eq!(torn.save(), [file]);
    }
}

#[test]
fn a_move_writes_no_game_that_is_set_aside_and_a_result_no_old_page() {
    let mut player = Player::with_disk(version_1_with(1_000));
    player.send(Intent::ChooseCode { code: "classic-3A-3C".into() });
    save_all(&mut player);
    finish(&mut player, 0, 1_000);
    save_all(&mut player);
    finish(&mut player, 0, 1_000);
    let shelves = |player: &mut Player| {
        let saves = player.game.take_saves(0);
        saves.iter().for_each(|save| _ = player.game.saved(save.shelf, true, 0));
        saves.iter().map(|save| save.shelf).collect::<Vec<_>>()
    };
    assert!(!shelves(&mut player).iter().any(|it| matches!(it, Shelf::RecordsPart(_))));
    shelves(&mut player);
    player.send(Intent::Undo);
    let saves = player.game.take_saves(0);
    let [save] = &saves[..] else { panic!("{} saves", saves.len()) };
    assert!(
        save.snapshot.document(save.shelf)["play"]["past"]
            .as_array()
            .unwrap()
            .iter()
            .all(Value::is_u64)
    );
}

#[test]
fn a_stored_par_is_believed_and_a_missing_one_found_only_when_it_is_looked_at() {
    let attempt = |from: &str| {
        let puzzle = json!({ "pegs": 4, "rules": "cyclic", "from": from, "to": "DDD" });
        json!({ "puzzle": puzzle, "moves": "", "gaps": "", "made": 0, "clockMs": 0, "assist": "none" })
    };
    let play = json!({ "current": 1, "attempts": [attempt("BAA"), attempt("AAA")] });
    let game = json!({ "version": 1, "settings": {}, "play": play }).to_string().into_bytes();
    let mut player = Player::with_disk([(Shelf::Game.files()[0], game)].into());
    let par = player.view().par;
    let pars = |player: &Player| {
        let export: Value = serde_json::from_str(&player.export()).unwrap();
        [&export["play"]["past"][0]["par"], &export["play"]["current"]["par"]].map(Value::as_u64)
    };
    assert_eq!(pars(&player), [None, Some(par.into())]);
    player.send(Intent::Undo);
    assert_eq!(player.view().par, par - 1);

    let export = player.export().replacen(&format!(r#""par": {}"#, par - 1), r#""par": 999"#, 1);
    let mut other = Player::new();
    other.game.import(Import::read(export.as_bytes()).unwrap(), at(0));
    assert_eq!(other.view().par, 999);
}

#[test]
fn a_snapshot_taken_outside_a_save_is_complete_in_its_two_documents() {
    let mut player = veteran();
    save_all(&mut player);
    let snapshot = player.game.snapshot(player.now);
    let file =
        |shelf: Shelf| (shelf.files()[0], serde_json::to_vec(&snapshot.document(shelf)).unwrap());
    let copy = Player::with_disk([Shelf::Game, Shelf::Records].map(file).into());
    assert_eq!((copy.export(), games(&copy)), (player.export(), vec![7, 7, 9]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn whichever_writes_fail_the_disk_holds_the_last_game_that_was_saved(
        script in script(), failures in prop::collection::vec(any::<Index>(), 1..50),
    ) {
        let (mut player, mut saved) = (Player::new(), None);
        let mut fails = failures.iter().cycle().map(|it| it.index(3) == 0);
        for (intent, pause) in script.into_iter().take(50) {
            player.act(intent, pause);
            for save in player.game.take_saves(player.now) {
                let success = fails.next() == Some(false);
                let document = save.snapshot.document(save.shelf);
                if success {
                    let bytes = serde_json::to_vec(&document).unwrap();
                    player.disk.extend(save.shelf.files().map(|file| (file, bytes.clone())));
                    saved = saved.filter(|_| save.shelf != Shelf::Game).or((save.shelf == Shelf::Game).then(|| save.snapshot.export()));
                }
                player.game.saved(save.shelf, success, player.now);
            }
            if let Some(saved) = &saved {
                let play = |export: &str| serde_json::from_str::<Value>(export).unwrap()["play"].take();
                prop_assert_eq!(play(&Player::with_disk(player.disk.clone()).export()), play(saved));
            }
        }
    }
}
