//! A teacher's side of assignments.

use super::{
    assignment::{STRICT, WEEK, line, refused},
    player::Player,
};
use crate::{
    Answer, AnyAnswer, Export, Runtime, Transfer,
    app::{Event, StorageIntent},
    assignment::{AssignmentIntent, Defect},
    board::BoardIntent,
    classes::{
        ClassTable, ClassesAnswer, ClassesEvent, ClassesIntent, ClassesQuery, Collection,
        DraftEdit, ReadyMade, Sheet, TableAnswer, TableSummary,
    },
    refusal::Refusal,
    shell::Page,
};

impl Player {
    pub fn collect(&mut self, text: &str) -> Collection {
        let texts = vec![(String::new(), text.into())];
        let events = self.send(ClassesIntent::Collect { texts });
        let [Event::Classes(ClassesEvent::Collected { collection })] = &events[..] else {
            panic!("{events:?}")
        };
        collection.clone()
    }

    pub fn summaries(&self) -> Vec<TableSummary> {
        let Answer::Classes(ClassesAnswer::Tables { tables, .. }) = self.ask(ClassesQuery::Tables)
        else {
            panic!()
        };
        tables
    }

    fn table_ids(&self) -> Vec<String> {
        self.summaries().into_iter().map(|table| table.brief.id).collect()
    }

    pub fn tables(&self) -> Vec<ClassTable> {
        let table = |id| match self.ask_any(ClassesQuery::Table { id }) {
            AnyAnswer::Table(TableAnswer::Table { table }) => table.unwrap(),
            other => panic!("{other:?}"),
        };
        self.table_ids().into_iter().map(table).collect()
    }

    /// The pupils of each table.
    pub fn names(&self) -> Vec<Vec<String>> {
        let names = |table: ClassTable| table.rows.into_iter().map(|row| row.name).collect();
        self.tables().into_iter().map(names).collect()
    }

    /// Of the latest table.
    pub fn delete_row(&mut self, index: usize) {
        self.send(ClassesIntent::Delete { ids: self.tables().remove(0).rows.remove(index).ids });
    }

    pub fn draft(&mut self, edit: DraftEdit) {
        self.send(ClassesIntent::Draft { edit });
    }

    pub fn add_to_draft(&mut self, code: &str) {
        self.draft(DraftEdit::Add { code: Some(code.into()) });
    }

    pub fn draft_link(&mut self) -> Option<String> {
        self.go(Page::Draft);
        Some(self.view().draft?.brief?.link)
    }

    pub fn sheet(&self, sheet: Sheet) -> String {
        self.file(Export::Class { id: self.table_ids().remove(0), sheet }).unwrap()
    }
}

#[test]
fn the_figures_are_worked_out_from_the_journal() {
    let mut pupil = Player::pupil(WEEK, "=1+1");
    pupil.wait(4_000);
    pupil.pace("AC");
    pupil.send(BoardIntent::Undo);
    pupil.pace("AB ABA");
    pupil.send(BoardIntent::Hint);
    pupil.pace("AC BC");
    pupil.send(BoardIntent::Restart);
    pupil.pace("AC CB AC BC");
    pupil.send(AssignmentIntent::GoTo { index: 1 });
    pupil.pace("AB");
    let mut teacher = Player::new();
    teacher.collect(&[pupil.hand_in(), line(WEEK, "李, \"007\"", "AC")].join(" "));
    let link = "Week 3,\"assignment=classic-2A-2C,classic-3A-3C&title=Week+3\"";
    let rows =
        |sheet| teacher.sheet(sheet).replace(link, "").replace("2026-01-01T00:00:00.000Z", "");
    assert_eq!(
        rows(Sheet::Pupils).lines().collect::<Vec<_>>(),
        [
            "\u{feff}title,assignment,pupil_number,name,begun,puzzle_number,puzzle,par,hand_ins,tries,solved,helped,moves,time_ms,first_move_ms,undos,refused,hints",
            ",1,'=1+1,,1,classic-2A-2C,3,1,2,1,0,4,3000,5000,1,1,1",
            ",1,'=1+1,,2,classic-3A-3C,7,1,1,0,0,1,0,1000,0,0,0",
            ",2,\"李, \"\"007\"\"\",,1,classic-2A-2C,3,1,1,0,0,1,0,1000,0,0,0",
            ",2,\"李, \"\"007\"\"\",,2,classic-3A-3C,7,1,0,0,,,,,,,",
        ]
    );
    let events = rows(Sheet::Events).replace(",1,'=1+1,,1,classic-2A-2C,3,", "");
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
    ana.pace("AB");
    let early = ana.hand_in();
    ana.wait(9_000);
    assert_eq!(ana.hand_in(), early);
    ana.pace("AC BC");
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
        teacher.send(ClassesIntent::Delete { ids: row.ids });
        assert_eq!(teacher.names(), [["Bo"], ["Ana"]]);
        teacher.send(ClassesIntent::UndoDelete);
        assert_eq!(teacher.relaunch().tables(), tables);
    }
}

/// The line of some bytes, with a true checksum.
pub fn forged(bytes: &[u8]) -> String {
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
        report.rejects.first().map(|reject| (reject.flaw, reject.name.clone().unwrap()))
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
    let report = teacher
        .collect(&format!("HANOI3ZZ4ZZabcd HANOI1:99999999:abcd {}", "HANOI1:4:".repeat(60)));
    let flaws: Vec<_> = report.rejects.iter().map(|reject| reject.flaw).collect();
    assert_eq!(
        (&flaws[..3], flaws.len(), report.rejected),
        (&[Defect::Newer, Defect::TooLong, Defect::Damaged][..], 50, 62)
    );
    // It claims four thousand million tries.
    let bomb = forged(&[&[1, b'a', 0, 0, 0][..], &[0xff; 4], &[0x0f]].concat());
    assert_eq!(teacher.collect(&bomb).rejects[0].flaw, Defect::Impossible);
    let texts = vec![(String::new(), "x".repeat(6 << 20))];
    assert_eq!(
        teacher.send(ClassesIntent::Collect { texts }),
        refused(Refusal::TooMuchText { megabytes: 5 })
    );
    let lines: String =
        (0..101).map(|title| line(&format!("{STRICT}&title={title}"), "a", "AB")).collect();
    let report = teacher.collect(&lines);
    assert_eq!(
        (report.added, report.rejects[0].number, report.rejects[0].flaw),
        (100, 101, Defect::NoRoom)
    );
}

#[test]
fn an_import_keeps_the_limits_that_pasting_does() {
    let [mut teacher, other] = [0..99, 99..102].map(|titles| {
        let mut teacher = Player::new();
        let lines = titles.map(|title| line(&format!("{STRICT}&title={title}"), "a", ""));
        teacher.collect(&lines.collect::<String>());
        teacher
    });
    let plan = teacher.imported(&other.export());
    assert_eq!((plan.hand_ins, plan.no_room, teacher.table_ids().len()), (1, 2, 100));
}

#[test]
fn the_class_is_exported_imported_and_taken_out_again_and_the_address_stays_behind() {
    let mut teacher = Player::pupil(WEEK, "Cy");
    teacher.collect(&line(WEEK, "Ana", "AB"));
    let site = |address: &str| ClassesIntent::Site { address: address.into() };
    assert_eq!(teacher.send(site("example.org")), refused(Refusal::BadAddress));
    teacher.send(site(" https://example.org/hanoi/?view=puzzles"));
    assert_eq!(teacher.view().site.as_deref(), Some("https://example.org/hanoi/"));
    let mut other = Player::new();
    other.collect(&line(WEEK, "Bo", "AB"));
    other.import(&teacher.export());
    let mut other = other.relaunch();
    assert_eq!((other.view().storage.holds_pupils, other.view().site), (true, None));
    assert_eq!((other.seat(), other.work_names()), (None, vec!["Cy".into()]));
    assert_eq!(other.names(), [["Bo", "Ana"]]);
    other.send(StorageIntent::UndoImport);
    assert_eq!(other.names(), [["Bo"]]);
    assert_eq!(other.works(), []);
}

#[test]
fn a_pasted_hand_in_outlasts_undoing_the_import_of_the_pupils_device() {
    let mut ana = Player::pupil(WEEK, "Ana");
    ana.pace("AB");
    let (line, mut teacher) = (ana.hand_in(), Player::new());
    teacher.collect(&line);
    let plan = teacher.imported(&ana.export());
    assert_eq!((plan.hand_ins, plan.works), (0, 1), "her work is no row of a table");
    teacher.send(StorageIntent::UndoImport);
    assert_eq!((teacher.names(), teacher.works()), (vec![vec!["Ana".into()]], vec![]));
}

#[test]
fn a_hand_in_that_was_imported_and_then_pasted_outlasts_the_undoing() {
    let [mut teacher, mut other] = [(); 2].map(|()| Player::new());
    other.collect(&[line(WEEK, "Ana", "AB"), line(WEEK, "Bo", "AB")].concat());
    teacher.import(&other.export());
    assert_eq!(teacher.collect(&line(WEEK, "Bo", "AB")).repeats, 1);
    teacher.send(StorageIntent::UndoImport);
    assert_eq!(teacher.names(), [["Bo"]]);
}

#[test]
fn deleting_a_row_leaves_the_pupils_own_work_and_can_be_undone_after_a_reload() {
    let mut device = Player::pupil(WEEK, "Ana");
    let line = device.hand_in();
    device.send(AssignmentIntent::Leave);
    device.collect(&line);
    device.delete_row(0);
    let mut device = device.reload();
    assert_eq!((device.tables(), device.work_names()), (vec![], vec!["Ana".into()]));
    device.send(ClassesIntent::UndoDelete);
    device.delete_work(0);
    assert_eq!(device.names(), [["Ana"]]);
}

#[test]
fn blank_hand_ins_are_deleted_one_at_a_time() {
    // These two names give the same checksum, and so the same end of a line.
    let lines = ["aca", "bab"].map(|name| line(WEEK, name, ""));
    assert_eq!(lines[0][20..], lines[1][20..]);
    let mut teacher = Player::new();
    teacher.collect(&lines.concat());
    teacher.delete_row(0);
    assert_eq!(teacher.names(), [["bab"]]);
}

#[test]
fn a_deleted_table_stays_deleted_while_another_tab_has_a_clock_running() {
    for link in ["puzzle=classic-4A-4C", STRICT] {
        let mut teacher = Player::new();
        teacher.collect(&line(WEEK, "Ana", "AB"));
        teacher.save();
        let mut other = teacher.another_tab();
        other.sit(link, "Bo");
        other.pace("AB");
        teacher.delete_row(0);
        teacher.save();
        other.wait(60_000);
        other.pace("AC");
        assert_eq!(other.relaunch().tables(), []);
    }
}

#[test]
fn hand_ins_are_known_to_be_held_though_a_deletion_names_more_than_there_are() {
    let mut teacher = Player::new();
    teacher.collect(&line(WEEK, "Ana", "AB"));
    teacher.collect(&line(STRICT, "Bo", "AB"));
    teacher.delete_row(0);
    teacher.save();
    let mut files = teacher.files();
    let deleted = line(STRICT, "Bo", "AB");
    files.retain(|_, text| !text.contains(&deleted));
    let teacher = Player::with_files(files);
    assert_eq!(teacher.names(), [["Ana"]]);
    assert!(teacher.view().storage.holds_pupils);
}

#[test]
fn a_sheet_that_would_pass_a_gigabyte_is_refused_and_so_is_that_of_a_table_that_has_gone() {
    let link = format!("assignment={}", ["classic-16A-16C"; 20].join(","));
    let [a_b, b_a] = [17u8, 20];
    let mut tries = vec![vec![]; 20];
    tries[0].push([a_b, b_a].repeat(45_000));
    let mut teacher = Player::new();
    for pupil in 0..14u64 {
        let title = format!("&title={}", "語".repeat(80));
        let wire = ("a", pupil, link.clone() + &title, &[0u64; 0][..], &tries);
        assert_eq!(teacher.collect(&forged(&postcard::to_allocvec(&wire).unwrap())).added, 1);
    }
    let events = |id| teacher.file(Export::Class { id, sheet: Sheet::Events }).err();
    let too_large = Transfer::TooLarge { megabytes: 1_000 };
    assert_eq!(events(teacher.table_ids().remove(0)), Some(too_large));
    assert_eq!(events(WEEK.into()), Some(Transfer::Gone));
}

#[test]
fn a_sheet_comes_in_a_piece_for_each_pupil_and_puzzle() {
    let mut teacher = Player::new();
    teacher.collect(&["Ana", "Bo", "Cy"].map(|name| line(WEEK, name, "AB")).concat());
    teacher.save();
    let export = Export::Class { id: teacher.table_ids().remove(0), sheet: Sheet::Events };
    let pieces = Runtime::open(&teacher.files(), false).export(&export).unwrap();
    let rows: Vec<_> = pieces.map(|piece| piece.lines().count()).collect();
    assert_eq!(rows, [1, 2, 0, 2, 0, 2, 0]);
}

#[test]
fn a_ready_made_assignment_can_be_taken_back_even_after_a_relaunch() {
    let mut teacher = Player::new();
    teacher.add_to_draft("classic-4A-4B");
    for name in [ReadyMade::Pattern, ReadyMade::Planning] {
        teacher.draft(DraftEdit::ReadyMade { name, title: "Ready".into() });
    }
    let mut teacher = teacher.relaunch();
    assert!(teacher.draft_link().unwrap().contains("title=Ready&help=no&undo=no"));
    teacher.draft(DraftEdit::Back);
    assert_eq!(teacher.draft_link().unwrap(), "assignment=classic-4A-4B");
}

#[test]
fn a_stale_tab_changes_the_draft_as_it_is_stored_now() {
    let mut one = Player::new();
    let mut stale = one.another_tab();
    one.add_to_draft("classic-4A-4B");
    one.save();
    stale.add_to_draft("classic-2A-2B");
    let link = stale.relaunch().draft_link();
    assert_eq!(link.unwrap(), "assignment=classic-4A-4B,classic-2A-2B");
}
