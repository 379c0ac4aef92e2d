//! Each switch of a policy by itself, which nothing outside the crate can set.

use hanoi_core::Peg::*;

use super::{Mode, Play};
use crate::{
    profile::Profile,
    protocol::{Event, Intent, Refusal, Settings, Step},
    session::{attempt::Attempt, change::Change, policy::Policy, timeline::Timeline},
};

struct Player(Play, Profile);

impl Player {
    fn new(code: &str, par: u32, policy: Policy) -> Self {
        let timeline = Timeline::new(Attempt::new(code.parse().unwrap(), par));
        Self(Play::new(timeline, policy), Profile::default())
    }

    /// With the coach switched on.
    fn send(&mut self, intent: Intent) -> Vec<Event> {
        let settings = Settings { coach: true, ..Settings::default() };
        let mut change = Change { settings, ..Change::default() };
        let verdict = self.0.apply(intent, &self.1, &mut change);
        change.tell_if_refused(verdict);
        self.0.settle(&mut self.1, &mut change);
        change.events
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.send(Intent::Typed { text: text.into() });
        }
    }
}

#[test]
fn each_thing_that_a_policy_forbids_is_refused_and_nothing_else_is() {
    use Intent::*;
    let all = Policy::PLAY;
    let travel =
        [Undo, StepBack, GoTo { moves: 0 }, GoBy { moves: -1 }, Repeat { step: Step::Undo }];
    let cases = [
        (Policy { hints: false, ..all }, vec![Hint]),
        (Policy { auto_solve: false, ..all }, vec![PlayPause, StepForward]),
        (Policy { undo: false, ..all }, travel.into()),
    ];
    let intents: Vec<_> = cases.iter().flat_map(|(_, intents)| intents.clone()).collect();
    for (policy, forbidden) in cases {
        for intent in &intents {
            let mut player = Player::new("classic-3A-3C", 7, policy);
            player.play("AC");
            let refused =
                player.send(intent.clone()) == [Event::Refused { why: Refusal::NotAllowed }];
            assert_eq!(refused, forbidden.contains(intent), "{intent:?} under {policy:?}");
        }
    }
}

#[test]
fn without_hints_neither_the_coach_nor_a_dead_end_nor_the_review_gives_one_away() {
    let mut player = Player::new("noCA.CB-2A-2C", 3, Policy { hints: false, ..Policy::PLAY });
    player.play("AC");
    assert_eq!(player.0.job(), None);
    player.send(Intent::Undo);
    player.play("AB AC BC");
    let view = player.0.view(0);
    assert_eq!((view.outcome.unwrap().stars, view.can_review, view.review), (3, false, None));
}

#[test]
fn a_hidden_par_is_in_no_view_or_event_and_an_unrecorded_game_in_no_record() {
    let mut player =
        Player::new("classic-1A-1C", 1, Policy { par: false, recording: false, ..Policy::PLAY });
    player.send(Intent::Activate { peg: A });
    let events = player.send(Intent::Activate { peg: C });
    let Some(Event::Solved { outcome }) = events.last() else { panic!("{events:?}") };
    assert_eq!((outcome.par, outcome.stars, player.0.view(0).par), (0, 0, 0));
    assert!(player.0.review().is_none() && player.1.records().is_empty());
}
