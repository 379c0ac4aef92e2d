//! What is written, and what then reopens.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::Index};
use serde_json::Value;

use super::{
    super::{
        assignment::{STRICT, WEEK, line},
        player::{Player, THREE_DISCS, make},
        properties::{script, seeded},
        records::{finish, games},
    },
    csv, household, parsed, section, version_1_with,
};
use crate::{
    FileChange, ShellIntent, assignment::AssignmentIntent, board::BoardIntent,
    course::CourseIntent, play::PlayIntent, puzzles::PuzzlesIntent, records::RecordsIntent,
    settings::SettingsIntent, shell::Page, storage::Notice,
};

/// The main files that doing something changes.
fn changed_by(player: &mut Player, act: impl FnOnce(&mut Player)) -> Vec<String> {
    player.save();
    player.written.clear();
    act(player);
    player.save();
    let names = player.written.iter().map(FileChange::name).filter(|name| !name.ends_with(".bak"));
    names.map(Into::into).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_finished_game_reopens_finished_and_is_not_counted_again() {
    let mut player = Player::new();
    finish(&mut player, 0, 4_000);
    let mut player = player.relaunch();
    player.send(BoardIntent::Undo);
    player.send(BoardIntent::Redo);
    player.wait(1_000);
    let board = player.board();
    assert_eq!((board.outcome.unwrap().time_ms, board.clock.elapsed_ms), (4_000, 4_000));
    assert_eq!(games(&player), [7]);
}

#[test]
fn only_the_last_200_games_are_kept_move_by_move() {
    let mut player = Player::new();
    for _ in 0..203 {
        player.send(BoardIntent::Restart);
        player.wait_unsaved(1_000);
        player.tap(THREE_DISCS);
    }
    let player = player.relaunch();
    let csv = csv(&player);
    assert_eq!((games(&player).len(), csv.lines().count()), (203, 1 + 200 * 7));
    assert!(csv.lines().nth(1).unwrap().starts_with("4,"));
}

#[test]
fn a_result_is_recording_until_it_is_saved_or_the_disk_fails() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    assert!(player.view().storage.recording);
    player.fail_write(0);
    let storage = player.view().storage;
    assert_eq!((storage.notices, storage.recording), (vec![Notice::CannotSave], false));
    player.save();
    assert_eq!((player.notices(), player.view().storage.recording), (vec![], false));
    assert_eq!(games(&player.relaunch()), [7]);
}

#[test]
fn two_tabs_keep_each_others_records_and_clearings() {
    let mut one = Player::new();
    let mut other = one.another_tab();
    finish(&mut one, 0, 1_000);
    finish(&mut other, 2, 2_000);
    one.save();
    other.save();
    one.save();
    assert_eq!((games(&one), games(&other)), (vec![9, 7], vec![9, 7]));
    one.send(RecordsIntent::Clear);
    one.save();
    other.save();
    assert!(games(&other).is_empty());
}

#[test]
fn merely_looking_saves_nothing() {
    for mut player in [Player::new(), household().relaunch()] {
        let look = |player: &mut Player| {
            for page in [Page::Records, Page::Class, Page::Editor, Page::Lesson, Page::Play] {
                player.go(page);
            }
        };
        changed_by(&mut player, look);
        assert_eq!(player.written, []);
        assert_eq!(player.relaunch().write, Some(vec![]));
    }
}

#[test]
fn redo_skips_no_move_after_a_relaunch() {
    let mut player = Player::new();
    player.tap("AC AB");
    for intent in [BoardIntent::Restart, BoardIntent::Undo, BoardIntent::Undo] {
        player.send(intent);
    }
    let mut player = player.relaunch();
    let positions = [(); 2].map(|()| (player.send(BoardIntent::Redo), player.position()).1);
    assert_eq!(positions, ["CBA", "AAA"]);
}

#[test]
fn a_move_writes_no_game_that_is_set_aside_and_a_result_no_old_page() {
    let mut player = Player::with_files(version_1_with(1_000));
    player.send(PlayIntent::ChooseCode { code: "classic-3A-3C".into() });
    finish(&mut player, 0, 1_000);
    let changed = changed_by(&mut player, |player| _ = finish(player, 0, 1_000));
    assert!(changed.iter().all(|name| !name.starts_with("records-")), "{changed:?}");
    assert_eq!(changed_by(&mut player, |player| _ = player.send(BoardIntent::Undo)), ["game.json"]);
    let head = parsed(&player.files()["game.json"]);
    assert!(head["play"]["past"].as_array().unwrap().iter().all(Value::is_u64));
}

#[test]
fn a_write_touches_no_other_features_files() {
    let mut player = household();
    let mut assert_touches = |only: &str, act: fn(&mut Player)| {
        let changed = changed_by(&mut player, act);
        let sections: BTreeSet<_> = changed.iter().map(|name| section(name)).collect();
        assert_eq!(sections, [only].into());
    };
    assert_touches("settings", |player| _ = player.send(SettingsIntent::ToggleSound));
    assert_touches("records", |player| _ = player.send(RecordsIntent::Clear));
    assert_touches("course", |player| _ = player.send(CourseIntent::Decline));
    assert_touches("editor", |player| _ = player.send(PuzzlesIntent::MoreDiscs));
    assert_touches("draft", |player| player.add_to_draft("classic-2A-2B"));
    assert_touches("class", |player| _ = player.collect(&line(WEEK, "Ana", "AB")));
    assert_touches("class", |player| player.delete_row(0));
    assert_touches("work", |player| player.sit(WEEK, "Bo"));
    assert_touches("work", |player| player.pace("AB AC"));
    assert_touches("work", |player| _ = player.hand_in());
    assert_touches("game", |player| {
        player.follow("view=play");
        player.pace("BC");
    });
}

#[test]
fn a_pupils_move_writes_no_other_pupils_work_and_a_hand_in_no_other_table() {
    let mut player = household();
    let other_table = player.files().into_iter().find(|(name, text)| {
        section(name) == "class" && text.contains(&line(STRICT, "李", "AC AB"))
    });
    let changed = changed_by(&mut player, |player| _ = player.collect(&line(WEEK, "Ana", "AB")));
    assert!(!changed.contains(&other_table.unwrap().0), "{changed:?}");
    player.sit(WEEK, "Bo");
    assert_eq!(changed_by(&mut player, |player| player.pace("AB")), ["work.json"]);
}

#[test]
fn drafts_outlast_a_crash_and_are_exported() {
    let mut teacher = Player::new();
    teacher.add_to_draft("classic-4A-4B");
    teacher.send(PuzzlesIntent::FromBoard);
    teacher.wait(500);
    let mut other = Player::new();
    other.import(&teacher.export());
    for mut player in [Player::with_files(teacher.files()), other] {
        assert_eq!(player.draft_link().unwrap(), "assignment=classic-4A-4B");
        player.go(Page::Editor);
        assert_eq!(player.view().editor.unwrap().code, "classic-3A-3C");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_was_played_reopens_the_same(script in script()) {
        let mut player = Player::new();
        for (intent, pause) in script {
            player.act(intent, pause);
        }
        player.send(AssignmentIntent::Leave);
        player.go(Page::Play);
        player.send(ShellIntent::Hide { hidden: true });
        let (position, everything) = (player.position(), player.export());
        let player = player.relaunch();
        prop_assert_eq!((player.position(), player.export(), player.notices()), (position, everything, vec![]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn wherever_writes_fail_the_disk_holds_the_last_game_whose_head_was_written(
        script in script(), stops in prop::collection::vec(any::<Index>(), 1..50),
    ) {
        let play = |player: &Player| parsed(&player.export())["play"].take();
        let mut player = Player::new();
        let mut saved = play(&player);
        for ((intent, pause), stop) in script.into_iter().take(50).zip(stops.iter().cycle()) {
            player.send(intent);
            player.think();
            player.wait_unsaved(pause);
            let Some(changes) = player.write.clone() else { continue };
            let made = stop.index(2 * changes.len() + 1).min(changes.len());
            if changes[..made].iter().any(|change| change.name() == "game.json.bak") {
                let mut whole = player.files();
                changes.iter().for_each(|change| make(&mut whole, change.clone()));
                saved = play(&Player::with_files(whole));
            }
            if made < changes.len() {
                player.fail_write(made);
            } else {
                player.end_write();
            }
            let reopened = Player::with_files(player.files());
            // The parts of a first save are taken up even without their head.
            if player.files().contains_key("game.json.bak") {
                prop_assert_eq!(&play(&reopened), &saved);
            }
        }
        player.quit();
        prop_assert_eq!(Player::with_files(player.files()).export(), player.export());
    }
}
