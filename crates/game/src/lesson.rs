//! Learn's player. None of it touches the game in progress.

mod bookmark;
mod procedure;
mod trace;
mod view;
mod walk;
mod working;

pub use bookmark::Bookmark;
use bookmark::Style;
use hanoi_core::{Rules, Solution, Solver};
pub use procedure::count_calls;
use trace::Place;
pub use view::*;
use walk::Walk;

use crate::{
    board::{
        BoardEvent, BoardIntent, BoardView, Change, Found, History, Mode, PlaybackState, Policy,
        Search, Session, Sight, limits,
    },
    puzzles::{Title, Tower, towers},
    refusal::{Refusal, Unplayable, Verdict},
};

/// The lesson shows every move in any case.
const POLICY: Policy = Policy { hints: false, ..Policy::FREE };

pub struct Lesson {
    session: Session<Walk>,
    /// Where to go, once a search has solved its puzzle.
    chosen: Option<Bookmark>,
}

impl Default for Lesson {
    fn default() -> Self {
        let first = Bookmark::default();
        let walk = first.puzzle.solve().ok().and_then(|solution| Walk::new(solution, first).ok());
        Self {
            session: Session::new(walk.expect("it is the classic puzzle"), POLICY),
            chosen: None,
        }
    }
}

impl Lesson {
    pub fn apply(&mut self, intent: LessonIntent, change: &mut Change) -> Verdict {
        let (Bookmark { puzzle, .. }, session) = (self.latest(), &mut self.session);
        let walk = &mut session.history;
        let style = walk.bookmark().style;
        match intent {
            LessonIntent::Discs { discs } => self.choose_tower(puzzle.rules(), discs, change)?,
            LessonIntent::Method { method } => change.tell(walk.restyle(Style { method, ..style })),
            LessonIntent::FromZero { on } => {
                change.tell(walk.restyle(Style { from_zero: on, ..style }))
            }
            LessonIntent::Code { language } => walk.style_mut().language = language,
            LessonIntent::Stride { stride } => walk.style_mut().stride = stride,
            LessonIntent::Speed { speed } => session.set_speed(speed),
            LessonIntent::Predict { on } => {
                walk.set_predicting(on);
                session.interrupt(&mut Change::default());
            }
            LessonIntent::SkipCall => session.jump(change, |walk| Some(walk.skip_call())),
            LessonIntent::Scrub { notch } => session.jump(change, |walk| Some(walk.scrub(notch))),
            LessonIntent::GoTo { number } => {
                let made =
                    change.notation.count(&number)?.filter(|&made| made <= walk.solution().len());
                let made = made.ok_or(Refusal::NoSuchMove)?;
                session.jump(change, |walk| Some(walk.go_to(made)));
            }
        }
        Ok(())
    }

    pub fn choose(&mut self, bookmark: Bookmark, change: &mut Change) -> Verdict {
        self.chosen = Some(bookmark);
        let puzzle = bookmark.puzzle;
        if limits::starts_light(puzzle) {
            self.begin(Ok(puzzle.solve().ok()), change)
        } else {
            Ok(())
        }
    }

    /// The query of its link, while it is at rest. Running, it changes too fast for an address.
    pub fn address(&self) -> Option<String> {
        let is_resting = self.session.playback() != PlaybackState::Playing && self.chosen.is_none();
        is_resting.then(|| self.latest().to_string())
    }

    pub fn title(&self) -> Title {
        if towers::is_plain(self.session.history.puzzle()) { Title::Tower } else { Title::Other }
    }

    pub fn view(&self) -> (BoardView, LessonView) {
        let lesson = self.session.history.view();
        let running = match &lesson.working {
            Working::Recursive { stack, .. } => stack.iter().rfind(|call| call.top < call.base),
            _ => None,
        };
        let marked = running.map(|call| (call.top, call.base));
        (BoardView { marked, thinking: self.chosen.is_some(), ..self.session.view() }, lesson)
    }

    /// What choosing these rules would start.
    pub fn tower(&self, rules: Rules) -> Tower {
        let puzzle = towers::to_study(rules, self.session.history.position().discs());
        Tower { puzzle, most_discs: Solver::tallest_tower(rules) }
    }

    fn latest(&self) -> Bookmark {
        self.chosen.unwrap_or_else(|| self.session.history.bookmark())
    }

    fn choose_tower(&mut self, rules: Rules, discs: u8, change: &mut Change) -> Verdict {
        let puzzle = towers::to_study(rules, discs);
        self.choose(Bookmark { puzzle, place: Place::default(), ..self.latest() }, change)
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
            Some(BoardEvent::Started)
        });
        Ok(())
    }
}

impl Mode for Lesson {
    fn session(&mut self) -> &mut Session<dyn History> {
        &mut self.session
    }

    fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        match intent {
            BoardIntent::ChooseRules { rules } => {
                let rules = (&rules).try_into().map_err(|_| Refusal::Unsolvable)?;
                self.choose_tower(rules, self.latest().puzzle.start().discs(), change)?;
            }
            BoardIntent::Restart => self.session.jump(change, |walk| Some(walk.go_to(0))),
            BoardIntent::PutBack if self.session.playback() == PlaybackState::Playing => {
                self.session.pause(change)
            }
            BoardIntent::PlayPause => {
                self.session.history.set_predicting(false);
                if !self.session.history.has_next() {
                    self.session.history.go_to(0);
                }
                self.session.apply(intent, change)?;
            }
            _ => self.session.apply(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, change: &mut Change) {
        self.session.settle(change);
        if change.sight == Sight::Hidden {
            self.session.pause(change);
        }
        // Its transport is always at hand, so being paused is no state of its own.
        if self.session.playback() == PlaybackState::Paused {
            self.session.end_playback();
        }
    }

    fn search(&mut self) -> Option<Search> {
        Some(Search::Solve(self.chosen?.puzzle))
    }

    fn found(&mut self, found: Result<Found, Unplayable>, change: &mut Change) -> Verdict {
        self.begin(found.map(|found| found.into_solution().map(|solution| *solution)), change)
    }
}
