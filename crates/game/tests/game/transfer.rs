use hanoi_game::{
    Effect, Event, Fate, Import, ImportError, ImportPlan, Input, Intent, MOST_IMPORT_BYTES,
    Runtime, Setting, Settings, Transfer,
};

use crate::{
    player::{Player, at},
    records::{bests, finish, games},
    saves::{frozen, veteran},
};

/// How many games and bests were taken in.
fn import(player: &mut Player, bytes: &[u8]) -> Result<(u32, u32), ImportError> {
    let frame = player.game.import(Import::read(bytes)?, at(player.now));
    match frame.events.last() {
        Some(&Event::Transferred { transfer: Transfer::Imported { games, bests, .. } }) => {
            Ok((games, bests))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_new_app_takes_everything_and_a_repeat_changes_nothing() {
    let (export, mut player) = (veteran().export(), Player::new());
    assert_eq!(import(&mut player, export.as_bytes()), Ok((3, 1)));
    assert_eq!(import(&mut player, export.as_bytes()), Ok((0, 0)));
    assert_eq!(player.relaunch().export(), export);
}

#[test]
fn a_version_1_export_merges_keeping_the_better_bests_and_the_game_in_hand() {
    let mut player = Player::new();
    player.wait(900_000);
    finish(&mut player, 4, 2_000);
    player.send(Intent::Restart);
    player.tap("AB");
    assert_eq!(import(&mut player, &frozen("version-1/export.json")), Ok((3, 1)));
    assert_eq!((bests(&player), games(&player)), (vec![(3, 7, 2_000, 3)], vec![11, 5, 7, 9]));
    assert_eq!(player.position(), "BAA");
}

#[test]
fn an_export_saved_again_on_windows_reads_the_same() {
    let export = veteran().export();
    let windows = format!("\u{feff}{}", export.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    for bytes in [windows.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let mut player = Player::new();
        import(&mut player, &bytes).unwrap();
        assert_eq!(player.export(), export);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let export = veteran().export();
    let damaged = |part: &str| ImportError::Damaged { part: Some(part.into()) };
    let first_lines = export.lines().take(9).collect::<Vec<_>>().join("\n");
    for (text, cause) in [
        ("", ImportError::Foreign),
        ("game,move\n1,1", ImportError::Foreign),
        (r#"{"version": 1, "name": "other"}"#, ImportError::Foreign),
        (r#"{"version": 3, "name": "tower-of-hanoi"}"#, ImportError::Foreign),
        (r#"["tower-of-hanoi", 0]"#, ImportError::Foreign),
        (&"[".repeat(100_000), ImportError::Foreign),
        (&format!("{export}x"), ImportError::Broken { line: export.split('\n').count() as u32 }),
        (r#"{"version": 1, "format": "tower-of-hanoi"}"#, ImportError::Damaged { part: None }),
        (&first_lines, ImportError::Broken { line: 9 }),
        (&export.replace("AC AB CB", "AC AC CB"), damaged("play")),
        (&export.replace("dark", "dusk"), damaged("settings")),
        (&export.replace(r#""version": 2"#, r#""version": 3"#), ImportError::Newer),
        (&" ".repeat(MOST_IMPORT_BYTES as usize + 1), ImportError::TooLarge { megabytes: 100 }),
    ] {
        assert_eq!(Import::read(text.as_bytes()).unwrap_err(), cause);
    }
}

#[test]
fn the_csv_has_a_row_for_each_move_with_its_time() {
    let csv = veteran().game.snapshot(0).csv();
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
    let (before, mut runtime) = (player.export(), Runtime::new(player.game));
    let mut handle = |input| match runtime.handle(input, at(2_000)).remove(0) {
        Effect::Show(frame) => (frame, runtime.game().snapshot(2_000).export()),
        other => panic!("{other:?}"),
    };
    let file = || Input::Import(Import::read(veteran().export().as_bytes()).map(Box::new));
    let plan = ImportPlan {
        hand_ins: 0,
        course: Fate::Nothing,
        games: 3,
        new_bests: 0,
        beaten_bests: 1,
        settings: Fate::Taken,
        play: Fate::LeftOut,
    };
    assert_eq!(handle(file()).0.view.import, Some(plan));
    handle(Input::Intent(Intent::CancelImport));
    assert_eq!(handle(Input::Intent(Intent::AcceptImport)).1, before);
    handle(file());
    let transfer = Transfer::Imported {
        games: 3,
        bests: 1,
        took_settings: true,
        took_play: false,
        left_play: true,
    };
    assert_eq!(
        handle(Input::Intent(Intent::AcceptImport)).0.events,
        [Event::Transferred { transfer }]
    );
    assert_eq!(handle(file()).0.view.import, None, "a repeat has nothing to ask about");
}

#[test]
fn undoing_an_import_leaves_a_new_app_as_it_was() {
    let mut player = Player::new();
    for _ in 0..2 {
        import(&mut player, veteran().export().as_bytes()).unwrap();
    }
    let mut player = player.relaunch();
    assert_eq!(player.send(Intent::UndoImport), [Event::ImportUndone]);
    assert_eq!((player.export(), player.view().can_undo_import), (Player::new().export(), false));
}

#[test]
fn undoing_an_import_keeps_all_that_the_player_did_before_and_since() {
    let mut player = Player::new();
    finish(&mut player, 4, 20_000);
    let mut other = Player::new();
    other.wait(100_000);
    other.send(Intent::ToggleSound);
    (0..250).for_each(|_| _ = finish(&mut other, 0, 1_000));
    import(&mut player, other.export().as_bytes()).unwrap();
    player.wait(900_000);
    finish(&mut player, 2, 30_000);
    player.send(Intent::Set { setting: Setting::Speed(4) });
    player.send(Intent::ClearRecords);
    let mut player = player.relaunch().relaunch();
    player.send(Intent::UndoImport);
    player.send(Intent::RestoreRecords);
    assert_eq!((games(&player), bests(&player)), (vec![9, 11], vec![(3, 9, 20_000, 2)]));
    assert_eq!(player.view().settings, Settings { speed: 4, ..Settings::default() });
    assert_eq!(player.send(Intent::Review { game: Some(1) }), [Event::Reviewing]);
}

#[test]
fn a_game_that_was_imported_and_then_played_on_outlasts_the_undoing() {
    let mut player = Player::new();
    import(&mut player, veteran().export().as_bytes()).unwrap();
    player.tap("BC");
    player.send(Intent::UndoImport);
    assert_eq!((player.position(), games(&player)), ("CCAA".into(), vec![]));
}
