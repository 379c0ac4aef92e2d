//! No ordinary action loses a game.

use proptest::prelude::*;
use serde_json::Value;

use crate::{
    Intent,
    app::{Erasure, Event, StorageIntent},
    board::{Assist, BoardEvent, BoardIntent, Step},
    play::PlayIntent,
    tests::{
        play::choose,
        player::{Player, THREE_DISCS},
        properties::{script, seeded},
        records::games,
    },
};

fn hold(player: &mut Player, step: Step) -> Vec<Event> {
    (0..30).flat_map(|_| player.send(BoardIntent::Repeat { step })).collect()
}

#[test]
fn stepping_goes_back_and_forth_through_the_players_own_moves() {
    let mut player = Player::new();
    player.tap("AB BC AB");
    hold(&mut player, Step::StepBack);
    player.send(BoardIntent::StepForward);
    assert_eq!(player.position(), "BAA");
    hold(&mut player, Step::StepForward);
    assert_eq!((player.position(), player.play().assist), ("CBA".into(), Assist::None));
    player.send(BoardIntent::StepForward);
    hold(&mut player, Step::StepForward);
    assert_eq!(player.board().outcome.unwrap().assist, Assist::Solver);
}

#[test]
fn a_held_key_stays_in_its_game_and_both_games_survive_a_crossing() {
    let mut player = Player::new();
    player.tap("AC AB");
    player.send(BoardIntent::Restart);
    player.tap("AB AC BC");
    assert_eq!((hold(&mut player, Step::Undo).len(), player.play().history_length), (3, 3));
    assert_eq!(player.send(BoardIntent::Undo), [BoardEvent::Restored]);
    player.tap("CB");
    let mut player = player.relaunch();
    assert_eq!((hold(&mut player, Step::Redo), player.position()), (vec![], "BBA".into()));
    assert_eq!(player.send(BoardIntent::Redo), [BoardEvent::Restored]);
    hold(&mut player, Step::Redo);
    assert_eq!(player.position(), "CCA");
}

#[test]
fn choosing_a_puzzle_in_any_way_goes_on_with_it_until_it_is_restarted_or_solved() {
    let mut player = Player::with_discs(5);
    player.tap("AC AB");
    player.send(PlayIntent::MoreDiscs);
    assert_eq!(player.send(PlayIntent::FewerDiscs), [BoardEvent::Restored]);
    player.choose(4, "");
    let mut player = player.relaunch();
    assert_eq!(player.choose(3, ""), [BoardEvent::Restored]);
    choose(&mut player, "classic-3A-3C");
    choose(&mut player, "https://example.org/?puzzle=classic-5A-5C");
    assert_eq!(player.position(), "CBAAA");

    player.send(BoardIntent::Restart);
    choose(&mut player, "classic-3A-3C");
    player.tap(THREE_DISCS);
    let mut player = player.relaunch();
    assert_eq!(choose(&mut player, "classic-5A-5C"), [BoardEvent::Started]);
    assert_eq!(choose(&mut player, "classic-3A-3C"), [BoardEvent::Started]);
}

#[test]
fn twenty_puzzles_keep_their_games_through_any_number_of_restarts() {
    let codes: Vec<_> =
        (4..14).flat_map(|n| ["B", "C"].map(|to| format!("classic-{n}A-{n}{to}"))).collect();
    let mut player = Player::new();
    for code in &codes {
        choose(&mut player, code);
        player.tap("AB");
    }
    choose(&mut player, "classic-3A-3C");
    for _ in 0..60 {
        player.tap("AC");
        player.send(BoardIntent::Restart);
    }
    let mut player = player.relaunch();
    let export: Value = serde_json::from_str(&player.export()).unwrap();
    assert_eq!(export["play"]["past"].as_array().unwrap().len(), 40);
    for code in &codes {
        assert_eq!(choose(&mut player, code), [BoardEvent::Restored]);
        assert_eq!(player.board().moves, 1);
    }
}

#[test]
fn the_clock_takes_a_pages_last_reading_only_for_the_same_game() {
    let mut player = Player::new();
    player.tap("AC");
    let mut player = player.relaunch();
    let readings = [
        ("classic-4A-4C", 1, 9_000),
        ("classic-3A-3C", 2, 9_000),
        ("classic-3A-3C", 1, 20_000),
        ("classic-3A-3C", 1, 5),
    ];
    let clocks = readings.map(|(code, moves, elapsed_ms)| {
        player.send(BoardIntent::ClockShowed { code: code.into(), moves, elapsed_ms });
        player.board().clock.elapsed_ms
    });
    assert_eq!(clocks, [0, 0, 20_000, 20_000]);
}

#[test]
fn the_journal_has_all_that_happened_and_when() {
    let mut player = Player::new();
    player.wait(4_000);
    player.tap("A");
    player.wait(300);
    player.tap("C AC A");
    let steps = [BoardIntent::Hint, BoardIntent::Undo, BoardIntent::Redo, BoardIntent::StepForward];
    for intent in steps.map(Intent::Board).into_iter().chain([PlayIntent::GoTo { moves: 0 }.into()])
    {
        player.wait(10);
        player.send(intent);
    }
    let player = player.relaunch();
    let export: Value = serde_json::from_str(&player.export()).unwrap();
    let attempt = &export["play"]["current"];
    assert_eq!(attempt["journal"], "begin AC refused:AC hint undo redo auto:AB to:0");
    assert_eq!(attempt["gaps"], "4000 300 0 10 10 10 10 10");
    assert_eq!(player.board().clock.elapsed_ms, 350);
}

/// The puzzle and the journal of each game that is set aside or on the board.
fn journals(player: &Player) -> Vec<(Value, String)> {
    let export: Value = serde_json::from_str(&player.export()).unwrap();
    let [past, future] = ["past", "future"].map(|list| export["play"][list].as_array().unwrap());
    let all = past.iter().chain([&export["play"]["current"]]).chain(future);
    all.map(|attempt| (attempt["puzzle"].clone(), attempt["journal"].as_str().unwrap().into()))
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_comes_next_an_unfinished_game_is_still_there(script in script()) {
        let mut player = Player::with_discs(9);
        player.tap("AB AC");
        let work = journals(&player).pop().unwrap();
        player.send(PlayIntent::ChooseCode { code: "classic-3A-3C".into() });
        let erase = Intent::Storage(StorageIntent::Erase { what: Erasure::Everything });
        for (intent, pause) in script.into_iter().take(60).filter(|(intent, _)| *intent != erase) {
            player.act(intent, pause);
        }
        let solved = games(&player).iter().any(|&moves| moves >= 511);
        let kept = journals(&player).iter().any(|(puzzle, journal)| *puzzle == work.0 && journal.starts_with(&work.1));
        prop_assert!(kept || solved);
    }
}
