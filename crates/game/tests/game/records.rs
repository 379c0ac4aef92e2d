//! Bests, stars and finished games.

use hanoi_core::Peg;

use crate::{
    Answer, Input, Now,
    board::{Assist, BoardIntent, Outcome},
    play::PlayIntent,
    records::{RecordsAnswer, RecordsIntent, RecordsQuery, form::Trend},
    tests::player::{Player, THREE_DISCS},
    time::Date,
};

/// Solves three discs afresh, with some moves to spare, in this time.
pub fn finish(player: &mut Player, extra_moves: usize, time: u64) -> Outcome {
    player.send(BoardIntent::Restart);
    player.tap(["AA", "AB BA", "AB BC CA", "AB BA AB BA"][extra_moves.saturating_sub(1)]);
    player.wait(time);
    player.tap(THREE_DISCS);
    player.board().outcome.unwrap()
}

/// Discs, moves, time and stars.
pub fn bests(player: &Player) -> Vec<(u8, u32, u32, u8)> {
    let Answer::Records(RecordsAnswer::Records { rows, .. }) = player.ask(RecordsQuery::Records)
    else {
        panic!()
    };
    rows.iter().map(|row| (row.puzzle.discs, row.moves, row.time_ms, row.stars)).collect()
}

/// The moves of each finished game, newest first.
pub fn games(player: &Player) -> Vec<u32> {
    let Answer::Records(RecordsAnswer::Games { games, .. }) =
        player.ask(RecordsQuery::Games { only: None, skip: 0, take: 255 })
    else {
        panic!()
    };
    games.iter().map(|game| game.result.moves).collect()
}

#[test]
fn stars_fall_at_par_and_at_one_and_a_half_times_par() {
    let results = [0, 2, 3, 4].map(|extra| finish(&mut Player::new(), extra, 0));
    assert_eq!(
        results.map(|outcome| (outcome.moves, outcome.stars)),
        [(7, 3), (9, 2), (10, 2), (11, 1)]
    );
}

#[test]
fn best_moves_and_best_time_are_kept_apart_and_survive_a_relaunch() {
    let mut player = Player::new();
    let news = [(2, 5_000), (0, 9_000), (4, 3_000), (0, 3_000)].map(|(extra, time)| {
        let outcome = finish(&mut player, extra, time);
        (outcome.best_moves, outcome.best_time)
    });
    assert_eq!(news, [(true, true), (true, false), (false, true), (false, false)]);
    assert_eq!(bests(&player.relaunch()), [(3, 7, 3_000, 3)]);
}

#[test]
fn help_is_not_undone() {
    for (help, assist) in
        [(BoardIntent::Hint, Assist::Hint), (BoardIntent::StepForward, Assist::Solver)]
    {
        let mut player = Player::new();
        player.tap("AC");
        player.send(help);
        player.send(BoardIntent::Restart);
        player.send(BoardIntent::Undo);
        player.send(PlayIntent::GoTo { moves: 0 });
        player.tap(THREE_DISCS);
        let outcome = player.board().outcome.unwrap();
        assert_eq!((outcome.assist, outcome.stars, outcome.best_moves), (assist, 0, false));
        assert_eq!(bests(&player), []);
    }
}

#[test]
fn a_best_comes_with_the_mean_of_the_last_five_games_without_help_and_their_trend() {
    let form = |games: &[(usize, u64)]| {
        let mut player = Player::new();
        for &(extra, time) in games {
            finish(&mut player, extra, time);
        }
        player.send(BoardIntent::Restart);
        player.send(BoardIntent::Hint);
        player.tap(THREE_DISCS);
        let Answer::Records(RecordsAnswer::Records { rows, .. }) =
            player.ask(RecordsQuery::Records)
        else {
            panic!()
        };
        rows[0].form.map(|form| (form.games, form.move_tenths, form.time_ms, form.trend)).unwrap()
    };
    assert_eq!(form(&[(2, 900)]), (1, 90, 900, None));
    assert_eq!(form(&[(3, 100), (0, 900)]), (2, 85, 500, Some(Trend::FewerMoves)));
    assert_eq!(form(&[(0, 900), (2, 100)]).3, Some(Trend::MoreMoves));
    assert_eq!(form(&[(0, 1_000), (0, 1_050)]).3, Some(Trend::Steady));
    assert_eq!(form(&[(0, 1_000), (0, 1_051)]).3, Some(Trend::Slower));
    let eleven = [&[(4, 10)][..], &[(0, 9_000); 5], &[(0, 2_000); 4], &[(0, 7_000)]].concat();
    assert_eq!(form(&eleven), (5, 70, 3_000, Some(Trend::Faster)));
}

#[test]
fn a_past_game_has_stars_only_if_they_were_kept() {
    let mut player = Player::new();
    player.send(BoardIntent::Hint);
    player.tap(THREE_DISCS);
    finish(&mut player, 0, 1_000);
    let Answer::Records(RecordsAnswer::Games { games, .. }) =
        player.ask(RecordsQuery::Games { only: None, skip: 0, take: 9 })
    else {
        panic!()
    };
    assert_eq!(games.iter().map(|game| game.result.stars).collect::<Vec<_>>(), [3, 0]);
}

#[test]
fn clearing_the_records_is_undone_even_after_a_relaunch_and_more_play() {
    let mut player = Player::new();
    finish(&mut player, 0, 9_000);
    player.send(RecordsIntent::Clear);
    player.send(RecordsIntent::Clear);
    let mut player = player.relaunch();
    assert_eq!((bests(&player), games(&player)), (vec![], vec![]));
    player.wait(60_000);
    finish(&mut player, 2, 4_000);
    player.send(RecordsIntent::Restore);
    assert_eq!((bests(&player), games(&player)), (vec![(3, 7, 4_000, 3)], vec![9, 7]));
}

#[test]
fn a_jump_of_the_calendar_changes_no_time() {
    let mut player = Player::new();
    player.tap("AC AB CB AC BA BC A");
    let last = Input::Intent(BoardIntent::Activate { peg: Peg::C }.into());
    player.handle_at(last, Now { ms: 2_000, date: Date::default() });
    assert_eq!(player.board().outcome.unwrap().time_ms, 2_000);
}

#[test]
fn remaking_the_last_move_is_not_another_game_but_a_better_finish_is() {
    let mut player = Player::new();
    finish(&mut player, 2, 1_000);
    let mut player = player.relaunch();
    player.send(BoardIntent::Undo);
    assert!(player.board().clock.running);
    player.tap("AC");
    assert_eq!((games(&player), player.board().outcome.is_some()), (vec![9], true));
    player.send(PlayIntent::GoTo { moves: 0 });
    player.tap(THREE_DISCS);
    assert_eq!(games(&player), [7, 9]);
}

#[test]
fn one_restore_brings_back_every_clearing() {
    let mut player = Player::new();
    for (extra, time) in [(0, 9_000), (2, 4_000)] {
        finish(&mut player, extra, time);
        player.send(RecordsIntent::Clear);
    }
    let mut player = player.relaunch();
    player.send(RecordsIntent::Restore);
    assert_eq!((games(&player), bests(&player)), (vec![9, 7], vec![(3, 7, 4_000, 3)]));
}
