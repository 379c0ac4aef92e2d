//! Where a win leads, and what Puzzles goes on with.

use hanoi_core::Puzzle;

use crate::{
    Answer,
    board::{BoardEvent, BoardIntent, Difficulty},
    course::CourseIntent,
    play::{Further, PlayIntent},
    puzzles::{PuzzlesAnswer, PuzzlesQuery, chapters, scramble},
    refusal::Refusal,
    settings::{Setting, SettingsIntent},
    shell::{Page, ShellIntent},
    tests::{
        board::refused,
        play::choose,
        player::{Player, THREE_DISCS},
        records::finish,
    },
};

const AGAIN: &str = "again";
const GATHERING: [&str; 3] = ["classic-ABA-3C", "classic-CABA-4C", "classic-BCAA-4C"];

/// Makes the fewest moves, from the start of the puzzle on the board.
fn solve(player: &mut Player) {
    for step in player.board().code.parse::<Puzzle>().unwrap().solve().unwrap().moves() {
        player.tap(&format!("{}{}", step.from, step.to));
    }
}

fn win(player: &mut Player, code: &str) {
    choose(player, code);
    solve(player);
}

/// Wastes two moves of disc 1, which must begin on A.
fn win_with_a_slip(player: &mut Player, code: &str) {
    choose(player, code);
    player.tap("AB BA");
    solve(player);
}

fn win_with_a_hint(player: &mut Player, code: &str) {
    choose(player, code);
    player.send(BoardIntent::Hint);
    solve(player);
}

fn watch(player: &mut Player, code: &str) {
    choose(player, code);
    player.send(SettingsIntent::Set { setting: Setting::Speed(u8::MAX) });
    player.send(BoardIntent::PlayPause);
    player.think();
    player.wait(60_000);
}

fn further(player: &Player) -> String {
    match player.play().further.unwrap() {
        Further::MoreDiscs { discs } => format!("{discs} discs"),
        Further::Puzzle { name } => name.code,
        Further::Random { difficulty } => format!("{difficulty:?}"),
    }
}

/// What the accent button does.
fn accent(player: &Player) -> String {
    if player.play().goes_on { further(player) } else { AGAIN.into() }
}

/// What Continue opens, and the stars so far.
fn continued(player: &Player) -> (Option<String>, u32) {
    let Answer::Puzzles(PuzzlesAnswer::Puzzles { next, stars, most_stars: 120, .. }) =
        player.ask(PuzzlesQuery::Puzzles { day: 0 })
    else {
        panic!()
    };
    (next.map(|card| card.name.code), stars)
}

#[test]
fn a_tower_leads_to_one_more_disc_but_only_while_it_stands_solved() {
    let mut player = Player::new();
    assert_eq!(player.send(PlayIntent::GoFurther), refused(Refusal::NotAllowed));
    player.tap(THREE_DISCS);
    assert_eq!(player.play().further, Some(Further::MoreDiscs { discs: 4 }));
    player.send(BoardIntent::Undo);
    assert_eq!(player.play().further, None);
    player.send(BoardIntent::Redo);
    assert_eq!(player.send(PlayIntent::GoFurther), [BoardEvent::Started]);
    assert_eq!((player.position(), player.play().further), ("AAAA".into(), None));
}

#[test]
fn the_accent_button_alone_leads_up_to_five_discs_and_through_every_chapter() {
    let (mut player, mut path) = (Player::new(), Vec::new());
    for _ in 0..43 {
        path.push(player.board().code);
        solve(&mut player);
        assert!(player.play().goes_on);
        player.send(PlayIntent::GoFurther);
        player.think();
    }
    assert_eq!(path[..3], ["classic-3A-3C", "classic-4A-4C", "classic-5A-5C"]);
    assert!(path[3..].iter().cloned().eq(chapters::all().map(|puzzle| puzzle.to_string())));
    assert_eq!((continued(&player), player.board().difficulty), ((None, 120), Difficulty::Hard));
    win(&mut player, "classic-3A-3C");
    assert_eq!(accent(&player), "6 discs", "with no chapter left, the towers go on");
    player.send(PlayIntent::NextPuzzle);
    assert_eq!(player.board().difficulty, Difficulty::Hard);
}

#[test]
fn no_tower_is_offered_that_the_records_have_passed() {
    for (held, next) in [("classic-4A-4C", "5 discs"), ("classic-6A-6C", GATHERING[0])] {
        for play in [win, win_with_a_slip, win_with_a_hint, watch] {
            let mut player = Player::new();
            win(&mut player, held);
            play(&mut player, "classic-3A-3C");
            assert_eq!(accent(&player), next);
        }
    }
}

#[test]
fn going_further_skips_the_towers_that_are_done() {
    let mut player = Player::new();
    win(&mut player, "classic-4A-4C");
    win(&mut player, "classic-3A-3C");
    player.send(PlayIntent::GoFurther);
    assert_eq!(player.position(), "AAAAA");
}

#[test]
fn five_discs_in_the_course_count_under_the_classic_rules() {
    let mut player = Player::new();
    player.go(Page::Course);
    player.send(CourseIntent::Step { number: 9 });
    solve(&mut player);
    win(&mut player, "classic-3A-3C");
    assert_eq!(accent(&player), GATHERING[0]);
    win(&mut player, "cyclic-3A-3C");
    assert_eq!(accent(&player), "4 discs");
}

#[test]
fn a_tower_that_was_only_watched_shows_nothing() {
    let mut player = Player::new();
    watch(&mut player, "classic-16A-16C");
    assert_eq!([accent(&player), further(&player)], [AGAIN, GATHERING[0]]);
    win(&mut player, "classic-3A-3C");
    assert_eq!(accent(&player), "4 discs");
}

#[test]
fn a_tower_is_played_until_it_is_perfect_and_a_puzzle_until_it_has_stars() {
    let after = |play: fn(&mut Player, &str), code| {
        let mut player = Player::new();
        play(&mut player, code);
        accent(&player)
    };
    let plays = [win, win_with_a_slip, win_with_a_hint, watch];
    assert_eq!(plays.map(|play| after(play, "classic-3A-3C")), ["4 discs", AGAIN, AGAIN, AGAIN]);
    let next = GATHERING[1];
    assert_eq!(plays.map(|play| after(play, GATHERING[0])), [next, next, AGAIN, AGAIN]);
}

#[test]
fn practice_leads_back_to_the_start_of_its_puzzle() {
    let mut player = Player::new();
    win_with_a_slip(&mut player, GATHERING[0]);
    player.send(PlayIntent::Retry { moves: 0 });
    solve(&mut player);
    assert_eq!([accent(&player), further(&player)], [AGAIN, GATHERING[1]]);
}

#[test]
fn a_repeat_leads_to_another_unless_it_gains_a_star_or_the_app_is_reopened() {
    let mut player = Player::new();
    let accents = [2, 0, 0, 2, 0].map(|extra_moves| {
        finish(&mut player, extra_moves, 1_000);
        accent(&player)
    });
    assert_eq!(accents, [AGAIN, "4 discs", AGAIN, AGAIN, AGAIN]);
    let mut player = player.relaunch();
    assert_eq!(accent(&player), "4 discs");
    finish(&mut player, 0, 1_000);
    assert_eq!(accent(&player), AGAIN);
    win(&mut player, GATHERING[0]);
    assert_eq!(accent(&player), GATHERING[1]);
}

#[test]
fn the_chapters_skip_what_has_stars_and_then_go_round_for_what_lacks_some() {
    let mut player = Player::new();
    win(&mut player, GATHERING[1]);
    win_with_a_slip(&mut player, GATHERING[0]);
    assert_eq!(accent(&player), GATHERING[2]);
    win_with_a_hint(&mut player, GATHERING[2]);
    chapters::all().skip(3).for_each(|puzzle| win(&mut player, &puzzle.to_string()));
    assert_eq!(accent(&player), GATHERING[2]);
    win(&mut player, GATHERING[2]);
    assert_eq!(accent(&player), GATHERING[0]);
    assert_eq!(continued(&player), (Some(GATHERING[0].into()), 119));
}

#[test]
fn continue_is_the_puzzle_that_is_half_done_or_else_the_next() {
    let mut player = Player::new();
    assert_eq!(continued(&player), (Some(GATHERING[0].into()), 0));
    win(&mut player, GATHERING[0]);
    choose(&mut player, "classic-CCA-AAC");
    assert_eq!(continued(&player), (Some(GATHERING[1].into()), 3), "a look is no start");
    player.tap("AB");
    assert_eq!(continued(&player).0.unwrap(), "classic-CCA-AAC");
    player.go(Page::Chapters);
    player.send(PlayIntent::NextPuzzle);
    assert_eq!((player.view().page, player.position()), (Page::Play, "CCB".into()));
}

#[test]
fn a_daily_leads_to_the_chapters_and_a_random_puzzle_to_another() {
    let (mut player, monday) = (Player::new(), 20_458);
    player.send(ShellIntent::Today { day: monday });
    win(&mut player, &scramble::daily(monday).to_string());
    assert_eq!(accent(&player), GATHERING[0]);

    let easy = scramble::random(1, Difficulty::Easy).to_string();
    win_with_a_hint(&mut player, &easy);
    assert_eq!([accent(&player), further(&player)], [AGAIN, "Easy"]);
    win(&mut player, &easy);
    for harder in ["Medium", "Hard", "Expert", "Expert"] {
        assert_eq!(accent(&player), harder);
        player.act(PlayIntent::GoFurther, 1_000);
        solve(&mut player);
    }
}
