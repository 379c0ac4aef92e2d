//! What a win says, and where it leads.

use crate::{
    board::{BoardEvent, BoardIntent},
    play::{Further, PlayIntent},
    refusal::Refusal,
    settings::{Setting, SettingsIntent},
    tests::{
        board::refused,
        play::choose,
        player::{Player, THREE_DISCS},
        records::finish,
    },
};

#[test]
fn a_game_is_unaided_until_it_is_won_or_helped() {
    let mut player = Player::new();
    assert!(player.play().unaided);
    player.tap(THREE_DISCS);
    assert!(!player.play().unaided);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Hint);
    assert!(!player.play().unaided);
}

#[test]
fn a_result_says_by_how_much_it_is_better() {
    let mut player = Player::new();
    player.tap("AB BA");
    player.wait(5_000);
    player.tap(THREE_DISCS);
    let first = player.board().outcome.unwrap();
    assert!(first.best_moves && (first.moves_saved, first.ms_saved) == (0, 0));
    player.send(BoardIntent::Restart);
    player.tap(THREE_DISCS);
    let second = player.board().outcome.unwrap();
    assert_eq!((second.moves_saved, second.ms_saved), (2, first.time_ms - second.time_ms));
}

#[test]
fn a_game_is_the_solvers_only_if_it_made_every_move() {
    let mut player = Player::new();
    player.send(BoardIntent::StepForward);
    player.tap(&THREE_DISCS[3..]);
    assert!(!player.board().outcome.unwrap().by_solver);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::PlayPause);
    player.wait(60_000);
    assert!(player.board().outcome.unwrap().by_solver);
}

#[test]
fn a_win_that_is_undone_and_redone_has_one_time() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    let time = player.board().outcome.unwrap().time_ms;
    player.send(BoardIntent::Undo);
    player.wait(5_000);
    player.send(BoardIntent::Redo);
    let board = player.board();
    assert_eq!((board.clock.elapsed_ms, board.outcome.unwrap().time_ms), (time, time));
}

fn watch_it_solved(player: &mut Player) {
    player.send(SettingsIntent::Set { setting: Setting::Speed(u8::MAX) });
    player.send(BoardIntent::PlayPause);
    player.think();
    player.wait(60_000);
}

fn next_code(player: &Player) -> String {
    let Some(Further::Puzzle { name }) = player.play().further else { panic!() };
    name.code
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
fn only_a_game_at_par_with_no_help_is_mastered() {
    let mut player = Player::new();
    finish(&mut player, 2, 0);
    assert!(!player.play().is_mastered);
    finish(&mut player, 0, 0);
    assert!(player.play().is_mastered);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Hint);
    player.tap(THREE_DISCS);
    assert!(!player.play().is_mastered);
}

#[test]
fn after_the_tallest_tower_there_is_always_something_not_yet_met_to_try() {
    let mut player = Player::with_discs(16);
    player.choose(4, "");
    watch_it_solved(&mut player);
    assert_eq!(next_code(&player), "classic-3A-3C", "other rules come first");

    let mut met = vec!["classic-2A-2C".to_owned()];
    choose(&mut player, &met[0]);
    for _ in 0..20 {
        watch_it_solved(&mut player);
        let next = next_code(&player);
        assert!(!met.contains(&next), "{next} again");
        player.send(PlayIntent::GoFurther);
        assert_eq!(player.board().code, next);
        met.push(next);
    }
}

#[test]
fn once_all_has_been_met_a_win_leads_to_a_puzzle_that_is_not_yet_perfect() {
    let mut player = Player::new();
    choose(&mut player, "classic-ABA-3C");
    for _ in 1..40 {
        watch_it_solved(&mut player);
        player.send(PlayIntent::GoFurther);
    }
    watch_it_solved(&mut player);
    assert_eq!(
        (&*player.board().code, &*next_code(&player)),
        ("reve-DACADDA-7D", "classic-ABA-3C")
    );
}
