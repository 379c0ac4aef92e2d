//! Two tabs do all that can be done to what is stored, and the disk is held against a simple model.
//! Nothing is beyond reach except by Erase, nothing deleted returns by itself, and nothing erased
//! is left in a file. No run is long enough to meet a limit.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    rc::Rc,
    sync::LazyLock,
};

use hanoi_core::Peg;
use proptest::prelude::*;
use serde_json::Value;

use super::{
    super::{
        assignment::line,
        player::{Player, THREE_DISCS},
        properties::seeded,
    },
    parsed, section,
};
use crate::{
    Files, Import, Input,
    app::{Erasure, StorageIntent},
    assignment::{AssignmentIntent, HandIn, Work},
    board::BoardIntent,
    classes::{ClassesIntent, DraftEdit, ReadyMade},
    play::PlayIntent,
    records::RecordsIntent,
    shell::{Page, Visit},
};

const LINK: &str = "assignment=classic-5A-5C";

/// Each is named by something that no other has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    /// By its time.
    Result(u64),
    /// An unfinished game or a puzzle of a draft, by its code. With none it is any at all.
    Game(Option<String>),
    Draft(Option<String>),
    /// By the pupil's name, and for a hand-in how far they had got.
    Work(String),
    HandIn(String, usize),
}

/// With how far each game and each pupil's work has got.
type Things = BTreeMap<Thing, usize>;

/// What is shown of all that an export has.
fn things(export: &str) -> Things {
    let (export, mut things) = (parsed(export), Things::new());
    let list = |pointer| export.pointer(pointer).and_then(Value::as_array).unwrap().iter();
    let mut put = |thing, progress: usize| {
        let furthest = things.entry(thing).or_default();
        *furthest = progress.max(*furthest);
    };
    for game in list("/records/games") {
        put(Thing::Result(game["timeMs"].as_u64().unwrap()), 0);
    }
    for game in list("/play/past").chain(list("/play/future")).chain([&export["play"]["current"]]) {
        let [code, journal] = ["puzzle", "journal"].map(|name| game[name].as_str().unwrap());
        if !journal.is_empty() {
            put(Thing::Game(None), 0);
        }
        if !journal.is_empty() && is_numbered(code) {
            put(Thing::Game(Some(code.into())), journal.split(' ').count());
        }
    }
    for link in list("/drafts").filter_map(Value::as_str).filter(|&link| link != "assignment=") {
        put(Thing::Draft(None), 0);
        let codes = link.split(['=', ',', '&']).filter(|code| is_numbered(code));
        codes.for_each(|code| put(Thing::Draft(Some(code.into())), 0));
    }
    for work in list("/class/work").flat_map(|work| works_in(&work["handIn"].to_string())) {
        put(Thing::Work(work.name.clone()), work.acts());
    }
    for work in list("/class/handIns").flat_map(|line| works_in(&line.to_string())) {
        put(Thing::HandIn(work.name.clone(), work.acts()), 0);
    }
    things
}

fn works_in(text: &str) -> Vec<Work> {
    let mut works = Vec::new();
    HandIn::find(text, |hand_in| works.push(hand_in.unwrap().work));
    works
}

/// A puzzle for each number, which moving the smallest disc never solves.
fn numbered(number: u64) -> String {
    let peg = |disc| ['A', 'B', 'C'][(number / 3u64.pow(disc) % 3) as usize];
    format!("classic-{}AB-CCCCCCA", (0..5).map(peg).collect::<String>())
}

fn is_numbered(code: &str) -> bool {
    code.ends_with("-CCCCCCA")
}

impl Thing {
    fn is_in(&self, files: &Files) -> bool {
        let texts =
            |stem| files.iter().filter(move |file| section(file.0) == stem).map(|file| file.1);
        let works = |stem| texts(stem).flat_map(|text| works_in(text));
        match self {
            Self::Result(time) => {
                texts("records").any(|text| text.contains(&format!("Ms\":{time}")))
            }
            Self::Game(Some(code)) => texts("game").any(|text| text.contains(code)),
            Self::Draft(Some(code)) => texts("draft").any(|text| text.contains(code)),
            Self::Work(name) => works("work").any(|work| work.name == *name),
            Self::HandIn(name, acts) => {
                works("class").any(|work| (&work.name, work.acts()) == (name, *acts))
            }
            Self::Game(None) | Self::Draft(None) => false,
        }
    }
}

/// What an action means, once it has reached the disk.
#[derive(Debug)]
enum Change {
    Make(Things),
    /// Neither of these touches work that has gone further meanwhile.
    Delete(Things),
    Undelete(Things),
    Clear,
    Restore,
    Erase(Erasure),
    Import(Things),
    UndoImport,
}

#[derive(Clone, Debug, Default)]
struct Holdings {
    all: Things,
    /// Those of them that are cleared or deleted.
    discarded: BTreeSet<Thing>,
}

impl Holdings {
    fn apply(&mut self, change: &Change) {
        let Self { all, discarded } = self;
        let is_result = |thing: &Thing| matches!(thing, Thing::Result(_));
        let named = |things: &Things, thing: &Thing| things.get(thing) >= all.get(thing);
        match change {
            Change::Make(things) => {
                for (thing, &progress) in things {
                    all.insert(thing.clone(), progress.max(*all.get(thing).unwrap_or(&0)));
                    discarded.remove(thing);
                }
            }
            Change::Delete(things) => {
                discarded.extend(all.keys().filter(|thing| named(things, thing)).cloned())
            }
            Change::Undelete(things) => discarded.retain(|thing| !named(things, thing)),
            Change::Clear => discarded.extend(all.keys().filter(|thing| is_result(thing)).cloned()),
            Change::Restore => discarded.retain(|thing| !is_result(thing)),
            Change::Erase(what) => {
                all.retain(|thing, _| match what {
                    Erasure::Everything => false,
                    Erasure::Pupils => !matches!(thing, Thing::Work(_) | Thing::HandIn(..)),
                    Erasure::Discarded => !discarded.contains(thing),
                });
                discarded.retain(|thing| all.contains_key(thing));
            }
            Change::Import(_) | Change::UndoImport => unreachable!(),
        }
    }

    fn shown(&self) -> Things {
        let mut shown = self.all.clone();
        shown.retain(|thing, _| !self.discarded.contains(thing));
        shown
    }
}

#[derive(Default)]
struct Model {
    now: Holdings,
    without_import: Holdings,
    ever: BTreeSet<Thing>,
}

impl Model {
    fn apply(&mut self, change: Change) {
        match change {
            Change::Import(mut things) => {
                // A file's games and drafts are taken only in place of none.
                things.retain(|thing, _| match thing {
                    Thing::Game(_) => !self.now.all.contains_key(&Thing::Game(None)),
                    Thing::Draft(_) => !self.now.all.contains_key(&Thing::Draft(None)),
                    _ => true,
                });
                self.without_import = self.now.clone();
                self.now.apply(&Change::Make(things));
            }
            Change::UndoImport => self.now = self.without_import.clone(),
            _ => [&mut self.now, &mut self.without_import]
                .into_iter()
                .for_each(|held| held.apply(&change)),
        }
        self.ever.extend(self.now.all.keys().cloned());
    }

    fn check(&self, files: &Files) {
        let mut reader =
            Player::visit(&Rc::new(files.clone().into()), "view=records", Visit::Fresh, 0);
        assert_eq!((things(&reader.export()), reader.notices()), (self.now.shown(), vec![]));
        reader.send(RecordsIntent::Restore);
        for _ in &self.now.discarded {
            reader.send(ClassesIntent::UndoDelete);
            reader.send(AssignmentIntent::UndoDelete);
        }
        assert_eq!(things(&reader.export()), self.now.all, "with all brought back");
        let is_held =
            |thing| self.now.all.contains_key(thing) || self.without_import.all.contains_key(thing);
        for thing in self.ever.iter().filter(|thing| !is_held(*thing)) {
            assert!(!thing.is_in(files), "{thing:?} is left in a file");
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Win,
    NewGame,
    /// On whichever board the tab has, whose clock then runs on.
    Move,
    NewPupil,
    HandIn,
    Paste,
    DeleteRow,
    UndeleteRow,
    DeleteWork,
    UndeleteWork,
    AddToDraft,
    ReadyMade,
    Export,
    Import,
    UndoImport,
    Clear,
    Restore,
    Erase,
    Return,
    Restart,
}

#[derive(Clone, Copy, Debug)]
enum Writing {
    Done,
    Delayed,
    Failed,
}

/// Another device's export, which has some of everything, and its pupils' lines.
static ELSEWHERE: LazyLock<(String, Vec<String>)> = LazyLock::new(|| {
    let mut world = World::new(200);
    world.lines.push(line(LINK, "Ana", "AB"));
    use Action::*;
    for action in [Win, NewGame, AddToDraft, Paste, NewPupil, HandIn] {
        world.act(0, action, 0);
    }
    (world.tabs[0].export(), world.lines)
});

struct World {
    tabs: [Player; 2],
    /// What each tab has done and not yet saved.
    unsaved: [Vec<Change>; 2],
    model: Model,
    exports: Vec<String>,
    lines: Vec<String>,
    count: u64,
}

impl World {
    fn new(count: u64) -> Self {
        let one = Player::new();
        let (tabs, (unsaved, model, exports, lines)) =
            ([one.another_tab(), one], Default::default());
        Self { tabs, unsaved, model, exports, lines, count }
    }

    fn step(&mut self, at: usize, action: Action, pick: usize, writing: Writing) {
        let now = self.tabs[0].now.max(self.tabs[1].now);
        self.tabs.iter_mut().for_each(|tab| tab.wait_unsaved(now + 200 - tab.now));
        let change = self.act(at, action, pick);
        self.unsaved[at].extend(change);
        match writing {
            Writing::Done => self.save(at),
            Writing::Failed if self.tabs[at].write.is_some() => self.tabs[at].fail_write(0),
            _ => {}
        }
    }

    /// With nobody looking at the tab, so that its board may stay stale.
    fn save(&mut self, at: usize) {
        self.tabs[at].wait(2_500);
        mem::take(&mut self.unsaved[at]).into_iter().for_each(|change| self.model.apply(change));
        self.model.check(&self.tabs[at].files());
    }

    fn act(&mut self, at: usize, action: Action, pick: usize) -> Option<Change> {
        self.count += 1;
        let (tab, count) = (&mut self.tabs[at], self.count);
        if !matches!(action, Action::Move | Action::HandIn | Action::Return | Action::Restart) {
            tab.send(AssignmentIntent::Leave);
            tab.go(Page::Records);
        }
        let made = |things: Vec<Thing>| {
            Some(Change::Make(things.into_iter().map(|thing| (thing, 0)).collect()))
        };
        match action {
            Action::Win => {
                tab.send(PlayIntent::ChooseCode { code: "classic-3A-3C".into() });
                tab.send(BoardIntent::Restart);
                tab.tap("AA");
                tab.wait_unsaved(1_000 + count);
                tab.tap(THREE_DISCS);
                made(vec![Thing::Result(1_000 + count), Thing::Game(None)])
            }
            Action::NewGame => {
                tab.send(PlayIntent::ChooseCode { code: numbered(count) });
                make_a_move(tab)
            }
            Action::Move => make_a_move(tab),
            Action::NewPupil => {
                tab.sit(LINK, &format!("Pupil {count}"));
                make_a_move(tab)
            }
            Action::HandIn => {
                self.lines.extend(tab.seat().map(|_| tab.hand_in()));
                None
            }
            Action::Paste => {
                let line = &self.lines[pick % self.lines.len()];
                tab.collect(line);
                made(
                    works_in(line)
                        .iter()
                        .map(|work| Thing::HandIn(work.name.clone(), work.acts()))
                        .collect(),
                )
            }
            Action::DeleteRow => {
                let rows = tab.tables().first()?.rows.len();
                Some(Change::Delete(difference(tab, |tab| tab.delete_row(pick % rows))))
            }
            Action::DeleteWork => {
                let works = Some(tab.works().len()).filter(|&works| works > 0)?;
                Some(Change::Delete(difference(tab, |tab| tab.delete_work(pick % works))))
            }
            Action::UndeleteRow => Some(Change::Undelete(difference(tab, |tab| {
                _ = tab.send(ClassesIntent::UndoDelete)
            }))),
            Action::UndeleteWork => Some(Change::Undelete(difference(tab, |tab| {
                _ = tab.send(AssignmentIntent::UndoDelete)
            }))),
            Action::AddToDraft => {
                tab.add_to_draft(&numbered(count));
                made(vec![Thing::Draft(Some(numbered(count))), Thing::Draft(None)])
            }
            Action::ReadyMade => {
                tab.draft(DraftEdit::ReadyMade { name: ReadyMade::Pattern, title: String::new() });
                made(vec![Thing::Draft(None)])
            }
            Action::Export => {
                self.exports.push(tab.export());
                None
            }
            Action::Import => {
                let export = &self.exports[pick % self.exports.len()];
                tab.handle(Input::Import(Import::read(export).map(Box::new)));
                tab.view().storage.import?;
                tab.send(StorageIntent::AcceptImport);
                Some(Change::Import(things(export)))
            }
            Action::UndoImport => {
                tab.send(StorageIntent::UndoImport).first().map(|_| Change::UndoImport)
            }
            Action::Clear => tab.send(RecordsIntent::Clear).first().map(|_| Change::Clear),
            Action::Restore => tab.send(RecordsIntent::Restore).first().map(|_| Change::Restore),
            Action::Erase => {
                let what = [Erasure::Everything, Erasure::Pupils, Erasure::Discarded][pick % 3];
                tab.send(StorageIntent::Erase { what });
                Some(Change::Erase(what))
            }
            Action::Return => {
                tab.handle(Input::Returned);
                None
            }
            Action::Restart => {
                tab.quit();
                *tab = Player::visit(&tab.disk, "view=play", Visit::Fresh, tab.now);
                self.save(at);
                None
            }
        }
    }
}

/// Moves the smallest disc on, in a pupil's work or a numbered puzzle.
fn make_a_move(tab: &mut Player) -> Option<Change> {
    if tab.view().page == Page::Records {
        tab.go(Page::Play);
    }
    let thing = match tab.seat() {
        Some(seat) => Thing::Work(seat.name?),
        None => Thing::Game(Some(Some(tab.board().code).filter(|code| is_numbered(code))?)),
    };
    let from = tab.board().pegs.iter().position(|peg| peg.discs.contains(&1))?;
    for peg in [Peg::ALL[from], Peg::ALL[(from + 1) % 3]] {
        tab.send(BoardIntent::Activate { peg });
    }
    let any = matches!(thing, Thing::Game(_)).then_some((Thing::Game(None), 0));
    Some(Change::Make([(thing, tab.board().moves as usize + 1)].into_iter().chain(any).collect()))
}

/// What appears or disappears in a tab when something is done.
fn difference(tab: &mut Player, act: impl FnOnce(&mut Player)) -> Things {
    let before = BTreeSet::from_iter(things(&tab.export()));
    act(tab);
    before.symmetric_difference(&things(&tab.export()).into_iter().collect()).cloned().collect()
}

fn step() -> impl Strategy<Value = (usize, Action, usize, Writing)> {
    use Action::*;
    let actions = vec![
        Win,
        NewGame,
        Move,
        Move,
        Move,
        NewPupil,
        HandIn,
        Paste,
        DeleteRow,
        UndeleteRow,
        DeleteWork,
        UndeleteWork,
        AddToDraft,
        ReadyMade,
        Export,
        Import,
        Import,
        UndoImport,
        Clear,
        Restore,
        Erase,
        Return,
        Restart,
    ];
    let writings = vec![Writing::Done, Writing::Done, Writing::Delayed, Writing::Failed];
    (0..2usize, prop::sample::select(actions), 0..60usize, prop::sample::select(writings))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn nothing_is_lost_but_by_erase_and_nothing_deleted_returns_by_itself(
        steps in prop::collection::vec(step(), 1..60),
    ) {
        let mut world = World::new(0);
        (world.exports, world.lines) = (vec![ELSEWHERE.0.clone()], ELSEWHERE.1.clone());
        for (tab, action, pick, writing) in steps {
            world.step(tab, action, pick, writing);
        }
        (0..2).for_each(|tab| world.save(tab));
    }
}
