//! The frozen samples of each format, and the way from them to the present one.

use serde_json::{Value, json};

use super::{
    super::{
        player::{Player, make},
        records::{bests, games},
    },
    csv, frozen, frozen_files, parsed, section, version_1_with,
};
use crate::{
    Answer, FileChange, Files, ShellIntent,
    app::{ModeView, Revisions, StorageIntent, View},
    assignment::AssignmentIntent,
    board::{Assist, BoardIntent},
    classes::{ClassesIntent, DraftEdit},
    play::PlayIntent,
    records::{RecordsAnswer, RecordsIntent, RecordsQuery},
    settings::{Motion, Settings, Theme, Wording},
    shell::Page,
};

/// 1 January 2026.
const DAY: u32 = 20_454;

fn opened(folder: &str) -> Player {
    Player::with_files(frozen_files(folder))
}

/// Each pupil's name, with the moves of each puzzle.
fn marks(player: &Player) -> Vec<(String, Vec<u32>)> {
    let rows = player.tables().into_iter().flat_map(|table| table.rows);
    rows.map(|row| (row.name, row.results.iter().flatten().map(|best| best.moves).collect()))
        .collect()
}

fn course_step(player: &mut Player) -> u8 {
    player.go(Page::Course);
    let ModeView::Course(course) = player.view().mode else { panic!() };
    course.step
}

/// What an export has too.
fn assert_version_1_whole(player: &mut Player) {
    let (board, play) = (player.board(), player.play());
    assert_eq!((player.position(), board.moves, play.history_length), ("BCAA".into(), 2, 3));
    assert_eq!(
        (board.clock.elapsed_ms, play.assist, player.view().settings.theme),
        (1_500, Assist::Hint, Theme::Dark)
    );
    assert_eq!(
        (bests(player), games(player), player.notices()),
        (vec![(3, 7, 5_000, 3)], vec![5, 7, 9], vec![])
    );
    assert_eq!(csv(player).lines().count(), 1 + 5 + 7 + 9);
    player.send(BoardIntent::Redo);
    assert_eq!(player.position(), "CCAA");
    player.send(BoardIntent::Redo);
    assert_eq!(player.position(), "AAAA");
}

#[test]
fn version_1_opens_whole() {
    let mut player = opened("version-1");
    assert_version_1_whole(&mut player);
    player.send(RecordsIntent::Restore);
    assert_eq!(games(&player), [5, 7, 9, 10]);
}

#[test]
fn an_export_of_version_1_is_imported_whole() {
    let mut player = Player::new();
    player.import(&frozen("version-1/export.json"));
    assert_version_1_whole(&mut player);
}

#[test]
fn version_1_with_only_bests_and_settings_opens_whole() {
    let player = opened("version-1-bests-only").relaunch();
    let settings = Settings {
        sound: false,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        speed: 4,
        ..Default::default()
    };
    assert_eq!((player.view().settings, player.notices()), (settings, vec![]));
    assert_eq!(bests(&player), [(3, 9, 12_345, 2)]);
}

#[test]
fn version_1_with_puzzles_practice_and_the_coach_opens_whole() {
    let mut player = opened("version-1-puzzles");
    let (board, assist) = (player.board(), player.play().assist);
    assert_eq!((&*board.code, assist, board.moves), ("classic-CCA-AAC", Assist::Practice, 2));
    assert_eq!((player.view().settings.coach, player.notices()), (true, vec![]));
    assert_eq!((bests(&player), games(&player)), (vec![(3, 7, 3_000, 2)], vec![7]));
    player.send(PlayIntent::EndPractice);
    assert_eq!((&*player.board().code, player.position()), ("reve-ADCA-4D", "BDCA".into()));
}

#[test]
fn a_stored_par_is_believed_and_a_missing_one_found_only_when_it_is_looked_at() {
    let attempt = |from: &str| {
        let puzzle = json!({ "pegs": 4, "rules": "cyclic", "from": from, "to": "DDD" });
        json!({ "puzzle": puzzle, "moves": "", "gaps": "", "made": 0, "clockMs": 0, "assist": "none" })
    };
    let play = json!({ "current": 1, "attempts": [attempt("BAA"), attempt("AAA")] });
    let game = json!({ "version": 1, "settings": {}, "play": play });
    let mut player = Player::with_files([("game.json".into(), game.to_string())].into());
    let par = player.board().par.unwrap();
    player.tap("AB");
    let play = parsed(&player.export())["play"].take();
    let pars = [&play["past"][0]["par"], &play["current"]["par"]].map(Value::as_u64);
    assert_eq!(pars, [None, Some(par.into())]);
    player.send(BoardIntent::Undo);
    player.send(BoardIntent::Undo);
    assert_eq!(player.board().par, Some(par - 1));

    player.tap("BC");
    let export = player.export().replacen(&format!(r#""par": {}"#, par - 1), r#""par": 999"#, 1);
    let mut other = Player::new();
    other.import(&export);
    assert_eq!(other.board().par, Some(999));
}

/// What an export has too.
fn assert_version_2_whole(player: &mut Player) {
    let settings = Settings {
        sound: false,
        haptics: false,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        wording: Wording::Full,
        speed: 4,
        panel: false,
        coach: true,
        language: String::from("pt-BR").try_into().ok(),
    };
    assert_eq!((player.view().settings, player.notices()), (settings, vec![]));
    assert_eq!((player.play().assist, player.position()), (Assist::Practice, "CBA".into()));
    assert_eq!(bests(player), [(3, 7, 3_000, 3), (6, 14, 6_500, 3)]);
    assert_eq!((games(player).len(), &games(player)[..3]), (205, &[7, 14, 7][..]));
    assert_eq!(csv(player).lines().count(), 1 + 199 * 7 + 14);
    assert_eq!(marks(player), [("李".into(), vec![1, 3]), ("ليلى".into(), vec![1, 3])]);
    assert_eq!(player.work_names(), ["Zoë"]);

    player.send(ShellIntent::Today { day: DAY });
    let Answer::Records(RecordsAnswer::Daily { daily }) =
        player.ask(RecordsQuery::Daily { day: DAY })
    else {
        panic!()
    };
    assert_eq!(daily.streak, 1);

    player.act(PlayIntent::ChooseCode { code: "reve-ADCA-4D".into() }, 1_000);
    let (play, moves) = (player.play(), player.board().moves);
    assert_eq!((play.assist, moves, play.history_length), (Assist::Solver, 1, 3));
    assert_eq!(course_step(player), 2);
}

fn leave_assignment(player: &mut Player) {
    assert_eq!((player.seat().unwrap().at, player.position()), (1, "BA".into()));
    player.send(AssignmentIntent::Leave);
}

#[test]
fn version_2_opens_whole() {
    for mut player in [opened("version-2"), opened("version-2").relaunch()] {
        leave_assignment(&mut player);
        assert_version_2_whole(&mut player);
        assert_eq!(player.view().site.as_deref(), Some("https://school.example/hanoi/"));
    }
}

#[test]
fn an_export_of_version_2_is_imported_whole() {
    let mut player = Player::new();
    player.import(&frozen("version-2/export.json"));
    assert_version_2_whole(&mut player);
}

#[test]
fn an_import_made_under_version_2_can_be_undone_and_what_that_takes_out_can_be_restored() {
    let mut player = opened("version-2").relaunch();
    leave_assignment(&mut player);
    player.send(StorageIntent::UndoImport);
    assert_eq!((bests(&player)[0], marks(&player).len()), ((3, 7, 4_000, 3), 1));
    assert_eq!((player.view().settings.language, games(&player).len()), (None, 204));
    assert_eq!(course_step(&mut player), 1);
    player.send(RecordsIntent::Restore);
    player.send(ClassesIntent::UndoDelete);
    assert_eq!((&games(&player)[..3], marks(&player).len()), (&[7, 14, 10][..], 2));
}

#[test]
fn every_earlier_sample_is_the_same_after_its_migration() {
    for folder in ["version-1", "version-1-bests-only", "version-1-puzzles", "version-2"] {
        let state = |player: &Player| {
            let mut view = player.view();
            if let ModeView::Play(play) = &mut view.mode {
                play.history_revision = 0;
            }
            let revisions = Revisions { records: 0, works: 0, hand_ins: 0 };
            (View { revisions, ..view }, player.export())
        };
        let player = opened(folder);
        let before = state(&player);
        let player = player.relaunch();
        assert!(player.files().values().all(|text| parsed(text)["version"] == 3), "{folder}");
        assert_eq!(state(&player), before, "{folder}");
    }
}

/// All that can be reached, as the files open and then with everything undone.
fn reach(files: &Files) -> [String; 2] {
    let mut player = Player::with_files(files.clone());
    let shown = player.export();
    player.send(StorageIntent::UndoImport);
    player.send(RecordsIntent::Restore);
    [shown, player.export()]
}

#[test]
fn a_migration_cut_short_at_any_change_loses_nothing() {
    let mut with_backups = frozen_files("version-2");
    with_backups.extend(with_backups.clone().into_iter().map(|(name, text)| (name + ".bak", text)));
    for mut files in [version_1_with(250), frozen_files("version-2"), with_backups] {
        let (everything, mut player) = (reach(&files), Player::with_files(files.clone()));
        player.save();
        assert!(player.written.iter().any(|change| section(change.name()) == "settings"));
        for change in player.written {
            let name = change.name().to_owned();
            if matches!(change, FileChange::Write { .. }) && !name.ends_with(".bak") {
                files.insert(name.clone(), r#"{"torn"#.into());
                assert!(reach(&files) == everything, "{name} is torn");
            }
            make(&mut files, change);
            assert!(reach(&files) == everything, "after {name}");
        }
    }
}

/// What an export has too.
fn assert_version_3_whole(player: &mut Player) {
    let settings = Settings {
        sound: false,
        haptics: false,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        wording: Wording::Full,
        speed: 4,
        panel: false,
        coach: true,
        language: String::from("pt-BR").try_into().ok(),
    };
    assert_eq!((player.view().settings, player.notices()), (settings, vec![]));
    assert_eq!((player.play().assist, player.position()), (Assist::Hint, "BCAA".into()));
    assert_eq!((player.board().can_undo, player.board().can_redo), (true, true));
    assert_eq!((bests(player)[0], bests(player).len()), ((3, 7, 1_500, 3), 2));
    assert_eq!((games(player).len(), &games(player)[202..]), (205, &[7, 7, 9][..]));
    assert_eq!(csv(player).lines().count(), 1 + 199 * 7 + 14);
    assert_eq!(
        marks(player),
        [("ليلى", 3), ("Imogen", 1), ("李", 2)].map(|(name, moves)| (name.into(), vec![moves]))
    );
    assert_eq!(player.work_names(), ["Zoë", "Ivo", "Ana"]);
    let export = parsed(&player.export());
    assert_eq!(export["records"]["begun"][0]["daily"], "2026-01-01");
    assert_eq!((player.view().best_level, &export["climb"]["runs"][0]["seed"]), (4, &7.into()));
    assert_eq!(export["play"]["future"][0]["assist"], "practice");
    let Answer::Records(RecordsAnswer::Daily { daily }) =
        player.ask(RecordsQuery::Daily { day: DAY })
    else {
        panic!()
    };
    assert_eq!((daily.streak, course_step(player)), (1, 2));
    assert!(player.draft_link().unwrap().contains("&title=Pattern&"));
    player.draft(DraftEdit::Back);
    assert_eq!(player.draft_link().unwrap(), "assignment=classic-4A-4B");
    player.go(Page::Editor);
    assert_eq!(player.view().editor.unwrap().code, "classic-5A-CABCC");
}

#[test]
fn version_3_opens_whole() {
    for mut player in [opened("version-3"), opened("version-3").relaunch()] {
        assert_eq!(parsed(&player.export()), parsed(&frozen("version-3/export.json")));
        leave_assignment(&mut player);
        assert_version_3_whole(&mut player);
        assert_eq!(player.view().site.as_deref(), Some("https://school.example/hanoi/"));
    }
}

#[test]
fn an_export_of_version_3_is_imported_whole() {
    let mut player = Player::new();
    player.import(&frozen("version-3/export.json"));
    assert_version_3_whole(&mut player);
}

#[test]
fn what_was_imported_cleared_or_deleted_under_version_3_can_be_undone() {
    let mut player = opened("version-3");
    leave_assignment(&mut player);
    player.send(StorageIntent::UndoImport);
    assert_eq!(games(&player).len(), 204);
    player.send(RecordsIntent::Restore);
    player.send(ClassesIntent::UndoDelete);
    player.send(AssignmentIntent::UndoDelete);
    assert_eq!(games(&player)[203..], [9, 10]);
    assert_eq!(player.names(), [&["Dele", "ليلى"][..], &["李"]]);
    assert_eq!(player.work_names(), ["Dara", "Zoë", "Ana"]);
}
