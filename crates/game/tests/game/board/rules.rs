//! Other rules, and the deep searches that four pegs need.

use hanoi_core::Peg::*;

use crate::board::RulesName::*;

use crate::{
    Answer, Input,
    app::Event,
    board::{BoardEvent, BoardIntent},
    puzzles::{PuzzlesAnswer, PuzzlesQuery},
    records::{RecordsAnswer, RecordsQuery},
    refusal::Refusal,
    tests::{
        board::refused,
        player::{Player, THREE_DISCS, rule_set},
    },
};

#[test]
fn unsolvable_rules_are_refused_and_the_game_goes_on() {
    for pegs in [3, 4] {
        let mut player = Player::new();
        player.tap("AB");
        let rules = rule_set(pegs, "AC BC DC AD BD CD");
        assert_eq!(
            player.ask(PuzzlesQuery::Offer { rules }),
            Answer::Puzzles(PuzzlesAnswer::Offer { offer: None })
        );
        assert_eq!(player.choose(pegs, "AC BC DC AD BD CD"), refused(Refusal::Unsolvable));
        assert_eq!((player.position(), player.play().can_add_disc), ("BAA".into(), true));
    }
}

#[test]
fn a_forbidden_move_is_refused_but_its_undoing_is_not() {
    let mut player = Player::new();
    player.choose(3, "BA CB AC");
    assert_eq!((player.board().variant.name, &player.board().pegs[0].exits), (Cyclic, &vec![B]));
    assert_eq!(player.tap("AC"), refused(Refusal::Forbidden { from: A, to: C }));
    player.tap("B");
    player.send(BoardIntent::Undo);
    assert_eq!(player.position(), "AAA");
}

#[test]
fn a_dead_end_is_told_and_can_be_undone() {
    let mut player = Player::new();
    player.choose(4, "DA DB DC");
    player.tap("AD");
    assert_eq!(player.think().1, [BoardEvent::DeadEnd]);
    assert!(player.board().dead_end);
    assert_eq!(player.send(BoardIntent::Hint), refused(Refusal::DeadEnd));
    assert_eq!(player.send(BoardIntent::PlayPause), refused(Refusal::DeadEnd));
    player.send(BoardIntent::Undo);
    player.think();
    assert!(!player.board().dead_end);
}

#[test]
fn a_deep_search_shows_and_its_stale_answer_is_dropped() {
    let mut player = Player::new();
    player.choose(4, "");
    assert!(player.send(BoardIntent::Hint).is_empty());
    assert!(player.board().thinking);
    let stale = player.job.take().unwrap();
    player.tap("AD");
    assert!(!player.board().thinking);
    player.send(BoardIntent::Hint);
    assert!(player.handle(Input::Done(Some(stale.run()))).is_empty());
    assert!(player.board().thinking);
    assert!(matches!(player.think().1[..], [Event::Board(BoardEvent::Hinted { .. })]));
}

#[test]
fn auto_solve_searches_once_and_drops_no_step() {
    let mut player = Player::with_discs(8);
    player.choose(4, "");
    player.send(BoardIntent::StepForward);
    player.send(BoardIntent::StepForward);
    assert_eq!((player.think().0, player.board().moves), (1, 2));
    player.send(BoardIntent::PlayPause);
    player.wait(60_000);
    assert_eq!(player.board().outcome.unwrap().moves, 33);
}

#[test]
fn records_are_kept_for_each_puzzle() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    player.choose(4, "");
    player.tap("AB AC AD CD BD");
    player.choose(4, "DA");
    player.tap("AB AC AD CD BD");
    let Answer::Records(RecordsAnswer::Records { rows, .. }) =
        player.relaunch().ask(RecordsQuery::Records)
    else {
        panic!()
    };
    let bests: Vec<_> =
        rows.iter().map(|row| (row.puzzle.variant.name, row.moves, row.stars)).collect();
    assert_eq!(bests, [(Classic, 7, 3), (Reve, 5, 3), (Forbidden, 5, 3)]);
}
