use std::{
    mem,
    ops::{Deref, DerefMut},
};

use hanoi_core::{Move, Peg};

use super::{
    advice::{Advice, Adviser, Help, Request},
    aim::Aim,
    change::{Change, Sight},
    clock::Clock,
    event::{BoardEvent, Cause},
    hand::Hand,
    history::{History, Note, advanced},
    intent::{BoardIntent, Step},
    playback::{DEFAULT_SPEED, Metronome, Playback, SPEEDS},
    policy::Policy,
    search::{Found, Search},
    timeline::Timeline,
    turn::Turn,
    typed,
    view::{BoardView, ClockView, Difficulty, Goal, PegView, PlaybackState, stray_tower},
};
use crate::{
    refusal::{Refusal, Unplayable, Verdict, require},
    time::Millis,
};

/// Most of what it does is the same for any history, so a session derefs to one of `dyn History`.
pub struct Session<H: ?Sized> {
    pub policy: Policy,
    speed: u8,
    hand: Hand,
    clock: Clock,
    playback: Playback,
    adviser: Adviser,
    sight: Sight,
    replay_ended: bool,
    /// A change to this that moves a disc goes through [`Self::jump`].
    pub history: H,
}

impl<H: History> Deref for Session<H> {
    type Target = Session<dyn History>;

    fn deref(&self) -> &Self::Target {
        self
    }
}

impl<H: History> DerefMut for Session<H> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self
    }
}

impl<H: History> Session<H> {
    pub fn new(history: H, policy: Policy) -> Self {
        let (hand, clock, playback, adviser, sight, replay_ended) = Default::default();
        let speed = DEFAULT_SPEED;
        Self { policy, speed, hand, clock, playback, adviser, sight, replay_ended, history }
    }

    /// Clears the way, and lets the history be put somewhere else.
    pub fn jump(&mut self, change: &mut Change, go: impl FnOnce(&mut H) -> Option<BoardEvent>) {
        self.interrupt(change);
        if let Some(event) = go(&mut self.history) {
            self.arrive(event, change);
        }
    }
}

impl Session<Timeline> {
    /// With the clock and the result, which only a game that counts has.
    pub fn timed_view(&self, now: Millis) -> BoardView {
        let attempt = self.history.current();
        let outcome = attempt.outcome().map(|outcome| self.policy.shown(outcome));
        let lap = self.clock.is_running().then(|| self.clock.lap(now));
        BoardView { clock: attempt.clock(lap), outcome, ..self.view() }
    }
}

impl Session<dyn History> {
    pub fn is_in_view(&self) -> bool {
        self.sight == Sight::Clear
    }

    pub fn playback(&self) -> PlaybackState {
        self.playback.state()
    }

    pub fn set_speed(&mut self, speed: u8) {
        self.speed = speed.min(SPEEDS.len() as u8 - 1);
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Brings the history up to the present, before a change.
    pub fn stop_clock(&mut self, now: Millis) {
        self.history.note(Note::Watched(self.clock.lap(now)));
        self.clock.set(false, now);
    }

    /// Ends a change to a game that is timed: its clock runs only while its board is in view.
    pub fn watch(&mut self, sight: Sight, change: &mut Change) {
        if sight == Sight::Hidden {
            self.pause(change);
        }
        // Auto-solve has no time to protect, and nor has a finished game.
        let is_thinking = self.playback() != PlaybackState::Playing && !self.history.is_solved();
        self.sight = if sight == Sight::Covered && !is_thinking { Sight::Clear } else { sight };
        self.clock.set(self.is_in_view() && !self.history.is_solved(), change.now.ms);
    }

    pub fn apply(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        match intent {
            BoardIntent::Activate { peg } => self.activate(peg, change)?,
            BoardIntent::Grab { peg } => self.grab(peg, change)?,
            BoardIntent::Drop { from, to } => self.release(from, to, change)?,
            BoardIntent::Typed { text } => self.play_typed(&text, change)?,
            BoardIntent::PutBack => self.interrupt(change),
            BoardIntent::Undo => self.travel(change, undo)?,
            BoardIntent::Redo => self.travel(change, redo)?,
            BoardIntent::Hint => self.ask_for(Help::Hint, change)?,
            BoardIntent::Why => self.ask_for(Help::Why, change)?,
            BoardIntent::Nudge => self.ask_for(Help::Nudge, change)?,
            BoardIntent::Aim { aim } => self.aim_at(aim, change)?,
            BoardIntent::PlayPause => self.play_pause(change)?,
            BoardIntent::StepForward => self.step_forward(change)?,
            BoardIntent::StepBack => self.step(change, undo)?,
            BoardIntent::Stop => self.stop(change),
            BoardIntent::Repeat { step } => self.repeat(step, change)?,
            // Only a mode knows what these mean.
            BoardIntent::Restart
            | BoardIntent::ChooseRules { .. }
            | BoardIntent::ClockShowed { .. } => {}
        }
        Ok(())
    }

    /// No disc in the air, and no auto-solve.
    pub fn interrupt(&mut self, change: &mut Change) {
        self.stop(change);
        self.hand.put_back(change);
    }

    pub fn pause(&mut self, change: &mut Change) {
        if let Playback::Playing(_) = self.playback {
            self.playback = Playback::Paused;
            change.tell(BoardEvent::Paused);
        }
    }

    /// Puts the transport away without a word, and forgets what was asked of it.
    pub fn end_playback(&mut self) {
        self.playback = Playback::Off;
        self.cancel_request();
    }

    /// Forgets a hint or a step that is waiting on a search.
    pub fn cancel_request(&mut self) {
        self.adviser.set_request(None);
    }

    /// Whether playback has come to the end of the written moves since this was last asked.
    pub fn take_replay_end(&mut self) -> bool {
        mem::take(&mut self.replay_ended)
    }

    pub fn wake_at(&self) -> Option<Millis> {
        let Playback::Playing(metronome) = self.playback else { return None };
        self.can_play_on().then(|| metronome.next_beat())
    }

    pub fn wake(&mut self, change: &mut Change) {
        if let Playback::Playing(metronome) = &mut self.playback {
            let due = metronome.beats(change.now.ms);
            self.play_on(due, change);
        }
    }

    /// Ends a change: does what was requested, if it now can be.
    pub fn settle(&mut self, change: &mut Change) {
        match (self.adviser.request(), self.adviser.best_move(&self.history)) {
            (Some(Request::Help(help)), Some(step)) => self.give(help, step, change),
            (Some(Request::Steps(count)), _) if self.can_play_on() => self.play_on(count, change),
            _ => {}
        }
        if let Some(Aim { step, .. }) = self.adviser.take_reached(&self.history)
            && self.history.last().is_some_and(|last| last.disc == step.disc)
            && !self.history.is_solved()
        {
            change.tell(BoardEvent::Reached { step });
        }
        if let Playback::Playing(metronome) = &mut self.playback {
            metronome.set_speed(SPEEDS[usize::from(self.speed)], change.now.ms);
        }
    }

    pub fn search(&self) -> Option<Search> {
        let rules = self.history.puzzle().rules();
        // Only a move that cannot be reversed can lead to a dead end.
        let one_way = rules.moves().any(|(from, to)| !rules.allows(to, from));
        let watching = one_way && self.policy.hints && !self.history.is_replaying();
        self.adviser.search(&self.history, watching || self.awaits_advice())
    }

    /// Takes the result of its [`Self::search`].
    pub fn found(&mut self, found: Result<Found, Unplayable>, change: &mut Change) -> Verdict {
        if self.adviser.take_judged() {
            if let Found::Slip(Some(slip)) = found? {
                self.adviser.set_aim(Some(slip.missed.clone()));
                change.tell(BoardEvent::Slipped { slip });
            }
            return Ok(());
        }
        let awaited = self.awaits_advice();
        self.adviser.learn(&self.history, found.map(Found::into_solution));
        match self.adviser.advice(&self.history) {
            Some(Advice::DeadEnd) => {
                self.stop(change);
                change.tell(BoardEvent::DeadEnd);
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

    pub fn view(&self) -> BoardView {
        let (puzzle, position) = (self.history.puzzle(), self.history.position());
        let advice = self.adviser.advice(&self.history);
        BoardView {
            pegs: PegView::all(puzzle.rules(), position),
            variant: puzzle.rules().into(),
            goal: Goal::of(puzzle),
            code: puzzle.to_string(),
            discs: position.discs(),
            difficulty: Difficulty::of(position.discs()),
            held: self.hand.view(puzzle.rules(), position),
            hint: self.adviser.hint(),
            chain: self.adviser.chain().into(),
            aim: self.adviser.aim().cloned(),
            marked: None,
            thinking: self.awaits_advice() && advice.is_none(),
            dead_end: advice == Some(Advice::DeadEnd),
            stray_tower: stray_tower(puzzle, position),
            moves: self.history.made().try_into().unwrap_or(u32::MAX),
            par: self.policy.par.then(|| self.history.par()),
            can_undo: self.policy.undo && self.history.made() > 0,
            can_redo: self.policy.undo && self.history.has_next(),
            clock: ClockView::default(),
            covered: self.sight == Sight::Covered,
            playback: self.playback.state(),
            replaying: self.history.is_replaying(),
            speed: self.speed,
            outcome: None,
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
        if self.policy.coach {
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

    fn arrive(&mut self, event: BoardEvent, change: &mut Change) {
        self.adviser.move_on();
        self.adviser.forget_turns();
        if matches!(event, BoardEvent::Started | BoardEvent::Restored) {
            self.adviser.set_aim(None);
        }
        change.tell(event);
    }

    /// The player's step through the history, which the policy may forbid.
    fn travel(&mut self, change: &mut Change, go: Travel) -> Verdict {
        require(self.policy.undo)?;
        self.stop(change);
        self.step(change, go)
    }

    /// Unlike [`Self::travel`], this keeps auto-solve at hand.
    fn step(&mut self, change: &mut Change, go: Travel) -> Verdict {
        require(self.policy.undo)?;
        self.hand.put_back(change);
        self.pause(change);
        let event = go(&mut self.history)?;
        self.arrive(event, change);
        Ok(())
    }

    fn repeat(&mut self, step: Step, change: &mut Change) -> Verdict {
        let solving = self.playback() != PlaybackState::Off;
        let (intent, goes_on) = match step {
            Step::Undo => (BoardIntent::Undo, self.history.made() > 0),
            Step::StepBack => (BoardIntent::StepBack, self.history.made() > 0),
            Step::Redo => (BoardIntent::Redo, self.history.has_next()),
            Step::StepForward => (BoardIntent::StepForward, self.history.has_next() || solving),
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
            change.tell(BoardEvent::Aimed);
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
        change.tell(BoardEvent::Playing);
        Ok(())
    }

    fn start_playing(&mut self, change: &Change) {
        let metronome = Metronome::start(SPEEDS[usize::from(self.speed)], change.now.ms);
        self.playback = Playback::Playing(metronome);
    }

    fn stop(&mut self, change: &mut Change) {
        if self.playback() != PlaybackState::Off {
            change.tell(BoardEvent::Stopped);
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

    fn solve_on(&mut self, count: u64) -> Option<BoardEvent> {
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

type Travel = fn(&mut dyn History) -> Result<BoardEvent, Refusal>;

fn redo(history: &mut dyn History) -> Result<BoardEvent, Refusal> {
    history.forward(1, Cause::Redo).ok_or(Refusal::NothingToRedo)
}

fn undo(history: &mut dyn History) -> Result<BoardEvent, Refusal> {
    history.back().ok_or(Refusal::NothingToUndo)
}
