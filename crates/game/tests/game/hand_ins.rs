//! A hand-in's line, after the trips that it really makes.

use proptest::{prelude::*, sample::Index};

use super::{
    assignment::{STRICT, line},
    classes::forged,
    player::{Player, THREE_DISCS},
    properties::seeded,
};
use crate::{
    app::Event,
    assignment::Defect,
    classes::{ClassesEvent, ClassesIntent},
};

/// A `HANOI1` line of this name, with pluses and slashes in it.
fn first_version(name: &str) -> String {
    let link = format!("{STRICT}&title=~~~a~~~b~~~c???");
    let tries = vec![vec![[17u64, 20].repeat(20)]];
    let wire = (name, 0u64, link, Vec::<u64>::new(), tries);
    let line = forged(&postcard::to_allocvec(&wire).unwrap());
    assert!(line.matches('+').count() > 1 && line.contains('/'), "{line}");
    line
}

fn wrapped(line: &str, width: usize, joint: &str) -> String {
    let letters: Vec<_> = line.chars().collect();
    letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(joint)
}

#[test]
fn both_versions_survive_phones_forms_and_mail() {
    let full_width = |symbol: char| char::from_u32(symbol as u32 + 0xfee0).unwrap();
    for line in [first_version("Ana"), line(STRICT, "Ana", THREE_DISCS)] {
        let escaped =
            |plus, colon, slash| line.replace('+', plus).replace(':', colon).replace('/', slash);
        for trip in [
            line.replace("HANOI", "hanoi"),
            line.replace(':', "："),
            line.chars().map(full_width).collect(),
            format!("mailto:?body=Mine%20is%0A{}%0A", escaped("%2B", "%3a", "%2F")),
            escaped("&#43;", "&#x3A;", "&sol;"),
            escaped("&plus;", "&colon;", "&#47;"),
            line.replace('+', " "),
            line.replace('+', "\r\n"),
            wrapped(&line, 76, "\r\n> ").replace('+', " "),
            wrapped(&line, 40, "<br>"),
            wrapped(&line, 40, "<BR />\r\n&gt;&nbsp;"),
            format!("<p>{}</p>", wrapped(&line, 30, "</span><wbr><span style=\"color:red\">")),
            format!("Ana <ana@example.org> wrote <{line}>"),
        ] {
            let mut teacher = Player::new();
            let report = teacher.collect(&trip);
            assert_eq!((report.added, report.rejected), (1, 0), "{trip}");
            assert_eq!(teacher.collect(&line).repeats, 1, "{trip}");
            assert_eq!(teacher.relaunch().names(), [["Ana"]]);
        }
    }
}

#[test]
fn the_line_has_only_letters_and_digits_in_either_case() {
    let line = line(STRICT, "李", THREE_DISCS);
    assert!(line.starts_with("HANOI2ZZ") && line.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    assert_eq!(Player::new().collect(&line.to_lowercase()).added, 1);
}

#[test]
fn the_games_name_in_a_mail_is_no_hand_in() {
    let mail =
        "Subject: TOWER OF HANOI 2: homework\nTower of Hanoi 1: 10:30 in room 4. HANOI2: done.";
    let report = Player::new().collect(&format!("{mail}\n{}", line(STRICT, "Ana", "AB")));
    assert_eq!((report.added, report.rejected), (1, 0));
}

#[test]
fn every_file_that_gave_nothing_is_named() {
    let whole = line(STRICT, "Ana", "AB");
    let texts = [
        ("many.txt", "HANOI1:4:".repeat(60)),
        ("cut.txt", whole[..40].into()),
        ("essay.txt", "My work is attached.".into()),
        ("empty.txt", String::new()),
        ("whole.txt", whole),
    ];
    let texts = texts.map(|(name, text)| (name.into(), text)).into();
    let events = Player::new().send(ClassesIntent::Collect { texts });
    let [Event::Classes(ClassesEvent::Collected { collection })] = &events[..] else { panic!() };
    let last = collection.rejects.last().unwrap();
    assert_eq!((&*last.file, last.name.as_deref()), ("cut.txt", Some("Ana")));
    assert_eq!(collection.barren, ["essay.txt", "empty.txt"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_hand_in_survives_any_wrapping_and_damage_costs_only_itself(
        width in 1..90usize, quote in "(> ?){0,3}|=|-|\\| ", place: Index, cut: bool, is_first: bool,
    ) {
        let write = |name| if is_first { first_version(name) } else { line(STRICT, name, THREE_DISCS) };
        let [ana, bo, cy] = ["Ana", "Bob", "Cyd"].map(write);
        // The last symbol has bits to spare.
        let at = 24 + place.index(bo.len() - 25);
        let other = if &bo[at..=at] == "A" { "B" } else { "A" };
        let bo = if cut { bo[..at].into() } else { [&bo[..at], other, &bo[at + 1..]].concat() };
        let mail = format!("Dear teacher: here, from HANOI, is {ana}. And {bo} and “{cy}”Thanks");
        let mut teacher = Player::new();
        let report = teacher.collect(&wrapped(&mail, width, &format!("\r\n{quote}")));
        prop_assert_eq!(teacher.names(), [["Ana", "Cyd"]]);
        let rejects: Vec<_> = report.rejects.into_iter().map(|reject| (reject.number, reject.name, reject.flaw)).collect();
        prop_assert_eq!(rejects, [(2, Some("Bob".into()), Defect::Damaged)]);
    }

    #[test]
    fn no_text_is_too_odd_to_look_through(text in "(HANOI|hanoi|[12]|ZZ|:|&|#|x|;|<|>|%|é|：| |\n|[0-9A-Z]){0,60}") {
        prop_assert_eq!(Player::new().collect(&text).added, 0);
    }
}
