//! What a board allows, which only the conditions of an assignment restrict.

use crate::{
    Answer,
    app::Event,
    assignment::AssignmentIntent,
    board::{BoardEvent, BoardIntent, Step},
    map::{MapAnswer, MapQuery},
    play::PlayIntent,
    refusal::Refusal,
    review::ReviewIntent,
    settings::{Setting, SettingsIntent},
    tests::{
        board::refused,
        player::Player,
        records::{bests, games},
    },
};

/// With the coach switched on.
fn seated(link: &str) -> Player {
    let mut player = Player::new();
    player.send(SettingsIntent::Set { setting: Setting::Coach(true) });
    player.follow(link);
    player.send(AssignmentIntent::Begin { name: "Ann".into() });
    player
}

#[test]
fn each_thing_that_a_policy_forbids_is_refused_and_nothing_else_is() {
    use BoardIntent::*;
    let (hints, solver) = ([Hint, Why, Nudge], [PlayPause, StepForward]);
    let cases = [
        ("", vec![]),
        ("help=no", [&hints[..], &solver].concat()),
        ("par=hidden", solver.into()),
        ("undo=no", vec![Undo, Redo, StepBack, Repeat { step: Step::Undo }]),
        ("tries=1", vec![Restart]),
    ];
    let intents: Vec<_> = cases.iter().flat_map(|(_, intents)| intents.clone()).collect();
    for (condition, forbidden) in cases {
        for intent in &intents {
            let mut player = seated(&format!("assignment=classic-3A-3C&{condition}"));
            player.tap("AC");
            let is_refused = player.send(intent.clone()) == refused(Refusal::NotAllowed);
            assert_eq!(is_refused, forbidden.contains(intent), "{intent:?} with {condition}");
        }
    }
}

#[test]
fn neither_plays_own_intents_nor_the_map_get_round_a_policy() {
    let mut player = seated("assignment=classic-3A-3C&undo=no&help=no");
    player.tap("AC");
    for intent in [PlayIntent::GoTo { moves: 0 }, PlayIntent::GoBy { moves: -1 }] {
        assert_eq!(player.send(intent), refused(Refusal::NotAllowed));
    }
    assert_eq!((player.position(), player.board().can_undo), ("CAA".into(), false));
    assert_eq!(player.ask(MapQuery::Map), Answer::Map(MapAnswer::Map { map: None }));
}

#[test]
fn without_hints_neither_the_coach_nor_a_dead_end_nor_the_review_gives_one_away() {
    let mut helped = seated("assignment=noCA.CB-2A-2C");
    helped.tap("AC");
    assert!(helped.board().dead_end);

    let mut player = seated("assignment=noCA.CB-2A-2C&help=no");
    assert!(matches!(player.tap("AC")[..], [Event::Board(BoardEvent::Moved { .. })]));
    assert!(player.job.is_none() && !player.board().dead_end);
    player.send(BoardIntent::Undo);
    player.tap("AB AC BC");
    assert_eq!(player.send(ReviewIntent::Open { game: None }), refused(Refusal::NotAllowed));
    assert_eq!((player.board().outcome.unwrap().stars, player.view().review), (3, None));
}

#[test]
fn a_hidden_par_is_in_no_view_or_event_and_a_pupils_game_in_no_record() {
    let mut player = seated("assignment=classic-1A-1C&par=hidden");
    let events = player.tap("AC");
    let Some(&Event::Board(BoardEvent::Solved { outcome })) = events.last() else {
        panic!("{events:?}")
    };
    assert_eq!((outcome.par, outcome.stars), (None, 0));
    assert_eq!((player.board().par, player.board().outcome), (None, Some(outcome)));
    assert_eq!((player.view().review, games(&player), bests(&player)), (None, vec![], vec![]));
}
