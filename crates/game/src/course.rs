//! The course: a board for each step, with a tutor beside it. Play and the records are untouched.

mod example;
mod progress;
mod syllabus;
mod tutor;
mod view;

use std::mem;

use example::Example;
use hanoi_core::Rules;
pub use progress::CourseProgress;
use syllabus::{LAST_STEP, Manner, TOWERS};
pub use view::*;

use crate::{
    board::{BoardEvent, BoardIntent, BoardView, Change, History, Mode, Session, limits},
    puzzles::towers,
    refusal::Verdict,
    storage::Stored,
};

pub struct Course {
    pub progress: Stored<CourseProgress>,
    example: Example,
    is_open: bool,
    /// The step, and the moves that it took if it is done, as they were last stored.
    noted: Option<(u8, Option<u32>)>,
}

impl Default for Course {
    fn default() -> Self {
        let example = Example::new(1, 0).expect("the course has a first step");
        Self { progress: Stored::default(), example, is_open: false, noted: None }
    }
}

impl Course {
    pub fn apply(&mut self, intent: CourseIntent, change: &mut Change) {
        let Example { step, index, .. } = self.example;
        match (intent, self.example.task()) {
            (CourseIntent::Decline, _) => self.progress.edit(|progress| progress.declined = true),
            _ if !self.is_open => {}
            (CourseIntent::Step { number }, _) => self.begin(number, 0, change),
            (CourseIntent::Continue, Task::Done { again: true }) => {
                self.begin(step, index + 1, change)
            }
            (CourseIntent::Continue, Task::Done { .. }) if step < LAST_STEP => {
                self.begin(step + 1, 0, change)
            }
            (CourseIntent::Continue, _) => {}
            (CourseIntent::Peg { peg }, _) => self.example.name(peg, change),
            (CourseIntent::Answer { number }, _) => self.example.answer(number),
        }
    }

    pub fn view(&self) -> (BoardView, CourseView) {
        let Self { progress, example, .. } = self;
        let row = |(step, discs)| TableRow {
            discs,
            own: progress.done.get(step).copied(),
            fewest: limits::par(towers::to_study(Rules::CLASSIC, discs)).unwrap_or_default(),
        };
        let course = CourseView {
            step: example.step,
            done: (1..=LAST_STEP).map(|step| progress.done.contains_key(&step)).collect(),
            task: example.task(),
            miss: example.tutor.miss(),
            block: example.carried(),
            tally: example.tally(),
            alone: syllabus::manner(example.step) == Manner::Alone,
            table: TOWERS.iter().zip(1..).map(row).collect(),
        };
        (example.view(), course)
    }

    fn begin(&mut self, step: u8, index: usize, change: &mut Change) {
        if let Some(example) = Example::new(step, index) {
            self.example = example;
            change.tell(BoardEvent::Started);
        }
    }
}

impl Mode for Course {
    fn session(&mut self) -> &mut Session<dyn History> {
        &mut self.example.session
    }

    fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        match intent {
            BoardIntent::Restart => self.begin(self.example.step, self.example.index, change),
            _ => self.example.act(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, change: &mut Change) {
        // It opens at the step that it was left at, here or in another tab.
        if !mem::replace(&mut self.is_open, true) && self.progress.step != self.example.step {
            self.noted = None;
            self.begin(self.progress.step, 0, change);
        }
        self.example.settle(change);
        let (step, moves) = (self.example.step, self.example.result());
        let is_new = self.noted.replace((step, moves)) != Some((step, moves));
        // Merely opening at an imported step must not make it the learner's own.
        if is_new && (moves.is_some() || step != self.progress.step) {
            self.progress.edit(move |progress| progress.reach(step, moves));
        }
    }

    /// A block that is on its way goes on when the course is next open.
    fn leave(&mut self) {
        (self.is_open, self.example.lifted) = (false, None);
        if self.example.task() == Task::Move {
            self.session().interrupt(&mut Change::default());
        }
    }
}
