//! The course: a board for each step, with a tutor beside it. Play and the records are untouched.

use hanoi_core::{Move, Peg, Position, Puzzle, Rules};

use super::{
    mode::Mode,
    syllabus::{self, LAST_STEP, Manner, TOWERS},
    tutor::Tutor,
};
use crate::{
    jobs::{
        question::Tower,
        search::{Found, Job},
    },
    profile::{Profile, progress::CourseProgress},
    protocol::{
        CourseView, Event, Intent, Miss, PegView, Refusal, Settings, Step, TableRow, Task, Tuition,
        Unplayable, View,
    },
    puzzles::{limits, towers},
    session::{
        Session,
        attempt::Attempt,
        change::{Change, Verdict},
        history::History,
        policy::Policy,
        timeline::Timeline,
    },
    time::Millis,
};

#[derive(Debug)]
pub(super) struct Course {
    session: Session<Timeline>,
    tutor: Tutor,
    step: u8,
    example: usize,
    /// The position and the count of moves after each turn: a move, or all those of a block.
    turns: Vec<(Position, u32)>,
    progress: CourseProgress,
}

impl Default for Course {
    fn default() -> Self {
        Self::at(1, 0).expect("the course has a first step")
    }
}

impl Course {
    fn at(step: u8, example: usize) -> Option<Self> {
        let step = step.clamp(1, LAST_STEP);
        let puzzle = syllabus::example(step, example)?;
        Some(Self {
            session: Session::new(written(puzzle, &[], 0), Policy::COURSE),
            tutor: Tutor::new(syllabus::manner(step), puzzle),
            step,
            example,
            turns: vec![(puzzle.start(), 0)],
            progress: CourseProgress::default(),
        })
    }

    fn begin(&mut self, step: u8, example: usize, change: &mut Change) {
        if let Some(course) = Self::at(step, example) {
            *self = course;
            change.tell(Event::Started);
        }
    }

    fn attend(&mut self, tuition: Tuition, profile: &Profile, change: &mut Change) {
        match (tuition, self.task()) {
            (Tuition::Open, _) if profile.course().step != self.step => {
                self.begin(profile.course().step, 0, change);
            }
            (Tuition::Step { number }, _) => self.begin(number, 0, change),
            (Tuition::Continue, Task::Done { again: true }) => {
                self.begin(self.step, self.example + 1, change);
            }
            (Tuition::Continue, Task::Done { .. }) if self.step < LAST_STEP => {
                self.begin(self.step + 1, 0, change);
            }
            (Tuition::Answer { number }, _) => self.tutor.answer(number, self.position()),
            _ => {}
        }
    }

    fn task(&self) -> Task {
        let another = syllabus::example(self.step, self.example + 1).is_some();
        match self.tutor.task() {
            Task::Done { .. } => Task::Done { again: another && self.tutor.has_struggled() },
            task => task.clone(),
        }
    }

    fn position(&self) -> Position {
        self.session.history().position()
    }

    fn block(&self) -> u8 {
        if let Manner::Block(size) = syllabus::manner(self.step) { size } else { 1 }
    }

    /// The peg of a block that is in hand. Lifting its top disc lifts it all.
    fn held_block(&self) -> Option<Peg> {
        Some(self.session.view().held.filter(|held| held.disc == 1 && self.block() > 1)?.from)
    }

    /// Writes out the moves of the block, and plays them.
    fn move_block(&mut self, from: Peg, to: Peg, change: &mut Change) -> Verdict {
        let [start, goal] = [from, to].map(|peg| Position::tower(self.block(), peg).ok());
        let way = || Puzzle::new(Rules::CLASSIC, start?, goal?).ok()?.solve().ok();
        let way = way().ok_or(Refusal::NotAMove)?;
        let steps: Vec<_> = self.moves_made().chain(way.moves()).collect();
        self.rewrite(&steps, self.moves_made().count(), None, change);
        self.tutor.watch();
        self.session.apply(Intent::PlayPause, change)
    }

    fn take_back(&mut self, change: &mut Change) -> Verdict {
        let [.., (position, made), _] = self.turns[..] else { return Err(Refusal::NothingToUndo) };
        self.turns.pop();
        let steps: Vec<_> = self.moves_made().take(made as usize).collect();
        self.rewrite(
            &steps,
            steps.len(),
            Some(Event::Jumped { last: steps.last().copied() }),
            change,
        );
        self.tutor.plan(position);
        Ok(())
    }

    fn rewrite(&mut self, steps: &[Move], made: usize, event: Option<Event>, change: &mut Change) {
        let puzzle = self.puzzle();
        self.session.jump(change, |timeline| {
            timeline.replace(written(puzzle, steps, made));
            event
        });
    }

    /// With the smaller discs where an answer has put them, and the move that was asked about.
    fn supposed(&self) -> Option<(Position, Move)> {
        let (step, peg) = match (self.tutor.task(), self.tutor.miss(), self.tutor.aim()) {
            (
                &Task::NameWait { step },
                Some(Miss::LandsOn { peg, .. } | Miss::Buried { peg, .. }),
                _,
            ) => (step, peg),
            (Task::Done { .. }, _, Some(aim)) => (aim.step, aim.waiting().first()?.0),
            _ => return None,
        };
        let pegs = self
            .position()
            .pegs()
            .zip(1..)
            .map(|(here, disc)| if disc < step.disc { peg } else { here });
        Some((Position::from_pegs(&pegs.collect::<Vec<_>>()).ok()?, step))
    }

    fn table(&self) -> Vec<TableRow> {
        let row = |(step, discs)| TableRow {
            discs,
            own: self.progress.done.get(step).copied(),
            fewest: limits::par(towers::to_study(Rules::CLASSIC, discs)).unwrap_or_default(),
        };
        TOWERS.iter().zip(1..).map(row).collect()
    }
}

fn written(puzzle: Puzzle, steps: &[Move], made: usize) -> Timeline {
    Timeline::new(Attempt::practice(puzzle, limits::par(puzzle).unwrap_or_default(), steps, made))
}

impl Mode for Course {
    fn apply(&mut self, intent: Intent, profile: &Profile, change: &mut Change) -> Verdict {
        let block = self.held_block();
        let on_board = |peg| Rules::CLASSIC.pegs().contains(&peg);
        match (intent, self.tutor.task()) {
            (Intent::Course { tuition }, _) => self.attend(tuition, profile, change),
            (Intent::Restart, _) => self.begin(self.step, self.example, change),
            (
                Intent::Undo | Intent::Repeat { step: Step::Undo },
                Task::Move | Task::NameWait { .. } | Task::NameLargest,
            ) => self.take_back(change)?,
            (Intent::Activate { peg: to } | Intent::Drop { to: Some(to), .. }, Task::Move)
                if block.is_some_and(|from| from != to) && on_board(to) =>
            {
                self.move_block(block.unwrap_or(to), to, change)?;
            }
            (
                intent @ (Intent::Activate { .. }
                | Intent::Grab { .. }
                | Intent::Drop { .. }
                | Intent::PutBack),
                Task::Move,
            ) => self.session.apply(intent, change)?,
            (
                intent @ (Intent::Hint | Intent::Why | Intent::Nudge | Intent::Aim { .. }),
                Task::Move,
            ) if self.block() == 1 => self.session.apply(intent, change)?,
            // Dragging the smaller discs to a peg names it too.
            (Intent::Activate { peg } | Intent::Drop { to: Some(peg), .. }, _) if on_board(peg) => {
                self.tutor.tap(peg, self.position());
            }
            _ => {}
        }
        Ok(())
    }

    fn settle(&mut self, profile: &mut Profile, change: &mut Change) {
        self.session.settle(change);
        let (before, then) = self.turns[self.turns.len() - 1];
        let made = self.session.history().current().moves();
        if made > then && !self.session.history().has_next() {
            self.turns.push((self.position(), made));
            self.tutor.moved(before, self.position(), made - then);
        }
        profile.edit_course(|course| {
            course.step = self.step;
            if let Task::Done { .. } = self.tutor.task() {
                let best = course.done.entry(self.step).or_insert(made);
                *best = made.min(*best);
            }
        });
        self.progress = profile.course().clone();
    }

    /// A block that is on its way goes on when the course is next open.
    fn leave(&mut self, _: &mut Change) {
        if *self.tutor.task() == Task::Move {
            self.session.jump(&mut Change::default(), |_| None);
        }
    }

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

    fn view(&self, _: Millis) -> View {
        let (board, supposed) = (self.session.view(), self.supposed());
        let position = supposed.map_or(self.position(), |(position, _)| position);
        let marked = match (self.tutor.miss(), self.tutor.task()) {
            (Some(Miss::AlreadyHome { disc } | Miss::NotLargest { disc }), _) => Some((disc, disc)),
            (_, Task::NameWait { step }) => Some((1, step.disc - 1)),
            _ => (self.block() > 1).then(|| (1, self.block())),
        };
        View {
            pegs: PegView::all(Rules::CLASSIC, position),
            hint: supposed.map(|(_, step)| step).or(board.hint).or(self.tutor.hint(position)),
            aim: board.aim.clone().or(self.tutor.aim().cloned()),
            marked,
            par: self.session.history().current().par(),
            can_undo: self.turns.len() > 1,
            course: Some(CourseView {
                step: self.step,
                done: (1..=LAST_STEP).map(|step| self.progress.done.contains_key(&step)).collect(),
                task: self.task(),
                miss: self.tutor.miss(),
                block: self.block(),
                tally: self
                    .turns
                    .windows(2)
                    .map(|it| it[1].1 - it[0].1)
                    .filter(|_| self.block() > 1)
                    .take(9)
                    .collect(),
                alone: syllabus::manner(self.step) == Manner::Alone,
                table: self.table(),
            }),
            ..board
        }
    }

    /// It keeps to a move a second, which leaves time to say each one.
    fn settings(&self, player: Settings) -> Settings {
        Settings { speed: Settings::default().speed, ..player }
    }

    fn policy(&self) -> Policy {
        self.session.policy()
    }

    fn puzzle(&self) -> Puzzle {
        self.session.history().puzzle()
    }

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let attempt = self.session.history().current();
        Box::new(attempt.steps().take(attempt.moves() as usize))
    }

    fn tower(&self, _: Rules) -> Option<Tower> {
        None
    }
}
