//! Random intents of every feature, and what holds whatever they are.

use std::fmt::Debug;

use hanoi_core::{Method, Peg, Position, Puzzle};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{RngSeed, TestRunner},
};
use serde::de::DeserializeOwned;

use crate::{
    Answer, Intent, ShellIntent,
    app::{Erasure, ModeView, StorageIntent},
    assignment::{AssignmentIntent, Conditions},
    board::{BoardIntent, BoardView, Difficulty, RuleSet, Step},
    classes::{ClassesIntent, DraftEdit, ReadyMade},
    climb::ClimbIntent,
    course::CourseIntent,
    lesson::{CodeLanguage, LessonIntent, Stride},
    moves::{Cut, Grade},
    play::{PlayAnswer, PlayIntent, PlayQuery, PlayView},
    puzzles::{End, PuzzlesIntent},
    records::RecordsIntent,
    review::ReviewIntent,
    settings::{Motion, Setting, SettingsIntent, Theme, Wording},
    shell::{Page, Visit},
    tests::player::{Player, rule_set},
    workshop::{Exercise, WorkshopEdit, WorkshopIntent},
};

const ASSIGNMENT: &str = "assignment=classic-2A-2C,cyclic-1A-1C&exercises=order&predict=3&rule=yes";

fn peg() -> impl Strategy<Value = Peg> {
    select(&Peg::ALL)
}

fn rules() -> impl Strategy<Value = RuleSet> {
    let sets = [
        (2, ""),
        (3, ""),
        (3, "AC"),
        (3, "BA CB AC"),
        (3, "AB AC"),
        (4, ""),
        (4, "CA CB DA DB DC"),
    ];
    select(sets.map(|(pegs, forbidden)| rule_set(pegs, forbidden)).to_vec())
}

fn intent() -> impl Strategy<Value = Intent> {
    prop_oneof![
        5 => shell().prop_map(Intent::Shell),
        48 => board().prop_map(Intent::Board),
        9 => play().prop_map(Intent::Play),
        1 => editor().prop_map(Intent::Puzzles),
        2 => review().prop_map(Intent::Review),
        1 => select(vec![RecordsIntent::Clear, RecordsIntent::Restore]).prop_map(Intent::Records),
        2 => course().prop_map(Intent::Course),
        1 => climb().prop_map(Intent::Climb),
        2 => lesson().prop_map(Intent::Lesson),
        1 => workshop().prop_map(Intent::Workshop),
        3 => assignment().prop_map(Intent::Assignment),
        1 => classes().prop_map(Intent::Classes),
        2 => settings().prop_map(Intent::Settings),
        1 => storage().prop_map(Intent::Storage),
    ]
}

fn shell() -> impl Strategy<Value = ShellIntent> {
    use ShellIntent::*;
    let link = prop_oneof![
        "learn=(binary|recursive|x)&puzzle=(classic|reve)-(3B|ABC)-3[AB]&move=[0-9]&line=[0-9]",
        "(view=(learn|puzzles|records|x))?(&page=(editor|present|x))?(&puzzle=classic-[34]A-3B)?",
        Just(ASSIGNMENT.to_owned()),
        "page=climb(&seed=[12x])?|exercise=(tower|x)",
    ];
    let visit = select(vec![Visit::Fresh, Visit::Fresh, Visit::Reload, Visit::Back]);
    let pages =
        vec![Page::Play, Page::Lesson, Page::Course, Page::Records, Page::Editor, Page::Assignment];
    prop_oneof![
        3 => (link, visit).prop_map(|(link, visit)| Open { link, visit }),
        3 => select(pages).prop_map(|page| Go { page }),
        1 => any::<bool>().prop_map(|covered| Cover { covered }),
        1 => any::<bool>().prop_map(|hidden| Hide { hidden }),
        1 => (20_459..=20_460u32).prop_map(|day| Today { day }),
        1 => any::<bool>().prop_map(|on| DecimalComma { on }),
    ]
}

fn board() -> impl Strategy<Value = BoardIntent> {
    use BoardIntent::*;
    let clock = ClockShowed { code: "classic-3A-3C".into(), moves: 1, elapsed_ms: 9_000 };
    let help = vec![Hint, Why, Nudge, Aim { aim: None }, PlayPause, StepForward, StepBack, Stop];
    let steps = vec![Step::Undo, Step::Redo, Step::StepBack, Step::StepForward];
    prop_oneof![
        12 => peg().prop_map(|peg| Activate { peg }),
        2 => peg().prop_map(|peg| Grab { peg }),
        2 => (peg(), option::of(peg())).prop_map(|(from, to)| Drop { from, to }),
        3 => "[a-d1-4] ?(to )?[a-d1-4x]".prop_map(|text| Typed { text }),
        2 => select(vec![PutBack, Undo, Undo, Redo, Restart, clock]),
        2 => select(help),
        1 => select(steps).prop_map(|step| Repeat { step }),
        1 => rules().prop_map(|rules| ChooseRules { rules }),
    ]
}

fn play() -> impl Strategy<Value = PlayIntent> {
    use PlayIntent::*;
    let random = ChooseRandom { difficulty: Difficulty::Easy };
    let codes = vec!["classic-BA-AB", "reve-CA-2D", "cyclic-1A-1C", "cyclic-CAA-CAC", "?"];
    let lists = select(vec!["", "AB", "AB AC BA", "AB AC BC BA", "AC AC"]);
    let cut = option::weighted(0.2, Just(Cut { listed: 5, grade: Grade::Illegal }));
    let list = |(moves, cut): (&str, _)| ChooseList {
        code: "classic-2A-2C".into(),
        moves: moves.into(),
        cut,
    };
    prop_oneof![
        select(vec![MoreDiscs, FewerDiscs, BackToTower, GoFurther, NextPuzzle, random]),
        select(vec![Retry { moves: 2 }, Replay, EndPractice]),
        (0..20u32).prop_map(|moves| GoTo { moves }),
        (-9..9).prop_map(|moves| GoBy { moves }),
        select(codes).prop_map(|code| ChooseCode { code: code.into() }),
        (lists, cut).prop_map(list),
    ]
}

fn editor() -> impl Strategy<Value = PuzzlesIntent> {
    use PuzzlesIntent::*;
    let pegs = || vec(peg(), 0..3);
    prop_oneof![
        select(vec![MoreDiscs, FewerDiscs, FromBoard]),
        (select(vec![End::Start, End::Goal]), option::of(0..6u8), peg())
            .prop_map(|(end, disc, peg)| Place { end, disc, peg }),
        rules().prop_map(|rules| Rules { rules }),
        (rules(), pegs(), pegs()).prop_map(|(rules, start, goal)| Adopt { rules, start, goal }),
    ]
}

fn review() -> impl Strategy<Value = ReviewIntent> {
    use ReviewIntent::*;
    select(vec![Open { game: None }, Open { game: Some(1) }, Close])
}

fn climb() -> impl Strategy<Value = ClimbIntent> {
    use ClimbIntent::*;
    select(vec![New, Resume, Retry { index: 0 }, Retry { index: 3 }, EndRetry])
}

fn workshop() -> impl Strategy<Value = WorkshopIntent> {
    use WorkshopEdit::*;
    let edit = prop_oneof![
        select(vec![Open, StartAgain, TakeBack, Pass { code: "a".into() }]),
        "[ab]".prop_map(|code| Write { code })
    ];
    (select(&Exercise::ALL[..2]), edit)
        .prop_map(|(exercise, edit)| WorkshopIntent::Work { exercise, edit })
}

fn course() -> impl Strategy<Value = CourseIntent> {
    prop_oneof![
        select(vec![CourseIntent::Decline, CourseIntent::Continue]),
        (0..12u8).prop_map(|number| CourseIntent::Step { number }),
        (0..70u32).prop_map(|number| CourseIntent::Answer { number }),
        peg().prop_map(|peg| CourseIntent::Peg { peg }),
    ]
}

fn lesson() -> impl Strategy<Value = LessonIntent> {
    use LessonIntent::{Code, Discs, FromZero, GoTo, Predict, Scrub, SkipCall, Speed};
    let strides = select(vec![Stride::Move, Stride::Call, Stride::Line]);
    prop_oneof![
        select(vec![SkipCall, Code { language: CodeLanguage::C }]),
        (0..9u8).prop_map(|discs| Discs { discs }),
        select(&Method::ALL).prop_map(|method| LessonIntent::Method { method }),
        strides.prop_map(|stride| LessonIntent::Stride { stride }),
        any::<bool>().prop_map(|on| FromZero { on }),
        any::<bool>().prop_map(|on| Predict { on }),
        (0..20u16).prop_map(|notch| Scrub { notch }),
        "[0-9x]{0,2}".prop_map(|number| GoTo { number }),
        (0..12u8).prop_map(|speed| Speed { speed }),
    ]
}

fn assignment() -> impl Strategy<Value = AssignmentIntent> {
    use AssignmentIntent::*;
    let (id, answers) = (|| "0".into(), || vec!["7".into()]);
    prop_oneof![
        Just(Begin { name: "a".into() }),
        Just(Enrol { name: "a".into(), saved: "2-3 1-9 HANOI2".into() }),
        Just(Leave),
        select(vec![Predict { answers: answers() }, HandIn { answers: answers() }, NextPupil]),
        "[ab]".prop_map(|words| Rule { words }),
        select(vec![Resume { id: id() }, Delete { id: id() }, UndoDelete]),
        (0..5u8).prop_map(|index| GoTo { index }),
    ]
}

fn classes() -> impl Strategy<Value = ClassesIntent> {
    use ClassesIntent::*;
    let conditions = Conditions { undo: false, ..Conditions::default() };
    let edits = vec![
        DraftEdit::Title { title: "Towers".into() },
        DraftEdit::Conditions { conditions },
        DraftEdit::Add { code: None },
        DraftEdit::Add { code: Some("classic-2A-2C".into()) },
        DraftEdit::Raise { index: 1 },
        DraftEdit::Remove { index: 0 },
        DraftEdit::ReadyMade { name: ReadyMade::Pattern, title: "Pattern".into() },
        DraftEdit::Exercise { exercise: Exercise::Tower, is_set: true },
        DraftEdit::Back,
        DraftEdit::Adopt { link: ASSIGNMENT.into() },
    ];
    prop_oneof![
        select(vec![
            Collect { texts: vec![(String::new(), "HANOI1".into())] },
            Delete { ids: vec!["0".into()] },
            UndoDelete,
            Start { link: ASSIGNMENT.into(), class: "6b".into() },
            List { link: ASSIGNMENT.into(), list: "Ana\nBo".into() },
            Rename { ids: vec!["0".into()], name: "Ana".into() },
            Hide { ids: vec!["0".into()], is_hidden: true },
            Site { address: "https://example.org/hanoi/".into() },
        ]),
        select(edits).prop_map(|edit| Draft { edit }),
    ]
}

fn settings() -> impl Strategy<Value = SettingsIntent> {
    prop_oneof![
        1 => Just(SettingsIntent::ToggleSound),
        5 => setting().prop_map(|setting| SettingsIntent::Set { setting }),
    ]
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

fn storage() -> impl Strategy<Value = StorageIntent> {
    use StorageIntent::*;
    let erasures = vec![Erasure::Everything, Erasure::Pupils, Erasure::Discarded];
    prop_oneof![
        4 => select(vec![AcceptImport, CancelImport, UndoImport, DismissNotice]),
        1 => select(erasures).prop_map(|what| Erase { what }),
    ]
}

impl Player {
    /// Leaves whatever else has the board, and brings Play's into board.
    pub fn back_to_play(&mut self) {
        self.send(AssignmentIntent::Leave);
        self.go(Page::Play);
        self.send(ShellIntent::Cover { covered: false });
        self.send(ShellIntent::Hide { hidden: false });
    }
}

/// The variants that follow `before` in none of some intents, as Debug writes them.
fn left_out<T: Debug + DeserializeOwned>(intents: &str, before: &str) -> Vec<String> {
    // serde lists every variant when it refuses another.
    let refusal = serde_json::from_str::<T>(r#"{"?": 0}"#).unwrap_err().to_string();
    let names: Vec<_> = refusal.split('`').skip(3).step_by(2).map(str::to_lowercase).collect();
    assert!(names.len() > 1, "{refusal}");
    let is_given = |name: &String| {
        [' ', '(', ')'].iter().any(|after| intents.contains(&format!("{before}{name}{after}")))
    };
    names.into_iter().filter(|name| !is_given(name)).collect()
}

#[test]
fn the_random_intents_leave_no_variant_out() {
    let (strategy, mut runner) = (intent(), TestRunner::new(seeded()));
    let sample = |_| format!("\n{:?}", strategy.new_tree(&mut runner).unwrap().current());
    let intents = (0..10_000).map(sample).collect::<String>().to_lowercase();
    let missing = [
        left_out::<Intent>(&intents, "\n"),
        left_out::<ShellIntent>(&intents, "\nshell("),
        left_out::<BoardIntent>(&intents, "\nboard("),
        left_out::<PlayIntent>(&intents, "\nplay("),
        left_out::<PuzzlesIntent>(&intents, "\npuzzles("),
        left_out::<ReviewIntent>(&intents, "\nreview("),
        left_out::<RecordsIntent>(&intents, "\nrecords("),
        left_out::<CourseIntent>(&intents, "\ncourse("),
        left_out::<ClimbIntent>(&intents, "\nclimb("),
        left_out::<LessonIntent>(&intents, "\nlesson("),
        left_out::<WorkshopEdit>(&intents, "edit: "),
        left_out::<AssignmentIntent>(&intents, "\nassignment("),
        left_out::<ClassesIntent>(&intents, "\nclasses("),
        left_out::<DraftEdit>(&intents, "edit: "),
        left_out::<SettingsIntent>(&intents, "\nsettings("),
        left_out::<Setting>(&intents, "setting: "),
        left_out::<StorageIntent>(&intents, "\nstorage("),
    ];
    assert_eq!(missing.concat(), [""; 0]);
    assert_eq!(left_out::<RecordsIntent>("records(clear)", "records("), ["restore"]);
}

/// Intents, each with the time that passes after it.
pub fn script() -> impl Strategy<Value = Vec<(Intent, u64)>> {
    vec((intent(), 0..700u64), 0..120)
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
    let board = player.board();
    let mut position = board.code.parse::<Puzzle>().unwrap().start();
    for skip in (0..board.moves).step_by(255) {
        let take = (board.moves - skip).min(255) as u8;
        let Answer::Play(PlayAnswer::History { moves, .. }) =
            player.ask(PlayQuery::History { skip, take })
        else {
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
            let board = player.board();
            prop_assert!(board.pegs.iter().all(|peg| peg.discs.is_sorted_by(|a, b| a > b)));
            if matches!(player.view().mode, ModeView::Play(_)) {
                prop_assert_eq!(replay(&player).to_string(), player.position());
                prop_assert_eq!(board.outcome.is_some(), board.pegs == board.goal.pegs);
            }
            if let Some(held) = board.held {
                prop_assert_eq!(board.pegs[held.from as usize].discs.last(), Some(&held.disc));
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
        player.send(ShellIntent::Today { day: 20_460 });
        player.think();
        player.send(BoardIntent::PutBack);
        player.save();
        let (mut before, play) = (player.view(), player.play());
        let mut undone = 0;
        while undone < depth && player.board().can_undo {
            player.send(BoardIntent::Undo);
            undone += 1;
        }
        for _ in 0..undone {
            player.send(BoardIntent::Redo);
        }
        player.think();
        player.save();
        let after = player.view();
        // Help is spent by any move, and the revision is only there to be different.
        let BoardView { hint, chain, aim, .. } = after.board.clone();
        before.board = BoardView { hint, chain, aim, ..before.board };
        let history_revision = player.play().history_revision;
        before.mode = ModeView::Play(PlayView { history_revision, ..play });
        // Having been through another puzzle, the address names even the first.
        before.address.clone_from(&after.address);
        prop_assert_eq!(before, after);
    }
}
