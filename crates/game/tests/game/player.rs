use std::{
    collections::BTreeMap,
    time::{Duration, UNIX_EPOCH},
};

use hanoi_core::Peg;
use hanoi_game::{Answer, Event, File, Game, Intent, Millis, Now, Query, RuleSet, View};

pub type Disk = BTreeMap<File, Vec<u8>>;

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

/// A host with a clock that only moves when told to, and a disk in memory.
pub struct Player {
    pub game: Game,
    pub now: Millis,
    pub disk: Disk,
}

impl Player {
    pub fn new() -> Self {
        Self::with_disk(BTreeMap::new())
    }

    pub fn with_disk(disk: Disk) -> Self {
        let game = Game::open(|file| disk.get(&file).cloned());
        Self { game, now: 0, disk }
    }

    pub fn with_discs(discs: u8) -> Self {
        let mut player = Self::new();
        for _ in 3..discs {
            player.send(Intent::MoreDiscs);
        }
        player
    }

    /// Writes whatever is due, and returns the files that had to be set aside.
    pub fn save(&mut self) -> Vec<File> {
        let mut set_aside = Vec::new();
        for save in self.game.take_saves(self.now) {
            let bytes = serde_json::to_vec(&save.snapshot.document(save.shelf)).unwrap();
            self.disk.extend(save.shelf.files().map(|file| (file, bytes.clone())));
            self.game.saved(save.shelf, true, self.now);
            set_aside.extend(save.damaged);
        }
        set_aside
    }

    pub fn relaunch(mut self) -> Self {
        self.save();
        Self::with_disk(self.disk)
    }

    pub fn export(&self) -> String {
        self.game.snapshot(self.now).export()
    }

    pub fn send(&mut self, intent: Intent) -> Vec<Event> {
        self.game.apply(intent, at(self.now)).events
    }

    /// Activates the peg of each letter, and returns the events of the last.
    pub fn tap(&mut self, letters: &str) -> Vec<Event> {
        let pegs = letters.chars().filter_map(|letter| Peg::try_from(letter).ok());
        pegs.fold(Vec::new(), |_, peg| self.send(Intent::Activate { peg }))
    }

    /// Lets time pass, waking the game when it asks. Returns the events of each waking.
    pub fn wait(&mut self, time: Millis) -> Vec<Vec<Event>> {
        let mut frames = Vec::new();
        self.now += time;
        while let Some(due) = self.game.wake_at().filter(|&due| due <= self.now) {
            frames.push(self.game.wake(at(due)).events);
        }
        frames
    }

    /// Runs the deep searches that the game asks for. Returns how many, and the events that followed.
    pub fn think(&mut self) -> (usize, Vec<Event>) {
        let mut done = (0, Vec::new());
        while let Some(search) = self.game.search() {
            done.0 += 1;
            done.1.extend(self.game.found(search.run(), at(self.now)).events);
        }
        done
    }

    /// Sends an intent and then pauses. Only a long pause is time enough for a deep search.
    pub fn act(&mut self, intent: Intent, pause: Millis) {
        self.send(intent);
        if pause > 300 {
            self.think();
        }
        self.wait(pause);
    }

    pub fn choose(&mut self, pegs: u8, forbidden: &str) -> Vec<Event> {
        let events = self.send(Intent::ChooseRules { rules: rule_set(pegs, forbidden) });
        [events, self.think().1].concat()
    }

    pub fn ask(&self, query: Query) -> Answer {
        self.game.query(query)()
    }

    pub fn view(&self) -> View {
        self.game.view(self.now)
    }

    /// The position, as one peg letter per disc.
    pub fn position(&self) -> String {
        let view = self.view();
        let peg_of = |disc| view.pegs.iter().find(|peg| peg.discs.contains(&disc)).unwrap().peg;
        (1..=view.discs).map(|disc| peg_of(disc).letter()).collect()
    }
}
