//! What is kept: saving, damage, earlier formats, export, import and Erase.

mod damage;
mod erasing;
mod model;
mod samples;
mod saving;
mod transfer;

use std::fs;

use serde_json::Value;

use super::{
    assignment::{STRICT, WEEK, line},
    player::Player,
    records::finish,
};
use crate::{
    Answer, Export, FileChange, Files, Transfer,
    app::{Event, ImportPlan, StorageEvent},
    assignment::AssignmentIntent,
    board::BoardIntent,
    classes::{ClassesIntent, DraftEdit, ReadyMade},
    course::CourseIntent,
    play::PlayIntent,
    puzzles::PuzzlesIntent,
    records::{RecordsAnswer, RecordsIntent, RecordsQuery},
    settings::{Setting, SettingsIntent, Theme},
    shell::Page,
    storage::Notice,
    time::Date,
};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves");

impl Player {
    pub fn notices(&self) -> Vec<Notice> {
        self.view().storage.notices
    }

    /// Imports a file, and gives what the player is told of it.
    pub fn imported(&mut self, text: &str) -> ImportPlan {
        let events = self.import(text);
        let plan = events.iter().find_map(|event| match event {
            Event::Storage(StorageEvent::Transferred { transfer: Transfer::Imported { plan } }) => {
                Some(*plan)
            }
            _ => None,
        });
        plan.unwrap_or_else(|| panic!("{events:?}"))
    }
}

/// A file that a released version wrote. It must never be edited.
fn frozen(path: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/{path}")).unwrap()
}

fn frozen_files(folder: &str) -> Files {
    let entries = fs::read_dir(format!("{SAMPLES}/{folder}")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let with_text = |name: String| (name.clone(), frozen(&format!("{folder}/{name}")));
    names.filter(|name| name != "export.json").map(with_text).collect()
}

/// The frozen files of version 1, with this many results.
fn version_1_with(results: u64) -> Files {
    let mut files = frozen_files("version-1");
    let mut records = parsed(&files["records.json"]);
    let game = |second: u64| {
        let mut game = records["records"]["games"][0].clone();
        game["date"] = Date::of_millis(second * 1_000).unwrap().to_string().into();
        game
    };
    records["records"]["games"] = (0..results).map(game).collect();
    files.insert("records.json".into(), records.to_string());
    files
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The name of the section that a file belongs to.
fn section(name: &str) -> &str {
    name.split(['-', '.']).next().unwrap()
}

/// Saves, and gives the names of the files that had to be set aside.
fn set_aside(player: &mut Player) -> Vec<String> {
    player.save();
    let renames =
        player.written.iter().filter(|change| matches!(change, FileChange::Rename { .. }));
    renames.map(|change| change.name().into()).collect()
}

fn total_games(player: &Player) -> u32 {
    let query = RecordsQuery::Games { only: None, skip: 0, take: 0 };
    let Answer::Records(RecordsAnswer::Games { total, .. }) = player.ask(query) else { panic!() };
    total
}

fn csv(player: &Player) -> String {
    player.file(Export::Games).unwrap()
}

/// Someone who has played a little of everything, saved.
fn veteran() -> Player {
    let mut player = Player::new();
    player.send(SettingsIntent::Set { setting: Setting::Theme(Theme::Dark) });
    finish(&mut player, 3, 1_000);
    player.send(RecordsIntent::Clear);
    finish(&mut player, 2, 5_000);
    finish(&mut player, 0, 8_000);
    player.choose(3, "CA");
    player.send(BoardIntent::PlayPause);
    player.wait(60_000);
    player.send(PlayIntent::MoreDiscs);
    player.tap("AB AC");
    player.wait(1_500);
    player.tap("BC");
    player.send(BoardIntent::Hint);
    player.think();
    player.send(BoardIntent::Undo);
    player.send(BoardIntent::Restart);
    player.send(BoardIntent::Undo);
    player.save();
    player
}

/// The veteran's device, with something in every section, deletions, and an import to undo.
pub fn household() -> Player {
    let mut other = Player::new();
    other.wait(900_000);
    finish(&mut other, 0, 2_000);
    other.collect(&line(WEEK, "Imogen", "AB"));
    other.sit(WEEK, "Ivo");

    let mut player = veteran();
    player.follow("page=climb&seed=7");
    player.climb_to(2);
    player.slip_up();
    player.go(Page::Course);
    player.tap("AC");
    player.send(CourseIntent::Continue);
    player.go(Page::Class);
    player.send(PuzzlesIntent::MoreDiscs);
    player.add_to_draft("classic-4A-4B");
    player.draft(DraftEdit::ReadyMade { name: ReadyMade::Pattern, title: "Pattern".into() });
    player.send(ClassesIntent::Site { address: "https://school.example/hanoi/".into() });
    player.collect(&line(STRICT, "李", "AC AB"));
    player.collect(&[line(WEEK, "Dele", "AC"), line(WEEK, "ليلى", "AB AC BC")].concat());
    player.delete_row(0);
    for name in ["Dara", "Zoë"] {
        player.sit(WEEK, name);
        player.pace("AB");
    }
    player.send(AssignmentIntent::Leave);
    player.delete_work(0);
    player.import(&other.export());
    player.save();
    player
}
