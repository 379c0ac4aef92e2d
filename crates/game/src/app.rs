//! Holds the features, hands each intent and query to its owner, and gathers the frame.

mod export;
mod frame;
mod import;
mod intent;
mod jobs;
mod keeping;
mod migration;
mod navigation;
mod transfer;

pub use export::{Export, Pieces};
pub use frame::*;
pub use import::{Import, MAX_IMPORT_BYTES};
pub use intent::*;
pub use jobs::{Done, Job, Reply};
pub use transfer::*;

use crate::{
    about,
    assignment::Assignments,
    board::{BoardEvent, BoardView, Change, Mode},
    classes::Classes,
    climb::Climb,
    course::{Course, CourseProgress},
    lesson::Lesson,
    map,
    play::Play,
    puzzles::{self, PuzzleDraft, PuzzlesJob, Title},
    records::{self, Records},
    refusal::{Refusal, Unplayable, require},
    review::{ReviewIntent, Reviewer},
    settings::{self, Settings},
    shell::{self, Page, Shell},
    storage::{Storage, Stored},
    time::{Millis, Now},
    workshop::Workshop,
};

/// What an intent comes to, beside what it does to the board.
type Handled = Result<Option<Event>, Refusal>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ModeName {
    Play,
    Lesson,
    Course,
    Climb,
    Assignment,
}

#[derive(Default)]
pub struct App {
    shell: Shell,
    storage: Storage,
    settings: Stored<Settings>,
    records: Stored<Records>,
    editor: Stored<PuzzleDraft>,
    play: Play,
    reviewer: Reviewer,
    lesson: Lesson,
    course: Course,
    climb: Climb,
    workshop: Workshop,
    assignments: Assignments,
    classes: Classes,
    /// A file that the player has chosen, and has yet to accept.
    offered: Option<(Import, ImportPlan)>,
}

impl App {
    pub fn apply(&mut self, intent: Intent, now: Now) -> Frame {
        self.change(now, |app, change| app.route(intent, change))
    }

    /// Takes what it needs from the game at once. Whatever may be slow is left to the host.
    pub fn query(&mut self, query: Query) -> Reply {
        Reply::Ready(match query {
            Query::Shell(query) => Answer::Shell(shell::answer(query)),
            Query::Play(query) => Answer::Play(self.play.answer(query, &self.records.results)),
            Query::Records(query) => Answer::Records(records::answer(&self.records, query)),
            Query::About(query) => Answer::About(about::answer(query, self.shell.notation)),
            Query::Map(query) => Answer::Map(map::answer(query, self.mode().session())),
            Query::Assignment(query) => Answer::Assignment(self.assignments.answer(query)),
            Query::Classes(query) => match self.classes.answer(query) {
                Ok(answer) => Answer::Classes(answer),
                Err(job) => return Reply::Slow(Job::Table(job)),
            },
            Query::Checker(query) => return Reply::Slow(Job::Checker(query)),
            Query::Workshop(query) => return Reply::Slow(Job::Workshop(query)),
            Query::Review(query) => match self.reviewer.job(query) {
                job if job.is_quick() => Answer::Review(job.run()),
                job => return Reply::Slow(Job::Review(job)),
            },
            Query::Puzzles(query) => {
                let standing = |puzzle| records::standing(&self.records.results, puzzle);
                let tower = |rules| match self.mode_name() {
                    ModeName::Lesson => Some(self.lesson.tower(rules)),
                    _ => self.play.tower(rules),
                };
                let next = || self.play.next_puzzle(&self.records.results);
                match PuzzlesJob::new(query, &standing, &tower, &next) {
                    job if job.is_quick() => Answer::Puzzles(job.run()),
                    job => return Reply::Slow(Job::Puzzles(job)),
                }
            }
        })
    }

    /// When the board next needs [`Self::wake`]. An idle one never does.
    pub fn wake_at(&mut self) -> Option<Millis> {
        self.mode().wake_at()
    }

    pub fn wake(&mut self, now: Now) -> Frame {
        self.change(now, |app, change| {
            app.mode().session().wake(change);
            Ok(None)
        })
    }

    /// Whether a game's clock is running, with time that a crash would forget.
    pub fn is_timed(&mut self) -> bool {
        match &mut self.assignments.seat {
            Some(seat) => seat.session().is_clock_running(),
            None => self.play.is_timed(),
        }
    }

    /// Tells the page how things stand, with this news if there is any.
    pub fn report(&mut self, event: Option<Event>, now: Now) -> Frame {
        self.change(now, |_, _| Ok(event))
    }

    /// What the game needs to know next. The host runs it, and passes the result to [`Self::done`].
    pub fn job(&mut self) -> Option<Job> {
        self.mode().search().map(Job::Search).or_else(|| self.reviewer.stretch().map(Job::Measure))
    }

    /// There is no result if the host could not finish. One that is no longer wanted is dropped.
    pub fn done(&mut self, job: Job, done: Option<Done>, now: Now) -> Frame {
        self.change(now, |app, change| {
            match (job, done) {
                (Job::Search(search), _) if app.mode().search().as_ref() != Some(&search) => {}
                (Job::Search(_), Some(Done::Found(found))) => app.mode().found(found, change)?,
                (Job::Search(_), _) => app.mode().found(Err(Unplayable::SearchFailed), change)?,
                (Job::Measure(stretch), _) if app.reviewer.stretch().as_ref() != Some(&stretch) => {
                }
                (Job::Measure(_), Some(Done::Losses(losses))) => app.reviewer.advance(losses)?,
                (Job::Measure(_), _) => app.reviewer.advance(Err(Unplayable::SearchFailed))?,
                _ => {}
            }
            Ok(None)
        })
    }

    fn route(&mut self, intent: Intent, change: &mut Change) -> Handled {
        let mode = self.mode_name();
        match intent {
            Intent::Shell(intent) => self.navigate(intent, change)?,
            Intent::Board(intent) => self.mode().act(intent, change)?,
            Intent::Play(intent) => {
                self.go(Page::Play)?;
                self.play.apply(intent, &self.records.results, &mut self.reviewer, change)?;
            }
            Intent::Review(ReviewIntent::Open { game }) => {
                require(mode == ModeName::Play)?;
                match game {
                    Some(number) => self.reviewer.open_stored(&self.records.results, number)?,
                    None => self.reviewer.open_attempt(self.play.attempt())?,
                }
                self.play.session().pause(change);
                change.tell(BoardEvent::Reviewing);
            }
            Intent::Review(ReviewIntent::Close) => _ = self.reviewer.close(),
            Intent::Lesson(intent) => {
                require(mode == ModeName::Lesson)?;
                self.lesson.apply(intent, change)?;
            }
            Intent::Course(intent) => self.course.apply(intent, change),
            Intent::Climb(intent) => {
                require(mode == ModeName::Climb)?;
                self.climb.apply(intent, change);
            }
            Intent::Workshop(intent) => match &mut self.assignments.seat {
                Some(seat) => seat.code(intent, change)?,
                None => self.workshop.apply(intent)?,
            },
            Intent::Puzzles(intent) => {
                puzzles::edit(&mut self.editor, intent, self.play.attempt().puzzle())?
            }
            Intent::Records(intent) => {
                return Ok(records::apply(&mut self.records, intent).map(Event::Records));
            }
            Intent::Settings(intent) => {
                return Ok(settings::apply(&mut self.settings, intent).map(Event::Settings));
            }
            Intent::Assignment(intent) => {
                return Ok(self.assignments.apply(intent, change)?.map(Event::Assignment));
            }
            Intent::Classes(intent) => {
                return Ok(self
                    .classes
                    .apply(intent, self.editor.0, change.now.date)?
                    .map(Event::Classes));
            }
            Intent::Storage(intent) => return Ok(self.manage(intent).map(Event::Storage)),
        }
        Ok(None)
    }

    fn mode_name(&self) -> ModeName {
        match self.shell.page {
            _ if self.assignments.seat.is_some() => ModeName::Assignment,
            Page::Lesson | Page::Present => ModeName::Lesson,
            Page::Course => ModeName::Course,
            Page::Climb => ModeName::Climb,
            _ => ModeName::Play,
        }
    }

    /// Each keeps its place while another has the board.
    fn named(&mut self, name: ModeName) -> &mut dyn Mode {
        match (name, &mut self.assignments.seat) {
            (ModeName::Assignment, Some(seat)) => seat,
            (ModeName::Lesson, _) => &mut self.lesson,
            (ModeName::Course, _) => &mut self.course,
            (ModeName::Climb, _) => &mut self.climb,
            _ => &mut self.play,
        }
    }

    fn mode(&mut self) -> &mut dyn Mode {
        self.named(self.mode_name())
    }

    /// The clock is stopped around every change, and what is kept is stored after it, so that no verb
    /// has to remember either.
    fn change(&mut self, now: Now, verb: impl FnOnce(&mut Self, &mut Change) -> Handled) -> Frame {
        let mut change = Change { now, notation: self.shell.notation, ..Change::default() };
        let before = self.mode_name();
        self.mode().session().stop_clock(now.ms);
        let handled = verb(self, &mut change);
        let news = handled.unwrap_or_else(|why| Some(Event::Board(BoardEvent::Refused { why })));
        let mut events: Vec<_> = change.events.drain(..).map(Event::Board).chain(news).collect();
        if self.mode_name() != before {
            self.named(before).leave();
        }
        self.settle(&mut change);
        events.extend(change.events.into_iter().map(Event::Board));
        Frame { events, view: self.view(now.ms) }
    }

    /// Does all that was asked for, as far as it can be done without a deep search.
    fn settle(&mut self, change: &mut Change) {
        let has_board = self.mode_name() != ModeName::Play || self.shell.page == Page::Play;
        change.sight = self.shell.sight(has_board);
        self.keep(false, change);
        self.play.follow(&self.settings);
        if let Some(seat) = &mut self.assignments.seat {
            seat.session().set_speed(self.settings.speed);
        }
        loop {
            self.mode().settle(change);
            let (course, today) = (&self.course.progress, self.shell.today);
            self.play.record(&mut self.records, course, &mut self.reviewer, today, change);
            let verdict = match self.job() {
                Some(Job::Search(search)) if search.is_quick() => {
                    self.mode().found(search.run(), change)
                }
                Some(Job::Measure(stretch)) if stretch.is_quick() => {
                    self.reviewer.advance(stretch.measure())
                }
                _ => return self.keep(false, change),
            };
            change.tell_if_refused(verdict);
        }
    }

    fn view(&mut self, now: Millis) -> View {
        let (title, (board, mode)) = match (self.mode_name(), &self.assignments.seat) {
            (_, Some(seat)) => (seat.title(), tagged(seat.view(now), ModeView::Assignment)),
            (ModeName::Lesson, _) => {
                (self.lesson.title(), tagged(self.lesson.view(), ModeView::Lesson))
            }
            (ModeName::Course, _) => (Title::Other, tagged(self.course.view(), ModeView::Course)),
            (ModeName::Climb, _) => (Title::Other, tagged(self.climb.view(), ModeView::Climb)),
            _ => (self.play.title(), tagged(self.play.view(now), ModeView::Play)),
        };
        let page = self.page();
        View {
            address: self.address(),
            page,
            subject: self.shell.subject.clone(),
            visits: self.shell.visits,
            board,
            mode,
            title,
            review: self.reviewer.progress(),
            invited: self.records.results.is_empty()
                && *self.course.progress == CourseProgress::default(),
            best_level: self.climb.progress.best,
            editor: (page == Page::Editor).then(|| self.editor.view()),
            draft: (page == Page::Draft).then(|| self.classes.draft.view()),
            workshop: match &self.assignments.seat {
                Some(seat) => seat.workshop(),
                None => (page == Page::Workshop).then(|| self.workshop.view()),
            },
            site: self.classes.hand_ins.site.clone(),
            settings: self.settings.clone(),
            storage: self.storage_view(),
            revisions: Revisions {
                records: self.records.revision(),
                works: self.assignments.works.revision(),
                hand_ins: self.classes.hand_ins.revision(),
            },
        }
    }
}

fn tagged<T>((board, mode): (BoardView, T), tag: fn(T) -> ModeView) -> (BoardView, ModeView) {
    (board, tag(mode))
}
