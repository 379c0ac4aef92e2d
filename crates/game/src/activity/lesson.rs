//! Learn's player. None of it touches the game in progress.

use hanoi_core::{Move, Puzzle, Rules, Solution, Solver};

use super::{mode::Mode, walk::Walk};
use crate::{
    jobs::{
        question::Tower,
        search::{Found, Job},
    },
    profile::Profile,
    protocol::{Intent, PlaybackState, Refusal, Study, Title, Unplayable, View, Working},
    puzzles::{limits, towers},
    session::{
        Session,
        change::{Change, Verdict},
        history::History,
        policy::Policy,
    },
    time::Millis,
};

const FIRST_DISCS: u8 = 4;

#[derive(Debug)]
pub(super) struct Lesson {
    session: Session<Walk>,
    /// The puzzle to change to, once a search has solved it.
    chosen: Option<Puzzle>,
}

impl Default for Lesson {
    fn default() -> Self {
        let solution = towers::to_study(Rules::CLASSIC, FIRST_DISCS).solve();
        let walk = Walk::new(solution.expect("it is the classic puzzle"));
        Self { session: Session::new(walk, Policy::LESSON), chosen: None }
    }
}

impl Lesson {
    fn study(&mut self, study: Study, change: &mut Change) -> Verdict {
        let session = &mut self.session;
        match study {
            Study::Open | Study::Close => {}
            Study::Discs { discs } => self.choose(self.latest().rules(), discs, change)?,
            Study::Method { method } => change.tell(session.history_mut().set_method(method)),
            Study::ByCall { on } => session.history_mut().set_by_call(on),
            Study::SkipCall => session.jump(change, |walk| Some(walk.skip_call())),
            Study::Scrub { notch } => session.jump(change, |walk| Some(walk.scrub(notch))),
            Study::GoTo { number } => {
                let made = session.history().find_move(&number)?;
                session.jump(change, |walk| Some(walk.go_to(made)));
            }
        }
        Ok(())
    }

    fn latest(&self) -> Puzzle {
        self.chosen.unwrap_or(self.puzzle())
    }

    fn choose(&mut self, rules: Rules, discs: u8, change: &mut Change) -> Verdict {
        let puzzle = towers::to_study(rules, discs);
        self.chosen = Some(puzzle);
        if limits::starts_light(puzzle) { self.begin(puzzle.solve().ok(), change) } else { Ok(()) }
    }

    fn begin(&mut self, solution: Option<Solution>, change: &mut Change) -> Verdict {
        self.chosen = None;
        let solution = solution.ok_or(Refusal::Unsolvable)?;
        self.session.jump(change, |walk| Some(walk.begin(solution)));
        Ok(())
    }
}

impl Mode for Lesson {
    fn apply(&mut self, intent: Intent, _: &Profile, change: &mut Change) -> Verdict {
        let playing = self.session.playback() == PlaybackState::Playing;
        match intent {
            Intent::Study { study } => self.study(study, change)?,
            Intent::ChooseRules { rules } => {
                let rules = (&rules).try_into().map_err(|_| Refusal::Unsolvable)?;
                self.choose(rules, self.latest().start().discs(), change)?;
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
        self.chosen.map(Job::Solve)
    }

    fn found(&mut self, _: Job, found: Result<Found, Unplayable>, change: &mut Change) -> Verdict {
        self.chosen = None;
        self.begin(found?.into_solution().map(|solution| *solution), change)
    }

    fn view(&self, _: Millis) -> View {
        let walk = self.session.history();
        let lesson = walk.view(Solver::tallest_tower(self.puzzle().rules()));
        let marked = match &lesson.working {
            Working::Recursive { stack, .. } => stack.iter().rfind(|call| call.top < call.base),
            _ => None,
        };
        View {
            title: Title::Tower,
            par: walk.solution().len().try_into().unwrap_or(u32::MAX),
            marked: marked.map(|call| (call.top, call.base)),
            thinking: self.chosen.is_some(),
            lesson: Some(lesson),
            ..self.session.view()
        }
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
