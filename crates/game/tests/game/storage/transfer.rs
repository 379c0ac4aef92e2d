//! Export, import and undoing it.

use super::{
    super::{
        player::Player,
        records::{bests, finish, games},
    },
    csv, frozen, household, veteran,
};
use crate::{
    Answer, Import, Input, MAX_IMPORT_BYTES, Transfer,
    app::{Adoption, Event, ImportError, ImportPlan, StorageEvent, StorageIntent},
    board::{BoardEvent, BoardIntent},
    play::PlayIntent,
    records::{RecordsAnswer, RecordsIntent, RecordsQuery},
    review::ReviewIntent,
    settings::{Setting, Settings, SettingsIntent},
    shell::Page,
};

/// How many games and bests were taken in.
fn import(player: &mut Player, text: &str) -> (u32, u32) {
    let plan = player.imported(text);
    (plan.games, plan.new_bests + plan.beaten_bests)
}

#[test]
fn a_new_app_takes_everything_and_a_repeat_changes_nothing() {
    let (export, mut player) = (veteran().export(), Player::new());
    assert_eq!(import(&mut player, &export), (3, 1));
    assert_eq!(import(&mut player, &export), (0, 0));
    assert_eq!(player.relaunch().export(), export);
}

#[test]
fn a_new_app_takes_every_section_but_for_the_web_address() {
    let (export, mut player) = (household().export(), Player::new());
    player.import(&export);
    let without_address = export.replace(r#""https://school.example/hanoi/""#, "null");
    assert_eq!(player.relaunch().export(), without_address);
}

#[test]
fn a_version_1_export_merges_keeping_the_better_bests_and_the_game_in_hand() {
    let mut player = Player::new();
    player.wait(900_000);
    finish(&mut player, 4, 2_000);
    player.send(BoardIntent::Restart);
    player.tap("AB");
    assert_eq!(import(&mut player, &frozen("version-1/export.json")), (3, 1));
    assert_eq!((bests(&player), games(&player)), (vec![(3, 7, 2_000, 3)], vec![11, 5, 7, 9]));
    assert_eq!(player.position(), "BAA");
}

#[test]
fn an_export_with_the_line_ends_of_windows_reads_the_same() {
    let (export, mut player) = (veteran().export(), Player::new());
    player.import(&export.replace('\n', "\r\n"));
    assert_eq!(player.export(), export);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let export = household().export();
    let damaged = |part: &str| ImportError::Damaged { part: Some(part.into()) };
    let first_lines = veteran().export().lines().take(30).collect::<Vec<_>>().join("\n");
    for (text, why) in [
        ("", ImportError::Foreign),
        ("game,move\n1,1", ImportError::Foreign),
        (r#"{"version": 1, "name": "other"}"#, ImportError::Foreign),
        (r#"{"version": 4, "name": "tower-of-hanoi"}"#, ImportError::Foreign),
        (r#"["tower-of-hanoi", 0]"#, ImportError::Foreign),
        (&"[".repeat(100_000), ImportError::Foreign),
        (&format!("{export}x"), ImportError::Broken { line: export.split('\n').count() as u32 }),
        (r#"{"version": 1, "format": "tower-of-hanoi"}"#, ImportError::Damaged { part: None }),
        (&first_lines, ImportError::Broken { line: 30 }),
        (&export.replace("AC AB CB", "AC AC CB"), damaged("play")),
        (&export.replace("dark", "dusk"), damaged("settings")),
        (&export.replace("HANOI2ZZ", "HANOI2ZZ1"), damaged("class")),
        (&export.replace("help=no", "help=some"), damaged("drafts")),
        (&export.replace(r#""version": 3"#, r#""version": 4"#), ImportError::Newer),
    ] {
        assert_eq!(Player::new().import(text), [Event::from(Transfer::Refused { why })]);
    }
    assert_eq!(Import::check_size(MAX_IMPORT_BYTES), Ok(()));
    let too_large = ImportError::TooLarge { megabytes: 100 };
    assert_eq!(Import::check_size(MAX_IMPORT_BYTES + 1), Err(too_large));
}

#[test]
fn the_csv_has_a_row_for_each_move_with_its_time() {
    let csv = csv(&veteran());
    let rows: Vec<_> = csv.split_terminator("\r\n").collect();
    assert_eq!(
        rows[0],
        "game,finished,pegs,rules,discs,par,total_moves,help,move,disc,from,to,time_ms,gap_ms,puzzle"
    );
    assert_eq!(
        rows[3],
        "1,2026-01-01T00:00:06.000Z,3,classic,3,7,9,none,3,1,A,C,5000,5000,classic-3A-3C"
    );
    assert!(rows[21].contains(",3,AB AC BA BC CB,3,7,7,auto-solve,5,1,"));
    assert!(rows.iter().all(|row| row.split(',').count() == 15));
}

#[test]
fn an_import_is_shown_first_and_changes_nothing_until_it_is_accepted() {
    let mut player = Player::new();
    finish(&mut player, 4, 2_000);
    let (before, export) = (player.export(), veteran().export());
    let offer = |player: &mut Player| {
        player.handle(Input::Import(Import::read(&export).map(Box::new)));
        player.view().storage.import
    };
    let plan = ImportPlan {
        register: false,
        best_level: 0,
        climb: Adoption::Nothing,
        games: 3,
        new_bests: 0,
        beaten_bests: 1,
        hand_ins: 0,
        works: 0,
        no_room: 0,
        settings: Adoption::Taken,
        play: Adoption::LeftOut,
        course: Adoption::Nothing,
        workshop: Adoption::Nothing,
        keeps_programs: false,
        editor: Adoption::Nothing,
        draft: Adoption::Nothing,
    };
    assert_eq!(offer(&mut player), Some(plan));
    player.send(StorageIntent::CancelImport);
    player.send(StorageIntent::AcceptImport);
    assert_eq!(player.export(), before);
    offer(&mut player);
    let imported = Event::from(Transfer::Imported { plan });
    assert_eq!(player.send(StorageIntent::AcceptImport), [imported]);
    assert_eq!(offer(&mut player), None, "a repeat has nothing to ask about");
}

#[test]
fn a_file_with_no_unfinished_game_is_not_said_to_have_one() {
    let mut other = Player::new();
    finish(&mut other, 0, 1_000);
    let mut busy = Player::new();
    busy.tap("AB");
    for mut player in [Player::new(), busy] {
        assert_eq!(player.imported(&other.export()).play, Adoption::Nothing);
    }
}

#[test]
fn undoing_an_import_leaves_a_new_app_as_it_was() {
    let (export, mut player) = (household().export(), Player::new());
    player.import(&export);
    player.import(&export);
    let mut player = player.relaunch();
    player.go(Page::Records);
    let undone = Event::Storage(StorageEvent::ImportUndone);
    assert_eq!(player.send(StorageIntent::UndoImport), [undone]);
    assert_eq!(player.export(), Player::new().export());
    assert!(!player.view().storage.can_undo_import);
}

#[test]
fn undoing_an_import_takes_its_puzzles_out_of_the_list_to_filter_by() {
    let (mut player, mut other) = (Player::new(), Player::new());
    finish(&mut player, 0, 1_000);
    other.send(PlayIntent::ChooseCode { code: "classic-BCC-3C".into() });
    other.tap("BC");
    let played = |player: &Player| match player.ask(RecordsQuery::Records) {
        Answer::Records(RecordsAnswer::Records { played, .. }) => played.len(),
        other => panic!("{other:?}"),
    };
    player.import(&other.export());
    let (before, revision) = (played(&player), player.view().revisions.records);
    player.send(StorageIntent::UndoImport);
    assert_eq!((before, played(&player)), (2, 1));
    assert_ne!(player.view().revisions.records, revision, "the page is to ask again");
}

#[test]
fn games_that_were_cleared_outlast_importing_them_and_undoing_that() {
    for restores_first in [false, true] {
        let mut player = Player::new();
        finish(&mut player, 0, 1_000);
        let export = player.export();
        player.send(RecordsIntent::Clear);
        player.import(&export);
        if restores_first {
            player.send(RecordsIntent::Restore);
        }
        player.send(StorageIntent::UndoImport);
        assert_eq!(games(&player).len(), usize::from(restores_first));
        let mut player = player.relaunch();
        player.send(RecordsIntent::Restore);
        assert_eq!((games(&player), bests(&player)), (vec![7], vec![(3, 7, 1_000, 3)]));
    }
}

#[test]
fn undoing_an_import_keeps_all_that_the_player_did_before_and_since() {
    let mut player = Player::new();
    finish(&mut player, 4, 20_000);
    let mut other = Player::new();
    other.wait(100_000);
    other.send(SettingsIntent::ToggleSound);
    (0..250).for_each(|_| _ = finish(&mut other, 0, 1_000));
    player.import(&other.export());
    player.wait(900_000);
    finish(&mut player, 2, 30_000);
    player.send(SettingsIntent::Set { setting: Setting::Speed(4) });
    player.send(RecordsIntent::Clear);
    let mut player = player.relaunch().relaunch();
    player.send(StorageIntent::UndoImport);
    player.send(RecordsIntent::Restore);
    assert_eq!((games(&player), bests(&player)), (vec![9, 11], vec![(3, 9, 20_000, 2)]));
    assert_eq!(player.view().settings, Settings { speed: 4, ..Settings::default() });
    assert_eq!(player.send(ReviewIntent::Open { game: Some(1) }), [BoardEvent::Reviewing]);
}

#[test]
fn a_game_that_was_imported_and_then_played_on_outlasts_the_undoing() {
    let mut player = Player::new();
    player.import(&veteran().export());
    player.tap("BC");
    player.send(StorageIntent::UndoImport);
    let player = player.relaunch();
    assert_eq!((player.position(), games(&player)), ("CCAA".into(), vec![]));
}
