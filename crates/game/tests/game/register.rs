//! What a teacher adds to the hand-ins: classes, their lists, and notes on pupils.

use super::{
    assignment::{WEEK, line, refused},
    player::Player,
};
use crate::{
    Export,
    app::{Erasure, StorageIntent},
    assignment::AssignmentIntent,
    classes::{ClassesIntent::*, Sheet},
    refusal::Refusal,
    shell::Page,
};

impl Player {
    /// Gives the link that the class is to follow.
    fn start_class(&mut self, link: &str, class: &str) -> String {
        self.send(Start { link: link.into(), class: class.into() });
        let tables = self.summaries().into_iter().map(|table| table.brief);
        let title = if link.contains("title") { "Week 3" } else { "" };
        tables.filter(|brief| brief.class == class).find(|brief| brief.title == title).unwrap().link
    }

    fn lists(&self) -> Vec<String> {
        self.summaries().into_iter().map(|table| table.list).collect()
    }

    fn first_ids(&self) -> Vec<String> {
        self.tables().remove(0).rows.remove(0).ids
    }
}

/// Class 6b has a list, and one pupil whose name is corrected and whose words are hidden.
fn noted() -> Player {
    let mut teacher = Player::new();
    let link = teacher.start_class(WEEK, "6b");
    teacher.send(List { link: link.clone(), list: "Anastasia\nBo".into() });
    teacher.collect(&line(&link, "ana", "AB"));
    teacher.send(Rename { ids: teacher.first_ids(), name: " Anastasia ".into() });
    teacher.send(Hide { ids: teacher.first_ids(), is_hidden: true });
    teacher
}

#[test]
fn two_classes_that_do_one_lesson_have_a_table_each_from_the_start() {
    let mut teacher = Player::new();
    let [a, b] = ["6a", "6b"].map(|class| teacher.start_class(WEEK, class));
    assert_eq!(b, format!("{WEEK}&class=6b"));
    let mut teacher = teacher.relaunch();
    assert_eq!(teacher.names(), [[""; 0]; 2]);
    let report = teacher.collect(&[line(&a, "Ana", "AB"), line(&b, "Bo", "AB")].concat());
    assert_eq!(teacher.names(), [["Bo"], ["Ana"]]);
    let id = teacher.summaries().remove(0).brief.id;
    assert_eq!((report.is_mixed, report.last), (true, Some(("Bo".into(), id.clone()))));

    teacher.follow(&format!("view=teach&page=table&of={id}"));
    teacher.go(Page::Discuss);
    assert_eq!(teacher.reload().view().address, Some(format!("view=teach&page=discuss&of={id}")));
}

#[test]
fn a_class_keeps_its_list_for_its_next_lesson() {
    let mut teacher = noted();
    teacher.start_class("exercises=tower", "6b");
    teacher.start_class("exercises=tower", "6c");
    assert_eq!(teacher.relaunch().lists(), ["Anastasia\nBo", "", "Anastasia\nBo"]);
}

#[test]
fn a_corrected_name_and_hidden_words_outlast_a_later_hand_in() {
    let mut ana = Player::pupil(&format!("{WEEK}&class=6b&rule=yes"), "ana");
    let mut teacher = Player::new();
    teacher.collect(&ana.hand_in());
    teacher.send(Rename { ids: teacher.first_ids(), name: "Anastasia".into() });
    teacher.send(Hide { ids: teacher.first_ids(), is_hidden: true });
    let blank = Rename { ids: teacher.first_ids(), name: " ".into() };
    assert_eq!(teacher.send(blank), refused(Refusal::BadName { most: 60 }));
    ana.send(AssignmentIntent::Rule { words: "=2n, plus 1".into() });
    teacher.collect(&ana.hand_in());
    let mut teacher = teacher.relaunch();
    let rows = teacher.tables().remove(0).rows;
    assert_eq!((rows.len(), &*rows[0].name, rows[0].is_hidden), (1, "Anastasia", true));
    let sheet = teacher.sheet(Sheet::Pupils);
    let lines: Vec<_> = sheet.lines().collect();
    assert!(lines[0].ends_with(",hints,class,rule") && lines[1].contains(",Anastasia,"));
    assert!(lines[1].ends_with(",6b,\"'=2n, plus 1\""), "{}", lines[1]);
    teacher.send(Hide { ids: teacher.first_ids(), is_hidden: false });
    assert!(!teacher.tables()[0].rows[0].is_hidden);
}

#[test]
fn a_deleted_class_comes_back_whole_or_is_erased_whole() {
    let mut teacher = noted();
    let before = (teacher.summaries(), teacher.tables());
    let ids = [teacher.first_ids(), vec![before.0[0].brief.id.clone()]].concat();
    teacher.send(Delete { ids: ids.clone() });
    assert!(teacher.summaries().is_empty() && !teacher.export().contains("Anastasia"));
    let mut teacher = teacher.relaunch();
    teacher.send(UndoDelete);
    assert_eq!((teacher.summaries(), teacher.tables()), before);
    teacher.send(Delete { ids });
    teacher.send(StorageIntent::Erase { what: Erasure::Discarded });
    teacher.save();
    assert!(teacher.files().values().all(|text| !text.contains("Anastasia")));
}

#[test]
fn lists_and_notes_are_pupils_data_in_an_export_an_import_and_an_erasure() {
    let mut teacher = noted();
    let without = teacher.file(Export::Everything { with_pupils: false }).unwrap();
    assert!(!without.contains("Anastasia"));
    let mut other = Player::new();
    other.collect(&line(&format!("{WEEK}&class=6b"), "ana", "AB"));
    let plan = other.imported(&teacher.export());
    assert_eq!((plan.hand_ins, plan.register), (0, true));
    assert_eq!((other.summaries(), other.tables()), (teacher.summaries(), teacher.tables()));
    other.send(StorageIntent::UndoImport);
    assert_eq!((other.names(), other.lists()), (vec![vec!["ana".into()]], vec!["".into()]));

    teacher.delete_row(0);
    assert!(teacher.view().storage.holds_pupils, "the list is still there");
    teacher.send(StorageIntent::Erase { what: Erasure::Pupils });
    teacher.save();
    assert!(teacher.files().values().all(|text| !text.contains("Anastasia")));
}

#[test]
fn a_class_with_no_room_for_its_table_is_not_started() {
    let mut teacher = Player::new();
    (0..100).for_each(|class| _ = teacher.start_class(WEEK, &class.to_string()));
    let full = refused(Refusal::TooManyClasses { most: 100 });
    assert_eq!(teacher.send(Start { link: WEEK.into(), class: "6b".into() }), full);
    assert_ne!(teacher.send(Start { link: WEEK.into(), class: "6".into() }), full);
}
