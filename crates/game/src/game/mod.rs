//! The state machine. This file routes; its neighbours hold the verbs.

mod advice;
mod answers;
mod archive;
mod choosing;
mod coaching;
mod hand;
mod keeping;
mod teaching;
mod thinking;
mod travel;
mod view;

use std::{collections::VecDeque, mem, sync::Arc};

use hanoi_core::{Move, Peg, Rules};

use crate::{
    Event, File, Frame, Intent, Millis, Now, Refusal, Setting, Settings, Shelf,
    guide::Guide,
    ladder::{FEWEST_DISCS, Ladder},
    learn::Lesson,
    oracle::Oracle,
    playback::{Metronome, Playback},
    records::Records,
    review::{Review, Turn},
    timeline::Timeline,
};

use advice::Wish;
use choosing::Wanted;
use keeping::Keeping;
pub use keeping::Save;
pub use thinking::{Finding, Search};

type Verdict = Result<(), Refusal>;

#[derive(Debug)]
pub struct Game {
    timeline: Timeline,
    /// The peg whose top disc is lifted.
    held: Option<Peg>,
    hint: Option<Move>,
    /// What the player has asked for that waits on the guide, or on a par.
    wish: Option<Wish>,
    wanted: Option<Wanted>,
    /// That of the puzzle on the board.
    oracle: Oracle,
    guide: Option<Box<Guide>>,
    ladder: Ladder,
    playback: Playback,
    /// The moves that the coach has yet to judge.
    unjudged: VecDeque<Turn>,
    review: Option<Review>,
    visible: bool,
    settings: Settings,
    records: Arc<Records>,
    /// The records as they were when last cleared.
    cleared: Arc<Records>,
    records_revision: u32,
    keeping: Keeping,
    lesson: Lesson,
    studying: bool,
    /// The time of the change under way, and what it has done so far.
    now: Now,
    events: Vec<Event>,
}

impl Game {
    /// Opens the game with whatever the host has stored. With no files, it is a first launch.
    pub fn open(mut read: impl FnMut(File) -> Option<Vec<u8>>) -> Self {
        let mut keeping = Keeping::default();
        let [archive, game] =
            [Shelf::Records, Shelf::Game].map(|shelf| keeping.open(shelf, &mut read));
        let ladder = Ladder::climb(Rules::CLASSIC);
        let first = ladder.attempt(FEWEST_DISCS).expect("the classic puzzle is solvable");
        let timeline = game.timeline.unwrap_or(Timeline::new(first));
        Self {
            oracle: Oracle::new(timeline.current.puzzle()),
            timeline,
            held: None,
            hint: None,
            wish: None,
            wanted: None,
            guide: None,
            ladder,
            playback: Playback::Off,
            unjudged: VecDeque::new(),
            review: None,
            visible: true,
            settings: game.settings,
            records: archive.records.into(),
            cleared: archive.cleared.into(),
            records_revision: 0,
            keeping,
            lesson: Lesson::default(),
            studying: false,
            now: Now::default(),
            events: Vec::new(),
        }
    }

    pub fn apply(&mut self, intent: Intent, now: Now) -> Frame {
        self.change(now, |game| game.route(intent))
    }

    /// When the host should next call [`Game::wake`]. An idle game never needs it.
    pub fn wake_at(&self) -> Option<Millis> {
        let metronome = match (self.lesson.playback, self.playback) {
            (Playback::Playing(metronome), _) => metronome,
            (_, Playback::Playing(metronome)) if self.next_move().is_some() => metronome,
            _ => return None,
        };
        Some(metronome.next_beat(self.settings.moves_per_minute()))
    }

    pub fn wake(&mut self, now: Now) -> Frame {
        self.change(now, |game| {
            game.events.extend(game.lesson.wake(game.settings.moves_per_minute(), now.ms));
            game.play_due_moves()
        })
    }

    /// The clock is stopped around every change, and the game saved after it, so that no verb has to
    /// remember either.
    fn change(&mut self, now: Now, verb: impl FnOnce(&mut Self) -> Verdict) -> Frame {
        self.now = now;
        let was_timed = self.timeline.current.clock.is_running();
        self.timeline.current.clock.set_running(false, now.ms);
        let refusals = [verb(self), self.settle()].into_iter().filter_map(Result::err);
        self.events.extend(refusals.map(|why| Event::Refused { why }));
        if was_timed || !(self.studying || self.events.is_empty()) {
            self.keeping.touch(Shelf::Game);
        }
        let attempt = &mut self.timeline.current;
        let timed = self.visible && attempt.begun && !attempt.is_solved();
        attempt.clock.set_running(timed, now.ms);
        Frame { events: mem::take(&mut self.events), view: self.view(now.ms) }
    }

    fn route(&mut self, intent: Intent) -> Verdict {
        match intent {
            Intent::Study { .. } => self.teach(intent)?,
            Intent::Set { setting } => self.set(setting),
            Intent::ToggleSound => self.toggle_sound(),
            Intent::DismissNotice => self.keeping.repair = None,
            Intent::CloseReview => self.review = None,
            _ if self.studying => self.teach(intent)?,
            Intent::Activate { peg } => self.activate(peg)?,
            Intent::Grab { peg } => self.grab(peg)?,
            Intent::Drop { from, to } => self.release(from, to)?,
            Intent::Typed { text } => self.play_typed(&text)?,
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
            Intent::ChooseCode { code } => self.choose_code(&code)?,
            Intent::ChooseRandom { difficulty } => self.choose_at_random(difficulty),
            Intent::ChooseList { code, moves } => self.choose_list(&code, moves)?,
            Intent::Review { game } => self.open_review(game)?,
            Intent::Retry { moves } => self.practise(Some(moves))?,
            Intent::Replay => self.practise(None)?,
            Intent::EndPractice => self.end_practice(),
            Intent::Hint => self.ask_for_hint()?,
            Intent::PlayPause => self.play_pause()?,
            Intent::StepForward => self.step_forward()?,
            Intent::StepBack => self.step_back()?,
            Intent::Stop => self.stop(),
            Intent::ClearRecords => self.clear_records(),
            Intent::RestoreRecords => self.restore_records(),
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
        self.keeping.touch(Shelf::Game);
        for playback in [&mut self.playback, &mut self.lesson.playback] {
            if let (Setting::Speed(_), Playback::Playing(metronome)) = (setting, playback) {
                *metronome = Metronome::start(self.settings.moves_per_minute(), self.now.ms);
            }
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
