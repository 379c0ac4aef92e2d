use hanoi_core::Peg::*;
use hanoi_game::{Answer, Event, Intent, Offer, Query, Refusal, RulesName::*};

use crate::player::{Player, THREE_DISCS, at, rule_set};

fn refused(why: Refusal) -> Vec<Event> {
    vec![Event::Refused { why }]
}

#[test]
fn each_variant_offers_the_counts_whose_par_fits() {
    let Answer::Presets { presets } = Player::with_discs(16).ask(Query::Presets) else { panic!() };
    let tops: Vec<_> = presets
        .iter()
        .map(|it| (it.variant.name, it.offer.discs, it.offer.par.parse().unwrap()))
        .collect();
    assert_eq!(
        tops,
        [
            (Classic, 16, 65_535),
            (Reve, 16, 161),
            (Cyclic, 10, 24_959),
            (Anticyclic, 11, 49_919),
            (Adjacent, 10, 59_048)
        ]
    );
}

#[test]
fn restricted_rules_on_four_pegs_stop_at_twelve_discs() {
    let answer = Player::with_discs(16).ask(Query::Offer { rules: rule_set(4, "AD") });
    assert!(matches!(
        answer,
        Answer::Offer { offer: Some(Offer { discs: 12, most_discs: 12, .. }) }
    ));
}

#[test]
fn unsolvable_rules_are_refused_and_the_game_goes_on() {
    for pegs in [3, 4] {
        let mut player = Player::new();
        player.tap("AB");
        let rules = rule_set(pegs, "AC BC DC AD BD CD");
        assert_eq!(player.ask(Query::Offer { rules }), Answer::Offer { offer: None });
        assert_eq!(player.choose(pegs, "AC BC DC AD BD CD"), refused(Refusal::Unsolvable));
        assert_eq!((player.position(), player.view().can_add_disc), ("BAA".into(), true));
    }
}

#[test]
fn a_forbidden_move_is_refused_but_its_undoing_is_not() {
    let mut player = Player::new();
    player.choose(3, "BA CB AC");
    assert_eq!((player.view().variant.name, &player.view().pegs[0].exits), (Cyclic, &vec![B]));
    assert_eq!(player.tap("AC"), refused(Refusal::Forbidden { from: A, to: C }));
    player.tap("B");
    player.send(Intent::Undo);
    assert_eq!(player.position(), "AAA");
}

#[test]
fn a_dead_end_is_told_and_can_be_undone() {
    let mut player = Player::new();
    player.choose(4, "DA DB DC");
    player.tap("AD");
    assert_eq!(player.think().1, [Event::DeadEnd]);
    assert!(player.view().dead_end);
    assert_eq!(player.send(Intent::Hint), refused(Refusal::DeadEnd));
    assert_eq!(player.send(Intent::PlayPause), refused(Refusal::DeadEnd));
    player.send(Intent::Undo);
    player.think();
    assert!(!player.view().dead_end);
}

#[test]
fn a_deep_search_shows_and_its_stale_answer_is_dropped() {
    let mut player = Player::new();
    player.choose(4, "");
    assert_eq!(player.send(Intent::Hint), []);
    assert!(player.view().thinking);
    let stale = player.game.search().unwrap();
    player.tap("AD");
    assert!(!player.view().thinking);
    player.send(Intent::Hint);
    assert_eq!(player.game.found(stale.run(), at(0)).events, []);
    assert!(player.view().thinking);
    assert!(matches!(player.think().1[..], [Event::Hinted { .. }]));
}

#[test]
fn auto_solve_searches_once_and_drops_no_step() {
    let mut player = Player::with_discs(8);
    player.choose(4, "");
    player.send(Intent::StepForward);
    player.send(Intent::StepForward);
    assert_eq!((player.think().0, player.view().moves), (1, 2));
    player.send(Intent::PlayPause);
    player.wait(60_000);
    assert_eq!(player.view().outcome.unwrap().moves, 33);
}

#[test]
fn records_are_kept_for_each_puzzle() {
    let mut player = Player::new();
    player.tap(THREE_DISCS);
    player.choose(4, "");
    player.tap("AB AC AD CD BD");
    player.choose(4, "DA");
    player.tap("AB AC AD CD BD");
    let Answer::Records { rows, .. } = player.relaunch().ask(Query::Records) else { panic!() };
    let bests: Vec<_> =
        rows.iter().map(|row| (row.puzzle.variant.name, row.moves, row.stars)).collect();
    assert_eq!(bests, [(Classic, 7, 3), (Reve, 5, 3), (Forbidden, 5, 3)]);
}
