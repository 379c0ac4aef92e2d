//! All scheduling, with no clock, thread or disk: an [`Input`] goes in and [`Effect`]s come out. A
//! host only carries them out.

use std::mem;

use crate::{
    game::Game,
    jobs::search::{Finding, Search},
    protocol::{Frame, ImportError, Intent, Transfer},
    storage::{File, Import, Save, Shelf, Snapshot},
    time::{Millis, Now},
};

/// Changes that come within this time of a save share the next.
const GATHER: Millis = 120;
const RETRY: Millis = 2_000;
/// A running clock is saved this often, so that a crash gives no time back. In a long think it
/// becomes a quarter of the time so far, so that a forgotten game does not keep the disk busy.
const CLOCK_SAVE: Millis = 2_000;
/// An alarm is only this late if the machine has slept, which Windows' monotonic clock counts.
const OVERSLEPT: Millis = 5_000;

/// Something that has happened.
pub enum Input<'a> {
    Intent(Intent),
    /// The time of the last [`Effect::WakeAt`] has come.
    Wake,
    /// The result of an [`Effect::Run`], unless the host could not finish it.
    Found(Option<Finding>),
    /// An [`Effect::Write`] is over. It stops at a failure, and this is then how many were written.
    Written(Result<(), usize>),
    /// In place of that: nothing was written, because someone else had changed the files to these.
    Overtaken(&'a mut dyn FnMut(File) -> Option<Vec<u8>>),
    /// The player has come back, and someone else may have changed the files meanwhile.
    Returned,
    /// The player has chosen this file to import.
    Import(Result<Box<Import>, ImportError>),
    /// An export has ended, or a file could not be read.
    Transferred(Transfer),
}

/// Something for the host to do. There is at most one search and one write under way.
#[derive(Debug)]
pub enum Effect {
    Show(Box<Frame>),
    /// Replaces any earlier time.
    WakeAt(Millis),
    Run(Search),
    /// To be written in order. It may be empty, for a host that shares its files to look at them.
    Write(Vec<Save>),
}

#[derive(Debug)]
pub struct Runtime {
    game: Game,
    alarm: Option<Millis>,
    searching: Option<Search>,
    writing: Option<Write>,
    /// When the next write may begin.
    rested_at: Millis,
    /// Whether the files are to be looked at, even with nothing to write.
    look: bool,
    last_intent_at: Millis,
    last_write_at: Millis,
    /// How far the host's clock is ahead of the game's, which all the other times here are on.
    slept: Millis,
}

#[derive(Debug)]
struct Write {
    shelves: Vec<Shelf>,
    is_look: bool,
}

impl Runtime {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            alarm: None,
            searching: None,
            writing: None,
            rested_at: 0,
            look: false,
            last_intent_at: 0,
            last_write_at: 0,
            slept: 0,
        }
    }

    /// For queries, which change nothing.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For exports.
    pub fn snapshot(&self, now: Millis) -> Snapshot {
        self.game.snapshot(now - self.slept)
    }

    /// A host that is closing hides the board, and then waits for this to end.
    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Effect> {
        let has_slept = self.leave_out_sleep(now.ms);
        let now = Now { ms: now.ms - self.slept, ..now };
        let mut frames = self.take(input, now);
        if has_slept && frames.is_empty() {
            // The page has counted on through the sleep.
            frames.push(Frame { events: Vec::new(), view: self.game.view(now.ms) });
        }
        let mut effects = Vec::from_iter(frames.into_iter().map(Box::new).map(Effect::Show));
        if self.searching.is_none() {
            self.searching = self.game.search();
            effects.extend(self.searching.clone().map(Effect::Run));
        }
        let is_due = self.writing.is_none() && (self.look || self.game.has_saves());
        if is_due && (self.look || now.ms >= self.rested_at) {
            let saves = self.game.take_saves(now.ms);
            let shelves = saves.iter().map(|save| save.shelf).collect();
            self.writing = Some(Write { shelves, is_look: mem::take(&mut self.look) });
            self.last_write_at = now.ms;
            effects.push(Effect::Write(saves));
        }
        let write_at = (is_due && self.writing.is_none()).then_some(self.rested_at);
        let alarm =
            [self.game.wake_at(), write_at, self.clock_save_at()].into_iter().flatten().min();
        if mem::replace(&mut self.alarm, alarm) != alarm {
            effects.extend(alarm.map(|time| Effect::WakeAt(time + self.slept)));
        }
        effects
    }

    /// A running clock always has an alarm, so the time by which that is overdue was slept through.
    fn leave_out_sleep(&mut self, now: Millis) -> bool {
        let overslept = self.alarm.take_if(|alarm| now - self.slept > *alarm + OVERSLEPT);
        overslept.inspect(|alarm| self.slept = now - alarm).is_some()
    }

    fn take(&mut self, input: Input, now: Now) -> Vec<Frame> {
        match input {
            Input::Intent(intent) => {
                // A board that is hidden may be about to close, and one that is shown may be stale.
                self.look |= matches!(intent, Intent::Visible { .. });
                self.last_intent_at = now.ms;
                vec![self.game.apply(intent, now)]
            }
            Input::Wake => {
                self.alarm = None;
                let has_come = |time: Option<Millis>| time.is_some_and(|time| time <= now.ms);
                let beat = has_come(self.game.wake_at());
                // Waking marks the clock as due for saving, which the page need not hear of.
                let frame = (beat || has_come(self.clock_save_at())).then(|| self.game.wake(now));
                frame.into_iter().filter(|frame| beat || !frame.events.is_empty()).collect()
            }
            Input::Found(finding) => {
                let failure = self.searching.take().map(Search::fail);
                Vec::from_iter(finding.or(failure).map(|finding| self.game.found(finding, now)))
            }
            Input::Written(result) => {
                self.rested_at = now.ms + if result.is_ok() { GATHER } else { RETRY };
                let mut shelves = self.writing.take().map_or_else(Vec::new, |write| write.shelves);
                // Files that cannot even be looked at are worth a warning, and another try.
                if shelves.is_empty() && result.is_err() {
                    shelves.push(Shelf::Game);
                }
                Vec::from_iter(self.answer(shelves, result.err().unwrap_or(usize::MAX), now))
            }
            Input::Overtaken(read) => {
                let Some(Write { shelves, is_look }) = self.writing.take() else { return vec![] };
                self.answer(shelves, 0, now);
                let absorbed = self.game.absorb(read, now);
                [absorbed].into_iter().chain(is_look.then(|| self.game.catch_up(now))).collect()
            }
            Input::Returned => {
                self.look = true;
                vec![self.game.catch_up(now)]
            }
            Input::Import(Ok(import)) => vec![self.game.offer(*import, now)],
            Input::Import(Err(why)) => vec![self.game.report(Transfer::Refused { why }, now)],
            Input::Transferred(transfer) => vec![self.game.report(transfer, now)],
        }
    }

    /// Tells the game that the first `written` of these shelves are saved, and the rest are not.
    fn answer(&mut self, shelves: Vec<Shelf>, written: usize, now: Now) -> Option<Frame> {
        let shelves = shelves.into_iter().enumerate();
        shelves.filter_map(|(index, shelf)| self.game.saved(shelf, index < written, now.ms)).last()
    }

    fn clock_save_at(&self) -> Option<Millis> {
        let thought = self.last_write_at.saturating_sub(self.last_intent_at);
        let at = self.last_write_at + CLOCK_SAVE.max(thought / 4);
        (self.game.is_timed() && !self.game.has_saves()).then_some(at)
    }
}
