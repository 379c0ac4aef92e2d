//! A pupil's side of an assignment.

use hanoi_core::{Puzzle, Rules};
use proptest::prelude::*;

use super::{
    player::Player,
    properties::{script, seeded},
};
use crate::{
    Answer, Intent,
    app::{Erasure, Event, ModeView, StorageIntent},
    assignment::{
        AssignmentAnswer,
        AssignmentIntent::{self, *},
        AssignmentQuery, AssignmentView, WorkRow,
    },
    board::{BoardEvent, BoardIntent},
    map::{MapAnswer, MapQuery},
    refusal::{Refusal, Unplayable},
    review::ReviewIntent,
    settings::{Setting, SettingsIntent},
    shell::{Destination, Page, ShellAnswer, ShellIntent, ShellQuery, Visit},
    workshop::{Exercise, WorkshopEdit, WorkshopIntent},
};

pub const WEEK: &str = "assignment=classic-2A-2C,classic-3A-3C&title=Week+3";
pub const STRICT: &str = "assignment=classic-3A-3C&help=no&par=hidden&undo=no&tries=1";
const PREDICT: &str = "assignment=classic-2A-2C&par=hidden&predict=6,10";

impl Player {
    pub fn pupil(link: &str, name: &str) -> Self {
        let mut player = Self::new();
        player.sit(link, name);
        player
    }

    pub fn sit(&mut self, link: &str, name: &str) {
        self.follow(link);
        self.send(Begin { name: name.into() });
    }

    /// A move each second.
    pub fn pace(&mut self, moves: &str) {
        for step in moves.split_whitespace() {
            self.wait(1_000);
            self.tap(step);
        }
    }

    pub fn hand_in(&mut self) -> String {
        self.send(HandIn { answers: Vec::new() });
        let Answer::Assignment(AssignmentAnswer::HandIn { line }) =
            self.ask(AssignmentQuery::HandIn)
        else {
            panic!()
        };
        line.unwrap()
    }

    pub fn seat(&self) -> Option<AssignmentView> {
        if let ModeView::Assignment(seat) = self.view().mode { Some(seat) } else { None }
    }

    pub fn works(&self) -> Vec<WorkRow> {
        let Answer::Assignment(AssignmentAnswer::Works { works, .. }) =
            self.ask(AssignmentQuery::Works)
        else {
            panic!()
        };
        works
    }

    pub fn work_names(&self) -> Vec<String> {
        self.works().into_iter().map(|work| work.name).collect()
    }

    pub fn delete_work(&mut self, index: usize) {
        self.send(Delete { id: self.works().remove(index).id });
    }
}

pub fn line(link: &str, name: &str, moves: &str) -> String {
    let mut pupil = Player::pupil(link, name);
    pupil.pace(moves);
    pupil.hand_in()
}

pub fn refused(why: Refusal) -> [BoardEvent; 1] {
    [BoardEvent::Refused { why }]
}

#[test]
fn a_link_written_by_hand_is_the_same_assignment_and_a_bad_one_names_its_fault() {
    let follow = |text: &str| {
        let mut player = Player::new();
        let Answer::Shell(ShellAnswer::Link { destination }) =
            player.ask(ShellQuery::Link { text: text.into() })
        else {
            panic!()
        };
        let events = player.follow(text);
        match destination {
            Destination::Link => Ok(player.seat().unwrap().link),
            Destination::Nowhere { why } if events == refused(why.clone()) => Err(why),
            other => panic!("{other:?} {events:?}"),
        }
    };
    let typed = "https://example.org/?Tries=1&assignment=CLASSIC-AAA-3c%2C classic-1A-1C,&title= Why  not? &help=No.";
    let link = "assignment=classic-3A-3C,classic-1A-1C&title=Why+not%3F&help=no&tries=1";
    assert_eq!((follow(typed), follow(link)), (Ok(link.into()), Ok(link.into())));
    let puzzle = |number, why| Refusal::BadPuzzle { number, why };
    for (query, why) in [
        (String::new(), Refusal::PuzzleCount { most: 20 }),
        ("classic-3A-3C,".repeat(21), Refusal::PuzzleCount { most: 20 }),
        ("classic-3A-3C,3".into(), puzzle(2, Unplayable::NotACode)),
        ("classic-3A-3A".into(), puzzle(1, Unplayable::NothingToDo)),
        ("classic-64A-64C".into(), puzzle(1, Unplayable::DiscCount { most: 16 })),
        ("noAD4-8A-8D".into(), puzzle(1, Unplayable::DiscCount { most: 7 })),
        ("classic-3A-3C&tries=2".into(), Refusal::BadLink { part: "tries=2".into() }),
        (
            "&exercises=tower,tower".into(),
            Refusal::BadLink { part: "exercises=tower,tower".into() },
        ),
        ("&exercises=towers".into(), Refusal::BadLink { part: "exercises=towers".into() }),
        ("classic-3A-3C&rule=maybe".into(), Refusal::BadLink { part: "rule=maybe".into() }),
        (format!("classic-3A-3C&title={}", "é".repeat(81)), Refusal::LongTitle { most: 80 }),
    ] {
        assert_eq!(follow(&format!("?assignment={query}")), Err(why), "{query}");
    }
}

#[test]
fn the_conditions_are_enforced_and_nothing_gives_the_par_away() {
    let mut pupil = Player::new();
    pupil.send(SettingsIntent::Set { setting: Setting::Coach(true) });
    pupil.follow(STRICT);
    assert!(pupil.tap("A").is_empty());
    assert_eq!(pupil.send(Begin { name: " \n".into() }), refused(Refusal::BadName { most: 60 }));
    pupil.send(Begin { name: "7".into() });
    let events = pupil.tap("AB");
    assert!(matches!(events[..], [Event::Board(BoardEvent::Moved { .. })]), "the coach is silent");
    use BoardIntent::{Hint, Nudge, PlayPause, Restart, StepBack, StepForward, Undo, Why};
    for intent in [Hint, Why, Nudge, PlayPause, StepForward, Undo, StepBack, Restart] {
        assert_eq!(pupil.send(intent.clone()), refused(Refusal::NotAllowed), "{intent:?}");
    }
    assert_eq!(pupil.go(Page::Lesson), refused(Refusal::NotAllowed));
    assert_eq!(pupil.ask(MapQuery::Map), Answer::Map(MapAnswer::Map { map: None }));
    pupil.pace("BC AB CB AC BA BC AC");
    let outcome = pupil.board().outcome.unwrap();
    assert_eq!((outcome.moves, outcome.par, outcome.stars, pupil.board().par), (8, None, 0, None));
    let exercise = pupil.seat().unwrap().puzzles[0];
    assert_eq!((exercise.best, exercise.par), (Some(8), None));
    assert_eq!(pupil.send(ReviewIntent::Open { game: None }), refused(Refusal::NotAllowed));
}

fn predict(answers: [&str; 2]) -> AssignmentIntent {
    Predict { answers: answers.map(Into::into).into() }
}

/// The par and the true answers, as far as the pupil's device tells them.
fn revealed(pupil: &Player) -> (Option<u32>, Option<String>, bool) {
    let AssignmentView { puzzles, mut predictions, .. } = pupil.seat().unwrap();
    (puzzles[0].par, predictions.remove(1).fewest, predictions[0].is_right)
}

#[test]
fn the_truth_takes_both_a_prediction_and_every_puzzle_solved_and_then_the_answers_stand() {
    let mut pupil = Player::pupil(PREDICT, "a");
    assert_eq!(pupil.send(predict(["63", "lots"])), refused(Refusal::NotANumber));
    pupil.send(predict(["1", "1"]));
    pupil.send(predict(["63", "1,000"]));
    assert_eq!(revealed(&pupil), (None, None, false));
    pupil.pace("AB AC BC");
    assert_eq!(revealed(&pupil), (Some(3), Some("1023".into()), true));
    assert_eq!(pupil.send(predict(["63", "1023"])), refused(Refusal::NotAllowed));
    assert_eq!(pupil.seat().unwrap().predictions[1].answer.as_deref(), Some("1000"));

    let mut silent = Player::pupil(PREDICT, "b");
    silent.pace("AB AC BC");
    assert_eq!(revealed(&silent), (None, None, false));
}

#[test]
fn where_the_teacher_reveals_the_device_never_does_and_the_last_answers_count() {
    let mut pupil = Player::pupil(&format!("{PREDICT}&reveal=no&rule=yes"), "a");
    pupil.pace("AB AC BC");
    pupil.send(predict(["63", "1"]));
    pupil.send(Rule { words: "Add two".into() });
    let early = pupil.hand_in();
    pupil.send(predict(["63", "1023"]));
    pupil.send(Rule { words: " Double it,\nand add one. ".into() });
    assert_eq!(revealed(&pupil), (None, None, false));
    let mut teacher = Player::new();
    teacher.collect(&[pupil.hand_in(), early].concat());
    let table = teacher.tables().remove(0);
    assert_eq!((table.rows.len(), &*table.rows[0].rule), (1, "Double it, and add one."));
    assert_eq!(table.right, [1, 1]);
}

#[test]
fn a_longer_solve_can_be_shorter_only_where_the_par_is_hidden_and_there_is_another_try() {
    for (conditions, moves, expected) in [
        ("&par=hidden", "AB BC", true),
        ("&par=hidden", "AC", false),
        ("&par=hidden", "AB", false),
        ("&par=hidden&tries=1", "AB BC", false),
        ("", "AB BC", false),
    ] {
        let mut pupil = Player::pupil(&format!("assignment=classic-1A-1C{conditions}"), "a");
        pupil.pace(moves);
        assert_eq!(
            pupil.seat().unwrap().puzzles[0].can_be_shorter,
            expected,
            "{conditions} {moves}"
        );
    }
}

impl Player {
    pub fn code(&mut self, edit: WorkshopEdit) {
        self.send(Intent::Workshop(WorkshopIntent::Work { exercise: Exercise::Tower, edit }));
    }
}

#[test]
fn an_exercise_is_the_pupils_own_and_is_handed_in_as_it_stands() {
    let (write, pass) = (
        |code: &str| WorkshopEdit::Write { code: code.into() },
        |code: &str| WorkshopEdit::Pass { code: code.into() },
    );
    let mut device = Player::new();
    device.code(write("mine"));
    device.sit("exercises=order,tower", "Ana");
    assert_eq!(device.view().workshop.unwrap().exercise, Exercise::Order);
    device.code(WorkshopEdit::Open);
    assert_eq!(device.view().workshop.unwrap().code, Exercise::Tower.starter());
    let passed = |device: &Player| device.seat().unwrap().exercises[1].1;
    device.code(write("right"));
    device.code(pass("right"));
    assert!(passed(&device));
    device.code(write("wrong"));
    device.code(pass("right"));
    assert!(!passed(&device), "a pass is of the code that was run");
    device.code(WorkshopEdit::StartAgain);
    device.code(WorkshopEdit::TakeBack);

    let mut device = device.reload();
    assert_eq!(device.view().workshop.unwrap().code, "wrong");
    let line = device.hand_in();
    device.send(NextPupil);
    device.send(Begin { name: "Bo".into() });
    device.code(WorkshopEdit::Open);
    assert!(!device.view().workshop.unwrap().is_begun);
    device.follow("exercise=tower");
    assert_eq!(device.view().workshop.unwrap().code, "mine");
    device.collect(&line);
    assert_eq!(device.tables()[0].rows[0].programs, [None, Some("wrong".into())]);
}

#[test]
fn predictions_that_were_typed_and_not_checked_are_handed_in_too() {
    let mut pupil = Player::pupil(PREDICT, "a");
    let hand_in = |answers: [&str; 2]| HandIn { answers: answers.map(Into::into).into() };
    assert_eq!(pupil.send(hand_in(["63", "lots"])), refused(Refusal::NotANumber));
    assert_eq!(pupil.seat().unwrap().at, 1, "the pupil is shown the answers again");
    pupil.send(hand_in(["63", "1000"]));
    let mut teacher = Player::new();
    teacher.collect(&pupil.hand_in());
    assert_eq!(teacher.tables()[0].right, [1, 0]);
}

#[test]
fn work_outlives_the_app_and_the_next_pupil_and_leaves_the_players_own_alone() {
    let mut device = Player::new();
    device.tap("AC AB");
    device.save();
    let own = device.files();
    device.sit(WEEK, "Ana");
    device.pace("AB AC BC");
    device.send(GoTo { index: 1 });
    device.pace("AC");
    let seat = device.seat();
    let mut device = device.relaunch();
    assert_eq!((device.seat(), device.position()), (seat, "CAA".into()));
    let first = device.hand_in();
    device.send(NextPupil);
    device.send(Begin { name: "Ana".into() });
    assert_eq!(device.position(), "AA");
    let works = device.works();
    device.send(Resume { id: works[0].id.clone() });
    assert_eq!((works.len(), device.hand_in()), (2, first));
    device.send(Leave);
    let device = device.relaunch();
    assert_eq!((device.seat(), device.position()), (None, "CBA".into()));
    let mut files = device.files();
    files.retain(|name, _| !name.starts_with("work"));
    assert_eq!(files, own);
}

#[test]
fn the_link_asks_for_a_name_whoever_used_it_last_and_offers_a_way_back() {
    for has_handed_in in [true, false] {
        let mut ana = Player::pupil(WEEK, "Ana");
        ana.pace("AB");
        if has_handed_in {
            ana.hand_in();
        }
        ana.quit();
        let next = Player::visit(&ana.disk, WEEK, Visit::Fresh, ana.now);
        assert_eq!((next.seat().unwrap().name, next.position()), (None, "AA".into()));
        let mut next = next.reload();
        assert_eq!(next.seat().unwrap().name, None);
        next.send(Resume { id: next.works().remove(0).id });
        assert_eq!((next.seat().unwrap().name, next.position()), (Some("Ana".into()), "BA".into()));
    }
}

#[test]
fn a_reload_goes_straight_on_in_mid_work_and_not_after_handing_in() {
    let mut ana = Player::pupil(WEEK, "Ana");
    ana.pace("AB");
    let mut ana = ana.reload();
    assert_eq!((ana.seat().unwrap().name, ana.position()), (Some("Ana".into()), "BA".into()));
    ana.hand_in();
    assert_eq!(ana.reload().seat().unwrap().name, None);
}

#[test]
fn an_assignment_that_was_not_left_gives_way_to_any_other_link() {
    for (link, page, discs) in [
        ("puzzle=classic-5A-5C", Page::Play, 5),
        ("learn=recursive&puzzle=classic-4A-4C", Page::Lesson, 4),
        ("view=records", Page::Records, 3),
    ] {
        let mut ana = Player::pupil(WEEK, "Ana");
        ana.pace("AB");
        ana.quit();
        let next = Player::visit(&ana.disk, link, Visit::Fresh, ana.now);
        assert_eq!((next.view().page, next.board().discs), (page, discs), "{link}");
        assert_eq!(next.work_names(), ["Ana"]);
    }
}

#[test]
fn deleted_work_stays_deleted_while_its_clock_runs_in_another_tab_and_can_be_brought_back() {
    let mut ana = Player::pupil(WEEK, "Ana");
    ana.pace("AB");
    ana.save();
    let mut other = Player::visit(&ana.disk, "page=class", Visit::Fresh, ana.now);
    other.delete_work(0);
    other.save();
    ana.wait(60_000);
    let mut other = ana.relaunch();
    assert_eq!((other.works(), other.seat()), (vec![], None));
    other.send(UndoDelete);
    assert_eq!(other.work_names(), ["Ana"]);
}

#[test]
fn work_that_two_tabs_take_different_ways_is_kept_both_ways() {
    let mut one = Player::pupil(WEEK, "Ana");
    one.save();
    let mut other = one.another_tab();
    one.pace("AB");
    other.pace("AC");
    one.save();
    other.save();
    let mut device = other.relaunch();
    let positions = device.works().into_iter().map(|work| {
        device.send(Resume { id: work.id });
        device.position()
    });
    assert_eq!(positions.collect::<Vec<_>>(), ["BA", "CA"]);
}

/// A device with Ana's work, and exports of it from before and after her second move.
fn two_states() -> (Player, [String; 2]) {
    let mut ana = Player::pupil(WEEK, "Ana");
    let exports = ["AB", "AC"].map(|step| {
        ana.pace(step);
        ana.export()
    });
    ana.send(Leave);
    (ana, exports)
}

#[test]
fn deleting_work_that_an_import_took_further_deletes_it_from_before_the_import_too() {
    let deleted = || {
        let (mut device, (_, [early, late])) = (Player::new(), two_states());
        device.import(&early);
        device.import(&late);
        device.delete_work(0);
        device
    };
    let mut erased = deleted();
    erased.send(StorageIntent::Erase { what: Erasure::Discarded });
    erased.save();
    assert!(erased.files().values().all(|text| !text.contains("HANOI")));

    let mut restored = deleted();
    restored.send(UndoDelete);
    restored.send(StorageIntent::UndoImport);
    assert_eq!(restored.work_names(), ["Ana"]);
}

#[test]
fn importing_an_earlier_state_of_deleted_work_gives_it_no_second_row() {
    let (mut device, [early, _]) = two_states();
    let works = device.works();
    device.delete_work(0);
    device.import(&early);
    device.send(UndoDelete);
    assert_eq!(device.works(), works);
}

#[test]
fn a_device_takes_the_work_of_200_pupils_whether_it_is_begun_or_imported() {
    let mut device = Player::new();
    (0..200).for_each(|number| device.sit(STRICT, &number.to_string()));
    device.send(NextPupil);
    let full = refused(Refusal::DeviceFull { most: 200 });
    assert_eq!(device.send(Begin { name: "Ana".into() }), full);
    let plan = device.imported(&Player::pupil(WEEK, "Ana").export());
    assert_eq!((plan.works, plan.no_room, device.works().len()), (0, 1, 200));
}

#[test]
fn three_towers_fit_in_a_thousand_characters_even_played_slowly_and_badly() {
    let link =
        "assignment=classic-3A-3C,classic-4A-4C,classic-5A-5C&title=Week+3&help=no&par=hidden";
    let mut pupil = Player::pupil(link, "Nguyễn Thị Minh Khai");
    for (index, discs) in (0..).zip(3..=5) {
        pupil.send(GoTo { index });
        let solution = Puzzle::towers(Rules::CLASSIC, discs).unwrap().solve().unwrap();
        let shortest: Vec<_> =
            solution.moves().map(|step| format!("{}{}", step.from, step.to)).collect();
        let wasted = ["AB", "BA"].repeat(shortest.len());
        for step in wasted.into_iter().chain(shortest.iter().map(String::as_str)) {
            pupil.wait(20_000);
            pupil.tap(step);
        }
    }
    assert_eq!(pupil.board().moves, 93);
    assert!(pupil.hand_in().len() < 1_000, "{}", pupil.hand_in().len());
}

fn keeps_the_seat(intent: &Intent) -> bool {
    use AssignmentIntent::{Delete, Leave, NextPupil};
    !matches!(
        intent,
        Intent::Shell(ShellIntent::Open { .. })
            | Intent::Assignment(NextPupil | Leave | Delete { .. })
            | Intent::Storage(StorageIntent::Erase { .. })
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_a_pupil_does_can_be_handed_in_and_reopened(script in script(), strict: bool) {
        let link = if strict { STRICT } else { "assignment=classic-2A-2C,noCA.CB-2A-2C,reve-3A-3D&exercises=order&rule=yes" };
        let mut pupil = Player::pupil(link, "a");
        for (intent, pause) in script.into_iter().filter(|(intent, _)| keeps_the_seat(intent)) {
            pupil.act(intent, pause);
        }
        let (line, position) = (pupil.hand_in(), pupil.position());
        prop_assert_eq!(Player::new().collect(&line).added, 1);
        let mut pupil = pupil.relaunch();
        pupil.send(Resume { id: pupil.works().remove(0).id });
        prop_assert_eq!((pupil.hand_in(), pupil.position()), (line, position));
    }
}
