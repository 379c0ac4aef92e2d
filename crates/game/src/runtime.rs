//! All scheduling, with no clock, thread or disk: an [`Input`] goes in and [`Effect`]s come out. A
//! host only carries them out.

use std::mem;

use crate::{
    app::{
        App, Done, Export, Frame, Import, ImportError, Intent, Job, Pieces, Query, Reply, Transfer,
    },
    storage::{FileChange, Files},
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
pub enum Input {
    Intent(Intent),
    /// The time of the last [`Effect::WakeAt`] has come.
    Wake,
    /// The result of an [`Effect::Run`], unless the host could not finish it.
    Done(Option<Done>),
    /// An [`Effect::Write`] is over, and whether all of it was done. It stops at a failure.
    Written(bool),
    /// In place of that: nothing was written, because someone else had changed the files to these.
    Overtaken(Files),
    /// The player has come back, and someone else may have changed the files meanwhile.
    Returned,
    /// The player has chosen this file to import.
    Import(Result<Box<Import>, ImportError>),
    /// An export has ended, or a file could not be read.
    Transferred(Transfer),
}

/// Something for the host to do. There is at most one job and one write under way.
#[derive(Debug)]
pub enum Effect {
    Show(Box<Frame>),
    /// Replaces any earlier time.
    WakeAt(Millis),
    Run(Job),
    /// To be made in order. There may be none, for a host that shares its files to look at them.
    Write(Vec<FileChange>),
}

#[derive(Default)]
pub struct Runtime {
    app: App,
    alarm: Option<Millis>,
    running: Option<Job>,
    /// While there is a write, whether the board is to catch up if it is overtaken.
    writing: Option<bool>,
    /// When the next write may begin.
    rested_at: Millis,
    /// Whether the files are to be looked at, even with nothing to write.
    look: bool,
    last_intent_at: Millis,
    /// When the game last heard of the time that has passed.
    last_change_at: Millis,
    /// How far the host's clock is ahead of the game's, which all the other times here are on.
    slept: Millis,
}

impl Runtime {
    /// With no files it is a first launch. Those that another copy of the app has are only read.
    pub fn open(files: &Files, is_open_elsewhere: bool) -> Self {
        let mut runtime = Self::default();
        runtime.app.open(files, true, Now::default());
        if is_open_elsewhere {
            runtime.app.never_save();
        }
        runtime
    }

    pub fn query(&mut self, query: Query) -> Reply {
        self.app.query(query)
    }

    /// The host answers with [`Input::Transferred`], which for a refusal is what this gives.
    pub fn export(&mut self, export: &Export) -> Result<Pieces, Transfer> {
        self.app.export(export)
    }

    /// A host that is closing hides the board, and then waits for this to end.
    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Effect> {
        let has_slept = self.leave_out_sleep(now.ms);
        let now = Now { ms: now.ms - self.slept, ..now };
        // After a sleep the page has counted on through it, and must be told the time.
        let frame = self.take(input, now).or_else(|| has_slept.then(|| self.app.report(None, now)));
        let frame = frame.filter(|frame| frame.view.visits > 0);
        let mut effects = Vec::from_iter(frame.map(Box::new).map(Effect::Show));
        if self.running.is_none() {
            self.running = self.app.job();
            effects.extend(self.running.clone().map(Effect::Run));
        }
        let is_due = self.writing.is_none() && (self.look || self.app.is_due());
        if is_due && (self.look || now.ms >= self.rested_at) {
            self.writing = Some(mem::take(&mut self.look));
            effects.push(Effect::Write(self.app.take_changes(now)));
        }
        let write_at = (is_due && self.writing.is_none()).then_some(self.rested_at);
        let alarm =
            [self.app.wake_at(), write_at, self.clock_save_at()].into_iter().flatten().min();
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

    fn take(&mut self, input: Input, now: Now) -> Option<Frame> {
        if !matches!(input, Input::Wake | Input::Written(_)) {
            self.last_change_at = now.ms;
        }
        match input {
            Input::Intent(intent) => {
                // A board that is hidden may be about to close, and a page that is shown may be stale.
                self.look |= matches!(&intent, Intent::Shell(intent) if intent.is_turning());
                self.last_intent_at = now.ms;
                Some(self.app.apply(intent, now))
            }
            Input::Wake => {
                self.alarm = None;
                let has_come = |time: Option<Millis>| time.is_some_and(|time| time <= now.ms);
                let is_beat = has_come(self.app.wake_at());
                if !is_beat && !has_come(self.clock_save_at()) {
                    return None;
                }
                self.last_change_at = now.ms;
                // Waking stores the clock, which the page need not hear of.
                Some(self.app.wake(now)).filter(|frame| is_beat || !frame.events.is_empty())
            }
            Input::Done(done) => Some(self.app.done(self.running.take()?, done, now)),
            Input::Written(success) => {
                self.writing = None;
                self.rested_at = now.ms + if success { GATHER } else { RETRY };
                self.app.saved(success, now)
            }
            Input::Overtaken(files) => {
                // A look that had to wait for this write would find nothing new.
                let catch_up = self.writing.take()? || self.look;
                Some(self.app.open(&files, catch_up, now))
            }
            Input::Returned => {
                self.look = true;
                Some(self.app.catch_up(now))
            }
            Input::Import(Ok(import)) => Some(self.app.offer(*import, now)),
            Input::Import(Err(why)) => {
                Some(self.app.report(Some(Transfer::Refused { why }.into()), now))
            }
            Input::Transferred(transfer) => Some(self.app.report(Some(transfer.into()), now)),
        }
    }

    fn clock_save_at(&mut self) -> Option<Millis> {
        let thought = self.last_change_at - self.last_intent_at;
        self.app.is_timed().then(|| self.last_change_at + CLOCK_SAVE.max(thought / 4))
    }
}
