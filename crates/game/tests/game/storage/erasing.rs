//! Erase, and keeping pupils' names out of an export.

use super::{
    super::{player::Player, records::games},
    household, parsed, section,
};
use crate::{
    Export,
    app::{Erasure, StorageIntent},
    assignment::{AssignmentIntent, HandIn},
    classes::ClassesIntent,
    records::RecordsIntent,
    shell::Page,
};

fn erase(player: &mut Player, what: Erasure) {
    player.go(Page::Records);
    player.send(StorageIntent::Erase { what });
    player.save();
}

/// Every pupil who is named anywhere on the disk.
fn named(player: &Player) -> Vec<String> {
    let mut names = Vec::new();
    for text in player.files().values() {
        HandIn::find(text, |hand_in| names.extend(hand_in.map(|found| found.work.name)));
    }
    names.sort();
    names.dedup();
    names
}

fn undo_all(player: &mut Player) {
    player.send(StorageIntent::UndoImport);
    player.send(RecordsIntent::Restore);
    player.send(ClassesIntent::UndoDelete);
    player.send(AssignmentIntent::UndoDelete);
}

#[test]
fn erasing_everything_leaves_only_the_settings() {
    let mut player = household();
    erase(&mut player, Erasure::Everything);
    undo_all(&mut player);
    player.go(Page::Play);
    let (player, mut fresh) = (player.relaunch(), parsed(&Player::new().export()));
    fresh["settings"]["theme"] = "dark".into();
    assert_eq!(parsed(&player.export()), fresh);
    assert!(player.files().keys().all(|name| !name.contains('-')));
    assert!(player.files().values().all(|text| !text.contains("timeMs")));
    assert!(named(&player).is_empty());
}

#[test]
fn an_erased_course_begins_again_at_its_first_step() {
    let mut player = Player::new();
    player.go(Page::Course);
    player.tap("AC");
    assert_eq!(parsed(&player.export())["course"]["done"]["1"], 1);
    erase(&mut player, Erasure::Everything);
    player.go(Page::Course);
    assert_eq!(parsed(&player.export())["course"]["done"].to_string(), "{}");
}

#[test]
fn erasing_pupils_leaves_no_name_and_all_that_is_the_players_own() {
    let mut player = household();
    let own = player.file(Export::Everything { with_pupils: false });
    erase(&mut player, Erasure::Pupils);
    assert_eq!((named(&player), player.view().storage.holds_pupils), (vec![], false));
    assert_eq!(player.file(Export::Everything { with_pupils: false }), own);
    assert!(player.view().site.is_some());
}

#[test]
fn erasing_what_was_discarded_leaves_all_that_is_shown() {
    let mut player = household();
    let shown = player.export();
    erase(&mut player, Erasure::Discarded);
    assert_eq!(player.export(), shown);
    assert_eq!(named(&player), ["Imogen", "Ivo", "Zoë", "ليلى", "李"]);
    undo_all(&mut player);
    assert_eq!(games(&player), [7, 7, 9]);
}

#[test]
fn an_export_has_pupils_names_only_if_they_are_asked_for() {
    let player = household();
    assert!(player.view().storage.holds_pupils && player.export().contains("HANOI"));
    let export = player.file(Export::Everything { with_pupils: false }).unwrap();
    let mut other = Player::new();
    other.import(&export);
    assert!(!export.contains("HANOI") && !other.view().storage.holds_pupils);
    assert_eq!(games(&other), games(&player));
}

/// It has yet to set aside a damaged file that has names in it.
fn with_damage() -> Player {
    let mut files = household().files();
    let is_table =
        |(name, _): &(&String, &mut String)| section(name) == "class" && name.contains('-');
    files.iter_mut().find(is_table).unwrap().1.push('x');
    Player::with_files(files)
}

#[test]
fn erasing_destroys_the_damaged_files_that_were_set_aside() {
    for mut player in [with_damage(), with_damage().relaunch()] {
        player.finish_writing();
        erase(&mut player, Erasure::Pupils);
        assert!(named(&player).is_empty());
    }
}

#[test]
fn erasing_destroys_a_file_that_an_unfinished_write_sets_aside() {
    let mut player = with_damage();
    erase(&mut player, Erasure::Pupils);
    assert!(named(&player).is_empty());

    let mut player = with_damage();
    player.fail_write(usize::MAX);
    player.now += 1;
    erase(&mut player, Erasure::Pupils);
    assert!(named(&player).is_empty());
}
