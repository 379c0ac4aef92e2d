use hanoi_core::Puzzle;
use hanoi_game::{Answer, Daily, Import, Intent, Query, Title};

use crate::player::{Player, at};

/// 5 January 2026. The host's clock stays on the 1st, so only the page can have told the day.
const DAY: u32 = 20_458;

fn code(day: u32) -> String {
    let Answer::Puzzles { daily, .. } = Player::new().ask(Query::Puzzles { day }) else { panic!() };
    daily.name.code
}

/// The shortest way, as moves like "AC".
fn solution(day: u32) -> Vec<String> {
    let mut solver = Player::new();
    solver.send(Intent::ChooseCode { code: code(day) });
    solver.think();
    solver.send(Intent::PlayPause);
    solver.think();
    solver.wait(600_000);
    let Answer::History { moves, .. } = solver.ask(Query::History { skip: 0, take: 255 }) else {
        panic!()
    };
    moves.iter().map(|step| format!("{}{}", step.from.letter(), step.to.letter())).collect()
}

/// Opens one day's puzzle on some day, and looks at it for a moment.
fn open(player: &mut Player, day: u32, today: u32) {
    player.send(Intent::Today { day: today });
    player.act(Intent::ChooseCode { code: code(day) }, 1_000);
}

fn solve(player: &mut Player, day: u32, today: u32) {
    open(player, day, today);
    player.tap(&solution(day).concat());
    assert!(player.view().outcome.is_some());
}

/// A player who has made the first move of `DAY`'s puzzle on that day, and the moves that are left.
fn begun() -> (Player, String) {
    let (mut player, moves) = (Player::new(), solution(DAY));
    open(&mut player, DAY, DAY);
    player.tap(&moves[0]);
    (player, moves[1..].concat())
}

fn standing(player: &Player, day: u32) -> Daily {
    let Answer::Daily { daily } = player.ask(Query::Daily { day }) else { panic!() };
    daily
}

/// The streak, and the week like "....xx.".
fn streak(player: &Player, day: u32) -> (u32, String) {
    let Daily { streak, week, .. } = standing(player, day);
    (streak, week.iter().map(|day| if day.solved { 'x' } else { '.' }).collect())
}

/// The day in each name that Records shows: among the bests, the puzzles played and the games.
fn names(player: &Player) -> Vec<Option<u32>> {
    let Answer::Records { rows, played, .. } = player.ask(Query::Records) else { panic!() };
    let Answer::Games { games, .. } = player.ask(Query::Games { only: None, skip: 0, take: 9 })
    else {
        panic!()
    };
    let rows = rows.into_iter().chain(games.into_iter().map(|game| game.result));
    rows.map(|row| row.puzzle).chain(played).map(|name| name.day).collect()
}

fn import(player: &mut Player, export: &str) {
    player.game.import(Import::read(export.as_bytes()).unwrap(), at(0));
}

#[test]
fn a_streak_grows_day_by_day_waits_for_today_and_ends_at_a_day_missed() {
    let mut player = Player::new();
    (DAY..DAY + 9).for_each(|day| solve(&mut player, day, day));
    assert_eq!(player.view().daily, Some(standing(&player, DAY + 8)));
    assert_eq!(streak(&player, DAY + 8), (9, "xxxxxxx".into()));
    assert_eq!(streak(&player, DAY + 9), (9, "xxxxxx.".into()));
    assert_eq!(streak(&player, DAY + 10), (0, "xxxxx..".into()));
    solve(&mut player, DAY + 10, DAY + 10);
    assert_eq!(streak(&player, DAY + 10), (1, "xxxxx.x".into()));
    player.send(Intent::Undo);
    assert_eq!(player.view().daily, None);
}

#[test]
fn another_days_code_mends_no_streak() {
    for day in [DAY - 1, DAY + 1] {
        let mut player = Player::new();
        solve(&mut player, day, DAY);
        assert_eq!((player.view().title, player.view().daily), (Title::Other, None));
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
    player.send(Intent::Visible { visible: true });
    player.send(Intent::Today { day: utc + 1 });
    player.tap(&moves[1..].concat());
    assert_eq!((player.view().outcome.is_some(), streak(&player, utc).0), (true, 0));
}

#[test]
fn one_begun_before_midnight_counts_for_its_own_day_whatever_comes_between() {
    let interruptions: [fn(Player) -> Player; 4] = [
        Player::relaunch,
        |mut player| {
            solve(&mut player, DAY + 1, DAY + 1);
            player.send(Intent::ClearRecords);
            open(&mut player, DAY, DAY + 1);
            player
        },
        |mut player| {
            player.send(Intent::Restart);
            player.send(Intent::Undo);
            player
        },
        |player| {
            let mut elsewhere = Player::new();
            import(&mut elsewhere, &player.export());
            elsewhere
        },
    ];
    for interrupt in interruptions {
        let (mut player, rest) = begun();
        player.send(Intent::Today { day: DAY + 1 });
        let mut player = interrupt(player);
        player.send(Intent::Today { day: DAY + 1 });
        assert_eq!(player.view().title, Title::Daily);
        player.tap(&rest);
        assert_eq!(player.view().daily.unwrap().result.unwrap().day, DAY);
        assert_eq!(streak(&player, DAY + 1), (1, ".....x.".into()));
    }
}

#[test]
fn starting_again_after_midnight_is_too_late() {
    let (mut player, _) = begun();
    player.send(Intent::Today { day: DAY + 1 });
    player.act(Intent::Restart, 700);
    player.tap(&solution(DAY).concat());
    assert_eq!((player.view().outcome.is_some(), streak(&player, DAY + 1).0), (true, 0));
}

#[test]
fn a_hint_keeps_the_streak_but_no_stars_and_auto_solve_keeps_neither() {
    for (help, days) in [(Intent::Hint, 1), (Intent::StepForward, 0)] {
        let (mut player, rest) = begun();
        player.act(help, 1_000);
        player.send(Intent::GoTo { moves: 1 });
        player.tap(&rest);
        let daily = player.view().daily.unwrap();
        assert_eq!((daily.streak, daily.result.unwrap().stars), (days, 0));
    }
}

#[test]
fn the_streak_and_the_date_outlast_the_day_and_go_wherever_the_records_go() {
    let mut player = Player::new();
    solve(&mut player, DAY, DAY);
    solve(&mut player, DAY, DAY + 30);
    let kept = |player: &Player| (streak(player, DAY).0, names(player));
    let whole = (1, vec![Some(DAY); 4]);
    let mut elsewhere = Player::new();
    import(&mut elsewhere, &player.export());
    assert_eq!(kept(&elsewhere), whole);
    elsewhere.send(Intent::UndoImport);
    assert_eq!(elsewhere.export(), Player::new().export());

    player.send(Intent::ClearRecords);
    assert_eq!(kept(&player), (0, vec![]));
    let mut player = player.relaunch();
    player.send(Intent::RestoreRecords);
    assert_eq!((kept(&player), player.view().notices), (whole, vec![]));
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
    import(&mut player, &export);
    assert_eq!(names(&player), [Some(DAY); 2]);
}

#[test]
fn a_stored_day_that_is_no_date_is_damage_and_any_day_from_the_page_is_safe() {
    let mut player = Player::new();
    solve(&mut player, DAY, DAY);
    assert!(Import::read(player.export().replace("2026-01-05", "2026-13-05").as_bytes()).is_err());
    for day in [0, u32::MAX] {
        player.send(Intent::Today { day });
        assert_eq!(player.view().daily.unwrap().streak, 0);
    }
}
