//! What the board is for. Each activity holds a session and gives it a policy.

mod calendar;
mod course;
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
    protocol::{Intent, Study, Tuition},
    session::change::Change,
};
use course::Course;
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
}

impl Activities {
    pub(crate) fn open(&self) -> &dyn Mode {
        match self.open {
            Activity::Play => &self.play,
            Activity::Lesson => &self.lesson,
            Activity::Course => &self.course,
        }
    }

    pub(crate) fn open_mut(&mut self) -> &mut dyn Mode {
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

    /// Gives the board to another activity, if that is what the intent asks.
    pub(crate) fn switch(&mut self, intent: &Intent, change: &mut Change) {
        let next = match (self.open, intent) {
            (_, Intent::Study { study: Study::Open | Study::Link { .. } }) => Activity::Lesson,
            (Activity::Lesson, Intent::Study { study: Study::Close }) => Activity::Play,
            (_, Intent::Course { tuition: Tuition::Open }) => Activity::Course,
            (Activity::Course, Intent::Course { tuition: Tuition::Close }) => Activity::Play,
            _ => return,
        };
        self.open_mut().leave(change);
        self.open = next;
    }
}
