use hanoi_game::{
    Answer, ClassFault, ClassTable, Collection, Defect, Destination, Event, Import, Intent,
    PupilAction, PupilAction::*, Query, Refusal, Setting, Shelf, Study, TeacherAction, Unplayable,
};
use proptest::{prelude::*, sample::Index};

use crate::{
    player::{Player, THREE_DISCS, at},
    properties::{script, seeded},
};

const WEEK: &str = "assignment=classic-2A-2C,classic-3A-3C&title=Week+3";
const STRICT: &str = "assignment=classic-3A-3C&help=no&par=hidden&undo=no&tries=1";

impl Player {
    fn pupil(link: &str, name: &str) -> Self {
        let mut player = Self::new();
        player.sit(link, name);
        player
    }

    fn sit(&mut self, link: &str, name: &str) {
        self.work(Open { text: link.into() });
        self.work(Begin { name: name.into() });
    }

    fn work(&mut self, action: PupilAction) -> Vec<Event> {
        self.send(Intent::Pupil { action })
    }

    fn teach(&mut self, action: TeacherAction) -> Vec<Event> {
        self.send(Intent::Teacher { action })
    }

    /// A move each second.
    fn play(&mut self, moves: &str) {
        for step in moves.split(' ') {
            self.wait(1_000);
            self.tap(step);
        }
    }

    fn hand_in(&mut self) -> String {
        self.work(HandIn);
        let Answer::HandIn { line } = self.ask(Query::HandIn) else { panic!() };
        line.unwrap()
    }

    fn collect(&mut self, text: &str) -> Collection {
        let texts = vec![(String::new(), text.into())];
        let [Event::Collected { collection }] = &self.teach(TeacherAction::Collect { texts })[..]
        else {
            panic!()
        };
        collection.clone()
    }

    fn tables(&self) -> Vec<ClassTable> {
        let Answer::Class { tables } = self.ask(Query::Class) else { panic!() };
        tables
    }

    fn names(&self) -> Vec<Vec<String>> {
        let names = |table: ClassTable| table.rows.into_iter().map(|row| row.name).collect();
        self.tables().into_iter().map(names).collect()
    }

    fn sheet(&self, by_event: bool) -> String {
        let link = self.tables()[0].brief.link.clone();
        let Answer::Sheet { csv } = self.ask(Query::Sheet { link, by_event }) else { panic!() };
        csv.unwrap()
    }
}

fn line(link: &str, name: &str, moves: &str) -> String {
    let mut pupil = Player::pupil(link, name);
    pupil.play(moves);
    pupil.hand_in()
}

fn refused(why: impl Into<Refusal>) -> Vec<Event> {
    vec![Event::Refused { why: why.into() }]
}

#[test]
fn a_link_written_by_hand_is_the_same_assignment_and_a_bad_one_names_its_fault() {
    let follow = |text: &str| {
        let Answer::Link { destination } = Player::new().ask(Query::Link { text: text.into() })
        else {
            panic!()
        };
        match destination {
            Destination::Assignment { brief } => Ok(brief.link),
            Destination::Nowhere { why } => Err(why),
            other => panic!("{other:?}"),
        }
    };
    let typed = "https://example.org/?Tries=1&assignment=CLASSIC-AAA-3c%2C classic-1A-1C,&title= Why  not? &help=No.";
    let link = "assignment=classic-3A-3C,classic-1A-1C&title=Why+not%3F&help=no&tries=1";
    assert_eq!((follow(typed), follow(link)), (Ok(link.into()), Ok(link.into())));
    let puzzle = |number, why| Refusal::from(ClassFault::Puzzle { number, why });
    for (query, why) in [
        (String::new(), ClassFault::PuzzleCount { most: 20 }.into()),
        ("classic-3A-3C,".repeat(21), ClassFault::PuzzleCount { most: 20 }.into()),
        ("classic-3A-3C,3".into(), puzzle(2, Unplayable::NotACode)),
        ("classic-3A-3A".into(), puzzle(1, Unplayable::NothingToDo)),
        ("classic-64A-64C".into(), puzzle(1, Unplayable::DiscCount { most: 16 })),
        ("noAD4-8A-8D".into(), puzzle(1, Unplayable::DiscCount { most: 7 })),
        ("classic-3A-3C&tries=2".into(), Refusal::BadLink { part: "tries=2".into() }),
        (format!("classic-3A-3C&title={}", "é".repeat(81)), ClassFault::Title { most: 80 }.into()),
    ] {
        assert_eq!(follow(&format!("?assignment={query}")), Err(why), "{query}");
    }
}

#[test]
fn the_conditions_are_enforced_and_nothing_gives_the_par_away() {
    let mut pupil = Player::new();
    pupil.send(Intent::Set { setting: Setting::Coach(true) });
    pupil.work(Open { text: STRICT.into() });
    assert_eq!(pupil.tap("A"), []);
    assert_eq!(pupil.work(Begin { name: " \n".into() }), refused(ClassFault::Name { most: 60 }));
    pupil.work(Begin { name: "7".into() });
    assert!(matches!(pupil.tap("AB")[..], [Event::Moved { .. }]), "the coach is silent");
    use Intent::{Hint, Nudge, PlayPause, Restart, StepBack, StepForward, Undo, Why};
    let study = Intent::Study { study: Study::Open };
    for intent in [Hint, Why, Nudge, PlayPause, StepForward, Undo, StepBack, Restart, study] {
        assert_eq!(pupil.send(intent.clone()), refused(Refusal::NotAllowed), "{intent:?}");
    }
    assert_eq!(pupil.ask(Query::Map), Answer::Map { map: None });
    pupil.play("BC AB CB AC BA BC AC");
    let view = pupil.view();
    let outcome = view.outcome.unwrap();
    assert_eq!((outcome.moves, outcome.par, outcome.stars, view.par), (8, 0, 0, 0));
    let exercise = view.assignment.unwrap().puzzles[0];
    assert_eq!((exercise.best, exercise.par, view.can_review), (Some(8), None, false));
}

#[test]
fn the_fewest_moves_are_revealed_only_by_a_prediction_which_is_made_once() {
    let mut pupil = Player::pupil("assignment=classic-2A-2C&par=hidden&predict=6,10", "a");
    let predict = |pupil: &mut Player, answers: [&str; 2]| {
        pupil.work(Predict { answers: answers.map(Into::into).into() })
    };
    assert_eq!(predict(&mut pupil, ["63", "lots"]), refused(ClassFault::NotANumber));
    let before = pupil.view().assignment.unwrap();
    assert_eq!((before.puzzles[0].par, &before.predictions[0].answers), (None, &None));
    predict(&mut pupil, ["63", "1,000"]);
    assert_eq!(predict(&mut pupil, ["63", "1023"]), refused(Refusal::NotAllowed));
    let after = pupil.view().assignment.unwrap();
    assert_eq!(after.puzzles[0].par, Some(3));
    assert_eq!(after.predictions[1].answers, Some(("1000".into(), "1023".into())));
}

#[test]
fn work_outlives_the_app_and_the_next_pupil_and_leaves_the_players_own_alone() {
    let mut device = Player::new();
    device.tap("AC AB");
    device.send(Intent::Visible { visible: false });
    device.save();
    let own = device.disk.clone();
    device.sit(WEEK, "Ana");
    device.play("AB AC BC");
    device.work(GoTo { index: 1 });
    device.play("AC");
    let (first, view) = (device.hand_in(), device.view().assignment);
    let mut device = device.relaunch();
    assert_eq!((device.view().assignment, device.position()), (view, "CAA".into()));
    device.work(NextPupil);
    device.work(Begin { name: "Ana".into() });
    assert_eq!(device.position(), "AA");
    let Answer::Works { works } = device.ask(Query::Works) else { panic!() };
    device.work(Resume { id: works[0].id.clone() });
    assert_eq!((works.len(), device.hand_in()), (2, first));
    device.work(Leave);
    let mut device = device.relaunch();
    assert_eq!((device.view().assignment, device.position()), (None, "CBA".into()));
    device.disk.retain(|file, _| file.shelf != Shelf::Class);
    assert_eq!(device.disk, own);
}

#[test]
fn the_figures_are_worked_out_from_the_journal() {
    let mut pupil = Player::pupil(WEEK, "=1+1");
    pupil.wait(4_000);
    pupil.play("AC");
    pupil.send(Intent::Undo);
    pupil.play("AB ABA");
    pupil.send(Intent::Hint);
    pupil.play("AC BC");
    pupil.send(Intent::Restart);
    pupil.play("AC CB AC BC");
    pupil.work(GoTo { index: 1 });
    pupil.play("AB");
    let mut teacher = Player::new();
    teacher.collect(&[pupil.hand_in(), line(WEEK, "李, \"007\"", "AC")].join(" "));
    let link = "Week 3,\"assignment=classic-2A-2C,classic-3A-3C&title=Week+3\"";
    let rows = |by_event| {
        teacher.sheet(by_event).replace(link, "").replace("2026-01-01T00:00:00.000Z", "")
    };
    assert_eq!(
        rows(false).lines().collect::<Vec<_>>(),
        [
            "\u{feff}title,assignment,pupil_number,name,begun,puzzle_number,puzzle,par,hand_ins,tries,solved,helped,moves,time_ms,first_move_ms,undos,refused,hints",
            ",1,'=1+1,,1,classic-2A-2C,3,1,2,1,0,4,3000,5000,1,1,1",
            ",1,'=1+1,,2,classic-3A-3C,7,1,1,0,0,1,0,1000,0,0,0",
            ",2,\"李, \"\"007\"\"\",,1,classic-2A-2C,3,1,1,0,0,1,0,1000,0,0,0",
            ",2,\"李, \"\"007\"\"\",,2,classic-3A-3C,7,1,0,0,,,,,,,",
        ]
    );
    let events = rows(true).replace(",1,'=1+1,,1,classic-2A-2C,3,", "");
    assert_eq!(
        events.lines().skip(1).take(6).collect::<Vec<_>>(),
        [
            "1,1,begin,,,,5000,5000,0,AA",
            "1,2,move,1,A,C,5000,0,1,CA",
            "1,3,undo,1,C,A,5000,0,0,AA",
            "1,4,move,1,A,B,6000,1000,1,BA",
            "1,5,refused,2,A,B,7000,1000,1,BA",
            "1,6,hint,,,,7000,0,1,BA",
        ]
    );
    let table = teacher.tables().remove(0);
    assert_eq!(table.rows[0].results[0].as_ref().unwrap().replay, "AC CB AC BC");
    let trouble = table.troubles[0].unwrap();
    assert_eq!((trouble.number, trouble.step.to.letter(), trouble.pupils), (1, 'C', 2));
    assert_eq!(table.troubles[1], None);
}

#[test]
fn repeats_later_ones_namesakes_and_edited_links_are_each_told_apart() {
    let mut ana = Player::pupil(WEEK, "Ana");
    ana.play("AB");
    let early = ana.hand_in();
    ana.wait(9_000);
    assert_eq!(ana.hand_in(), early);
    ana.play("AC BC");
    let late = ana.hand_in();
    let others = [line(WEEK, "Ana", "AC"), line(&format!("{WEEK}&undo=no"), "Bo", "AB")].join("\n");
    for order in [[&early, &late], [&late, &early]] {
        let mut teacher = Player::new();
        let report = teacher.collect(&format!("{}{}{others}{late}", order[0], order[1]));
        assert_eq!((report.added, report.repeats, report.rejected), (4, 1, 0));
        assert_eq!(teacher.names(), [vec!["Bo"], vec!["Ana", "Ana"]]);
        let row = teacher.tables().remove(1).rows.remove(0);
        assert!(row.ids.len() == 2 && row.results[0].as_ref().unwrap().perfect);

        let tables = teacher.tables();
        teacher.teach(TeacherAction::Delete { ids: row.ids });
        assert_eq!(teacher.names(), [["Bo"], ["Ana"]]);
        teacher.teach(TeacherAction::UndoDelete);
        assert_eq!(teacher.relaunch().tables()[0].rows[1], tables[1].rows[0]);
    }
}

#[test]
fn three_towers_fit_in_a_thousand_characters_even_played_slowly_and_badly() {
    let link =
        "assignment=classic-3A-3C,classic-4A-4C,classic-5A-5C&title=Week+3&help=no&par=hidden";
    let mut pupil = Player::pupil(link, "Nguyễn Thị Minh Khai");
    for (index, discs) in (0..).zip(3..=5) {
        pupil.work(GoTo { index });
        let puzzle = hanoi_core::Puzzle::towers(hanoi_core::Rules::CLASSIC, discs).unwrap();
        let solution = puzzle.solve().unwrap();
        let shortest: Vec<_> = solution.moves().map(|it| format!("{}{}", it.from, it.to)).collect();
        for step in
            ["AB", "BA"].repeat(shortest.len()).into_iter().chain(shortest.iter().map(|it| &**it))
        {
            pupil.wait(20_000);
            pupil.tap(step);
        }
    }
    assert_eq!(pupil.view().moves, 93);
    assert!(pupil.hand_in().len() < 1_000, "{}", pupil.hand_in().len());
}

/// The line of some bytes, with a true checksum.
fn forged(bytes: &[u8]) -> String {
    use base64::Engine;
    let sum = adler2::adler32_slice(bytes).to_be_bytes();
    let body = base64::engine::general_purpose::STANDARD_NO_PAD.encode([bytes, &sum].concat());
    format!("HANOI1:{}:{body}", body.len())
}

#[test]
fn what_no_pupil_could_have_played_is_refused_whatever_its_checksum() {
    let flaw = |link: &str, tries: &[&[u64]]| {
        let bytes = postcard::to_allocvec(&("Eve", 0u64, link, &[0u64; 0][..], &[tries][..]));
        let report = Player::new().collect(&forged(&bytes.unwrap()));
        report.rejects.first().map(|it| (it.flaw, it.name.clone().unwrap()))
    };
    let [begin, undo, hint, a_b, a_c, b_a] = [0, 1, 3, 17, 18, 20];
    assert_eq!(flaw(STRICT, &[&[begin, a_b, a_c]]), None);
    for (link, tries) in [
        (STRICT, &[&[begin, a_b, a_b][..]][..]),
        (STRICT, &[&[begin, a_b, undo]]),
        (STRICT, &[&[hint]]),
        (STRICT, &[&[a_b], &[a_c]]),
        (STRICT, &[&[u64::MAX]]),
        ("assignment=classic-3A-3C", &[&[b_a, undo]]),
        ("assignment=classic-1A-1B", &[&[a_b, b_a]]),
        ("assignment=classic-64A-64C", &[&[a_b]]),
    ] {
        assert_eq!(flaw(link, tries), Some((Defect::Impossible, "Eve".into())), "{tries:?}");
    }
}

#[test]
fn the_limits_are_kept() {
    let mut teacher = Player::new();
    let report =
        teacher.collect(&format!("HANOI2:4:abcd HANOI1:99999999:abcd {}", "HANOI1:4:".repeat(60)));
    let flaws: Vec<_> = report.rejects.iter().map(|it| it.flaw).collect();
    assert_eq!(
        (&flaws[..3], flaws.len(), report.rejected),
        (&[Defect::Newer, Defect::TooLong, Defect::Damaged][..], 50, 62)
    );
    // It claims four thousand million tries.
    let bomb = forged(&[&[1, b'a', 0, 0, 0][..], &[0xff; 4], &[0x0f]].concat());
    assert_eq!(teacher.collect(&bomb).rejects[0].flaw, Defect::Impossible);
    let texts = vec![(String::new(), "x".repeat(6 << 20))];
    assert_eq!(
        teacher.teach(TeacherAction::Collect { texts }),
        refused(ClassFault::TooMuchText { megabytes: 5 })
    );
    let lines: String =
        (0..101).map(|it| line(&format!("{STRICT}&title={it}"), "a", "AB")).collect();
    let report = teacher.collect(&lines);
    assert_eq!(
        (report.added, report.rejects[0].number, report.rejects[0].flaw),
        (100, 101, Defect::NoRoom)
    );
}

#[test]
fn the_class_is_exported_imported_and_taken_out_again() {
    let mut teacher = Player::pupil(WEEK, "Cy");
    teacher.collect(&line(WEEK, "Ana", "AB"));
    let address = |it: &str| TeacherAction::Site { address: it.into() };
    assert_eq!(teacher.teach(address("example.org")), refused(ClassFault::Address));
    teacher.teach(address(" https://example.org/hanoi/?view=puzzles"));
    let mut other = Player::new();
    other.collect(&line(WEEK, "Bo", "AB"));
    other.game.import(Import::read(teacher.export().as_bytes()).unwrap(), at(0));
    let mut other = other.relaunch();
    let view = other.view();
    assert_eq!((view.holds_names, view.assignment), (true, None));
    assert_eq!(
        (other.names(), view.site),
        (vec![vec!["Bo".into(), "Ana".into()]], Some("https://example.org/hanoi/".into()))
    );
    other.send(Intent::UndoImport);
    assert_eq!(other.names(), [["Bo"]]);
    assert_eq!(other.ask(Query::Works), Answer::Works { works: vec![] });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_a_pupil_does_can_be_handed_in_and_reopened(script in script(), strict: bool) {
        let link = if strict { STRICT } else { "assignment=classic-2A-2C,noCA.CB-2A-2C,reve-3A-3D" };
        let mut pupil = Player::pupil(link, "a");
        for (intent, pause) in script {
            if !matches!(intent, Intent::Pupil { action: Open { .. } | NextPupil | Leave }) {
                pupil.act(intent, pause);
            }
        }
        let (line, position) = (pupil.hand_in(), pupil.position());
        prop_assert_eq!(Player::new().collect(&line).added, 1);
        let mut pupil = pupil.relaunch();
        prop_assert_eq!((pupil.hand_in(), pupil.position()), (line, position));
    }

    #[test]
    fn a_hand_in_survives_any_wrapping_and_damage_costs_only_itself(
        width in 1..90usize, quote in "(> ?){0,3}|=|-|\\| ", place: Index, cut: bool,
    ) {
        let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| line(STRICT, name, THREE_DISCS));
        let at = 24 + place.index(bo.len() - 24);
        let other = if &bo[at..=at] == "A" { "Q" } else { "A" };
        let bo = if cut { bo[..at].into() } else { [&bo[..at], other, &bo[at + 1..]].concat() };
        let mail = format!("Dear teacher: here, from HANOI, is {ana}. And {bo} and “{cy}”Thanks");
        let letters: Vec<_> = mail.chars().collect();
        let lines: Vec<String> = letters.chunks(width).map(String::from_iter).collect();
        let mut teacher = Player::new();
        let report = teacher.collect(&lines.join(&format!("\r\n{quote}")));
        prop_assert_eq!(teacher.names(), [["Ana", "Cy"]]);
        let rejects: Vec<_> = report.rejects.into_iter().map(|it| (it.number, it.name, it.flaw)).collect();
        prop_assert_eq!(rejects, [(2, Some("Bo".into()), Defect::Damaged)]);
    }
}
