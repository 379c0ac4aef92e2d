//! Hands each intent to its owner, and gathers the frame.

use crate::{
    activity::Activities,
    answers, importing,
    jobs::{
        question::Reply,
        search::{Finding, Job, Search},
    },
    numbers::Notation,
    profile::Profile,
    protocol::{Answer, Event, Frame, ImportPlan, Intent, Notice, Query, Settings, Transfer, View},
    session::change::{Change, Verdict},
    storage::{Contents, File, Import, Read, Save, Shelf, Snapshot, Storage},
    teaching::Teaching,
    time::{Millis, Now},
};

#[derive(Debug)]
pub struct Game {
    activities: Activities,
    profile: Profile,
    storage: Storage,
    teaching: Teaching,
    /// Whether the player has yet to do anything. A browser's files come only after the opening.
    is_opening: bool,
    /// A file that the player has chosen, and has yet to accept.
    offered: Option<(Import, ImportPlan)>,
}

impl Game {
    /// Opens the game with whatever the host has stored. With no files, it is a first launch.
    pub fn open(mut read: impl FnMut(File) -> Option<Vec<u8>>) -> Self {
        let (activities, profile, storage, teaching) = Default::default();
        let mut game =
            Self { activities, profile, storage, teaching, is_opening: true, offered: None };
        game.read(&mut read);
        game.take_newer(&mut Change::default());
        game
    }

    pub fn apply(&mut self, intent: Intent, now: Now) -> Frame {
        self.is_opening = false;
        self.change(now, |game, change| game.route(intent, change))
    }

    pub fn view(&self, now: Millis) -> View {
        View {
            settings: self.settings(),
            records_revision: self.profile.revision(),
            import: self.offered.as_ref().map(|&(_, plan)| plan),
            can_undo_import: self.profile.archive().imported.is_some(),
            invited: self.profile.is_invited(),
            recording: self.storage.is_recording(),
            notices: self.storage.notices(),
            class_revision: self.profile.class_revision(),
            holds_names: self.profile.classroom().has_names(),
            can_undo_delete: self.teaching.can_undo(),
            site: self.profile.classroom().site.clone(),
            ..self.activities.open().view(now)
        }
    }

    /// Takes what it needs from the game at once. The rest may be slow, so the host runs it elsewhere.
    pub fn query(&self, query: Query) -> Box<dyn FnOnce() -> Answer + Send> {
        let reply = self.reply(query);
        Box::new(|| reply.answer())
    }

    /// The same, for a host that can only send plain data elsewhere.
    pub fn reply(&self, query: Query) -> Reply {
        answers::reply(query, &self.activities, &self.profile)
    }

    /// When the host should next call [`Game::wake`]. An idle game never needs it.
    pub fn wake_at(&self) -> Option<Millis> {
        self.activities.open().wake_at()
    }

    pub fn wake(&mut self, now: Now) -> Frame {
        self.change(now, |game, change| {
            game.activities.open_mut().wake(change);
            Ok(())
        })
    }

    /// What the game needs to know next. The host runs it, and passes the result to [`Game::found`].
    pub fn search(&self) -> Option<Search> {
        self.activities.open().job().map(Search)
    }

    /// A finding is dropped if the game has since come to want something else.
    pub fn found(&mut self, Finding(job, found): Finding, now: Now) -> Frame {
        self.change(now, |game, change| {
            let board = game.activities.open_mut();
            if board.job().as_ref() == Some(&job) {
                board.found(job, found, change)
            } else {
                Ok(())
            }
        })
    }

    /// Shows what a file would change, if anything, to be accepted or cancelled by an intent.
    pub(crate) fn offer(&mut self, import: Import, now: Now) -> Frame {
        let plan = importing::plan(&import, &self.profile, self.activities.play());
        if plan.changes_nothing() {
            return self.import(import, now);
        }
        self.offered = Some((import, plan));
        Frame { events: Vec::new(), view: self.view(now.ms) }
    }

    /// Merges a file at once. [`Intent::UndoImport`] takes it out again.
    pub fn import(&mut self, import: Import, now: Now) -> Frame {
        self.change(now, |game, change| {
            change.tell(importing::apply(import, &mut game.profile, game.activities.play_mut()));
            Ok(())
        })
    }

    /// Passes on the host's news of an export, or of an import that failed.
    pub fn report(&self, transfer: Transfer, now: Now) -> Frame {
        Frame { events: vec![Event::Transferred { transfer }], view: self.view(now.ms) }
    }

    /// For a host that finds the files in use by another copy of the app.
    pub fn never_save(&mut self) {
        self.storage.bar(Notice::OpenElsewhere);
    }

    /// For a host whose files are shared, when someone else has written to them. What is stored is
    /// taken, but for what has been changed here since. A board that is in view keeps its game until
    /// the player next changes something, or it is hidden or shown.
    pub fn absorb(&mut self, mut read: impl FnMut(File) -> Option<Vec<u8>>, now: Now) -> Frame {
        self.read(&mut read);
        self.storage.become_onlooker();
        self.change(now, |_, _| Ok(()))
    }

    /// Puts on the board whatever [`Game::absorb`] left waiting.
    pub(crate) fn catch_up(&mut self, now: Now) -> Frame {
        self.change(now, |game, change| {
            game.take_newer(change);
            Ok(())
        })
    }

    /// Whether a game's clock is running, with time that a crash would forget.
    pub(crate) fn is_timed(&self) -> bool {
        self.activities.is_timed() && !self.storage.is_onlooker()
    }

    pub(crate) fn has_saves(&self) -> bool {
        self.storage.is_due()
    }

    /// What has changed since it was last saved. The host answers each with [`Game::saved`].
    pub fn take_saves(&mut self, now: Millis) -> Vec<Save> {
        if self.has_saves() { self.storage.take_saves(&self.snapshot(now)) } else { Vec::new() }
    }

    /// Takes the result of a save, and gives a frame if the player would see a difference.
    pub fn saved(&mut self, shelf: Shelf, success: bool, now: Millis) -> Option<Frame> {
        let visible = |storage: &Storage| (storage.is_recording(), storage.notices());
        let before = visible(&self.storage);
        self.storage.saved(shelf, success);
        (visible(&self.storage) != before)
            .then(|| Frame { events: Vec::new(), view: self.view(now) })
    }

    pub fn snapshot(&self, now: Millis) -> Snapshot {
        Snapshot::new(Contents {
            settings: self.profile.settings(),
            timeline: Some(self.activities.play().timeline_at(now)),
            archive: self.profile.archive().clone(),
            classroom: self.profile.shared_classroom(),
        })
    }

    fn read(&mut self, read: Read) {
        self.storage.open(read, &mut self.profile);
        if self.is_opening {
            self.activities.reopen_assignment(self.profile.classroom());
        }
    }

    fn route(&mut self, intent: Intent, change: &mut Change) -> Verdict {
        let Self { activities, profile, storage, teaching, offered, .. } = self;
        activities.switch(&intent, profile, change)?;
        match intent {
            Intent::Teacher { action } => teaching.apply(action, profile, change)?,
            Intent::Set { setting } if !activities.open_mut().keeps(setting) => {
                profile.set(setting)
            }
            Intent::DecimalComma { on } => profile.set_notation(Notation { decimal_comma: on }),
            Intent::Today { day } => profile.set_today(day),
            Intent::ToggleSound => change.tell(profile.toggle_sound()),
            Intent::ClearRecords => change.events.extend(profile.clear_records()),
            Intent::RestoreRecords => change.tell(profile.restore_records()),
            Intent::DismissInvitation => profile.edit_course(|course| course.declined = true),
            Intent::DismissNotice => storage.dismiss_notice(),
            Intent::CloseReview => activities.play_mut().close_review(),
            Intent::CancelImport => *offered = None,
            Intent::AcceptImport => {
                let apply = |(import, _)| importing::apply(import, profile, activities.play_mut());
                change.events.extend(offered.take().map(apply));
            }
            Intent::UndoImport => {
                change.events.extend(importing::undo(profile, activities.play_mut()))
            }
            Intent::Visible { .. } => {
                activities.open_mut().apply(intent, profile, change)?;
                self.take_newer(change);
            }
            _ => return activities.open_mut().apply(intent, profile, change),
        }
        Ok(())
    }

    fn settings(&self) -> Settings {
        self.activities.open().settings(self.profile.settings())
    }

    /// The clock is stopped around every change, and the storage told after it, so that no verb has
    /// to remember either.
    fn change(&mut self, now: Now, verb: impl FnOnce(&mut Self, &mut Change) -> Verdict) -> Frame {
        let mut change = Change { now, settings: self.settings(), events: Vec::new() };
        let timed = self.activities.play().is_timed();
        self.activities.stop_clocks(now.ms);
        let verdict = verb(self, &mut change);
        change.tell_if_refused(verdict);
        change.settings = self.settings();
        self.settle(&mut change);
        self.storage.note(&self.profile, self.activities.play().timeline(), timed);
        let must_catch_up = self.storage.has_unsaved_game() || !self.activities.play().is_in_use();
        if must_catch_up && self.take_newer(&mut change) {
            self.settle(&mut change);
            self.storage.note(&self.profile, self.activities.play().timeline(), false);
        }
        Frame { events: change.events, view: self.view(now.ms) }
    }

    /// Does all that was asked for, as far as it can be done without a deep search.
    fn settle(&mut self, change: &mut Change) {
        let board = self.activities.open_mut();
        loop {
            board.settle(&mut self.profile, change);
            let Some(job) = board.job().filter(Job::is_quick) else { return };
            let found = job.run();
            let verdict = board.found(job, found, change);
            change.tell_if_refused(verdict);
        }
    }

    /// Gives Play the games that were read from the disk, and says whether any were waiting.
    fn take_newer(&mut self, change: &mut Change) -> bool {
        let play = self.activities.play_mut();
        let unsaved = !self.storage.has_saved(play.timeline());
        self.storage.take_newer().map(|stored| play.absorb(stored, unsaved, change)).is_some()
    }
}
