//! A board being played: a hand, a history, a clock, playback and advice, under a policy.

mod advice;
pub(crate) mod attempt;
pub(crate) mod change;
mod clock;
mod hand;
pub(crate) mod history;
mod playback;
pub(crate) mod policy;
pub(crate) mod timeline;
mod typed;

use std::mem;

use hanoi_core::{Move, Peg};

use crate::{
    jobs::{
        search::{Found, Job},
        turn::Turn,
    },
    protocol::{Aim, Cause, Event, Intent, PlaybackState, Refusal, Step, Unplayable, View},
    time::Millis,
};
use advice::{Advice, Adviser, Help, Request};
use change::{Change, Verdict};
use clock::Clock;
use hand::Hand;
use history::{History, Note, advanced};
use playback::{Metronome, Playback};
use policy::{Policy, require};

#[derive(Debug)]
pub(crate) struct Session<H> {
    history: H,
    policy: Policy,
    hand: Hand,
    clock: Clock,
    playback: Playback,
    adviser: Adviser,
    visible: bool,
    replay_ended: bool,
}

impl<H: History> Session<H> {
    pub(crate) fn new(history: H, policy: Policy) -> Self {
        Self {
            history,
            policy,
            hand: Hand::default(),
            clock: Clock::default(),
            playback: Playback::Off,
            adviser: Adviser::default(),
            visible: true,
            replay_ended: false,
        }
    }

    pub(crate) fn history(&self) -> &H {
        &self.history
    }

    /// For a change that moves no disc. One that does goes through [`Self::jump`].
    pub(crate) fn history_mut(&mut self) -> &mut H {
        &mut self.history
    }

    pub(crate) fn policy(&self) -> Policy {
        self.policy
    }

    pub(crate) fn is_visible(&self) -> bool {
        self.visible
    }

    pub(crate) fn playback(&self) -> PlaybackState {
        self.playback.state()
    }

    /// The time that the history has yet to hear of, if the clock is running.
    pub(crate) fn lap(&self, now: Millis) -> Option<u32> {
        self.clock.is_running().then(|| self.clock.lap(now))
    }

    /// Brings the history up to the present, before a change.
    pub(crate) fn stop_clock(&mut self, now: Millis) {
        self.history.note(Note::Watched(self.clock.lap(now)));
        self.clock.set(false, now);
    }

    /// Does what the board itself is asked. Any other intent is its activity's, and does nothing.
    pub(crate) fn apply(&mut self, intent: Intent, change: &mut Change) -> Verdict {
        match intent {
            Intent::Activate { peg } => self.activate(peg, change)?,
            Intent::Grab { peg } => self.grab(peg, change)?,
            Intent::Drop { from, to } => self.release(from, to, change)?,
            Intent::Typed { text } => self.play_typed(&text, change)?,
            Intent::PutBack => self.interrupt(change),
            Intent::Undo => self.travel(change, undo)?,
            Intent::Redo => self.travel(change, redo)?,
            Intent::Hint => self.ask_for(Help::Hint, change)?,
            Intent::Why => self.ask_for(Help::Why, change)?,
            Intent::Nudge => self.ask_for(Help::Nudge, change)?,
            Intent::Aim { aim } => self.aim_at(aim, change)?,
            Intent::PlayPause => self.play_pause(change)?,
            Intent::StepForward => self.step_forward(change)?,
            Intent::StepBack => self.step(change, undo)?,
            Intent::Stop => self.stop(change),
            Intent::Repeat { step } => self.repeat(step, change)?,
            Intent::Visible { visible } => self.set_visible(visible, change),
            _ => {}
        }
        Ok(())
    }

    /// Clears the way, and lets the history be put somewhere else.
    pub(crate) fn jump(&mut self, change: &mut Change, go: impl FnOnce(&mut H) -> Option<Event>) {
        self.interrupt(change);
        if let Some(event) = go(&mut self.history) {
            self.arrive(event, change);
        }
    }

    /// A jump of the player's through the history, which the policy may forbid.
    pub(crate) fn travel(
        &mut self,
        change: &mut Change,
        go: impl FnOnce(&mut H) -> Result<Event, Refusal>,
    ) -> Verdict {
        require(self.policy.undo)?;
        self.interrupt(change);
        let event = go(&mut self.history)?;
        self.arrive(event, change);
        Ok(())
    }

    pub(crate) fn set_visible(&mut self, visible: bool, change: &mut Change) {
        self.visible = visible;
        if !visible {
            self.pause(change);
        }
    }

    pub(crate) fn pause(&mut self, change: &mut Change) {
        if let Playback::Playing(_) = self.playback {
            self.playback = Playback::Paused;
            change.tell(Event::Paused);
        }
    }

    /// Puts the transport away without a word, and forgets what was asked of it.
    pub(crate) fn end_playback(&mut self) {
        self.playback = Playback::Off;
        self.cancel_request();
    }

    /// Forgets a hint or a step that is waiting on a search.
    pub(crate) fn cancel_request(&mut self) {
        self.adviser.set_request(None);
    }

    /// Whether playback has come to the end of the written moves since this was last asked.
    pub(crate) fn take_replay_end(&mut self) -> bool {
        mem::take(&mut self.replay_ended)
    }

    pub(crate) fn wake_at(&self) -> Option<Millis> {
        let Playback::Playing(metronome) = self.playback else { return None };
        self.can_play_on().then(|| metronome.next_beat())
    }

    pub(crate) fn wake(&mut self, change: &mut Change) {
        if let Playback::Playing(metronome) = &mut self.playback {
            let due = metronome.beats(change.now.ms);
            self.play_on(due, change);
        }
    }

    /// Ends a change: does what was requested, if it now can be, and sets the clocks going.
    pub(crate) fn settle(&mut self, change: &mut Change) {
        match (self.adviser.request(), self.adviser.best_move(&self.history)) {
            (Some(Request::Help(help)), Some(step)) => self.give(help, step, change),
            (Some(Request::Steps(count)), _) if self.can_play_on() => self.play_on(count, change),
            _ => {}
        }
        if let Some(Aim { step, .. }) = self.adviser.take_reached(&self.history)
            && self.history.last().is_some_and(|last| last.disc == step.disc)
            && !self.history.is_solved()
        {
            change.tell(Event::Reached { step });
        }
        if let Playback::Playing(metronome) = &mut self.playback {
            metronome.set_speed(change.settings.moves_per_minute(), change.now.ms);
        }
        self.clock.set(self.visible && !self.history.is_solved(), change.now.ms);
    }

    pub(crate) fn job(&self) -> Option<Job> {
        let rules = self.history.puzzle().rules();
        // Only a move that cannot be reversed can lead to a dead end.
        let one_way = rules.moves().any(|(from, to)| !rules.allows(to, from));
        let watching = one_way && self.policy.hints && !self.history.is_replaying();
        self.adviser.job(&self.history, watching || self.awaits_advice())
    }

    /// Takes the result of its [`Self::job`].
    pub(crate) fn found(
        &mut self,
        job: &Job,
        found: Result<Found, Unplayable>,
        change: &mut Change,
    ) -> Verdict {
        if let Job::Judge(..) = job {
            self.adviser.judged();
            if let Found::Slip(Some(slip)) = found? {
                self.adviser.set_aim(Some(slip.missed.clone()));
                change.tell(Event::Slipped { slip });
            }
            return Ok(());
        }
        let awaited = self.awaits_advice();
        self.adviser.learn(&self.history, found.map(Found::into_solution));
        match self.adviser.advice(&self.history) {
            Some(Advice::DeadEnd) => {
                self.stop(change);
                change.tell(Event::DeadEnd);
            }
            Some(Advice::Unknown(why)) if awaited => {
                self.stop(change);
                return Err(why.into());
            }
            _ if self.playback() == PlaybackState::Playing => self.start_playing(change),
            _ => {}
        }
        Ok(())
    }

    /// The board. An activity adds what it knows, and the game what is the player's.
    pub(crate) fn view(&self) -> View {
        let (puzzle, position) = (self.history.puzzle(), self.history.position());
        let advice = self.adviser.advice(&self.history);
        View {
            held: self.hand.view(puzzle.rules(), position),
            hint: self.adviser.hint(),
            chain: self.adviser.chain().into(),
            aim: self.adviser.aim().cloned(),
            thinking: self.awaits_advice() && advice.is_none(),
            dead_end: advice == Some(Advice::DeadEnd),
            moves: self.history.made().try_into().unwrap_or(u32::MAX),
            can_undo: self.policy.undo && self.history.made() > 0,
            can_redo: self.policy.undo && self.history.has_next(),
            playback: self.playback.state(),
            replaying: self.history.is_replaying(),
            ..View::still(puzzle, position)
        }
    }

    fn activate(&mut self, peg: Peg, change: &mut Change) -> Verdict {
        match self.hand.peg() {
            // The key for a fourth peg does nothing when there are three.
            _ if !self.history.puzzle().rules().pegs().contains(&peg) => Ok(()),
            None => self.grab(peg, change),
            Some(from) => self.lower(from, peg, change),
        }
    }

    fn grab(&mut self, peg: Peg, change: &mut Change) -> Verdict {
        if self.hand.peg() != Some(peg) {
            self.interrupt(change);
            self.refuse_if_solved()?;
            self.hand.lift(self.history.position(), peg, change)?;
            self.history.note(Note::Lifted);
        }
        Ok(())
    }

    fn release(&mut self, from: Peg, to: Option<Peg>, change: &mut Change) -> Verdict {
        // Something else may have taken the disc out of the hand in mid-drag.
        if self.hand.peg() != Some(from) {
            return Ok(());
        }
        self.lower(from, to.unwrap_or(from), change).inspect_err(|_| self.hand.empty())
    }

    fn play_typed(&mut self, text: &str, change: &mut Change) -> Verdict {
        let rules = self.history.puzzle().rules();
        let (from, to) = typed::read_move(text, rules).ok_or(Refusal::NotAMove)?;
        self.grab(from, change)?;
        self.release(from, Some(to), change)
    }

    fn lower(&mut self, from: Peg, to: Peg, change: &mut Change) -> Verdict {
        if from == to {
            self.hand.put_back(change);
            return Ok(());
        }
        let (before, previous) = (self.history.position(), self.history.last());
        let step = (self.history.puzzle().rules().play(&mut { before }, from, to))
            .inspect_err(|_| self.history.note(Note::Refused(from, to)))?;
        self.hand.empty();
        self.adviser.move_on();
        change.tell(self.history.play(step, Cause::Player));
        // The coach's silence tells as much as its word, so either is help.
        if change.settings.coach && self.policy.coach && self.policy.hints {
            self.history.note(Note::Coached);
            let number = self.history.made() as u32;
            self.adviser.await_judgement(Turn {
                number,
                before,
                step,
                neighbours: [previous, None],
            });
        }
        Ok(())
    }

    /// No disc in the air, and no auto-solve.
    fn interrupt(&mut self, change: &mut Change) {
        self.stop(change);
        self.hand.put_back(change);
    }

    fn arrive(&mut self, event: Event, change: &mut Change) {
        self.adviser.move_on();
        self.adviser.forget_turns();
        if matches!(event, Event::Started | Event::Restored) {
            self.adviser.set_aim(None);
        }
        change.tell(event);
    }

    fn repeat(&mut self, step: Step, change: &mut Change) -> Verdict {
        let solving = self.playback() != PlaybackState::Off;
        let (intent, goes_on) = match step {
            Step::Undo => (Intent::Undo, self.history.made() > 0),
            Step::StepBack => (Intent::StepBack, self.history.made() > 0),
            Step::Redo => (Intent::Redo, self.history.has_next()),
            Step::StepForward => (Intent::StepForward, self.history.has_next() || solving),
        };
        if goes_on { self.apply(intent, change) } else { Ok(()) }
    }

    fn ask_for(&mut self, help: Help, change: &mut Change) -> Verdict {
        require(self.policy.hints)?;
        self.stop(change);
        self.refuse_if_hopeless()?;
        self.adviser.set_request(Some(Request::Help(help)));
        Ok(())
    }

    fn give(&mut self, help: Help, step: Move, change: &mut Change) {
        // Leaving only the right disc in hand would tell more than a nudge should.
        if self.hand.peg() != Some(step.from) || help == Help::Nudge {
            self.hand.put_back(change);
        }
        self.history.note(Note::Hinted);
        change.tell(self.adviser.give(help, step, &self.history));
    }

    fn aim_at(&mut self, aim: Option<Aim>, change: &mut Change) -> Verdict {
        if aim.is_some() {
            require(self.policy.hints)?;
            self.refuse_if_solved()?;
            self.history.note(Note::Coached);
            change.tell(Event::Aimed);
        }
        self.adviser.set_aim(aim);
        Ok(())
    }

    fn play_pause(&mut self, change: &mut Change) -> Verdict {
        if let Playback::Playing(_) = self.playback {
            self.pause(change);
            return Ok(());
        }
        self.ready_playback(change)?;
        self.cancel_request();
        self.start_playing(change);
        change.tell(Event::Playing);
        Ok(())
    }

    fn start_playing(&mut self, change: &Change) {
        let metronome = Metronome::start(change.settings.moves_per_minute(), change.now.ms);
        self.playback = Playback::Playing(metronome);
    }

    fn stop(&mut self, change: &mut Change) {
        if self.playback() != PlaybackState::Off {
            change.tell(Event::Stopped);
        }
        self.end_playback();
    }

    fn step_forward(&mut self, change: &mut Change) -> Verdict {
        if self.history.has_next() && !self.history.is_replaying() {
            return self.step(change, redo);
        }
        self.ready_playback(change)?;
        self.playback = Playback::Paused;
        let waiting =
            if let Some(Request::Steps(count)) = self.adviser.request() { count } else { 0 };
        self.adviser.set_request(Some(Request::Steps(waiting + 1)));
        Ok(())
    }

    /// Unlike [`Self::travel`], this keeps auto-solve at hand.
    fn step(&mut self, change: &mut Change, go: fn(&mut H) -> Result<Event, Refusal>) -> Verdict {
        require(self.policy.undo)?;
        self.hand.put_back(change);
        self.pause(change);
        let event = go(&mut self.history)?;
        self.arrive(event, change);
        Ok(())
    }

    /// A replay goes on even in a dead end.
    fn ready_playback(&mut self, change: &mut Change) -> Verdict {
        if !self.history.is_replaying() {
            require(self.policy.auto_solve)?;
            self.refuse_if_hopeless()?;
        }
        self.hand.put_back(change);
        Ok(())
    }

    fn can_play_on(&self) -> bool {
        self.history.is_replaying() || self.adviser.best_move(&self.history).is_some()
    }

    fn play_on(&mut self, count: u64, change: &mut Change) {
        let replaying = self.history.is_replaying();
        let event = match count {
            0 => None,
            _ if replaying => self.history.forward(count, Cause::Solver),
            _ => self.solve_on(count),
        };
        if let Some(event) = event {
            self.adviser.move_on();
            change.tell(event);
        }
        // The solver must not carry on from where a replay ends.
        if replaying && !self.history.has_next() {
            self.end_playback();
            self.replay_ended = true;
        }
    }

    fn solve_on(&mut self, count: u64) -> Option<Event> {
        let steps = (0..count).map_while(|_| {
            let step = self.adviser.best_move(&self.history)?;
            self.history.play(step, Cause::Solver);
            Some(step)
        });
        Some(advanced(count, steps.last()?, Cause::Solver))
    }

    fn awaits_advice(&self) -> bool {
        let request = self.adviser.request();
        let plays_on = request.is_some() || self.playback() == PlaybackState::Playing;
        matches!(request, Some(Request::Help(_))) || (plays_on && !self.history.is_replaying())
    }

    fn refuse_if_solved(&self) -> Verdict {
        if self.history.is_solved() { Err(Refusal::AlreadySolved) } else { Ok(()) }
    }

    fn refuse_if_hopeless(&mut self) -> Verdict {
        self.refuse_if_solved()?;
        self.adviser.retry();
        let hopeless = self.adviser.advice(&self.history) == Some(Advice::DeadEnd);
        if hopeless { Err(Refusal::DeadEnd) } else { Ok(()) }
    }
}

fn redo(history: &mut impl History) -> Result<Event, Refusal> {
    history.forward(1, Cause::Redo).ok_or(Refusal::NothingToRedo)
}

fn undo(history: &mut impl History) -> Result<Event, Refusal> {
    history.back().ok_or(Refusal::NothingToUndo)
}
