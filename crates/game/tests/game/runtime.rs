//! Scheduling, driven by a host that is all in memory. Two of them on one disk are two tabs.

use hanoi_core::Peg;
use hanoi_game::{
    Effect, Event, File, Finding, Game, Input, Intent, Millis, Notice, Query, Refusal, Reply,
    Runtime, Save, Search, Setting, Theme, Unplayable, View,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    player::{Disk, Player, THREE_DISCS, at},
    records::games,
};

/// As if sent to another thread.
fn posted<T: Serialize + DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

struct Tab {
    runtime: Runtime,
    now: Millis,
    alarm: Option<Millis>,
    search: Option<Search>,
    write: Option<Vec<Save>>,
    /// The disk as this tab last saw it.
    known: Option<Disk>,
    events: Vec<Event>,
    frames: usize,
    writes: usize,
}

impl Tab {
    fn open(disk: &mut Disk) -> Self {
        let mut tab = Self::unopened();
        tab.wait(0, disk);
        tab.send(Intent::Visible { visible: true });
        tab.wait(0, disk);
        tab
    }

    fn unopened() -> Self {
        let (runtime, events) = (Runtime::new(Game::open(|_| None)), Vec::new());
        let (alarm, search, write, known) = (None, None, None, None);
        let mut tab =
            Self { runtime, now: 0, alarm, search, write, known, events, frames: 0, writes: 0 };
        tab.handle(Input::Returned);
        tab
    }

    fn handle(&mut self, input: Input) {
        for effect in self.runtime.handle(input, at(self.now)) {
            match effect {
                Effect::Show(frame) => {
                    self.frames += 1;
                    self.events.extend(frame.events);
                }
                Effect::WakeAt(time) => self.alarm = Some(time),
                Effect::Run(search) => assert!(self.search.replace(posted(search)).is_none()),
                Effect::Write(saves) => assert!(self.write.replace(saves).is_none()),
            }
        }
    }

    fn send(&mut self, intent: Intent) {
        self.handle(Input::Intent(intent));
    }

    fn tap(&mut self, letters: &str) {
        for peg in letters.chars().filter_map(|letter| Peg::try_from(letter).ok()) {
            self.send(Intent::Activate { peg });
        }
    }

    fn think(&mut self) {
        while let Some(search) = self.search.take() {
            self.handle(Input::Found(Some(posted::<Finding>(search.run()))));
        }
    }

    /// Lets time pass, carrying out each write at once.
    fn wait(&mut self, time: Millis, disk: &mut Disk) {
        let until = self.now + time;
        loop {
            match (self.write.take(), self.alarm.filter(|&alarm| alarm <= until)) {
                (Some(_), _) if self.known.as_ref() != Some(disk) => {
                    self.known = Some(disk.clone());
                    self.handle(Input::Overtaken(&mut |file: File| disk.get(&file).cloned()));
                }
                (Some(saves), _) => {
                    self.writes += usize::from(!saves.is_empty());
                    for save in saves {
                        let bytes =
                            serde_json::to_vec(&save.snapshot.document(save.shelf)).unwrap();
                        disk.extend(save.shelf.files().map(|file| (file, bytes.clone())));
                    }
                    self.known = Some(disk.clone());
                    self.handle(Input::Written(Ok(())));
                }
                (None, Some(alarm)) => {
                    (self.now, self.alarm) = (self.now.max(alarm), None);
                    self.handle(Input::Wake);
                }
                (None, None) => return self.now = until,
            }
        }
    }

    fn fail_write(&mut self) {
        self.write.take().unwrap();
        self.handle(Input::Written(Err(0)));
    }

    fn view(&self) -> View {
        self.runtime.game().view(self.now)
    }
}

fn reopened(disk: &Disk) -> Player {
    Player::with_disk(disk.clone())
}

#[test]
fn quick_changes_share_a_save_and_an_idle_game_asks_for_nothing() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk);
    assert_eq!((tab.alarm, disk.len()), (None, 0));
    tab.wait(1_000, disk);
    tab.tap(THREE_DISCS);
    tab.wait(1_000, disk);
    assert_eq!((tab.writes, tab.alarm, games(&reopened(disk))), (2, None, vec![7]));
}

#[test]
fn a_crash_forgets_little_of_a_long_think_which_costs_few_writes_and_no_frames() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk);
    tab.tap("AC");
    let frames = tab.frames;
    for total in [5_000, 20_000, 3_600_000] {
        tab.wait(total - tab.now, disk);
        let forgotten = total - u64::from(reopened(disk).view().clock.elapsed_ms);
        assert!(forgotten <= 2_000.max(total / 5), "{forgotten} of {total}");
    }
    assert_eq!((tab.writes < 40, tab.frames), (true, frames));
}

#[test]
fn a_sleep_that_the_hosts_clock_counts_is_left_out_of_the_game() {
    for first_news in [Input::Wake, Input::Intent(Intent::PutBack)] {
        let disk = &mut Disk::new();
        let mut tab = Tab::open(disk);
        tab.tap("AC");
        tab.wait(10_000, disk);
        let (frames, asleep_at) = (tab.frames, tab.alarm.unwrap());
        tab.now += 8 * 3_600_000;
        tab.handle(first_news);
        assert_eq!(tab.frames, frames + 1, "the page is told the right time");

        tab.wait(1_000, disk);
        assert!(tab.alarm.unwrap() > tab.now, "alarms are on the host's clock");
        let exported = tab.runtime.snapshot(tab.now).export();
        tab.send(Intent::Visible { visible: false });
        tab.wait(0, disk);
        assert_eq!(u64::from(reopened(disk).view().clock.elapsed_ms), asleep_at + 1_000);
        assert_eq!(exported, reopened(disk).export());
    }
}

#[test]
fn a_failed_write_is_told_and_tried_again_and_so_is_storage_that_would_not_open() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk);
    tab.wait(1_000, disk);
    tab.tap("AC");
    tab.fail_write();
    tab.wait(1_999, disk);
    assert_eq!((tab.view().notices, disk.len()), (vec![Notice::CannotSave], 0));
    tab.wait(1, disk);
    assert_eq!((tab.view().notices, reopened(disk).position()), (vec![], "CAA".into()));

    let mut late = Tab::unopened();
    late.fail_write();
    assert_eq!((late.view().notices, late.view().moves), (vec![Notice::CannotSave], 0));
    late.wait(2_000, disk);
    assert_eq!((late.view().notices, late.view().moves), (vec![], 1));
}

#[test]
fn an_old_tab_writes_nothing_however_it_is_looked_at_and_catches_up_on_return() {
    let disk = &mut Disk::new();
    let mut old = Tab::open(disk);
    old.tap("AB");
    old.wait(500, disk);
    let mut new = Tab::open(disk);
    new.tap("BC AB");
    new.send(Intent::Set { setting: Setting::Theme(Theme::Dark) });
    new.wait(500, disk);
    let newest = disk.clone();

    old.wait(60_000, disk);
    assert_eq!(old.view().moves, 1, "the board does not change before the player's eyes");
    old.handle(Input::Returned);
    old.wait(60_000, disk);
    assert_eq!((old.view().moves, old.view().settings.theme), (3, Theme::Dark));
    old.send(Intent::Visible { visible: false });
    old.wait(60_000, disk);
    assert!(*disk == newest);
}

#[test]
fn two_tabs_in_use_at_once_keep_both_games_and_both_settings() {
    let disk = &mut Disk::new();
    let [mut one, mut other] = [(); 2].map(|()| Tab::open(disk));
    one.send(Intent::MoreDiscs);
    one.tap("AB AC");
    one.send(Intent::Set { setting: Setting::Theme(Theme::Dark) });
    one.wait(500, disk);
    other.tap("AC");
    other.send(Intent::ToggleSound);
    other.wait(500, disk);
    let mut player = reopened(disk);
    let settings = player.view().settings;
    assert_eq!(
        (player.position(), settings.theme, settings.sound),
        ("CAA".into(), Theme::Dark, false)
    );
    player.send(Intent::MoreDiscs);
    assert_eq!(player.position(), "BCAA");
}

#[test]
fn files_that_were_evicted_are_put_back() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk);
    tab.tap(THREE_DISCS);
    tab.send(Intent::Restart);
    tab.wait(1_000, disk);
    let everything = reopened(disk).export();
    disk.clear();
    tab.handle(Input::Returned);
    tab.wait(1_000, disk);
    assert_eq!(reopened(disk).export(), everything);
}

#[test]
fn every_job_is_plain_data_and_input_is_taken_while_one_runs() {
    let mut tab = Tab::open(&mut Disk::new());
    tab.send(Intent::Set { setting: Setting::Coach(true) });
    tab.send(Intent::ChooseCode { code: "reve-AAAAAAAB-8D".into() });
    tab.tap("AC");
    assert_eq!((tab.view().moves, tab.view().thinking), (1, true));
    tab.think();
    tab.tap("AB BA");
    tab.send(Intent::PlayPause);
    tab.think();
    tab.wait(600_000, &mut Disk::new());
    tab.think();
    assert!(tab.events.iter().any(|event| matches!(event, Event::Slipped { .. })));
    let game = tab.runtime.game();
    let Reply::Deep(question) = game.reply(Query::Review { take: 9 }) else { panic!() };
    let hanoi_game::Answer::Review { findings } = posted(question).answer() else { panic!() };
    assert_eq!(findings.unwrap().lost, 2);
}

#[test]
fn a_search_that_fails_is_no_dead_end_and_is_tried_again_only_when_asked_for() {
    let mut tab = Tab::open(&mut Disk::new());
    tab.send(Intent::ChooseCode { code: "cyclic4-3A-3D".into() });
    tab.send(Intent::Hint);
    tab.search.take().unwrap();
    tab.handle(Input::Found(None));
    let why = Refusal::Unplayable { why: Unplayable::SearchFailed };
    assert_eq!(tab.events.last(), Some(&Event::Refused { why }));
    assert!(!tab.view().dead_end && !tab.view().thinking && tab.search.is_none());
    tab.send(Intent::Hint);
    tab.think();
    assert!(tab.view().hint.is_some());
}
