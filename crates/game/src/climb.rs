//! Climb: level after level, each to be solved in the fewest moves, until three slips end the run.
//!
//! The stored run is the truth. Each move is judged and stored at once, and the board follows it.

pub mod levels;
mod progress;
mod run;
mod stored;
mod view;

use std::mem;

use hanoi_core::Move;
pub use progress::ClimbProgress;
use run::{HEARTS, Run, Spot};
pub use view::*;

use crate::{
    board::{
        Attempt, BoardEvent, BoardIntent, BoardView, Change, History, Mode, Policy, Session,
        SharedSolver, Slip, Timeline, Turn,
    },
    link::Link,
    refusal::{Refusal, Verdict},
    storage::Stored,
    time::Millis,
};

const POLICY: Policy =
    Policy { hints: false, coach: false, auto_solve: false, undo: false, map: false, par: true };

/// How long a slip or a solved level stays in view.
const PAUSE: Millis = 900;
/// A pause also outlasts the last tap by this, so that a hand in full flow costs no heart.
const STILL: Millis = 400;

pub struct Climb {
    pub progress: Stored<ClimbProgress>,
    session: Session<Timeline>,
    /// The run and the spot that are on the board, not counting a move that is paused on.
    seed: u32,
    spot: Spot,
    /// The slip that was made from that spot, if one was.
    slip: Option<Slip>,
    paused_until: Option<Millis>,
    /// The spot of the slip that is being tried again.
    retry: Option<Spot>,
    is_open: bool,
}

impl Default for Climb {
    fn default() -> Self {
        let (progress, seed, slip, paused_until, retry, is_open) = Default::default();
        let spot = Spot::start(seed, 1);
        let session = Session::new(timeline(seed, spot), POLICY);
        Self { progress, session, seed, spot, slip, paused_until, retry, is_open }
    }
}

impl Climb {
    pub fn read_seed(link: &Link) -> Result<Option<u32>, Refusal> {
        link.part("seed", |digits| digits.parse().ok())
    }

    /// Opens at a friend's run, or else at the player's own, with any refusal as the last news.
    pub fn follow(&mut self, link: &Link, change: &mut Change) -> Verdict {
        let seed = Self::read_seed(link);
        if let Ok(Some(seed)) = seed {
            self.progress.edit(move |progress| progress.choose(seed));
        }
        self.leave();
        self.settle(change);
        seed.map(drop)
    }

    pub fn apply(&mut self, intent: ClimbIntent, change: &mut Change) {
        let run = self.run();
        match intent {
            ClimbIntent::New if run.is_over() => {
                let seed = levels::fresh_seed(change.now.date, run.seed);
                self.progress.edit(move |progress| progress.choose(seed));
            }
            ClimbIntent::Resume => {
                let Some(seed) = self.progress.waiting().map(|run| run.seed) else { return };
                self.progress.edit(move |progress| progress.resume(seed));
            }
            ClimbIntent::Retry { index } if run.is_over() => {
                let Some(slip) = run.distinct_slips().nth(index.into()) else { return };
                self.retry = Some(slip.spot);
                return self.load(run.seed, slip.spot, change);
            }
            ClimbIntent::EndRetry if self.retry.is_some() => {}
            _ => return,
        }
        self.leave();
    }

    pub fn view(&self) -> (BoardView, ClimbView) {
        let (run, history, level) = (self.run(), &self.session.history, self.spot.level);
        let stage = match self.paused_until {
            Some(_) if history.is_solved() => ClimbStage::Solved,
            Some(_) => ClimbStage::Slipped,
            None if run.is_over() && self.retry.is_none() => ClimbStage::Over,
            None => ClimbStage::Playing,
        };
        let slips = run.distinct_slips().filter(|_| stage == ClimbStage::Over);
        let climb = ClimbView {
            stage,
            level,
            made: self.spot.moves + u32::from(stage == ClimbStage::Solved),
            par: history.par(),
            hearts: (HEARTS - run.slips.len()) as u8,
            most_hearts: HEARTS as u8,
            has_new_rules: levels::rules(level) != levels::rules(level - 1),
            slip: self.slip.clone(),
            is_retry: self.retry.is_some(),
            is_new_best: run.to_beat > 0 && level > run.to_beat && level == self.progress.best,
            retries: slips.map(RetryView::of).collect(),
            waiting: self.progress.waiting().map(|run| run.spot.level),
            link: format!("page=climb&seed={}", run.seed),
        };
        let slipped = self.slip.as_ref().filter(|_| stage == ClimbStage::Slipped);
        let marked = slipped.map(|slip| (slip.step.disc, slip.step.disc));
        (BoardView { marked, ..self.session.view() }, climb)
    }

    fn run(&self) -> Run {
        self.progress.runs.first().cloned().unwrap_or_else(|| Run::new(self.seed, 0))
    }

    fn load(&mut self, seed: u32, spot: Spot, change: &mut Change) {
        (self.seed, self.spot, self.slip, self.paused_until) = (seed, spot, None, None);
        self.session.jump(change, |history| {
            history.replace(timeline(seed, spot));
            Some(BoardEvent::Started)
        });
    }

    /// What is wrong with a move from the spot on the board, after the move `last`.
    fn judge(&self, last: Option<Move>, step: Move) -> Option<Slip> {
        let Spot { moves, position, .. } = self.spot;
        let turn = Turn { number: moves + 1, before: position, step, neighbours: [last, None] };
        turn.slip(&SharedSolver::of(self.session.history.puzzle())).ok()?
    }

    fn moved(&mut self, last: Option<Move>, step: Move, change: &mut Change) {
        let (seed, spot, retry) = (self.seed, self.spot, self.retry);
        self.slip = self.judge(last, step);
        if let Some(slip) = self.slip.clone() {
            let earlier = self.run().slips.len();
            if retry.is_none() {
                self.progress.edit(move |progress| progress.slip(seed, earlier, spot, step));
            }
            self.paused_until = Some(change.now.ms + PAUSE);
            return change.tell(BoardEvent::Slipped { slip });
        }
        let is_solved = self.session.history.is_solved();
        let next = if is_solved {
            self.paused_until = Some(change.now.ms + PAUSE);
            Spot::start(seed, spot.level.saturating_add(1))
        } else {
            self.spot.moves += 1;
            self.spot.position = self.session.history.position();
            self.spot
        };
        match retry {
            None => self.progress.edit(move |progress| progress.reach(seed, next)),
            Some(from) if is_solved => self.progress.edit(move |own| own.mend(seed, from)),
            Some(_) => {}
        }
    }

    fn end_pause(&mut self, change: &mut Change) {
        self.paused_until = None;
        if self.session.history.is_solved() {
            return self.leave();
        }
        let fresh = timeline(self.seed, self.spot);
        self.session.jump(change, |history| {
            let taken_back = history.back();
            history.replace(fresh);
            taken_back
        });
    }
}

impl Mode for Climb {
    fn session(&mut self) -> &mut Session<dyn History> {
        &mut self.session
    }

    fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        use BoardIntent::*;
        let is_over = self.run().is_over() && self.retry.is_none();
        match intent {
            Activate { .. } | Grab { .. } | Drop { .. } | Typed { .. } => {}
            PutBack => return self.session.apply(intent, change),
            Stop | Repeat { .. } | ClockShowed { .. } => return Ok(()),
            _ => return Err(Refusal::NotAllowed),
        }
        if let Some(until) = &mut self.paused_until {
            *until = (change.now.ms + STILL).max(*until);
        } else if !is_over {
            let (made, last) = (self.session.history.made(), self.session.history.last());
            self.session.apply(intent, change)?;
            let history = &self.session.history;
            if let Some(step) = history.last().filter(|_| history.made() > made) {
                self.moved(last, step, change);
            }
        }
        Ok(())
    }

    fn settle(&mut self, change: &mut Change) {
        match self.paused_until {
            Some(until) if change.now.ms < until => return,
            Some(_) => self.end_pause(change),
            None => {}
        }
        if self.progress.runs.is_empty() {
            let seed = levels::fresh_seed(change.now.date, self.seed);
            self.progress.edit(move |progress| progress.begin_first(seed));
        }
        // Another tab, an import or Erase may have changed the run.
        let run = self.run();
        let is_retrying = self.retry.is_some() && run.is_over();
        let is_shown = run.seed == self.seed && (is_retrying || run.spot == self.spot);
        if !(mem::replace(&mut self.is_open, true) && is_shown) {
            self.load(run.seed, run.spot, change);
            let here = run.slips.last().filter(|slip| slip.spot == run.spot);
            self.slip = here.and_then(|slip| self.judge(self.session.history.last(), slip.step));
        }
        self.retry.take_if(|_| !(is_retrying && is_shown));
    }

    fn wake_at(&mut self) -> Option<Millis> {
        self.paused_until
    }

    /// The board is set up afresh from the stored run when it next settles.
    fn leave(&mut self) {
        (self.is_open, self.paused_until, self.retry) = (false, None, None);
        self.session.interrupt(&mut Change::default());
    }
}

fn timeline(seed: u32, spot: Spot) -> Timeline {
    let (puzzle, steps) = (levels::puzzle(seed, spot.level), spot.way(seed).unwrap_or_default());
    Timeline::new(Attempt::practice(puzzle, levels::par(spot.level), &steps, steps.len()))
}
