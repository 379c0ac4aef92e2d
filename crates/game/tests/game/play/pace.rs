//! The figures for someone who is chasing a time.

use crate::{
    Answer,
    board::BoardIntent,
    play::{PlayAnswer, PlayQuery},
    records::Pace,
    tests::{
        play::choose,
        player::{Player, THREE_DISCS},
        records::finish,
    },
};

fn pace(player: &Player) -> Option<Pace> {
    let Answer::Play(PlayAnswer::Pace { pace }) = player.ask(PlayQuery::Pace) else { panic!() };
    pace
}

/// Solves three discs, with a pause before disc 3 arrives, before disc 2 does, and before the finish.
fn race(player: &mut Player, pauses: [u64; 3]) -> Pace {
    player.send(BoardIntent::Restart);
    player.tap("AC AB CB");
    for (pause, moves) in pauses.into_iter().zip(["AC", "BA BC", "AC"]) {
        player.wait(pause);
        player.tap(moves);
    }
    pace(player).unwrap()
}

fn behind(pace: &Pace) -> Vec<Option<i32>> {
    pace.splits.iter().map(|split| split.behind_ms).collect()
}

#[test]
fn only_a_win_without_help_has_a_pace() {
    let mut player = Player::new();
    assert_eq!(pace(&player), None);
    player.tap(THREE_DISCS);
    assert_eq!(pace(&player).unwrap().rate, None, "it took no time");
    assert_eq!(race(&mut player, [1_000, 500, 500]).rate, Some(350));
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Hint);
    player.tap(THREE_DISCS);
    assert_eq!(pace(&player), None);
}

#[test]
fn an_average_drops_the_best_and_the_worst_and_takes_no_other_game() {
    let mut player = Player::new();
    let averages = |player: &Player| {
        let averages = pace(player).unwrap().averages;
        averages.iter().map(|average| (average.missing, average.time_ms)).collect::<Vec<_>>()
    };
    for seconds in [1, 60, 4, 5] {
        finish(&mut player, 0, seconds * 1_000);
    }
    assert_eq!(averages(&player), [(1, None), (8, None)]);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Hint);
    player.tap(THREE_DISCS);
    choose(&mut player, "classic-1A-1C");
    player.tap("AC");
    choose(&mut player, "classic-3A-3C");
    finish(&mut player, 0, 9_000);
    assert_eq!(averages(&player), [(0, Some(6_000)), (7, None)]);
    for seconds in [7, 7, 7, 2, 2, 2, 8] {
        finish(&mut player, 0, seconds * 1_000);
    }
    assert_eq!(averages(&player), [(0, Some(3_666)), (0, Some(5_300))]);
}

#[test]
fn splits_are_against_the_fastest_other_game() {
    let mut player = Player::new();
    let first = race(&mut player, [2_000, 1_000, 500]);
    let times: Vec<_> = first.splits.iter().map(|split| (split.disc, split.time_ms)).collect();
    assert_eq!(times, [(Some(3), 2_000), (Some(2), 3_000), (None, 3_500)]);
    assert_eq!((behind(&first), first.unkept_best_ms), (vec![None; 3], None));
    assert_eq!(behind(&race(&mut player, [1_500, 1_500, 900])), [-500, 0, 400].map(Some));
    let record = race(&mut player, [2_100, 500, 400]);
    assert_eq!(
        (behind(&record), record.unkept_best_ms),
        ([100, -400, -500].map(Some).into(), None)
    );
    assert_eq!(pace(&player.relaunch()), Some(record));
}

#[test]
fn a_disc_that_never_moves_has_no_split() {
    let mut player = Player::new();
    choose(&mut player, "classic-AACC-4C");
    player.tap("AB AC BC");
    let discs: Vec<_> = pace(&player).unwrap().splits.iter().map(|split| split.disc).collect();
    assert_eq!(discs, [Some(2), None]);
}

#[test]
fn once_the_best_games_moves_are_gone_the_fastest_that_is_kept_stands_in() {
    let mut player = Player::new();
    race(&mut player, [100, 100, 100]);
    for _ in 0..198 {
        race(&mut player, [200, 200, 200]);
    }
    let kept = race(&mut player, [300, 300, 300]);
    assert_eq!((behind(&kept), kept.unkept_best_ms), ([200, 400, 600].map(Some).into(), None));
    let gone = race(&mut player, [300, 300, 300]);
    assert_eq!((behind(&gone), gone.unkept_best_ms), ([100, 200, 300].map(Some).into(), Some(300)));
}
