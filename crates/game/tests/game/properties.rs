use std::fmt::Debug;

use hanoi_core::{Method, Peg, Position, Puzzle};
use hanoi_game::{
    Answer, CodeLanguage, Cut, Difficulty, Grade, Intent, Motion, PupilAction, Query, Setting,
    Step, Stride, Study, Theme, Tuition, Wording,
};
use proptest::{
    option,
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{RngSeed, TestRunner},
};
use serde::de::DeserializeOwned;

use crate::player::{Player, rule_set};

fn intent() -> impl Strategy<Value = Intent> {
    use Intent::*;
    let peg = || select(&Peg::ALL);
    let plain = vec![
        PutBack,
        Undo,
        Undo,
        Redo,
        Restart,
        MoreDiscs,
        FewerDiscs,
        Hint,
        PlayPause,
        StepForward,
        StepBack,
        Stop,
        Review { game: None },
        Review { game: Some(1) },
        CloseReview,
        Replay,
        EndPractice,
        Retry { moves: 2 },
        ToggleSound,
        ClearRecords,
        RestoreRecords,
        DismissNotice,
        AcceptImport,
        CancelImport,
        UndoImport,
        Today { day: 20_459 },
        Today { day: 20_460 },
        ChooseCode { code: "cyclic-CAA-CAC".into() },
        ChooseCutList {
            code: "classic-2A-2C".into(),
            moves: "AB".into(),
            cut: Cut { listed: 3, grade: Grade::Illegal },
        },
        BackToTower,
        Why,
        Nudge,
        Aim { aim: None },
        DismissInvitation,
        DecimalComma { on: true },
        Teacher { action: hanoi_game::TeacherAction::UndoDelete },
        ChooseRandom { difficulty: Difficulty::Easy },
        ClockShowed { code: "classic-3A-3C".into(), moves: 1, elapsed_ms: 9_000 },
    ];
    let steps = vec![Step::Undo, Step::Redo, Step::StepBack, Step::StepForward];
    prop_oneof![
        12 => peg().prop_map(|peg| Activate { peg }),
        2 => peg().prop_map(|peg| Grab { peg }),
        2 => (peg(), option::of(peg())).prop_map(|(from, to)| Drop { from, to }),
        10 => select(plain),
        3 => "[a-d1-4] ?(to )?[a-d1-4x]".prop_map(|text| Typed { text }),
        1 => select(steps).prop_map(|step| Repeat { step }),
        1 => study().prop_map(|study| Intent::Study { study }),
        1 => tuition().prop_map(|tuition| Course { tuition }),
        1 => pupil().prop_map(|action| Pupil { action }),
        1 => setting().prop_map(|setting| Set { setting }),
        1 => (0..20u32).prop_map(|moves| GoTo { moves }),
        1 => (-9..9).prop_map(|moves| GoBy { moves }),
        1 => select(vec![(2, ""), (3, ""), (3, "AC"), (3, "BA CB AC"), (3, "AB AC"), (4, ""), (4, "CA CB DA DB DC")])
            .prop_map(|(pegs, forbidden)| ChooseRules { rules: rule_set(pegs, forbidden) }),
        1 => select(vec!["classic-BA-AB", "reve-CA-2D", "cyclic-1A-1C", "?"]).prop_map(|code| ChooseCode { code: code.into() }),
        1 => select(vec!["", "AB AC BA", "AB AC BC BA", "AC AC"]).prop_map(|moves| ChooseList { code: "classic-2A-2C".into(), moves: moves.into() }),
        1 => any::<bool>().prop_map(|visible| Visible { visible }),
    ]
}

fn study() -> impl Strategy<Value = Study> {
    use Study::{ByCall, Close, Discs, GoTo, Open, Scrub, SkipCall};
    prop_oneof![
        3 => select(vec![Open, Close, Close, SkipCall]),
        1 => (0..9u8).prop_map(|discs| Discs { discs }),
        1 => select(&Method::ALL).prop_map(|method| Study::Method { method }),
        1 => any::<bool>().prop_map(|on| ByCall { on }),
        1 => select(vec![Stride::Move, Stride::Call, Stride::Line]).prop_map(|stride| Study::Stride { stride }),
        1 => any::<bool>().prop_map(|on| Study::FromZero { on }),
        1 => any::<bool>().prop_map(|on| Study::Predict { on }),
        1 => Just(Study::Code { language: CodeLanguage::C }),
        1 => "learn=(binary|recursive|x)&puzzle=(classic|reve)-(3B|ABC)-3[AB]&move=[0-9]&line=[0-9]".prop_map(|text| Study::Link { text }),
        1 => (0..20u16).prop_map(|notch| Scrub { notch }),
        1 => "[0-9x]{0,2}".prop_map(|number| GoTo { number }),
    ]
}

fn tuition() -> impl Strategy<Value = Tuition> {
    prop_oneof![
        3 => select(vec![Tuition::Open, Tuition::Close, Tuition::Close, Tuition::Continue]),
        1 => (0..12u8).prop_map(|number| Tuition::Step { number }),
        1 => (0..70u32).prop_map(|number| Tuition::Answer { number }),
    ]
}

fn pupil() -> impl Strategy<Value = PupilAction> {
    use PupilAction::*;
    let text = "assignment=classic-2A-2C,cyclic-1A-1C&predict=3".into();
    let (name, id, answers) = ("a".into(), "0".into(), vec!["7".into()]);
    prop_oneof![
        select(vec![
            Open { text },
            Begin { name },
            Resume { id },
            Predict { answers },
            HandIn,
            NextPupil,
            Leave,
            Leave
        ]),
        (0..5u8).prop_map(|index| GoTo { index }),
    ]
}

impl Player {
    /// Leaves whatever else has the board.
    pub fn back_to_play(&mut self) {
        self.send(Intent::Pupil { action: PupilAction::Leave });
        self.send(Intent::Study { study: Study::Close });
        self.send(Intent::Course { tuition: Tuition::Close });
    }
}

fn setting() -> impl Strategy<Value = Setting> {
    prop_oneof![
        any::<bool>().prop_map(Setting::Coach),
        (0..12u8).prop_map(Setting::Speed),
        select(vec![
            Setting::Sound(false),
            Setting::Haptics(false),
            Setting::Panel(false),
            Setting::Theme(Theme::Light),
            Setting::Motion(Motion::Full),
            Setting::Wording(Wording::Full),
            Setting::Language(Some("pt-BR".to_owned().try_into().unwrap())),
        ]),
    ]
}

/// The names of the variants that a strategy never gives. serde lists them all when refusing another.
fn left_out<T: Debug + DeserializeOwned>(
    strategy: impl Strategy<Value = T>,
    unknown: &str,
) -> Vec<String> {
    let mut runner = TestRunner::new(seeded());
    let samples: Vec<_> = (0..5_000)
        .map(|_| format!("{:?} ", strategy.new_tree(&mut runner).unwrap().current()).to_lowercase())
        .collect();
    let refusal = serde_json::from_str::<T>(unknown).unwrap_err().to_string().to_lowercase();
    let names: Vec<_> = refusal.split('`').skip(3).step_by(2).collect();
    assert!(names.len() > 4, "{refusal}");
    let is_given = |name: &&str| samples.iter().any(|it| it.split([' ', '(']).next() == Some(name));
    names.into_iter().filter(|name| !is_given(name)).map(Into::into).collect()
}

#[test]
fn the_random_intents_leave_no_variant_out() {
    let unknown = r#"{"type": "?"}"#;
    let missing = [
        left_out(intent(), unknown),
        left_out(study(), unknown),
        left_out(tuition(), unknown),
        left_out(pupil(), unknown),
        left_out(setting(), r#"{"?": 0}"#),
    ];
    assert_eq!(missing.concat(), [""; 0]);
    assert_eq!(left_out(Just(Study::Open), unknown).len(), 12, "the check can fail");
}

/// Intents, each with the time that passes after it.
pub fn script() -> impl Strategy<Value = Vec<(Intent, u64)>> {
    prop::collection::vec((intent(), 0..700u64), 0..120)
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Where the listed moves lead, when each is checked afresh.
fn replay(player: &Player) -> Position {
    let view = player.view();
    let mut position = view.code.parse::<Puzzle>().unwrap().start();
    for skip in (0..view.moves).step_by(255) {
        let take = (view.moves - skip).min(255) as u8;
        let Answer::History { moves, .. } = player.ask(Query::History { skip, take }) else {
            panic!()
        };
        for step in moves {
            assert_eq!(position.play(step.from, step.to), Ok(step));
        }
    }
    position
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_intents_leave_a_legal_position_that_the_history_explains(script in script()) {
        let mut player = Player::new();
        for (intent, pause) in script {
            player.act(intent, pause);
            let view = player.view();
            prop_assert!(view.pegs.iter().all(|peg| peg.discs.is_sorted_by(|a, b| a > b)));
            if view.lesson.is_none() && view.course.is_none() && view.assignment.is_none() {
                prop_assert_eq!(replay(&player).to_string(), player.position());
                prop_assert_eq!(view.outcome.is_some(), view.pegs == view.goal.pegs);
            }
            if let Some(held) = view.held {
                prop_assert_eq!(view.pegs[held.from as usize].discs.last(), Some(&held.disc));
            }
        }
    }

    #[test]
    fn undo_then_redo_changes_nothing(script in script(), depth in 1..30usize) {
        let mut player = Player::new();
        for (intent, pause) in script {
            player.act(intent, pause);
        }
        player.back_to_play();
        // On its own day, coming back to a daily puzzle's game would note it in the records.
        player.send(Intent::Today { day: 20_460 });
        player.think();
        player.send(Intent::PutBack);
        let mut before = player.view();
        let mut undone = 0;
        while undone < depth && player.view().can_undo {
            player.send(Intent::Undo);
            undone += 1;
        }
        for _ in 0..undone {
            player.send(Intent::Redo);
        }
        player.think();
        let after = player.view();
        // Help is spent by any move, and the revision is only there to be different.
        (before.hint, before.history_revision) = (after.hint, after.history_revision);
        (before.chain, before.aim) = (after.chain.clone(), after.aim.clone());
        prop_assert_eq!(before, after);
    }
}
