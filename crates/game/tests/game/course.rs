//! The course, taken by simulated learners.

use hanoi_core::{Peg, Position, Puzzle, Rules};
use proptest::prelude::*;

use crate::{
    app::{ModeView, StorageIntent},
    board::{BoardIntent, BoardView},
    course::{CourseIntent, CourseView, Miss, Task},
    shell::Page,
    tests::{player::Player, properties::seeded, records::games},
};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// Long enough that the next tap is no double tap.
const READING_MS: u64 = 500;

fn at_step(number: u8) -> Player {
    let mut player = Player::new();
    player.go(Page::Course);
    player.send(CourseIntent::Step { number });
    player
}

fn course(player: &Player) -> CourseView {
    let ModeView::Course(course) = player.view().mode else { panic!() };
    course
}

fn third(this: Peg, that: Peg) -> Peg {
    PEGS.into_iter().find(|peg| ![this, that].contains(peg)).unwrap()
}

fn largest_out_of_place(pegs: &[Peg], goal: Peg) -> Option<usize> {
    pegs.iter().rposition(|&peg| peg != goal)
}

/// All that the course teaches: the largest disc out of place, where the rest must wait, and again.
fn habit(pegs: &[Peg], goal: Peg) -> Option<(Peg, Peg)> {
    let largest = largest_out_of_place(pegs, goal)?;
    habit(&pegs[..largest], third(pegs[largest], goal)).or(Some((pegs[largest], goal)))
}

fn act_by_habit(player: &mut Player) {
    let (BoardView { goal, .. }, CourseView { task, block, table, .. }) =
        (player.board(), course(player));
    let pegs: Vec<_> = player.position().parse::<Position>().unwrap().pegs().collect();
    let goal = goal.tower.unwrap();
    match task {
        // A block is one piece, which stands where its largest disc does.
        Task::Move => {
            let (from, to) = habit(&pegs[usize::from(block) - 1..], goal).unwrap();
            player.tap(&format!("{from}{to}"));
        }
        Task::Watch => _ = player.wait(10_000),
        Task::NameWait { step } => _ = player.tap(&third(step.from, step.to).to_string()),
        Task::NameLargest => {
            let number = largest_out_of_place(&pegs, goal).unwrap() as u32 + 1;
            player.send(CourseIntent::Answer { number });
        }
        Task::Predict { .. } => {
            _ = player.send(CourseIntent::Answer { number: 2 * table[4].fewest + 1 })
        }
        Task::Done { .. } => _ = player.send(CourseIntent::Continue),
    }
}

fn finish_by_habit(player: &mut Player) {
    for _ in 0..500 {
        if course(player).done.last() == Some(&true) {
            return;
        }
        player.wait(READING_MS);
        act_by_habit(player);
    }
    panic!("stuck at {:?}", course(player));
}

#[test]
fn the_habit_alone_finishes_the_course_and_leaves_play_as_it_was() {
    let mut player = Player::new();
    player.tap("AC");
    assert!(player.view().invited);
    player.go(Page::Course);
    finish_by_habit(&mut player);
    let CourseView { table, done, .. } = course(&player);
    assert!(table.iter().map(|row| row.own.unwrap()).eq([1, 3, 7, 15, 31]));
    assert!(table.iter().all(|row| row.own == Some(row.fewest)) && done == [true; 10]);
    player.go(Page::Play);
    assert_eq!(
        (player.position(), games(&player), player.view().invited),
        ("CAA".into(), vec![], false)
    );
}

#[test]
fn the_habit_goes_from_any_position_to_a_tower_in_the_fewest_moves() {
    for number in 0..3usize.pow(6) {
        let pegs: Vec<_> = (0..6).map(|disc| PEGS[number / 3usize.pow(disc) % 3]).collect();
        let mut position = Position::from_pegs(&pegs).unwrap();
        let goal = Position::tower(6, Peg::C).unwrap();
        for _ in 0..Puzzle::new(Rules::CLASSIC, position, goal).unwrap().solve().unwrap().len() {
            let (from, to) = habit(&position.pegs().collect::<Vec<_>>(), Peg::C).unwrap();
            position.play(from, to).unwrap();
        }
        assert_eq!(position, goal);
    }
}

#[test]
fn a_wrong_answer_is_shown_failing_and_two_earn_another_example() {
    let mut player = at_step(3);
    player.tap("C");
    assert_eq!(course(&player).miss, Some(Miss::LandsOn { disc: 3, peg: Peg::C }));
    assert_eq!(player.position(), "CCA");
    player.tap("A");
    assert_eq!(course(&player).miss, Some(Miss::Buried { disc: 3, peg: Peg::A }));
    player.tap("B");
    assert_eq!(
        (course(&player).task, player.position()),
        (Task::Done { again: true }, "BBA".into())
    );
    player.send(CourseIntent::Continue);
    assert_eq!((course(&player).step, player.board().goal.tower), (3, Some(Peg::B)));
    player.tap("C");
    player.send(CourseIntent::Continue);
    assert_eq!(course(&player).step, 4);
}

#[test]
fn to_lift_the_smaller_discs_is_no_answer_but_to_put_them_down_is() {
    let held = |player: &Player| player.board().held.map(|held| (held.from, course(player).block));
    let mut player = at_step(3);
    player.tap("A");
    assert_eq!((course(&player).miss, held(&player)), (None, Some((Peg::A, 2))));
    player.wait(READING_MS);
    player.tap("A");
    assert_eq!((course(&player).miss, held(&player)), (None, None));
    player.wait(READING_MS);
    player.tap("AC");
    assert_eq!(course(&player).miss, Some(Miss::LandsOn { disc: 3, peg: Peg::C }));
    // They are lifted from where the wrong answer shows them.
    player.wait(READING_MS);
    player.tap("C");
    assert_eq!(held(&player), Some((Peg::C, 2)));
    player.tap("B");
    assert_eq!((course(&player).task, held(&player)), (Task::Done { again: false }, None));
}

#[test]
fn a_drag_answers_each_kind_of_question_and_a_button_lifts_nothing() {
    let drag = |player: &mut Player, from, to| {
        player.send(BoardIntent::Grab { peg: from });
        player.send(BoardIntent::Drop { from, to });
        assert_eq!((course(player).miss, player.board().held), (None, None));
        course(player).task
    };
    let mut player = at_step(8);
    let question = drag(&mut player, Peg::A, Some(Peg::C));
    assert!(matches!(question, Task::NameWait { step } if step.disc == 3));
    for nowhere in [None, Some(Peg::C)] {
        assert_eq!(drag(&mut player, Peg::C, nowhere), question);
    }
    assert_eq!(drag(&mut player, Peg::C, Some(Peg::B)), Task::Move);

    let mut player = at_step(3);
    player.send(CourseIntent::Peg { peg: Peg::A });
    assert_eq!(course(&player).miss, Some(Miss::Buried { disc: 3, peg: Peg::A }));
}

#[test]
fn a_double_tap_is_one_answer() {
    let seen = |player: &Player| (course(player), player.board());
    for (step, taps) in [(3, "CB"), (7, "BC"), (8, "CAB")] {
        let (mut once, mut twice) = (at_step(step), at_step(step));
        for peg in taps.chars().map(String::from) {
            once.tap(&peg);
            twice.tap(&peg);
            twice.wait(150);
            assert!(twice.tap(&peg).is_empty(), "step {step}, {peg}");
            assert_eq!(seen(&twice), seen(&once), "step {step}, {peg}");
        }
    }
    let mut player = at_step(7);
    for _ in 0..2 {
        player.send(CourseIntent::Peg { peg: Peg::B });
    }
    assert_eq!(course(&player).miss, None);
    player.wait(READING_MS);
    player.send(CourseIntent::Peg { peg: Peg::B });
    assert_eq!(course(&player).miss, Some(Miss::LandsOn { disc: 3, peg: Peg::B }));
}

#[test]
fn a_block_plays_out_its_moves_and_is_taken_back_whole() {
    let mut player = at_step(6);
    player.tap("AC");
    assert_eq!((course(&player).task, player.position()), (Task::Watch, "AAAA".into()));
    player.wait(10_000);
    assert_eq!((course(&player).miss, player.position()), (Some(Miss::Strayed), "CCCA".into()));
    player.send(BoardIntent::Undo);
    for turn in ["AB", "AC", "BC"] {
        player.tap(turn);
        player.wait(10_000);
    }
    assert_eq!(
        (course(&player).tally, course(&player).task),
        (vec![7, 1, 7], Task::Done { again: false })
    );
}

#[test]
fn help_comes_with_mistakes_and_fades_with_success() {
    let help =
        |player: &Player| (player.board().aim.unwrap().step.disc, player.board().hint.is_some());
    let mut player = at_step(5);
    assert_eq!(help(&player), (3, false));
    for expected in [(2, false), (2, true)] {
        player.tap("AB");
        assert_eq!(course(&player).miss, Some(Miss::Strayed));
        player.send(BoardIntent::Undo);
        assert_eq!(help(&player), expected);
    }
    player.tap("AC AB");
    assert_eq!(help(&player), (3, false));
}

#[test]
fn five_discs_have_no_help_until_it_is_asked_for() {
    let mut player = at_step(9);
    player.tap("AB BA AB BA");
    assert_eq!((course(&player).miss, player.board().aim, player.board().hint), (None, None, None));
    player.send(BoardIntent::Nudge);
    assert_eq!(player.board().aim.unwrap().step.disc, 5);
}

#[test]
fn progress_is_saved_and_exported_and_its_import_can_be_undone() {
    let mut player = at_step(1);
    player.tap("AC");
    player.send(CourseIntent::Continue);
    let (mut player, mut other) = (player.relaunch(), Player::new());
    other.import(&player.export());
    for learner in [&mut player, &mut other] {
        learner.go(Page::Course);
        assert_eq!((course(learner).step, course(learner).table[0].own), (2, Some(1)));
    }
    let mut other = other.relaunch();
    other.send(StorageIntent::UndoImport);
    assert!(other.view().invited);
    other.send(CourseIntent::Decline);
    assert!(!other.relaunch().view().invited);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    /// No step is skipped, and no help is asked for: whatever has been done, there is a way on.
    #[test]
    fn one_who_answers_at_random_is_never_stuck(
        step in 1..=10u8,
        acts in prop::collection::vec((0..10usize, 0..66u32), 0..120),
    ) {
        let mut player = at_step(step);
        for (act, number) in acts {
            match act {
                0..3 => _ = player.tap(&PEGS[act].to_string()),
                3 => _ = player.send(BoardIntent::Undo),
                4 => _ = player.wait(u64::from(number) * 100),
                5 => _ = player.send(CourseIntent::Answer { number: number % 6 }),
                6 => _ = player.send(CourseIntent::Answer { number }),
                7 => _ = player.send(CourseIntent::Peg { peg: PEGS[number as usize % 3] }),
                8 => _ = player.send(BoardIntent::Grab { peg: PEGS[number as usize % 3] }),
                _ => _ = player.send(CourseIntent::Continue),
            }
        }
        player.send(BoardIntent::PutBack);
        finish_by_habit(&mut player);
    }
}
