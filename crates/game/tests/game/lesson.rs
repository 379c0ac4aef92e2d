//! Learn's player: its methods, its call stack and its links.

use hanoi_core::{Method, Peg, Peg::*};
use proptest::prelude::*;

use crate::{
    Intent, ShellIntent,
    app::{Event, ModeView},
    board::{BoardEvent, BoardIntent},
    lesson::{
        BitSums, CallState, LessonIntent, LessonView, Line, Plan, StackFrame, Stride, Tally,
        TreeNode, Working,
    },
    refusal::{Refusal, Unplayable},
    shell::Page,
    tests::{
        board::refused,
        player::Player,
        properties::{script, seeded},
    },
};

impl Player {
    fn learning(discs: u8) -> Self {
        let mut player = Self::new();
        player.go(Page::Lesson);
        player.send(LessonIntent::Discs { discs });
        player
    }

    fn go_to(&mut self, number: impl ToString) -> Vec<Event> {
        self.send(LessonIntent::GoTo { number: number.to_string() })
    }

    fn lesson(&self) -> LessonView {
        let ModeView::Lesson(lesson) = self.view().mode else { panic!() };
        lesson
    }

    /// The call stack, and how many calls there have been.
    fn trace(&self) -> (Vec<StackFrame>, String) {
        let Working::Recursive { stack, calls_made, .. } = self.lesson().working else { panic!() };
        (stack, calls_made)
    }
}

/// The procedure that Learn shows, really run. It notes its stack at each line.
#[derive(Default)]
struct Run {
    base_case: u8,
    stack: Vec<StackFrame>,
    calls: u32,
    notes: Vec<(Vec<StackFrame>, String)>,
}

impl Run {
    fn tower(&mut self, n: u8, from: Peg, to: Peg, via: Peg) {
        self.calls += 1;
        let line = Line::Enter;
        self.stack.push(StackFrame { top: 1, base: n, from, to, via: Some(via), line });
        self.note(Line::Enter);
        self.note(Line::Test);
        if n == self.base_case {
            if n == 1 {
                self.note(Line::Lone);
            }
            self.note(Line::Stop);
        } else {
            self.note(Line::Clear);
            self.tower(n - 1, from, via, to);
            self.note(Line::Cross);
            self.note(Line::Restack);
            self.tower(n - 1, via, to, from);
            self.note(Line::Return);
        }
        self.stack.pop();
    }

    fn note(&mut self, line: Line) {
        self.stack.last_mut().unwrap().line = line;
        self.notes.push((self.stack.clone(), self.calls.to_string()));
    }

    fn at(&self, lines: &[Line]) -> Vec<(Vec<StackFrame>, String)> {
        let notes = self.notes.iter().filter(|note| lines.contains(&note.0.last().unwrap().line));
        notes.cloned().collect()
    }
}

#[test]
fn the_call_stack_is_that_of_a_real_run_at_every_move_call_return_and_line() {
    use Line::*;
    for (discs, base_case) in (1..=6).flat_map(|discs| [(discs, 0), (discs, 1)]) {
        let (mut run, mut player) = (Run { base_case, ..Run::default() }, Player::learning(discs));
        run.tower(discs, A, C, B);
        player.send(LessonIntent::FromZero { on: base_case == 0 });
        let Working::Recursive { calls, .. } = player.lesson().working else { panic!() };
        assert_eq!(calls, run.calls.to_string());
        for (note, k) in run.at(&[Lone, Cross]).iter().zip(1..) {
            player.go_to(k);
            assert_eq!(&player.trace(), note, "move {k} of {discs} discs");
        }
        let by_call = run.at(&[Enter, Lone, Cross, Stop, Return]);
        for (stride, notes) in [(Stride::Call, by_call), (Stride::Line, run.notes)] {
            player.send(LessonIntent::Stride { stride });
            player.go_to(0);
            for (note, left) in notes.iter().zip((0..notes.len()).rev()) {
                assert_eq!((&player.trace(), player.lesson().over), (note, left == 0));
                player.send(BoardIntent::StepForward);
            }
            for note in notes.iter().rev() {
                assert_eq!(&player.trace(), note);
                player.send(BoardIntent::StepBack);
            }
        }
    }
}

#[test]
fn every_variant_returns_from_each_call_that_it_makes() {
    for (pegs, forbidden) in [(4, ""), (3, "AC CA"), (3, "AC BA CB")] {
        let mut player = Player::learning(4);
        player.choose(pegs, forbidden);
        player.send(LessonIntent::Stride { stride: Stride::Call });
        let mut returns = 0;
        while !player.lesson().over {
            player.send(BoardIntent::StepForward);
            let line = player.trace().0.last().unwrap().line;
            returns += u32::from(matches!(line, Line::Stop | Line::Return));
        }
        let Working::Recursive { calls, .. } = player.lesson().working else { panic!() };
        assert_eq!((returns.to_string(), player.trace().1), (calls.clone(), calls));
    }
}

#[test]
fn a_link_opens_the_very_state_that_it_was_made_from() {
    let mut player = Player::new();
    player.tap("AB");
    let text = "learn=recursive&puzzle=classic-64B-64A&move=12&code=python&base=0&step=line";
    player.follow(&format!("<https://example.org/hanoi/?{text}>."));
    assert_eq!((&*player.lesson().link, player.board().discs), (text, 64));
    for _ in 0..40 {
        player.send(BoardIntent::StepForward);
        let mut other = Player::new();
        other.follow(&player.lesson().link);
        assert_eq!(other.lesson(), player.lesson());
    }
    player.follow("?learn=Pairs&puzzle=classic-CBCA-BAAC&move=13");
    assert_eq!((player.position(), player.lesson().working), ("BAAC".into(), Working::Search));
    assert_eq!(player.lesson().stride, Stride::Move);
    player.follow("learn=recursive&puzzle=noAD4-9A-9D&move=3");
    player.think();
    assert_eq!((player.board().discs, &*player.lesson().made), (9, "3"));
    player.go(Page::Play);
    assert_eq!(player.position(), "BAA");
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let part = |part: &str| Refusal::BadLink { part: part.into() };
    for (query, why) in [
        ("learn=magic", part("learn=magic")),
        ("learn=binary&code=cobol", part("code=cobol")),
        ("learn=binary&base=2", part("base=2")),
        ("learn=binary&move=soon", part("move=soon")),
        ("learn=binary&move=16", Refusal::NoSuchMove),
        ("learn=recursive&move=1&line=99", Refusal::NoSuchMove),
        ("learn=binary&puzzle=classic-3A-3A", Unplayable::NothingToDo.into()),
        ("learn=binary&puzzle=classic-65A-65C", Unplayable::DiscCount { most: 64 }.into()),
        ("learn=binary&puzzle=noAD4-13A-13D", Unplayable::DiscCount { most: 12 }.into()),
    ] {
        let mut player = Player::learning(3);
        let before = player.lesson();
        let events = [player.follow(query), player.think().1].concat();
        assert_eq!((events, player.lesson()), (refused(why), before), "{query}");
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
    let frame = (player.send(BoardIntent::StepForward), player.view());
    assert_eq!(player.trace().0.len(), 64);
    assert!(serde_json::to_vec(&frame).unwrap().len() < 8_192);
    player.send(LessonIntent::Scrub { notch: u16::MAX });
    assert_eq!(
        (player.lesson().made, player.trace().1),
        (u64::MAX.to_string(), u64::MAX.to_string())
    );
    for bad in ["18446744073709551616", "-1", "1.5", ""] {
        assert_eq!(player.go_to(bad), [BoardEvent::Refused { why: Refusal::NoSuchMove }]);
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
    player.send(LessonIntent::Stride { stride: Stride::Call });
    player.send(BoardIntent::StepForward);
    assert_eq!(player.board().marked, Some((1, 2)));
    player.send(LessonIntent::SkipCall);
    assert_eq!((&*player.position(), player.trace().0[1].line), ("BBA", Line::Return));
    player.send(BoardIntent::StepForward);
    let Working::Recursive { tree, .. } = player.lesson().working else { panic!() };
    assert_eq!(states(&tree), "rfffwww");
}

#[test]
fn the_other_methods_describe_every_move_truly() {
    for (discs, from, to) in [(4, A, C), (5, A, C), (4, C, B), (5, B, A)] {
        let mut player = Player::new();
        let text = format!("learn=parity&puzzle=classic-{discs}{from}-{discs}{to}");
        player.follow(&text);
        for k in 1..1u32 << discs {
            player.go_to(k);
            let step = player.lesson().last.unwrap();
            for method in [Method::Parity, Method::Pairs, Method::Binary] {
                player.send(LessonIntent::Method { method });
                match player.lesson().working {
                    Working::Parity { circuit, .. } => {
                        let onward = (0..3)
                            .any(|i| (circuit[i], circuit[(i + 1) % 3]) == (step.from, step.to));
                        assert!((step.disc == 1) == (k % 2 == 1) && (step.disc > 1 || onward));
                        assert_eq!(player.lesson().smallest, Some(step.disc == 1));
                    }
                    Working::Pairs { pairs, current, .. } => {
                        assert_eq!(
                            pairs[usize::from(current.unwrap())],
                            (step.from.min(step.to), step.from.max(step.to))
                        );
                    }
                    Working::Binary { binary, gray, gray_before, pegs } => {
                        let [binary, gray, before] = [binary, gray, gray_before]
                            .map(|digits| u32::from_str_radix(&digits, 2).unwrap());
                        assert_eq!((binary, gray ^ before), (k, 1 << (step.disc - 1)));
                        let BitSums { bit, ends } = player.lesson().sums.unwrap();
                        let bit: u32 = bit.parse().unwrap();
                        let ends =
                            ends.map(|(sum, left)| (sum.parse().unwrap(), pegs[usize::from(left)]));
                        assert_eq!(ends, [(k - bit, step.from), (k + bit, step.to)]);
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
    player.send(LessonIntent::Method { method: Method::Binary });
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

    assert_eq!(player.choose(3, "AB AC"), [BoardEvent::Refused { why: Refusal::Unsolvable }]);
    player.choose(4, "AD");
    assert_eq!((player.board().discs, player.lesson().working), (12, Working::Search));
}

#[test]
fn a_prediction_is_judged_and_the_lesson_keeps_to_the_method() {
    let mut player = Player::learning(3);
    player.tap("AC");
    assert!(player.lesson().guess.unwrap().agreed);
    assert_eq!(
        player.tap("AC"),
        [BoardEvent::Refused { why: Refusal::OntoSmaller { disc: 2, smaller: 1 } }]
    );
    player.tap("A CB");
    assert_eq!((player.lesson().guess.unwrap().agreed, player.position()), (false, "CBA".into()));
    player.send(BoardIntent::Typed { text: "c to b".into() });
    assert_eq!((player.lesson().guess.unwrap().agreed, player.position()), (true, "BBA".into()));
    assert!(player.tap("BD").is_empty());
    assert_eq!(player.lesson().score, Some(Tally { right: 2, tried: 3 }));
}

#[test]
fn only_the_first_guess_at_a_move_is_scored() {
    let mut player = Player::learning(3);
    player.go_to(2);
    player.tap("CA");
    for back in [BoardIntent::StepBack, BoardIntent::Undo] {
        player.send(back);
        player.tap("CB");
        assert!(player.lesson().guess.unwrap().agreed);
        assert_eq!(player.lesson().score, Some(Tally { right: 0, tried: 1 }));
    }
    player.send(BoardIntent::Restart);
    player.tap("AC AB CB");
    assert_eq!(player.lesson().score, Some(Tally { right: 2, tried: 3 }));
}

#[test]
fn while_predicting_the_working_is_of_the_move_to_come_and_does_not_give_it_away() {
    let mut player = Player::learning(3);
    player.go_to(1);
    player.send(LessonIntent::Predict { on: true });
    let mut under = |method| {
        player.send(LessonIntent::Method { method });
        player.lesson()
    };
    assert!(matches!(under(Method::Pairs).working, Working::Pairs { current: Some(1), .. }));
    assert_eq!(under(Method::Parity).smallest, Some(false));
    let LessonView { working: Working::Binary { binary, pegs, .. }, sums, .. } =
        under(Method::Binary)
    else {
        panic!()
    };
    assert_eq!((&*binary, pegs, sums), ("010", [Peg::A, Peg::B, Peg::C], None));
    player.send(BoardIntent::PlayPause);
    assert_eq!(player.lesson().score, None);
}

#[test]
fn it_plays_to_the_end_and_rests() {
    let mut player = Player::learning(10);
    player.send(BoardIntent::PlayPause);
    player.send(LessonIntent::Speed { speed: 8 });
    player.wait(2_000);
    assert_eq!((player.lesson().made, player.alarm), ("1023".into(), None));
    assert_eq!(player.board().speed, 8);
    player.go(Page::Play);
    assert_eq!(
        (player.board().speed, player.view().settings.speed),
        (1, 1),
        "Play has a speed of its own"
    );
}

#[test]
fn a_number_is_read_as_the_locale_writes_it_and_never_guessed() {
    let mut player = Player::learning(64);
    let mut read = |on, text: &str| {
        player.send(ShellIntent::DecimalComma { on });
        match &player.go_to(text)[..] {
            [Event::Board(BoardEvent::Refused { why })] => Err(why.clone()),
            _ => Ok(player.lesson().made.parse::<u128>().unwrap()),
        }
    };
    for comma in [false, true] {
        for text in [
            "1.000.000",
            "1,000,000",
            "1 000 000",
            "1\u{202f}000\u{202f}000",
            "10,00,000",
            "1'000'000",
            "1e6",
            "1E+6",
            "10^6",
            "10 ** 6",
            "0.1e7",
            "0,1e7",
            "999999 + 1",
            "١٬٠٠٠٬٠٠٠",
            "１００００００",
            "1.000.000,00",
            "1，000，000",
            "１，０００，０００",
            "1、000、000",
            "1。000。000",
            "١،٠٠٠،٠٠٠",
            "１０＾６",
            "１０＊＊６",
            "９９９９９９＋１",
        ] {
            assert_eq!(read(comma, text), Ok(1_000_000), "{text}");
        }
        assert_eq!(read(comma, "2^64-1"), Ok(u64::MAX.into()));
        for text in [
            "1,00",
            "1.00",
            "1，0",
            "1,0000",
            "1,00+1",
            "1,00^2",
            "1,5",
            "1.5",
            "0,500",
            "1 5",
            "2^64",
            "9^99999",
            "1e99",
            "1e-99",
            "3-4",
            "1,2,3",
            "1,000.000,000",
            "^",
            "e",
            ".",
        ] {
            assert_eq!(read(comma, text), Err(Refusal::NoSuchMove), "{text}");
        }
        let (grouped, unclear) = if comma { ("1.000", "1,000") } else { ("1,000", "1.000") };
        assert_eq!(read(comma, grouped), Ok(1_000));
        assert_eq!(read(comma, unclear), Err(Refusal::AmbiguousNumber));
    }
}

#[test]
fn it_comes_to_rest_when_its_window_is_hidden_or_its_page_is_left() {
    for away in [ShellIntent::Hide { hidden: true }, ShellIntent::Go { page: Page::About }] {
        let mut player = Player::learning(4);
        player.act(BoardIntent::PlayPause, 500);
        player.act(away.clone(), 9_000);
        player.send(ShellIntent::Hide { hidden: false });
        player.act(ShellIntent::Go { page: Page::Lesson }, 9_000);
        assert_eq!(player.lesson().made, "1", "{away:?}");
    }
}

fn stays_in_learn(intent: &Intent) -> bool {
    match intent {
        Intent::Shell(shell) => !matches!(shell, ShellIntent::Open { .. } | ShellIntent::Go { .. }),
        Intent::Board(_) | Intent::Lesson(_) | Intent::Review(_) | Intent::Puzzles(_) => true,
        _ => false,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn nothing_done_in_learn_disturbs_the_game(script in script(), discs in 0..70u8, by_call: bool) {
        let mut player = Player::new();
        player.tap("AC AB");
        let before = (player.position(), player.view());
        player.go(Page::Lesson);
        player.send(LessonIntent::Discs { discs });
        player.send(LessonIntent::Stride { stride: if by_call { Stride::Call } else { Stride::Move } });
        for (intent, pause) in script.into_iter().take(40).filter(|(intent, _)| stays_in_learn(intent)) {
            player.act(intent, pause);
        }
        player.back_to_play();
        prop_assert_eq!((player.position(), player.view()), before);
    }
}
