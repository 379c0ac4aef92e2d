use hanoi_core::{Method, Peg, Peg::*};
use hanoi_game::{
    Answer, CallState, Event, Intent, LessonView, Line, PitfallName, Plan, Query, Refusal, Setting,
    Span, StackFrame, Study, TimeUnit, TreeNode, Working,
};
use proptest::prelude::*;

use crate::{
    player::{Player, at},
    properties::{script, seeded},
};

impl Player {
    fn learning(discs: u8) -> Self {
        let mut player = Self::new();
        player.study(Study::Open);
        player.study(Study::Discs { discs });
        player
    }

    fn study(&mut self, study: Study) -> Vec<Event> {
        self.send(Intent::Study { study })
    }

    fn go_to(&mut self, number: impl ToString) -> Vec<Event> {
        self.study(Study::GoTo { number: number.to_string() })
    }

    fn lesson(&self) -> LessonView {
        self.view().lesson.unwrap()
    }

    /// The call stack, and how many calls there have been.
    fn trace(&self) -> (Vec<StackFrame>, String) {
        let Working::Recursive { stack, calls_made, .. } = self.lesson().working else { panic!() };
        (stack, calls_made)
    }
}

/// The procedure that Learn shows, really run. It notes its stack on each entry and each move.
#[derive(Default)]
struct Run {
    stack: Vec<StackFrame>,
    calls: u32,
    notes: Vec<(Vec<StackFrame>, String)>,
}

impl Run {
    fn tower(&mut self, n: u8, from: Peg, to: Peg, via: Peg) {
        self.calls += 1;
        self.stack.push(StackFrame {
            top: 1,
            base: n,
            from,
            to,
            via: Some(via),
            line: Line::Enter,
        });
        self.note(Line::Enter);
        if n == 1 {
            self.note(Line::Lone);
        } else {
            self.stack.last_mut().unwrap().line = Line::Clear;
            self.tower(n - 1, from, via, to);
            self.note(Line::Cross);
            self.stack.last_mut().unwrap().line = Line::Restack;
            self.tower(n - 1, via, to, from);
        }
        self.stack.pop();
    }

    fn note(&mut self, line: Line) {
        self.stack.last_mut().unwrap().line = line;
        self.notes.push((self.stack.clone(), self.calls.to_string()));
    }
}

#[test]
fn the_call_stack_is_that_of_a_real_run_at_every_move_and_every_call() {
    for discs in 1..=8 {
        let (mut run, mut player) = (Run::default(), Player::learning(discs));
        run.tower(discs, A, C, B);
        let moves = run.notes.iter().filter(|(stack, _)| stack.last().unwrap().line != Line::Enter);
        for (note, k) in moves.zip(1..) {
            player.go_to(k);
            assert_eq!(&player.trace(), note, "move {k} of {discs} discs");
        }
        player.study(Study::ByCall { on: true });
        for note in run.notes.iter().rev() {
            assert_eq!(&player.trace(), note);
            player.send(Intent::StepBack);
        }
        for note in &run.notes {
            assert_eq!(&player.trace(), note);
            player.send(Intent::StepForward);
        }
    }
}

#[test]
fn any_move_of_the_legend_is_exact_and_fits_a_frame() {
    let mut player = Player::learning(64);
    player.go_to("9,223,372,036,854,775,808");
    assert_eq!(player.position(), "B".repeat(63) + "C");
    assert_eq!(
        player.trace().0,
        [StackFrame { top: 1, base: 64, from: A, to: C, via: Some(B), line: Line::Cross }]
    );
    let frame = player.game.apply(Intent::StepForward, at(0));
    assert_eq!(player.trace().0.len(), 64);
    assert!(serde_json::to_vec(&frame).unwrap().len() < 8_192);
    player.study(Study::Scrub { notch: u16::MAX });
    assert_eq!(
        (player.lesson().made, player.trace().1),
        (u64::MAX.to_string(), u64::MAX.to_string())
    );
    for bad in ["18446744073709551616", "-1", "1.5", ""] {
        assert_eq!(player.go_to(bad), [Event::Refused { why: Refusal::NoSuchMove }]);
    }
}

#[test]
fn a_call_is_skipped_whole_and_the_tree_shows_it_finished() {
    fn states(node: &TreeNode) -> String {
        let own = match node.state {
            CallState::Finished => "f",
            CallState::Running => "r",
            CallState::Waiting => "w",
        };
        own.to_owned() + &node.calls.iter().map(states).collect::<String>()
    }
    let mut player = Player::learning(3);
    player.study(Study::ByCall { on: true });
    player.send(Intent::StepForward);
    assert_eq!(player.view().marked, Some((1, 2)));
    player.study(Study::SkipCall);
    assert_eq!(player.position(), "BBA");
    player.send(Intent::StepForward);
    let Working::Recursive { tree, .. } = player.lesson().working else { panic!() };
    assert_eq!(states(&tree), "rfffwww");
}

#[test]
fn the_other_methods_describe_every_move_truly() {
    for discs in [4, 5] {
        let mut player = Player::learning(discs);
        for k in 1..1u32 << discs {
            player.go_to(k);
            let step = player.lesson().last.unwrap();
            for method in [Method::Parity, Method::Pairs, Method::Binary] {
                player.study(Study::Method { method });
                match player.lesson().working {
                    Working::Parity { circuit, .. } => {
                        let onward = (0..3)
                            .any(|i| (circuit[i], circuit[(i + 1) % 3]) == (step.from, step.to));
                        assert!((step.disc == 1) == (k % 2 == 1) && (step.disc > 1 || onward));
                    }
                    Working::Pairs { pairs, current, .. } => {
                        assert_eq!(
                            pairs[usize::from(current.unwrap())],
                            (step.from.min(step.to), step.from.max(step.to))
                        );
                    }
                    Working::Binary { binary, gray, gray_before } => {
                        let [binary, gray, before] = [binary, gray, gray_before]
                            .map(|it| u32::from_str_radix(&it, 2).unwrap());
                        assert_eq!((binary, gray ^ before), (k, 1 << (step.disc - 1)));
                    }
                    other => panic!("{other:?}"),
                }
            }
        }
    }
}

#[test]
fn each_variant_shows_the_plan_that_fits() {
    let lines = |player: &Player| player.trace().0.iter().map(|call| call.line).collect::<Vec<_>>();
    let mut player = Player::learning(64);
    player.study(Study::Method { method: Method::Binary });
    player.choose(4, "");
    assert!(matches!(player.lesson().working, Working::Recursive { plan: Plan::FrameStewart, .. }));
    player.go_to(9_217);
    assert_eq!(
        (player.lesson().total, lines(&player)),
        ("18433".into(), vec![Line::Carry, Line::Cross])
    );

    player.choose(3, "AC CA");
    player.go_to(3u128.pow(63));
    assert_eq!(
        (lines(&player), player.lesson().methods),
        (vec![Line::Halfway], vec![Method::Recursive])
    );

    assert_eq!(player.choose(3, "AB AC"), [Event::Refused { why: Refusal::Unsolvable }]);
    player.choose(4, "AD");
    assert_eq!((player.view().discs, player.lesson().working), (12, Working::Search));
}

#[test]
fn a_prediction_is_judged_and_the_lesson_keeps_to_the_method() {
    let mut player = Player::learning(3);
    player.tap("AC");
    assert!(player.lesson().guess.unwrap().agreed);
    assert_eq!(
        player.tap("AC"),
        [Event::Refused { why: Refusal::OntoSmaller { disc: 2, smaller: 1 } }]
    );
    player.tap("A CB");
    assert_eq!((player.lesson().guess.unwrap().agreed, player.position()), (false, "CBA".into()));
    player.send(Intent::Typed { text: "c to b".into() });
    assert_eq!((player.lesson().guess.unwrap().agreed, player.position()), (true, "BBA".into()));
    assert_eq!(player.tap("BD"), []);
}

#[test]
fn it_plays_to_the_end_and_rests() {
    let mut player = Player::learning(10);
    player.send(Intent::PlayPause);
    player.send(Intent::Set { setting: Setting::Speed(8) });
    player.wait(2_000);
    assert_eq!((player.lesson().made, player.game.wake_at()), ("1023".into(), None));
}

#[test]
fn the_map_puts_every_position_one_step_from_its_neighbours_and_shows_a_detour() {
    let mut player = Player::with_discs(7);
    let Answer::Map { map: Some(map) } = player.ask(Query::Map) else { panic!() };
    assert_eq!((map.positions, map.edges.len(), map.size), (2_187, 3_279, 127));
    assert!(map.edges.iter().all(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 2));
    assert_eq!(map.shortest, (0..=127).map(|step| (2 * step, 0)).collect::<Vec<_>>());
    player.tap("AB BC");
    let Answer::Trail { trail: Some(trail) } = player.ask(Query::Trail) else { panic!() };
    assert_eq!(
        (trail.points, trail.strays, trail.on_shortest),
        (vec![(0, 0), (1, 1), (2, 0)], 1, true)
    );
    assert_eq!(Player::with_discs(8).ask(Query::Map), Answer::Map { map: None });
}

#[test]
fn the_facts_are_the_known_ones() {
    let Answer::Facts { facts } = Player::new().ask(Query::Facts) else { panic!() };
    let times: Vec<_> =
        facts.growth.iter().map(|row| (row.discs, row.time.tenths, row.time.unit)).collect();
    assert_eq!(times[7..], [(20, 121, TimeUnit::Day), (64, 5_845, TimeUnit::BillionYears)]);
    assert!(
        facts.growth.iter().all(
            |row| row.moves == ((1u128 << row.discs) - 1).to_string() && row.calls == row.moves
        )
    );
    assert_eq!(
        facts.pars.iter().map(|(_, par)| par).collect::<Vec<_>>(),
        ["7", "5", "21", "15", "26"]
    );
    let waste: Vec<_> =
        facts.pitfalls.iter().map(|it| (it.name, it.moves.len(), it.wasted)).collect();
    use PitfallName::*;
    assert_eq!(
        waste,
        [
            (BigOnSmall, 1, 0),
            (NoHelper, 3, 2),
            (TwiceRunning, 4, 1),
            (WrongPeg, 4, 4),
            (OddEven, 1, 1),
            (FastClicks, 7, 6)
        ]
    );
}

#[test]
fn the_temple_is_exact_for_any_span() {
    let temple = |amount: &str, unit| {
        let Answer::Temple { temple } =
            Player::new().ask(Query::Temple { amount: amount.into(), unit, seconds: 0 })
        else {
            panic!()
        };
        temple.map(|it| (it.made, it.largest_moved, it.time_left))
    };
    let billions = |tenths| Span { tenths, unit: TimeUnit::BillionYears };
    assert_eq!(temple("1.5", TimeUnit::Minute), Some(("90".into(), 7, billions(5_845))));
    assert_eq!(
        temple(" 13.8", TimeUnit::BillionYears),
        Some(("435494880000000000".into(), 59, billions(5_707)))
    );
    assert_eq!(temple("1,024", TimeUnit::Second).unwrap().1, 11);
    assert_eq!(temple(&"9".repeat(99), TimeUnit::Year).unwrap().0, u64::MAX.to_string());
    for bad in ["", "-1", "1,5", "ten", "1.2.3"] {
        assert_eq!(temple(bad, TimeUnit::Day), None, "{bad}");
    }
}

fn stays_in_learn(intent: &Intent) -> bool {
    use Intent::*;
    !matches!(
        intent,
        Set { .. }
            | ToggleSound
            | RestoreRecords
            | DismissInvitation
            | Course { .. }
            | Study { study: hanoi_game::Study::Close }
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_done_in_learn_disturbs_the_game(script in script(), discs in 0..70u8, on: bool) {
        let mut player = Player::new();
        player.tap("AC AB");
        let before = (player.position(), player.view());
        player.study(Study::Open);
        player.study(Study::Discs { discs });
        player.study(Study::ByCall { on });
        for (intent, pause) in script.into_iter().take(40).filter(|(it, _)| stays_in_learn(it)) {
            player.act(intent, pause);
        }
        player.study(Study::Close);
        player.send(Intent::Visible { visible: true });
        prop_assert_eq!((player.position(), player.view()), before);
    }
}
