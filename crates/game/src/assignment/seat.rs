//! A pupil at an assignment.

use std::{mem, sync::Arc};

use hanoi_core::Rules;

use super::{
    hand_in::{HandIn, MAX_ACTS},
    lms::{self, Credit, LmsReport},
    terms::{self, Assignment, Conditions},
    view::{AssignmentView, PuzzleProgress},
    work::{LONGEST_RULE, Work},
    works::{KeptWork, Works},
};
use crate::{
    board::{
        Attempt, AttemptState, BoardEvent, BoardIntent, BoardView, Change, History, Mode, Policy,
        Session, Sight, Timeline,
    },
    numbers::Notation,
    puzzles::{Title, towers},
    refusal::{Refusal, Verdict, require},
    storage::Stored,
    time::{Date, Millis},
    workshop::{Exercise, Program, WorkshopEdit, WorkshopIntent, WorkshopView},
};

pub struct Seat {
    /// It has no name until the pupil has begun.
    work: Work,
    pars: Vec<u32>,
    at: u8,
    watched_ms: Vec<u32>,
    /// The latest try at the puzzle that is on the board, or that last was.
    session: Session<Timeline>,
    title: Title,
    /// What starting an exercise again put aside. It is not for handing in.
    discarded: Vec<Option<String>>,
    /// What an LMS kept of each puzzle and exercise, when it may have had no room for the work itself.
    carried: Vec<Credit>,
    /// As it was last stored or taken.
    kept: Option<KeptWork>,
}

fn policy(Conditions { help, par, undo, .. }: Conditions) -> Policy {
    // The solver's count would give the par away, and the coach leaves no trace for the teacher.
    let auto_solve = help && par;
    Policy { hints: help, coach: false, auto_solve, undo, map: false, par }
}

impl Seat {
    pub(super) fn blank(assignment: Assignment) -> Result<Self, Refusal> {
        let watched_ms = vec![0; assignment.puzzles.len()];
        Self::at(Work::blank(assignment), 0, watched_ms, None)
    }

    pub(super) fn new(kept: &KeptWork) -> Result<Self, Refusal> {
        Self::at(kept.hand_in.work.clone(), kept.at, kept.watched_ms.clone(), Some(kept.clone()))
    }

    /// It will be stored as open, though nothing more has been done.
    pub(super) fn reopened(self) -> Self {
        Self { kept: None, ..self }
    }

    fn at(
        work: Work,
        at: u8,
        watched_ms: Vec<u32>,
        kept: Option<KeptWork>,
    ) -> Result<Self, Refusal> {
        let pars = work.assignment.pars()?;
        let (session, title) = board(&work, at.into(), &pars, &watched_ms);
        let discarded = vec![None; work.assignment.exercises.len()];
        Ok(Self {
            work,
            pars,
            at,
            watched_ms,
            session,
            title,
            discarded,
            carried: Vec::new(),
            kept,
        })
    }

    pub fn assignment(&self) -> &Assignment {
        &self.work.assignment
    }

    pub fn title(&self) -> Title {
        self.title
    }

    pub fn view(&self, now: Millis) -> (BoardView, AssignmentView) {
        let mut board = self.session.timed_view(now);
        board.can_undo &= !self.attempt().is_solved();
        let Work { name, assignment, answers, .. } = &self.work;
        let is_revealed = self.is_revealed();
        let view = AssignmentView {
            link: assignment.to_string(),
            title: assignment.title.clone(),
            class: assignment.class.clone(),
            conditions: assignment.conditions,
            name: self.has_begun().then(|| name.clone()),
            at: self.at,
            puzzles: (0..self.pars.len()).map(|index| self.progress(index, is_revealed)).collect(),
            exercises: self.passes(),
            predictions: self.work.predictions(is_revealed),
            rule: assignment.asks_rule.then(|| answers.rule.clone()),
        };
        (board, view)
    }

    /// Of the exercise that the pupil is at, if they are at one.
    pub fn workshop(&self) -> Option<WorkshopView> {
        let index = usize::from(self.at).checked_sub(self.pars.len())?;
        let exercise = *self.assignment().exercises.get(index)?;
        Some(self.program(index).view(exercise, self.passes()))
    }

    /// The pupil's programs are part of the work, and the player's own are left alone.
    pub fn code(&mut self, intent: WorkshopIntent, change: &mut Change) -> Verdict {
        let WorkshopIntent::Work { exercise, edit } = intent;
        let index = self.assignment().exercises.iter().position(|&own| own == exercise);
        let index = index.filter(|_| self.has_begun()).ok_or(Refusal::NotAllowed)?;
        let before = self.program(index);
        let mut after = before.clone();
        after.apply(exercise, edit.checked()?);
        // The teacher gets the code as it stands, so a pass counts only for the code that was run.
        let passed = match &edit {
            WorkshopEdit::Pass { code } => before.passed || code == after.text(exercise),
            _ => before.passed && after.code == before.code,
        };
        self.discarded[index] = after.discarded;
        self.work.answers.change(|answers| answers.programs[index] = (after.code, passed));
        if edit == WorkshopEdit::Open {
            self.go_to((self.pars.len() + index) as u8, change);
        }
        Ok(())
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.work.name.is_empty()
    }

    pub(super) fn is_open(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.open)
    }

    pub(super) fn line(&self) -> Option<String> {
        Some(self.kept.as_ref()?.hand_in.line.clone())
    }

    /// The news of the try that is on the board.
    pub(super) fn arrival(&self) -> Option<BoardEvent> {
        let event =
            if self.attempt().is_touched() { BoardEvent::Restored } else { BoardEvent::Started };
        self.index().map(|_| event)
    }

    pub(super) fn begin(&mut self, name: String, begun: Date, change: &mut Change) {
        (self.work.name, self.work.begun) = (name, begun);
        self.show(change);
    }

    /// Goes on with what an LMS has kept, at the first thing that is not done.
    pub(super) fn carry_on(&mut self, saved: &str, change: &mut Change) -> Verdict {
        let (carried, work) = lms::read(saved);
        if let Some(work) = work.filter(|work| work.assignment == *self.assignment()) {
            let watched_ms = self.watched_ms.clone();
            *self = Self::at(Work { name: self.work.name.clone(), ..work }, 0, watched_ms, None)?;
        }
        self.carried = carried;
        self.at = self.credits().iter().take_while(|credit| credit.marks > 0).count() as u8;
        self.show(change);
        Ok(())
    }

    pub(super) fn report(&self) -> LmsReport {
        lms::report(&self.work, &self.credits())
    }

    pub(super) fn go_to(&mut self, index: u8, change: &mut Change) {
        self.write_down();
        self.at = index.min(self.assignment().steps() as u8);
        self.show(change);
    }

    /// The answers can be changed until the truth has been shown.
    pub(super) fn predict(&mut self, answers: &[String], notation: Notation) -> Verdict {
        require(!self.is_revealed() && answers.len() == self.assignment().predict.len())?;
        let read = |text: &String| {
            notation.count(text)?.and_then(|count| count.try_into().ok()).ok_or(Refusal::NotANumber)
        };
        let predictions = answers.iter().map(read).collect::<Result<_, _>>()?;
        self.work.answers.change(|answers| answers.predictions = predictions);
        Ok(())
    }

    pub(super) fn state_rule(&mut self, words: &str) -> Verdict {
        let rule = terms::one_line(words, LONGEST_RULE).filter(|_| self.assignment().asks_rule);
        let rule = rule.ok_or(Refusal::NotAllowed)?;
        self.work.answers.change(|answers| answers.rule = rule);
        Ok(())
    }

    /// Answers that were typed count as given. If one is no number, the pupil is shown them again.
    pub(super) fn take_unchecked(&mut self, answers: &[String], change: &mut Change) -> Verdict {
        if self.is_revealed() || answers.iter().all(|text| text.trim().is_empty()) {
            return Ok(());
        }
        self.predict(answers, change.notation).inspect_err(|_| self.go_to(u8::MAX, change))
    }

    pub(super) fn keep(&mut self, works: &mut Stored<Works>, change: &mut Change) {
        self.store(works);
        let later = works.later_than(&self.work).filter(|_| self.has_begun());
        if let Some(Ok(later)) = later.map(Self::new) {
            *self = later;
            change.events.extend(self.arrival());
        }
    }

    /// From now on the app does not start here, until the pupil does something more.
    pub(super) fn close(&mut self, works: &mut Stored<Works>) {
        self.store(works);
        if self.kept.as_mut().is_some_and(|kept| mem::take(&mut kept.open)) {
            works.edit(Works::close);
        }
    }

    fn store(&mut self, works: &mut Stored<Works>) {
        self.write_down();
        let (begun, watched_ms) = (self.work.begun, self.watched_ms.clone());
        let has_begun = self.has_begun();
        match self.kept.as_mut().filter(|kept| kept.hand_in.work == self.work && kept.at == self.at)
        {
            Some(kept) if kept.watched_ms != watched_ms => {
                kept.watched_ms.clone_from(&watched_ms);
                let id = kept.hand_in.id.clone();
                works.edit_again(format!("clock {begun}"), move |works| {
                    works.watch(&id, &watched_ms)
                });
            }
            None if has_begun => {
                let hand_in = Arc::new(HandIn::new(self.work.clone()));
                let kept = Arc::new(
                    self.kept
                        .insert(KeptWork { hand_in, at: self.at, watched_ms, open: true })
                        .clone(),
                );
                works.edit_again(format!("work {begun}"), move |works| works.keep(&kept));
            }
            _ => {}
        }
    }

    /// Of the puzzle that the pupil is at, if they are at one.
    fn index(&self) -> Option<usize> {
        Some(self.at.into()).filter(|&index| self.has_begun() && index < self.pars.len())
    }

    fn attempt(&self) -> &Attempt {
        self.session.history.current()
    }

    fn restart(&mut self, change: &mut Change) -> Verdict {
        require(self.assignment().conditions.retries)?;
        self.write_down();
        if let Some(index) = self.index().filter(|_| self.attempt().is_touched()) {
            self.work.tries[index].push(Vec::new());
            self.watched_ms[index] = 0;
        }
        self.show(change);
        Ok(())
    }

    fn show(&mut self, change: &mut Change) {
        (self.session, self.title) =
            board(&self.work, self.at.into(), &self.pars, &self.watched_ms);
        change.events.extend(self.arrival());
    }

    /// Brings the work up to the board.
    fn write_down(&mut self) {
        let Some(index) = self.index() else { return };
        let AttemptState { journal, watched_ms, .. } = self.session.history.current().state();
        self.watched_ms[index] = *watched_ms;
        match self.work.tries[index].last_mut() {
            Some(latest) => latest.clone_from(journal),
            None if journal.is_empty() => {}
            None => self.work.tries[index].push(journal.clone()),
        }
    }

    fn progress(&self, index: usize, is_revealed: bool) -> PuzzleProgress {
        let Assignment { puzzles, conditions, .. } = self.assignment();
        let (best, par) = (self.credit(index).best, self.pars[index]);
        let is_shown = conditions.par || is_revealed;
        PuzzleProgress {
            discs: puzzles[index].start().discs(),
            tries: self.work.tries_at(index).count() as u32,
            best,
            par: is_shown.then_some(par),
            can_be_shorter: !is_shown && conditions.retries && best > Some(par),
        }
    }

    /// Whether the pupil has earned the true answers. A guess alone does not.
    fn is_revealed(&self) -> bool {
        self.assignment().conditions.reveal
            && !self.work.answers.predictions.is_empty()
            && (0..self.pars.len()).all(|index| self.credit(index).best.is_some())
    }

    /// Of a puzzle, or after those of an exercise.
    fn credit(&self, index: usize) -> Credit {
        let own = match self.pars.get(index) {
            Some(&par) => Credit::of_puzzle(&self.work, index, par),
            None => Credit::of_exercise(self.work.answers.programs[index - self.pars.len()].1),
        };
        match self.carried.get(index) {
            // The one try has been had, though its moves are gone.
            Some(&carried) if carried.best.is_some() && !self.assignment().conditions.retries => {
                carried
            }
            carried => own.or_better(carried.copied().unwrap_or_default()),
        }
    }

    fn credits(&self) -> Vec<Credit> {
        (0..self.assignment().steps()).map(|index| self.credit(index)).collect()
    }

    fn program(&self, index: usize) -> Program {
        let (code, passed) = self.work.answers.programs[index].clone();
        Program { code, passed, discarded: self.discarded[index].clone() }
    }

    fn passes(&self) -> Vec<(Exercise, bool)> {
        let passed = (self.pars.len()..).map(|index| self.credit(index).marks > 0);
        self.assignment().exercises.iter().copied().zip(passed).collect()
    }
}

/// The latest try at a puzzle. Past the last, the board is never shown.
fn board(work: &Work, at: usize, pars: &[u32], watched_ms: &[u32]) -> (Session<Timeline>, Title) {
    let mut state = AttemptState::new(towers::to_study(Rules::CLASSIC, 1));
    if let Some(&puzzle) = work.assignment.puzzles.get(at) {
        let journal = work.tries[at].last().cloned().unwrap_or_default();
        let watched_ms = watched_ms[at].max(journal.last().map_or(0, |entry| entry.at_ms));
        state = AttemptState { journal, watched_ms, ..AttemptState::new(puzzle) };
    }
    let title = terms::name(state.puzzle).title;
    let timeline = Timeline::new(Attempt::resume(state, Some(*pars.get(at).unwrap_or(&1))).0);
    (Session::new(timeline, policy(work.assignment.conditions)), title)
}

impl Mode for Seat {
    fn session(&mut self) -> &mut Session<dyn History> {
        &mut self.session
    }

    fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        use BoardIntent::*;
        match intent {
            _ if self.index().is_none() => {}
            ClockShowed { code, moves, elapsed_ms } => {
                self.session.history.catch_up_clock(&code, moves, elapsed_ms)
            }
            PutBack | Stop => self.session.apply(intent, change)?,
            _ if self.work.acts() >= MAX_ACTS => return Err(Refusal::WorkFull),
            Restart => self.restart(change)?,
            // Going back from the goal would be another try.
            Undo | StepBack | Repeat { .. } if self.attempt().is_solved() => {
                return Err(Refusal::AlreadySolved);
            }
            _ => self.session.apply(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, change: &mut Change) {
        self.session.settle(change);
        if self.attempt().is_solved() && self.attempt().outcome().is_none() {
            self.session.history.edit().finish();
            self.session.end_playback();
            let outcome =
                self.attempt().outcome().map(|outcome| self.session.policy.shown(outcome));
            change.events.extend(outcome.map(|outcome| BoardEvent::Solved { outcome }));
        }
        let sight = if self.index().is_some() { change.sight } else { Sight::Hidden };
        self.session.watch(sight, change);
    }
}
