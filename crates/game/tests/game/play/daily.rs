//! The daily puzzle, and its streak.

use hanoi_core::Puzzle;

use crate::{
    Answer, Import, ShellIntent,
    app::StorageIntent,
    board::BoardIntent,
    play::{PlayAnswer, PlayIntent, PlayQuery},
    puzzles::{PuzzlesAnswer, PuzzlesQuery, Title},
    records::{Daily, RecordsAnswer, RecordsIntent, RecordsQuery},
    tests::player::Player,
};

/// 5 January 2026. The host's clock stays on the 1st, so only the page can have told the day.
const DAY: u32 = 20_458;

fn code(day: u32) -> String {
    let Answer::Puzzles(PuzzlesAnswer::Puzzles { daily, .. }) =
        Player::new().ask(PuzzlesQuery::Puzzles { day })
    else {
        panic!()
    };
    daily.name.code
}

/// The shortest way, as moves like "AC".
fn solution(day: u32) -> Vec<String> {
    let mut solver = Player::new();
    solver.send(PlayIntent::ChooseCode { code: code(day) });
    solver.think();
    solver.send(BoardIntent::PlayPause);
    solver.think();
    solver.wait(600_000);
    let Answer::Play(PlayAnswer::History { moves, .. }) =
        solver.ask(PlayQuery::History { skip: 0, take: 255 })
    else {
        panic!()
    };
    moves.iter().map(|step| format!("{}{}", step.from.letter(), step.to.letter())).collect()
}

/// Opens one day's puzzle on some day, and looks at it for a moment.
fn open(player: &mut Player, day: u32, today: u32) {
    player.send(ShellIntent::Today { day: today });
    player.act(PlayIntent::ChooseCode { code: code(day) }, 1_000);
}

fn solve(player: &mut Player, day: u32, today: u32) {
    open(player, day, today);
    player.tap(&solution(day).concat());
    assert!(player.board().outcome.is_some());
}

/// A player who has made the first move of `DAY`'s puzzle on that day, and the moves that are left.
fn begun() -> (Player, String) {
    let (mut player, moves) = (Player::new(), solution(DAY));
    open(&mut player, DAY, DAY);
    player.tap(&moves[0]);
    (player, moves[1..].concat())
}

fn standing(player: &Player, day: u32) -> Daily {
    let Answer::Records(RecordsAnswer::Daily { daily }) = player.ask(RecordsQuery::Daily { day })
    else {
        panic!()
    };
    daily
}

/// The streak, and the week like "....xx.".
fn streak(player: &Player, day: u32) -> (u32, String) {
    let Daily { streak, week, .. } = standing(player, day);
    (streak, week.iter().map(|day| if day.solved { 'x' } else { '.' }).collect())
}

/// The day in each name that Records shows: among the bests, the puzzles played and the games.
fn names(player: &Player) -> Vec<Option<u32>> {
    let Answer::Records(RecordsAnswer::Records { rows, played, .. }) =
        player.ask(RecordsQuery::Records)
    else {
        panic!()
    };
    let Answer::Records(RecordsAnswer::Games { games, .. }) =
        player.ask(RecordsQuery::Games { only: None, skip: 0, take: 9 })
    else {
        panic!()
    };
    let rows = rows.into_iter().chain(games.into_iter().map(|game| game.result));
    rows.map(|row| row.puzzle).chain(played).map(|name| name.day).collect()
}

#[test]
fn a_streak_grows_day_by_day_waits_for_today_and_ends_at_a_day_missed() {
    let mut player = Player::new();
    (DAY..DAY + 9).for_each(|day| solve(&mut player, day, day));
    assert_eq!(player.play().daily, Some(standing(&player, DAY + 8)));
    assert_eq!(streak(&player, DAY + 8), (9, "xxxxxxx".into()));
    assert_eq!(streak(&player, DAY + 9), (9, "xxxxxx.".into()));
    assert_eq!(streak(&player, DAY + 10), (0, "xxxxx..".into()));
    solve(&mut player, DAY + 10, DAY + 10);
    assert_eq!(streak(&player, DAY + 10), (1, "xxxxx.x".into()));
    player.send(BoardIntent::Undo);
    assert_eq!(player.play().daily, None);
}

#[test]
fn another_days_code_mends_no_streak() {
    for day in [DAY - 1, DAY + 1] {
        let mut player = Player::new();
        solve(&mut player, day, DAY);
        assert_eq!((player.view().title, player.play().daily), (Title::Other, None));
        assert_eq!(streak(&player, DAY + 1), (0, ".......".into()));
    }
}

#[test]
fn the_day_in_utc_revives_no_puzzle_before_the_page_has_spoken() {
    let (utc, mut player) = (DAY - 4, Player::new());
    let moves = solution(utc);
    open(&mut player, utc, utc + 1);
    player.tap(&moves[0]);
    let mut player = player.relaunch();
    player.send(ShellIntent::Hide { hidden: false });
    player.send(ShellIntent::Today { day: utc + 1 });
    player.tap(&moves[1..].concat());
    assert_eq!((player.board().outcome.is_some(), streak(&player, utc).0), (true, 0));
}

#[test]
fn one_begun_before_midnight_counts_for_its_own_day_whatever_comes_between() {
    let interruptions: [fn(Player) -> Player; 4] = [
        Player::relaunch,
        |mut player| {
            solve(&mut player, DAY + 1, DAY + 1);
            player.send(RecordsIntent::Clear);
            open(&mut player, DAY, DAY + 1);
            player
        },
        |mut player| {
            player.send(BoardIntent::Restart);
            player.send(BoardIntent::Undo);
            player
        },
        |player| {
            let mut elsewhere = Player::new();
            elsewhere.import(&player.export());
            elsewhere
        },
    ];
    for interrupt in interruptions {
        let (mut player, rest) = begun();
        player.send(ShellIntent::Today { day: DAY + 1 });
        let mut player = interrupt(player);
        player.send(ShellIntent::Today { day: DAY + 1 });
        assert_eq!(player.view().title, Title::Daily);
        player.tap(&rest);
        assert_eq!(player.play().daily.unwrap().result.unwrap().day, DAY);
        assert_eq!(streak(&player, DAY + 1), (1, ".....x.".into()));
    }
}

#[test]
fn starting_again_after_midnight_is_too_late() {
    let (mut player, _) = begun();
    player.send(ShellIntent::Today { day: DAY + 1 });
    player.act(BoardIntent::Restart, 700);
    player.tap(&solution(DAY).concat());
    assert_eq!((player.board().outcome.is_some(), streak(&player, DAY + 1).0), (true, 0));
}

#[test]
fn a_hint_keeps_the_streak_but_no_stars_and_auto_solve_keeps_neither() {
    for (help, days) in [(BoardIntent::Hint, 1), (BoardIntent::StepForward, 0)] {
        let (mut player, rest) = begun();
        player.act(help, 1_000);
        player.send(PlayIntent::GoTo { moves: 1 });
        player.tap(&rest);
        for daily in [player.play().daily.unwrap(), standing(&player, DAY)] {
            let stars = daily.result.map(|result| result.stars);
            assert_eq!((daily.streak, stars), (days, (days == 1).then_some(0)));
            assert_eq!(daily.is_auto_solved, days == 0);
        }
    }
}

#[test]
fn a_daily_that_was_watched_can_still_count_and_practice_has_no_result() {
    let (mut player, _) = begun();
    player.act(BoardIntent::PlayPause, 600_000);
    assert!(standing(&player, DAY).is_auto_solved && !player.play().goes_on);
    solve(&mut player, DAY, DAY);
    let daily = standing(&player, DAY);
    assert_eq!((daily.streak, daily.is_auto_solved, daily.result.unwrap().stars), (1, false, 3));
    player.act(PlayIntent::Replay, 600_000);
    assert_eq!(player.play().daily.unwrap().result, None);
}

#[test]
fn the_streak_and_the_date_outlast_the_day_and_go_wherever_the_records_go() {
    let mut player = Player::new();
    solve(&mut player, DAY, DAY);
    solve(&mut player, DAY, DAY + 30);
    let kept = |player: &Player| (streak(player, DAY).0, names(player));
    let whole = (1, vec![Some(DAY); 4]);
    let mut elsewhere = Player::new();
    elsewhere.import(&player.export());
    assert_eq!(kept(&elsewhere), whole);
    elsewhere.send(StorageIntent::UndoImport);
    assert_eq!(elsewhere.export(), Player::new().export());

    player.send(RecordsIntent::Clear);
    assert_eq!(kept(&player), (0, vec![]));
    let mut player = player.relaunch();
    player.send(RecordsIntent::Restore);
    assert_eq!((kept(&player), player.view().storage.notices), (whole, vec![]));
}

#[test]
fn a_daily_from_version_1_is_named_by_its_date() {
    let puzzle: Puzzle = code(DAY).parse().unwrap();
    let (from, to) = (puzzle.start(), puzzle.goal());
    let mut player = Player::new();
    let export = format!(
        r#"{{"format": "tower-of-hanoi", "version": 1, "records": {{"bests": [], "games": [{{
            "puzzle": {{"pegs": 3, "rules": "classic", "from": "{from}", "to": "{to}"}}, "par": 11,
            "moves": 20, "timeMs": 9, "assist": "hint", "date": "2026-01-06T03:00:00.000Z"}}]}}}}"#
    );
    player.import(&export);
    assert_eq!(names(&player), [Some(DAY); 2]);
}

#[test]
fn a_stored_day_that_is_no_date_is_damage_and_any_day_from_the_page_is_safe() {
    let mut player = Player::new();
    solve(&mut player, DAY, DAY);
    assert!(Import::read(&player.export().replace("2026-01-05", "2026-13-05")).is_err());
    for day in [0, u32::MAX] {
        player.send(ShellIntent::Today { day });
        assert_eq!(player.play().daily.unwrap().streak, 0);
    }
}
