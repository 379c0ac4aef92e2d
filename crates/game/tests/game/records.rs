use hanoi_core::Peg;
use hanoi_game::{
    Answer, Assist, Date, Intent, Now, Outcome, Query, Setting, Settings, Theme, Trend,
};

use crate::player::{Player, THREE_DISCS};

/// Solves three discs afresh, with some moves to spare, in this time.
pub fn finish(player: &mut Player, extra_moves: usize, time: u64) -> Outcome {
    player.send(Intent::Restart);
    player.tap(["AA", "AB BA", "AB BC CA", "AB BA AB BA"][extra_moves.saturating_sub(1)]);
    player.wait(time);
    player.tap(THREE_DISCS);
    player.view().outcome.unwrap()
}

/// Discs, moves, time and stars.
pub fn bests(player: &Player) -> Vec<(u8, u32, u32, u8)> {
    let Answer::Records { rows, .. } = player.ask(Query::Records) else { panic!() };
    rows.iter().map(|row| (row.puzzle.discs, row.moves, row.time_ms, row.stars)).collect()
}

/// The moves of each finished game, newest first.
pub fn games(player: &Player) -> Vec<u32> {
    let Answer::Games { games, .. } = player.ask(Query::Games { only: None, skip: 0, take: 255 })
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
    for (help, assist, stars) in
        [(Intent::Hint, Assist::Hint, 3), (Intent::StepForward, Assist::Solver, 0)]
    {
        let mut player = Player::new();
        player.tap("AC");
        player.send(help);
        player.send(Intent::Restart);
        player.send(Intent::Undo);
        player.send(Intent::GoTo { moves: 0 });
        player.tap(THREE_DISCS);
        let outcome = player.view().outcome.unwrap();
        assert_eq!((outcome.assist, outcome.stars, outcome.best_moves), (assist, stars, false));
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
        player.send(Intent::Restart);
        player.send(Intent::Hint);
        player.tap(THREE_DISCS);
        let Answer::Records { rows, .. } = player.ask(Query::Records) else { panic!() };
        rows[0].form.map(|it| (it.games, it.move_tenths, it.time_ms, it.trend)).unwrap()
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
    player.send(Intent::Hint);
    player.tap(THREE_DISCS);
    finish(&mut player, 0, 1_000);
    let Answer::Games { games, .. } = player.ask(Query::Games { only: None, skip: 0, take: 9 })
    else {
        panic!()
    };
    assert_eq!(games.iter().map(|game| game.result.stars).collect::<Vec<_>>(), [3, 0]);
}

#[test]
fn settings_survive_a_relaunch() {
    let mut player = Player::new();
    player.send(Intent::ToggleSound);
    player.send(Intent::Set { setting: Setting::Theme(Theme::Dark) });
    let expected = Settings { sound: false, theme: Theme::Dark, ..Default::default() };
    assert_eq!(player.relaunch().view().settings, expected);
}

#[test]
fn clearing_the_records_is_undone_even_after_a_relaunch_and_more_play() {
    let mut player = Player::new();
    finish(&mut player, 0, 9_000);
    player.send(Intent::ClearRecords);
    player.send(Intent::ClearRecords);
    let mut player = player.relaunch();
    assert_eq!((bests(&player), games(&player)), (vec![], vec![]));
    player.wait(60_000);
    finish(&mut player, 2, 4_000);
    player.send(Intent::RestoreRecords);
    assert_eq!((bests(&player), games(&player)), (vec![(3, 7, 4_000, 3)], vec![9, 7]));
}

#[test]
fn a_jump_of_the_calendar_changes_no_time() {
    let mut player = Player::new();
    player.tap("AC AB CB AC BA BC A");
    let frame = player
        .game
        .apply(Intent::Activate { peg: Peg::C }, Now { ms: 2_000, date: Date::default() });
    assert_eq!(frame.view.outcome.unwrap().time_ms, 2_000);
}

#[test]
fn remaking_the_last_move_is_not_another_game_but_a_better_finish_is() {
    let mut player = Player::new();
    finish(&mut player, 2, 1_000);
    let mut player = player.relaunch();
    player.send(Intent::Undo);
    assert!(player.view().clock.running);
    player.tap("AC");
    assert_eq!((games(&player), player.view().outcome.is_some()), (vec![9], true));
    player.send(Intent::GoTo { moves: 0 });
    player.tap(THREE_DISCS);
    assert_eq!(games(&player), [7, 9]);
}
