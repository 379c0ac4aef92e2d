//! A pupil at an assignment. None of it touches the player's own game or records.

use hanoi_core::{Move, Puzzle, Rules};

use super::mode::Mode;
use crate::{
    class::{
        assignment::{self, Assignment},
        classroom::{Classroom, Work},
        hand_in::read_name,
        seal::{MOST_ACTS, Sealed},
    },
    jobs::{
        question::Tower,
        search::{Found, Job},
    },
    numbers::Notation,
    profile::Profile,
    protocol::{
        AssignmentView, ClassFault, Conditions, Event, Exercise, Intent, PupilAction, Refusal,
        Title, Unplayable, View,
    },
    session::{
        Session,
        attempt::{Attempt, Facts},
        change::{Change, Verdict},
        history::History,
        policy::{Policy, require},
        timeline::Timeline,
    },
    time::Millis,
};

#[derive(Debug)]
pub(super) struct Homework {
    /// It has no name until the pupil has begun.
    work: Work,
    pars: Vec<u32>,
    /// The latest try at the puzzle that is on the board, or that last was.
    session: Session<Timeline>,
    title: Title,
    visible: bool,
    handed_in: bool,
}

fn policy(Conditions { help, par, undo, .. }: Conditions) -> Policy {
    // The solver's count would give the par away, and the coach leaves no trace for the teacher.
    let auto_solve = help && par;
    Policy { hints: help, coach: false, auto_solve, undo, map: false, par, recording: false }
}

impl Homework {
    pub(super) fn new(work: Work) -> Result<Self, Refusal> {
        let pars = work.done.assignment.pars()?;
        let (session, title) = board(&work, &pars);
        Ok(Self { work, pars, session, title, visible: true, handed_in: false })
    }

    /// Whether its link, opened again, is more likely this pupil's doing than the next one's.
    pub(super) fn goes_on_with(&self, assignment: &Assignment) -> bool {
        self.assignment() == assignment && !self.handed_in
    }

    pub(super) fn hand_in(&self) -> Option<String> {
        self.has_begun().then(|| Sealed::new(self.work.done.clone()).line().into())
    }

    pub(super) fn is_timed(&self) -> bool {
        self.session.lap(0).is_some()
    }

    pub(super) fn stop_clock(&mut self, now: Millis) {
        self.session.stop_clock(now);
    }

    /// Keeps the work, as one that the pupil has left.
    pub(super) fn close(mut self, profile: &mut Profile) {
        self.store(false, profile);
    }

    pub(super) fn assignment(&self) -> &Assignment {
        &self.work.done.assignment
    }

    /// The news of the try that is on the board.
    pub(super) fn arrival(&self) -> Option<Event> {
        let event = if self.attempt().is_touched() { Event::Restored } else { Event::Started };
        self.index().map(|_| event)
    }

    fn has_begun(&self) -> bool {
        !self.work.done.name.is_empty()
    }

    /// Of the puzzle that the pupil is at, if they are at one.
    fn index(&self) -> Option<usize> {
        Some(self.work.at.into()).filter(|&index| self.has_begun() && index < self.pars.len())
    }

    fn attempt(&self) -> &Attempt {
        self.session.history().current()
    }

    fn act(&mut self, action: PupilAction, profile: &Profile, change: &mut Change) -> Verdict {
        match action {
            PupilAction::Begin { name } if !self.has_begun() => {
                self.begin(&name, profile.classroom(), change)?
            }
            _ if !self.has_begun() => {}
            PupilAction::GoTo { index } => self.go_to(index.min(self.pars.len() as u8), change),
            PupilAction::Predict { answers } => self.predict(&answers, profile.notation())?,
            PupilAction::HandIn => self.handed_in = true,
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self, name: &str, classroom: &Classroom, change: &mut Change) -> Verdict {
        classroom.check_room_for_work()?;
        self.work.done.name = read_name(name)?;
        self.work.done.begun = change.now.date;
        while classroom.work(&self.work.id()).is_some() {
            self.work.done.begun = self.work.done.begun.just_after();
        }
        self.show(change);
        Ok(())
    }

    fn go_to(&mut self, index: u8, change: &mut Change) {
        self.write_down();
        self.work.at = index;
        self.show(change);
    }

    fn restart(&mut self, change: &mut Change) -> Verdict {
        require(self.assignment().conditions.retries)?;
        self.write_down();
        if let Some(index) = self.index().filter(|_| self.attempt().is_touched()) {
            self.work.done.tries[index].push(Vec::new());
            self.work.watched_ms[index] = 0;
        }
        self.show(change);
        Ok(())
    }

    /// The answers are given once, since the truth is then shown.
    fn predict(&mut self, answers: &[String], notation: Notation) -> Verdict {
        let done = &mut self.work.done;
        require(done.predictions.is_empty() && answers.len() == done.assignment.predict.len())?;
        let read = |text: &String| {
            let count = notation.count(text)?.and_then(|count| count.try_into().ok());
            count.ok_or(Refusal::from(ClassFault::NotANumber))
        };
        done.predictions = answers.iter().map(read).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn show(&mut self, change: &mut Change) {
        (self.session, self.title) = board(&self.work, &self.pars);
        change.events.extend(self.arrival());
    }

    /// Brings the work up to the board.
    fn write_down(&mut self) {
        let Some(index) = self.index() else { return };
        let Facts { journal, watched_ms, .. } = self.session.history().current().facts();
        self.work.watched_ms[index] = *watched_ms;
        match self.work.done.tries[index].last_mut() {
            Some(latest) => latest.clone_from(journal),
            None if journal.is_empty() => {}
            None => self.work.done.tries[index].push(journal.clone()),
        }
    }

    fn store(&mut self, open: bool, profile: &mut Profile) {
        self.write_down();
        self.work.open = open;
        if self.has_begun() && profile.classroom().work(&self.work.id()) != Some(&self.work) {
            profile.edit_classroom().keep(self.work.clone());
        }
    }

    fn exercise(&self, index: usize) -> Exercise {
        let done = &self.work.done;
        let tries: Vec<_> = done.replays(index).collect();
        let is_shown = done.assignment.conditions.par || !done.predictions.is_empty();
        Exercise {
            discs: done.assignment.puzzles[index].start().discs(),
            tries: tries.len() as u32,
            best: tries.iter().filter(|it| it.solved).map(|it| it.line.len() as u32).min(),
            par: is_shown.then_some(self.pars[index]),
        }
    }
}

/// The latest try at the work's puzzle, or past the end at the last puzzle.
fn board(work: &Work, pars: &[u32]) -> (Session<Timeline>, Title) {
    let (index, assignment) = (usize::from(work.at).min(pars.len() - 1), &work.done.assignment);
    let journal = work.done.tries[index].last().cloned().unwrap_or_default();
    let watched_ms = work.watched_ms[index].max(journal.last().map_or(0, |entry| entry.at_ms));
    let facts = Facts { journal, watched_ms, ..Facts::new(assignment.puzzles[index]) };
    let timeline = Timeline::new(Attempt::resume(facts, Some(pars[index])).0);
    let title = assignment::name(assignment.puzzles[index]).title;
    (Session::new(timeline, policy(assignment.conditions)), title)
}

impl Mode for Homework {
    fn apply(&mut self, intent: Intent, profile: &Profile, change: &mut Change) -> Verdict {
        match intent {
            Intent::Pupil { action } => self.act(action, profile, change)?,
            Intent::Visible { visible } => self.visible = visible,
            _ if self.index().is_none() => {}
            Intent::ClockShowed { code, moves, elapsed_ms } => {
                self.session.history_mut().catch_up_clock(&code, moves, elapsed_ms)
            }
            Intent::PutBack | Intent::Stop => self.session.apply(intent, change)?,
            _ if self.work.done.acts() >= MOST_ACTS => return Err(ClassFault::WorkFull.into()),
            Intent::Restart => self.restart(change)?,
            // Going back from the goal would be another try.
            Intent::Undo | Intent::StepBack | Intent::Repeat { .. }
                if self.attempt().is_solved() =>
            {
                return Err(Refusal::AlreadySolved);
            }
            _ => self.session.apply(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, profile: &mut Profile, change: &mut Change) {
        self.write_down();
        // The pupil may have gone on in another tab.
        let kept = profile.classroom().work(&self.work.id());
        if let Some(kept) =
            kept.filter(|it| it.done != self.work.done && it.done.continues(&self.work.done))
        {
            self.work = kept.clone();
            self.show(change);
        }
        self.session.set_visible(self.visible && self.index().is_some(), change);
        self.session.settle(change);
        if self.attempt().is_solved() && self.attempt().outcome().is_none() {
            self.session.history_mut().edit().finish();
            self.session.end_playback();
            let outcome = self.attempt().outcome().map(|it| self.policy().shown(it));
            change.events.extend(outcome.map(|outcome| Event::Solved { outcome }));
        }
        self.store(true, profile);
    }

    fn leave(&mut self, _: &mut Change) {}

    fn wake_at(&self) -> Option<Millis> {
        self.session.wake_at()
    }

    fn wake(&mut self, change: &mut Change) {
        self.session.wake(change);
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn found(
        &mut self,
        job: Job,
        found: Result<Found, Unplayable>,
        change: &mut Change,
    ) -> Verdict {
        self.session.found(&job, found, change)
    }

    fn view(&self, now: Millis) -> View {
        let (board, attempt, done) = (self.session.view(), self.attempt(), &self.work.done);
        View {
            title: self.title,
            par: if self.policy().par { attempt.par() } else { 0 },
            can_undo: board.can_undo && !attempt.is_solved(),
            clock: attempt.clock(self.session.lap(now)),
            outcome: attempt.outcome().map(|outcome| self.policy().shown(outcome)),
            assignment: Some(AssignmentView {
                link: done.assignment.to_string(),
                title: done.assignment.title.clone(),
                conditions: done.assignment.conditions,
                name: self.has_begun().then(|| done.name.clone()),
                at: self.work.at,
                puzzles: (0..self.pars.len()).map(|index| self.exercise(index)).collect(),
                predictions: done.prediction_views(),
            }),
            ..board
        }
    }

    fn policy(&self) -> Policy {
        self.session.policy()
    }

    fn puzzle(&self) -> Puzzle {
        self.session.history().puzzle()
    }

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.attempt().made_steps())
    }

    fn tower(&self, _: Rules) -> Option<Tower> {
        None
    }
}
