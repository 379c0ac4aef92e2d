//! Learn's player. None of it touches the game in progress.

use hanoi_core::{Move, Puzzle, Rules, Solution, Solver};

use super::{mode::Mode, walk::Walk};
use crate::{
    jobs::{
        question::Tower,
        search::{Found, Job},
    },
    learn::{
        bookmark::{Bookmark, Style},
        trace::Place,
    },
    link::Link,
    numbers::Notation,
    profile::Profile,
    protocol::{
        Event, Intent, PlaybackState, Refusal, Setting, Settings, Stride, Study, Title, Unplayable,
        View, Working,
    },
    puzzles::{limits, towers},
    session::{
        Session,
        change::{Change, Verdict},
        history::History,
        policy::Policy,
    },
    time::Millis,
};

#[derive(Debug)]
pub(super) struct Lesson {
    session: Session<Walk>,
    /// Where to go, once a search has solved its puzzle.
    chosen: Option<Bookmark>,
    /// Only its speed counts, which is apart from Play's.
    pace: Settings,
}

impl Default for Lesson {
    fn default() -> Self {
        let first = Bookmark::default();
        let walk = first.puzzle.solve().ok().and_then(|solution| Walk::new(solution, first).ok());
        let session = Session::new(walk.expect("it is the classic puzzle"), Policy::LESSON);
        Self { session, chosen: None, pace: Settings::default() }
    }
}

impl Lesson {
    fn study(&mut self, study: Study, notation: Notation, change: &mut Change) -> Verdict {
        let (Bookmark { puzzle, .. }, session) = (self.latest(), &mut self.session);
        let walk = session.history_mut();
        let style = walk.bookmark().style;
        match study {
            Study::Open | Study::Close => {}
            Study::Discs { discs } => self.choose_tower(puzzle.rules(), discs, change)?,
            Study::Link { text } => self.choose(Bookmark::read(&Link::read(&text)?)?, change)?,
            Study::Method { method } => change.tell(walk.restyle(Style { method, ..style })),
            Study::FromZero { on } => change.tell(walk.restyle(Style { from_zero: on, ..style })),
            Study::Code { language } => walk.style_mut().language = language,
            Study::Stride { stride } => walk.style_mut().stride = stride,
            Study::ByCall { on } => {
                walk.style_mut().stride = if on { Stride::Call } else { Stride::Move }
            }
            Study::Predict { on } => {
                walk.set_predicting(on);
                session.jump(&mut Change::default(), |_| None);
            }
            Study::SkipCall => session.jump(change, |walk| Some(walk.skip_call())),
            Study::Scrub { notch } => session.jump(change, |walk| Some(walk.scrub(notch))),
            Study::GoTo { number } => {
                let made = notation.count(&number)?.filter(|&made| made <= walk.solution().len());
                let made = made.ok_or(Refusal::NoSuchMove)?;
                session.jump(change, |walk| Some(walk.go_to(made)));
            }
        }
        Ok(())
    }

    fn latest(&self) -> Bookmark {
        self.chosen.unwrap_or_else(|| self.session.history().bookmark())
    }

    fn choose_tower(&mut self, rules: Rules, discs: u8, change: &mut Change) -> Verdict {
        let puzzle = towers::to_study(rules, discs);
        self.choose(Bookmark { puzzle, place: Place::default(), ..self.latest() }, change)
    }

    fn choose(&mut self, bookmark: Bookmark, change: &mut Change) -> Verdict {
        self.chosen = Some(bookmark);
        let puzzle = bookmark.puzzle;
        if limits::starts_light(puzzle) {
            self.begin(Ok(puzzle.solve().ok()), change)
        } else {
            Ok(())
        }
    }

    fn begin(
        &mut self,
        found: Result<Option<Solution>, Unplayable>,
        change: &mut Change,
    ) -> Verdict {
        let Some(bookmark) = self.chosen.take() else { return Ok(()) };
        let chosen = Walk::new(found?.ok_or(Refusal::Unsolvable)?, bookmark)?;
        self.session.jump(change, |walk| {
            *walk = chosen;
            Some(Event::Started)
        });
        Ok(())
    }
}

impl Mode for Lesson {
    fn apply(&mut self, intent: Intent, profile: &Profile, change: &mut Change) -> Verdict {
        let playing = self.session.playback() == PlaybackState::Playing;
        if intent == Intent::PlayPause {
            self.session.history_mut().set_predicting(false);
        }
        match intent {
            Intent::Study { study } => self.study(study, profile.notation(), change)?,
            Intent::ChooseRules { rules } => {
                let rules = (&rules).try_into().map_err(|_| Refusal::Unsolvable)?;
                self.choose_tower(rules, self.latest().puzzle.start().discs(), change)?;
            }
            Intent::Restart => self.session.jump(change, |walk| Some(walk.go_to(0))),
            Intent::PutBack if playing => self.session.pause(change),
            Intent::PlayPause if !self.session.history().has_next() => {
                self.session.history_mut().go_to(0);
                self.session.apply(intent, change)?;
            }
            _ => self.session.apply(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, _: &mut Profile, change: &mut Change) {
        self.session.settle(change);
        // Its transport is always at hand, so being paused is no state of its own.
        if self.session.playback() == PlaybackState::Paused {
            self.session.end_playback();
        }
    }

    /// No view is there to tell of it, so the lesson comes to rest without a word.
    fn leave(&mut self, _: &mut Change) {
        self.session.jump(&mut Change::default(), |_| None);
    }

    fn wake_at(&self) -> Option<Millis> {
        self.session.wake_at()
    }

    fn wake(&mut self, change: &mut Change) {
        self.session.wake(change);
    }

    fn job(&self) -> Option<Job> {
        Some(Job::Solve(self.chosen?.puzzle))
    }

    fn found(&mut self, _: Job, found: Result<Found, Unplayable>, change: &mut Change) -> Verdict {
        self.begin(found.map(|it| it.into_solution().map(|solution| *solution)), change)
    }

    fn view(&self, _: Millis) -> View {
        let walk = self.session.history();
        let lesson = walk.view();
        let marked = match &lesson.working {
            Working::Recursive { stack, .. } => stack.iter().rfind(|call| call.top < call.base),
            _ => None,
        };
        View {
            title: if towers::is_plain(self.puzzle()) { Title::Tower } else { Title::Other },
            par: walk.solution().len().try_into().unwrap_or(u32::MAX),
            marked: marked.map(|call| (call.top, call.base)),
            thinking: self.chosen.is_some(),
            lesson: Some(lesson),
            ..self.session.view()
        }
    }

    fn keeps(&mut self, setting: Setting) -> bool {
        self.pace.set(setting);
        matches!(setting, Setting::Speed(_))
    }

    fn settings(&self, player: Settings) -> Settings {
        Settings { speed: self.pace.speed, ..player }
    }

    fn policy(&self) -> Policy {
        self.session.policy()
    }

    fn puzzle(&self) -> Puzzle {
        self.session.history().puzzle()
    }

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let walk = self.session.history();
        Box::new(walk.solution().moves().take(walk.made().try_into().unwrap_or(usize::MAX)))
    }

    fn tower(&self, rules: Rules) -> Option<Tower> {
        let puzzle = towers::to_study(rules, self.puzzle().start().discs());
        Some(Tower { puzzle, most_discs: Solver::tallest_tower(rules) })
    }
}
