//! The state machine. This file routes; its neighbours hold the verbs.

mod advice;
mod hand;
mod thinking;
mod travel;
mod view;

use std::{collections::BTreeSet, mem};

use hanoi_core::{Move, Peg, Rules};
use serde_json::json;

use crate::{
    Document, Event, Frame, Intent, Millis, Refusal, Setting, Settings, Shelf,
    guide::Guide,
    ladder::{FEWEST_DISCS, Ladder},
    playback::Playback,
    records::Records,
    save,
    timeline::Timeline,
};

use advice::Wish;
pub use thinking::{Finding, Search};

type Verdict = Result<(), Refusal>;

#[derive(Debug)]
pub struct Game {
    timeline: Timeline,
    /// The peg whose top disc is lifted.
    held: Option<Peg>,
    hint: Option<Move>,
    /// What the player has asked for that waits on the guide, or on the ladder.
    wish: Option<Wish>,
    wanted: Option<(Rules, u8)>,
    guide: Option<Box<Guide>>,
    ladder: Ladder,
    playback: Playback,
    visible: bool,
    settings: Settings,
    records: Records,
    unsaved: BTreeSet<Shelf>,
    /// The time of the change under way, and what it has done so far.
    now: Millis,
    events: Vec<Event>,
}

impl Game {
    /// Opens the game with whatever the host has stored. An empty document is a first launch.
    pub fn open(mut read: impl FnMut(Shelf) -> Document) -> Self {
        let ladder = Ladder::climb(Rules::CLASSIC);
        let first = ladder.attempt(FEWEST_DISCS).expect("the classic puzzle is solvable");
        Self {
            timeline: Timeline::new(first),
            held: None,
            hint: None,
            wish: None,
            wanted: None,
            guide: None,
            ladder,
            playback: Playback::Off,
            visible: true,
            settings: save::read_settings(&read(Shelf::Game)),
            records: save::read_records(&read(Shelf::Records)),
            unsaved: BTreeSet::new(),
            now: 0,
            events: Vec::new(),
        }
    }

    pub fn apply(&mut self, intent: Intent, now: Millis) -> Frame {
        self.change(now, |game| game.route(intent))
    }

    /// When the host should next call [`Game::wake`]. An idle game never needs it.
    pub fn wake_at(&self) -> Option<Millis> {
        let Playback::Playing(metronome) = self.playback else { return None };
        self.advice().map(|_| metronome.next_beat(self.settings.moves_per_minute()))
    }

    pub fn wake(&mut self, now: Millis) -> Frame {
        self.change(now, Self::play_due_moves)
    }

    /// The documents that have changed since the host last asked.
    pub fn take_unsaved(&mut self) -> Vec<(Shelf, Document)> {
        let content = |shelf| match shelf {
            Shelf::Game => json!({ "settings": self.settings }),
            Shelf::Records => json!(self.records),
        };
        let shelves = mem::take(&mut self.unsaved);
        shelves.into_iter().map(|shelf| (shelf, save::document(content(shelf)))).collect()
    }

    /// The clock is stopped around every change, so no verb has to remember it.
    fn change(&mut self, now: Millis, verb: impl FnOnce(&mut Self) -> Verdict) -> Frame {
        self.now = now;
        self.timeline.current.clock.set_running(false, now);
        let refusals = [verb(self), self.settle()].into_iter().filter_map(Result::err);
        self.events.extend(refusals.map(|why| Event::Refused { why }));
        let attempt = &mut self.timeline.current;
        let timed = self.visible && attempt.begun && attempt.outcome.is_none();
        attempt.clock.set_running(timed, now);
        Frame { events: mem::take(&mut self.events), view: self.view(now) }
    }

    fn route(&mut self, intent: Intent) -> Verdict {
        match intent {
            Intent::Activate { peg } => self.activate(peg)?,
            Intent::Grab { peg } => self.grab(peg)?,
            Intent::Drop { from, to } => self.release(from, to)?,
            Intent::PutBack => self.interrupt(),
            Intent::Undo => self.undo()?,
            Intent::Redo => self.redo()?,
            Intent::GoTo { moves } => self.go_to(moves),
            Intent::GoBy { moves } => {
                self.go_to(self.timeline.current.moves().saturating_add_signed(moves))
            }
            Intent::Restart => self.restart(),
            Intent::MoreDiscs => self.change_discs(1),
            Intent::FewerDiscs => self.change_discs(-1),
            Intent::ChooseRules { rules } => self.choose_rules(&rules)?,
            Intent::Hint => self.ask_for_hint()?,
            Intent::PlayPause => self.play_pause()?,
            Intent::StepForward => self.step_forward()?,
            Intent::StepBack => self.step_back()?,
            Intent::Stop => self.stop(),
            Intent::Set { setting } => self.set(setting),
            Intent::ToggleSound => self.toggle_sound(),
            Intent::Visible { visible } => self.set_visible(visible),
        }
        Ok(())
    }

    /// Clears the way for something else: no disc in the air, and no auto-solve.
    fn interrupt(&mut self) {
        self.stop();
        self.put_back();
    }

    fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.unsaved.insert(Shelf::Game);
        if let (Setting::Speed(_), Playback::Playing(_)) = (setting, self.playback) {
            self.start_metronome();
        }
    }

    fn toggle_sound(&mut self) {
        let on = !self.settings.sound;
        self.set(Setting::Sound(on));
        self.events.push(Event::SoundSwitched { on });
    }

    fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
        if !visible {
            self.pause();
        }
    }
}
