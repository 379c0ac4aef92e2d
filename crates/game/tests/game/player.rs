//! A host that is all in memory, around the real runtime. Two of them on one disk are two tabs.

use std::{
    cell::RefCell,
    mem,
    rc::Rc,
    time::{Duration, UNIX_EPOCH},
};

use hanoi_core::Peg;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Answer, AnyAnswer, Done, Effect, Export, FileChange, Files, Import, Input, Intent, Job, Millis,
    Now, Query, Reply, Runtime, ShellIntent,
    app::{Event, ModeView, StorageIntent, View},
    board::{BoardEvent, BoardIntent, BoardView, RuleSet},
    play::{PlayIntent, PlayView},
    shell::{Page, Visit},
};

pub type Disk = Rc<RefCell<Files>>;

pub const THREE_DISCS: &str = "AC AB CB AC BA BC AC";

/// The clocks at this many milliseconds into 2026.
pub fn at(ms: Millis) -> Now {
    Now { ms, date: (UNIX_EPOCH + Duration::from_millis(1_767_225_600_000 + ms)).into() }
}

/// `forbidden` is like "AC CA".
pub fn rule_set(pegs: u8, forbidden: &str) -> RuleSet {
    let letters: Vec<_> =
        forbidden.chars().filter_map(|letter| Peg::try_from(letter).ok()).collect();
    RuleSet { pegs, forbidden: letters.chunks(2).map(|pair| (pair[0], pair[1])).collect() }
}

pub fn make(files: &mut Files, change: FileChange) {
    match change {
        FileChange::Write { name, text } => _ = files.insert(name, text.to_string()),
        FileChange::Rename { name, to } => {
            _ = files.remove(&name).map(|text| files.insert(to, text))
        }
        FileChange::Remove { name } => _ = files.remove(&name),
    }
}

/// As if sent to another thread.
fn posted<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// As a job's result comes back from a browser's second worker.
fn returned(done: &Done) -> Done {
    crate::read_message(&serde_json::to_value(done).unwrap()).unwrap()
}

/// So that a test can send or ask what a feature has, as it is.
macro_rules! wrap {
    ($whole:ident: $($variant:ident($part:ty)),*) => {$(
        impl From<$part> for $whole {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

wrap!(Intent: Shell(ShellIntent), Board(BoardIntent), Play(PlayIntent), Storage(StorageIntent),
    Puzzles(crate::puzzles::PuzzlesIntent), Review(crate::review::ReviewIntent),
    Records(crate::records::RecordsIntent), Course(crate::course::CourseIntent),
    Lesson(crate::lesson::LessonIntent), Assignment(crate::assignment::AssignmentIntent),
    Classes(crate::classes::ClassesIntent), Climb(crate::climb::ClimbIntent),
    Settings(crate::settings::SettingsIntent));

wrap!(Query: Shell(crate::shell::ShellQuery), Play(crate::play::PlayQuery),
    Puzzles(crate::puzzles::PuzzlesQuery), Review(crate::review::ReviewQuery),
    Records(crate::records::RecordsQuery), About(crate::about::AboutQuery),
    Map(crate::map::MapQuery), Assignment(crate::assignment::AssignmentQuery),
    Classes(crate::classes::ClassesQuery));

impl From<crate::checker::CheckerQuery> for Query {
    fn from(query: crate::checker::CheckerQuery) -> Self {
        Self::Checker(serde_json::to_value(query).unwrap())
    }
}

impl PartialEq<BoardEvent> for Event {
    fn eq(&self, other: &BoardEvent) -> bool {
        matches!(self, Self::Board(event) if event == other)
    }
}

/// Its clock moves, its jobs run and its writes are made only when it is told.
pub struct Player {
    runtime: RefCell<Runtime>,
    pub now: Millis,
    pub disk: Disk,
    /// The disk as this tab last saw it.
    known: Files,
    pub alarm: Option<Millis>,
    pub job: Option<Job>,
    pub write: Option<Vec<FileChange>>,
    /// Every change that it has made to the disk.
    pub written: Vec<FileChange>,
    /// The latest view, and when it came.
    shown: Option<(View, Millis)>,
    pub frames: usize,
}

impl Player {
    pub fn new() -> Self {
        Self::with_files(Files::new())
    }

    pub fn with_files(files: Files) -> Self {
        Self::visit(&Rc::new(files.into()), "", Visit::Fresh, 0)
    }

    pub fn with_discs(discs: u8) -> Self {
        let mut player = Self::new();
        for _ in 3..discs {
            player.send(PlayIntent::MoreDiscs);
        }
        player
    }

    /// A tab that opens at an address.
    pub fn visit(disk: &Disk, link: &str, visit: Visit, now: Millis) -> Self {
        let mut player = Self::unopened(disk, now);
        player.send(ShellIntent::Open { link: link.into(), visit });
        player
    }

    /// The game has read the files, and the page has yet to say anything.
    pub fn unopened(disk: &Disk, now: Millis) -> Self {
        let known = disk.borrow().clone();
        let (alarm, job, write, written, shown, frames) = Default::default();
        let (runtime, disk) = (Runtime::open(&known, false).into(), disk.clone());
        Self { runtime, now, disk, known, alarm, job, write, written, shown, frames }
    }

    pub fn another_tab(&self) -> Self {
        Self::visit(&self.disk, "", Visit::Fresh, self.now)
    }

    /// Quits, and starts again with no address.
    pub fn relaunch(mut self) -> Self {
        self.quit();
        self.another_tab()
    }

    pub fn reload(mut self) -> Self {
        let address = self.view().address.unwrap_or_default();
        self.quit();
        Self::visit(&self.disk, &address, Visit::Reload, self.now)
    }

    pub fn quit(&mut self) {
        self.send(ShellIntent::Hide { hidden: true });
        self.save();
    }

    pub fn handle(&mut self, input: Input) -> Vec<Event> {
        self.handle_at(input, at(self.now))
    }

    pub fn handle_at(&mut self, input: Input, now: Now) -> Vec<Event> {
        let mut events = Vec::new();
        for effect in self.runtime.get_mut().handle(input, now) {
            match effect {
                Effect::Show(frame) => {
                    (self.shown, self.frames) = (Some((frame.view, self.now)), self.frames + 1);
                    events.extend(frame.events);
                }
                Effect::WakeAt(time) => self.alarm = Some(time),
                Effect::Run(job) => assert!(self.job.replace(posted(&job)).is_none()),
                Effect::Write(changes) => assert!(self.write.replace(changes).is_none()),
            }
        }
        events
    }

    pub fn send(&mut self, intent: impl Into<Intent>) -> Vec<Event> {
        self.handle(Input::Intent(intent.into()))
    }

    pub fn go(&mut self, page: Page) -> Vec<Event> {
        self.send(ShellIntent::Go { page })
    }

    pub fn follow(&mut self, link: &str) -> Vec<Event> {
        self.send(ShellIntent::Open { link: link.into(), visit: Visit::Fresh })
    }

    /// Activates the peg of each letter, and returns the events of the last.
    pub fn tap(&mut self, letters: &str) -> Vec<Event> {
        let pegs = letters.chars().filter_map(|letter| Peg::try_from(letter).ok());
        pegs.fold(Vec::new(), |_, peg| self.send(BoardIntent::Activate { peg }))
    }

    /// Carries out the write that is under way, and any that follows at once, as a browser does.
    pub fn finish_writing(&mut self) {
        while self.write.is_some() {
            self.end_write();
        }
    }

    /// The same, for that one write alone.
    pub fn end_write(&mut self) {
        let (changes, is_stale) = (self.write.take().unwrap(), *self.disk.borrow() != self.known);
        if is_stale {
            self.known = self.files();
            self.handle(Input::Overtaken(self.files()));
        } else {
            for change in &changes {
                make(&mut self.disk.borrow_mut(), change.clone());
                make(&mut self.known, change.clone());
            }
            self.written.extend(changes);
            self.handle(Input::Written(true));
        }
    }

    /// Makes only the first few changes of the write that is under way. A stale tab stays stale.
    pub fn fail_write(&mut self, made: usize) {
        for change in self.write.take().unwrap().into_iter().take(made) {
            make(&mut self.disk.borrow_mut(), change.clone());
            make(&mut self.known, change);
        }
        self.handle(Input::Written(false));
    }

    /// Comes back to the window, which saves all that is due with no time passing.
    pub fn save(&mut self) {
        loop {
            self.finish_writing();
            self.handle(Input::Returned);
            let is_idle =
                self.write.as_ref().unwrap().is_empty() && *self.disk.borrow() == self.known;
            if is_idle {
                return self.finish_writing();
            }
        }
    }

    /// Lets time pass, waking the game and writing when it asks. Returns each frame's events.
    pub fn wait(&mut self, time: Millis) -> Vec<Vec<Event>> {
        let (until, mut frames) = (self.now + time, Vec::new());
        self.finish_writing();
        while let Some(alarm) = self.alarm.take_if(|alarm| *alarm <= until) {
            self.now = self.now.max(alarm);
            frames.extend(Some(self.handle(Input::Wake)).filter(|events| !events.is_empty()));
            self.finish_writing();
        }
        self.now = until;
        frames
    }

    /// Lets time pass on a disk so slow that no write ends.
    pub fn wait_unsaved(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(alarm) = self.alarm.take_if(|alarm| *alarm <= until) {
            self.now = self.now.max(alarm);
            self.handle(Input::Wake);
        }
        self.now = until;
    }

    /// What the disk holds now.
    pub fn files(&self) -> Files {
        self.disk.borrow().clone()
    }

    /// Runs the jobs that the game asks for. Returns how many, and the events that followed.
    pub fn think(&mut self) -> (usize, Vec<Event>) {
        let (mut jobs, mut events) = (0, Vec::new());
        while let Some(job) = mem::take(&mut self.job) {
            jobs += 1;
            events.extend(self.handle(Input::Done(Some(returned(&job.run())))));
        }
        (jobs, events)
    }

    /// Sends an intent and then pauses. Only a long pause is time enough for a deep search.
    pub fn act(&mut self, intent: impl Into<Intent>, pause: Millis) {
        self.send(intent);
        if pause > 300 {
            self.think();
        }
        self.wait(pause);
    }

    pub fn choose(&mut self, pegs: u8, forbidden: &str) -> Vec<Event> {
        let events = self.send(BoardIntent::ChooseRules { rules: rule_set(pegs, forbidden) });
        [events, self.think().1].concat()
    }

    pub fn reply(&self, query: impl Into<Query>) -> Reply {
        self.runtime.borrow_mut().query(query.into())
    }

    pub fn ask(&self, query: impl Into<Query>) -> Answer {
        let AnyAnswer::Game(answer) = self.ask_any(query) else { panic!() };
        answer
    }

    pub fn ask_any(&self, query: impl Into<Query>) -> AnyAnswer {
        match self.reply(query) {
            Reply::Ready(answer) => AnyAnswer::Game(answer),
            Reply::Slow(job) => match posted(&job).run() {
                Done::Answer(Some(answer)) => answer,
                other => panic!("{other:?}"),
            },
        }
    }

    pub fn file(&self, export: Export) -> Result<String, crate::Transfer> {
        self.runtime.borrow_mut().export(&export).map(String::from_iter)
    }

    pub fn export(&self) -> String {
        self.file(Export::Everything { with_pupils: true }).unwrap()
    }

    /// Chooses a file, and accepts it if that is asked.
    pub fn import(&mut self, text: &str) -> Vec<Event> {
        let offered = self.handle(Input::Import(Import::read(text).map(Box::new)));
        [offered, self.send(StorageIntent::AcceptImport)].concat()
    }

    /// With the clock counted on, as the page counts it.
    pub fn view(&self) -> View {
        let (mut view, shown_at) = self.shown.clone().unwrap();
        if view.board.clock.running {
            view.board.clock.elapsed_ms += (self.now - shown_at) as u32;
        }
        view
    }

    pub fn board(&self) -> BoardView {
        self.view().board
    }

    pub fn play(&self) -> PlayView {
        let ModeView::Play(play) = self.view().mode else { panic!("{:?}", self.view().mode) };
        play
    }

    /// The position, as one peg letter per disc.
    pub fn position(&self) -> String {
        let board = self.board();
        let peg_of = |disc| board.pegs.iter().find(|peg| peg.discs.contains(&disc)).unwrap().peg;
        (1..=board.discs).map(|disc| peg_of(disc).letter()).collect()
    }
}
