//! What the board is for. Each activity holds a session and gives it a policy.

mod calendar;
mod course;
mod homework;
mod label;
mod lesson;
mod mode;
mod play;
mod reviewer;
mod suggestion;
mod syllabus;
#[cfg(test)]
mod tests;
mod tutor;
mod walk;

use crate::{
    class::{
        assignment::Assignment,
        classroom::{Classroom, Work},
    },
    link::Link,
    profile::Profile,
    protocol::{Intent, PupilAction, Refusal, Study, Tuition},
    session::change::{Change, Verdict},
    time::Millis,
};
use course::Course;
use homework::Homework;
use lesson::Lesson;
pub(crate) use mode::Mode;
pub(crate) use play::Play;

#[derive(Clone, Copy, Debug, Default)]
enum Activity {
    /// A game, or practice: Undo goes from one to the other, so they are one timeline.
    #[default]
    Play,
    Lesson,
    Course,
}

/// Every activity, since each keeps its place while another has the board.
#[derive(Debug, Default)]
pub(crate) struct Activities {
    open: Activity,
    play: Play,
    lesson: Lesson,
    course: Course,
    /// While there is one it has the board, and no other activity can be opened.
    homework: Option<Homework>,
}

impl Activities {
    pub(crate) fn open(&self) -> &dyn Mode {
        if let Some(homework) = &self.homework {
            return homework;
        }
        match self.open {
            Activity::Play => &self.play,
            Activity::Lesson => &self.lesson,
            Activity::Course => &self.course,
        }
    }

    pub(crate) fn open_mut(&mut self) -> &mut dyn Mode {
        if let Some(homework) = &mut self.homework {
            return homework;
        }
        match self.open {
            Activity::Play => &mut self.play,
            Activity::Lesson => &mut self.lesson,
            Activity::Course => &mut self.course,
        }
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn play_mut(&mut self) -> &mut Play {
        &mut self.play
    }

    /// Whether time is passing that a result will count.
    pub(crate) fn is_timed(&self) -> bool {
        self.homework.as_ref().map_or(self.play.is_timed(), Homework::is_timed)
    }

    pub(crate) fn stop_clocks(&mut self, now: Millis) {
        self.play.stop_clock(now);
        self.homework.iter_mut().for_each(|homework| homework.stop_clock(now));
    }

    pub(crate) fn hand_in(&self) -> Option<String> {
        self.homework.as_ref()?.hand_in()
    }

    /// Goes back to the assignment that the app was closed in.
    pub(crate) fn reopen_assignment(&mut self, classroom: &Classroom) {
        let work = classroom.works.iter().rfind(|work| work.open);
        self.homework = work.and_then(|work| Homework::new(Work::clone(work)).ok());
        if self.homework.is_some() {
            self.play.leave(&mut Change::default());
        }
    }

    /// Gives the board to another activity, if that is what the intent asks.
    pub(crate) fn switch(
        &mut self,
        intent: &Intent,
        profile: &mut Profile,
        change: &mut Change,
    ) -> Verdict {
        let next = match (self.open, intent) {
            (_, Intent::Pupil { action }) => return self.seat_pupil(action, profile, change),
            (_, Intent::Study { study: Study::Open | Study::Link { .. } }) => Activity::Lesson,
            (Activity::Lesson, Intent::Study { study: Study::Close }) => Activity::Play,
            (_, Intent::Course { tuition: Tuition::Open }) => Activity::Course,
            (Activity::Course, Intent::Course { tuition: Tuition::Close }) => Activity::Play,
            _ => return Ok(()),
        };
        if self.homework.is_some() {
            return Err(Refusal::NotAllowed);
        }
        self.open_mut().leave(change);
        self.open = next;
        Ok(())
    }

    fn seat_pupil(
        &mut self,
        action: &PupilAction,
        profile: &mut Profile,
        change: &mut Change,
    ) -> Verdict {
        let work = match (action, &self.homework) {
            (PupilAction::Open { text }, seated) => {
                let assignment = Assignment::read(&Link::read(text)?)?;
                if seated.as_ref().is_some_and(|it| it.goes_on_with(&assignment)) {
                    return Ok(());
                }
                Some(Work::blank(assignment))
            }
            (PupilAction::Resume { id }, _) => {
                Some(profile.classroom().work(id).ok_or(Refusal::NotAllowed)?.clone())
            }
            (PupilAction::NextPupil, Some(seated)) => {
                Some(Work::blank(seated.assignment().clone()))
            }
            (PupilAction::Leave, Some(_)) => None,
            _ => return Ok(()),
        };
        let next = work.map(Homework::new).transpose()?;
        match self.homework.take() {
            Some(homework) => homework.close(profile),
            None => self.open_mut().leave(&mut Change::default()),
        }
        change.events.extend(next.as_ref().and_then(Homework::arrival));
        (self.open, self.homework) = (Activity::Play, next);
        Ok(())
    }
}
