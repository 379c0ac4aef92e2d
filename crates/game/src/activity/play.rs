//! Games and practice: choosing a puzzle, going from game to game, finishing, and the review.

use std::sync::Arc;

use hanoi_core::{Move, Puzzle, Rules};

use super::{
    calendar::Calendar, label::Label, mode::Mode, reviewer::Reviewer, suggestion::suggest,
};
use crate::{
    jobs::{
        question::Tower,
        review::Review,
        search::{Found, Job},
    },
    moves::{self, Log},
    profile::{
        Profile,
        records::{Finished, Records, Score},
    },
    protocol::{Assist, Cut, Event, Intent, Outcome, Refusal, Unplayable, View},
    puzzles::{limits, scramble, towers},
    session::{
        Session,
        attempt::{Attempt, Award},
        change::{Change, Verdict},
        history::{History, Note},
        policy::{Policy, require},
        timeline::Timeline,
    },
    time::Millis,
};

#[derive(Debug)]
pub(crate) struct Play {
    session: Session<Timeline>,
    /// What the player has chosen, until its par is known.
    choice: Option<Choice>,
    reviewer: Reviewer,
    label: Label,
    calendar: Calendar,
    suggestion: Option<Puzzle>,
}

#[derive(Debug)]
struct Choice {
    puzzle: Puzzle,
    /// For practice: the moves to begin with, and how many of them are made. The rest are replayed.
    /// They may be only the beginning of a list.
    practice: Option<(Vec<Move>, usize, Option<Cut>)>,
}

fn first_attempt() -> Attempt {
    let puzzle = towers::to_study(Rules::CLASSIC, towers::FEWEST_DISCS);
    Attempt::new(puzzle, limits::par(puzzle).expect("the classic puzzle is playable"))
}

impl Default for Play {
    fn default() -> Self {
        Self::new(Timeline::new(first_attempt()), Policy::PLAY)
    }
}

impl Play {
    pub(crate) fn new(timeline: Timeline, policy: Policy) -> Self {
        let label = Label::new(timeline.puzzle());
        let session = Session::new(timeline, policy);
        let (reviewer, calendar) = Default::default();
        Self { session, choice: None, reviewer, label, calendar, suggestion: None }
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        self.session.history()
    }

    /// The timeline with its clock brought up to the present.
    pub(crate) fn timeline_at(&self, now: Millis) -> Timeline {
        let mut timeline = self.timeline().clone();
        timeline.note(Note::Watched(self.session.lap(now).unwrap_or_default()));
        timeline
    }

    /// Whether time is passing that a result will count.
    pub(crate) fn is_timed(&self) -> bool {
        self.session.lap(0).is_some() && self.attempt().is_touched()
    }

    /// Whether the player can see a game of their own, which should not change before their eyes.
    pub(crate) fn is_in_use(&self) -> bool {
        self.session.is_visible() && !self.timeline().is_untouched()
    }

    pub(crate) fn stop_clock(&mut self, now: Millis) {
        self.session.stop_clock(now);
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.reviewer.open()
    }

    pub(crate) fn close_review(&mut self) {
        self.reviewer.close();
    }

    /// Takes the games that another tab has stored. If the player is at work here, this board stays
    /// and the other tab's unfinished games are set aside.
    pub(crate) fn absorb(&mut self, stored: Timeline, unsaved: bool, change: &mut Change) {
        let (ours, theirs) = (self.attempt(), stored.current());
        if unsaved {
            self.session.history_mut().rescue(&stored);
        } else if ours.continues(theirs) && theirs.continues(ours) {
            let ahead = ours.facts().watched_ms.saturating_sub(theirs.facts().watched_ms);
            self.session.history_mut().replace(stored);
            self.session.history_mut().note(Note::Watched(ahead));
        } else if self.session.is_visible() {
            self.take_over(stored, change);
        } else {
            self.take_over(stored, &mut Change::default());
        }
        self.label.update(self.puzzle());
    }

    /// The import has its own news, so this and [`Self::discard`] tell nothing.
    pub(crate) fn import(&mut self, timeline: Timeline) {
        self.take_over(timeline, &mut Change::default());
        self.session.history_mut().edit();
    }

    pub(crate) fn discard(&mut self, unwanted: impl Fn(&Attempt) -> bool) {
        self.session.jump(&mut Change::default(), |timeline| {
            timeline.discard(unwanted, first_attempt());
            Some(Event::Restored)
        });
    }

    fn take_over(&mut self, other: Timeline, change: &mut Change) {
        self.choice = None;
        self.session.jump(change, |timeline| {
            timeline.replace(other);
            Some(if timeline.current().is_touched() { Event::Restored } else { Event::Started })
        });
    }

    fn attempt(&self) -> &Attempt {
        self.timeline().current()
    }

    fn undo(&mut self, change: &mut Change) -> Verdict {
        // A change of puzzle that has not yet happened is the last thing done.
        if self.choice.take().is_some() {
            self.session.jump(change, |_| None);
            return Ok(());
        }
        self.session.travel(change, |timeline| {
            timeline.back().or_else(|| timeline.cross_back()).ok_or(Refusal::NothingToUndo)
        })
    }

    fn go_to(&mut self, moves: u32, change: &mut Change) -> Verdict {
        self.session.travel(change, |timeline| {
            timeline.go_to(moves);
            Ok(Event::Jumped { last: timeline.last() })
        })
    }

    fn restart(&mut self, change: &mut Change) {
        self.session.jump(change, |timeline| {
            timeline.restart();
            Some(Event::Started)
        });
    }

    /// The tower of these rules, or else the present ones, with so many more discs.
    fn choose_tower(&mut self, rules: Option<Rules>, more: i8, change: &mut Change) -> Verdict {
        let latest = self.choice.as_ref().map_or(self.puzzle(), |choice| choice.puzzle);
        let discs = latest.start().discs().saturating_add_signed(more);
        let tower = towers::to_play(rules.unwrap_or(latest.rules()), discs);
        match tower.ok_or(Refusal::Unsolvable)? {
            same if same == self.puzzle() => self.choice = None,
            other => self.choose(other, change),
        }
        Ok(())
    }

    fn last_tower(&self) -> Puzzle {
        let games = self.timeline().past().filter(|it| !it.is_practice()).map(|it| it.puzzle());
        let is_it = |&it: &Puzzle| it.rules() == Rules::CLASSIC && towers::is_tower(it);
        games.rev().find(is_it).unwrap_or_else(|| first_attempt().puzzle())
    }

    /// Choosing a puzzle a second time must not throw away the work done on it.
    fn choose(&mut self, puzzle: Puzzle, change: &mut Change) {
        self.choice = None;
        if self.timeline().has_unfinished(puzzle) {
            self.session.jump(change, |timeline| timeline.return_to(puzzle));
        } else {
            self.choice = Some(Choice { puzzle, practice: None });
        }
    }

    fn choose_list(&mut self, puzzle: Puzzle, list: &str, cut: Option<Cut>) {
        self.choice = Some(Choice { puzzle, practice: Some((moves::read(puzzle, list), 0, cut)) });
    }

    fn begin(&mut self, choice: Choice, par: u32, change: &mut Change) -> Verdict {
        let attempt = match choice.practice {
            Some((steps, made, cut)) => {
                Attempt::practice(choice.puzzle, par, &steps, made).with_cut(cut)
            }
            None => Attempt::new(choice.puzzle, par),
        };
        self.session.jump(change, |timeline| {
            timeline.begin(attempt);
            Some(Event::Started)
        });
        match self.timeline().is_replaying() {
            true => self.session.apply(Intent::PlayPause, change),
            false => Ok(()),
        }
    }

    /// As Undo would, so Redo brings the practice back.
    fn end_practice(&mut self, change: &mut Change) {
        self.session.jump(change, |timeline| {
            while timeline.current().is_practice() {
                timeline.go_to(0);
                if timeline.cross_back().is_none() {
                    timeline.restart();
                    return Some(Event::Started);
                }
            }
            Some(Event::Restored)
        });
    }

    /// A review of a game that may still set a record would be a free hint.
    fn can_review(&self) -> bool {
        let (attempt, policy) = (self.attempt(), self.policy());
        let is_over = attempt.is_solved() || attempt.is_practice();
        is_over && !attempt.history().is_empty() && policy.reviews()
    }

    /// Of the stored game with this number, or else of the one on the board.
    fn open_review(
        &mut self,
        game: Option<u32>,
        records: &Records,
        change: &mut Change,
    ) -> Verdict {
        require(self.policy().reviews())?;
        match game {
            Some(number) => self.reviewer.begin_stored(records, number)?,
            None => self.review_board()?,
        }
        self.session.pause(change);
        change.tell(Event::Reviewing);
        Ok(())
    }

    fn review_board(&mut self) -> Verdict {
        let steps = self.can_review().then(|| self.attempt().steps().collect::<Vec<_>>());
        let steps = steps.ok_or(Refusal::NothingToReview)?;
        self.reviewer.begin(self.puzzle(), &steps, self.attempt().cut());
        Ok(())
    }

    /// Puts the reviewed game on the board, to play on after some of its moves or else to watch.
    fn practise(&mut self, after: Option<u32>) -> Verdict {
        let review = self.reviewer.close().ok_or(Refusal::NothingToReview)?;
        let steps = review.steps().take(after.map_or(usize::MAX, |moves| moves as usize));
        let cut = review.cut().filter(|_| after.is_none());
        let practice = Some((steps.collect(), after.unwrap_or(0) as usize, cut));
        self.choice = Some(Choice { puzzle: review.puzzle(), practice });
        Ok(())
    }

    fn finish(&mut self, profile: &mut Profile, change: &mut Change) {
        let recording = self.policy().recording;
        let attempt = self.session.history_mut().edit();
        let is_new = attempt.finish();
        if let Some(Outcome { moves, par, time_ms, assist, .. }) = attempt.outcome()
            && is_new
            && recording
        {
            let score = Score { puzzle: attempt.puzzle(), par, moves, time_ms };
            let log = Some(Arc::new(Log::of(attempt.history())));
            let (date, daily) = (change.now.date, self.calendar.day());
            let best = profile.records().best(score.puzzle).unwrap_or(score);
            let (fewer, faster) = profile.record(Finished { score, date, daily, assist, log });
            attempt.award(Award {
                moves: fewer.then(|| best.moves - moves),
                ms: faster.then(|| best.time_ms - time_ms),
            });
        }
        self.session.end_playback();
        // The policy may allow none.
        let _ = self.review_board();
        change.events.extend(self.outcome().map(|outcome| Event::Solved { outcome }));
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.policy().shown(self.attempt().outcome()?))
    }
}

impl Mode for Play {
    fn apply(&mut self, intent: Intent, profile: &Profile, change: &mut Change) -> Verdict {
        let read = |code: &str| code.parse::<Puzzle>().map_err(Unplayable::from);
        match intent {
            Intent::Undo => self.undo(change)?,
            Intent::Redo if self.timeline().redo_crosses() => self
                .session
                .travel(change, |it| it.cross_forward().ok_or(Refusal::NothingToRedo))?,
            Intent::GoTo { moves } => self.go_to(moves, change)?,
            Intent::GoBy { moves } => {
                self.go_to(self.attempt().moves().saturating_add_signed(moves), change)?
            }
            Intent::Restart => self.restart(change),
            Intent::MoreDiscs => self.choose_tower(None, 1, change)?,
            Intent::FewerDiscs => self.choose_tower(None, -1, change)?,
            Intent::ChooseRules { rules } => {
                let rules = (&rules).try_into().map_err(|_| Refusal::Unsolvable)?;
                self.choose_tower(Some(rules), 0, change)?
            }
            Intent::BackToTower => self.choose(self.last_tower(), change),
            Intent::ChooseCode { code } => self.choose(read(&code)?, change),
            Intent::ChooseRandom { difficulty } => {
                self.choose(scramble::random(change.now.date.millis(), difficulty), change)
            }
            Intent::ChooseList { code, moves } => {
                let puzzle = read(&code)?;
                self.choose_list(puzzle, &moves, moves::cut(puzzle, &moves));
            }
            Intent::ChooseCutList { code, moves, cut } => {
                self.choose_list(read(&code)?, &moves, Some(cut))
            }
            Intent::Review { game } => self.open_review(game, profile.records(), change)?,
            Intent::Retry { moves } => self.practise(Some(moves))?,
            Intent::Replay => self.practise(None)?,
            Intent::EndPractice => self.end_practice(change),
            Intent::ClockShowed { code, moves, elapsed_ms } => {
                self.session.history_mut().catch_up_clock(&code, moves, elapsed_ms)
            }
            _ => self.session.apply(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, profile: &mut Profile, change: &mut Change) {
        self.session.settle(change);
        if self.session.take_replay_end() {
            let verdict = self.open_review(None, profile.records(), change);
            change.tell_if_refused(verdict);
        }
        self.calendar.follow(self.session.history().current(), profile, change.now.date);
        if self.attempt().is_solved() && self.attempt().outcome().is_none() {
            self.finish(profile, change);
        }
        self.label.update(self.puzzle());
        self.calendar.tally(self.session.history().current(), profile);
        self.suggestion =
            self.attempt().is_solved().then(|| suggest(self.puzzle(), profile.records())).flatten();
    }

    fn leave(&mut self, change: &mut Change) {
        self.session.set_visible(false, change);
        self.session.cancel_request();
    }

    fn wake_at(&self) -> Option<Millis> {
        self.session.wake_at()
    }

    fn wake(&mut self, change: &mut Change) {
        self.session.wake(change);
    }

    fn job(&self) -> Option<Job> {
        let par = self.choice.as_ref().map(|choice| Job::Par(choice.puzzle));
        par.or_else(|| self.session.job()).or_else(|| Some(Job::Measure(self.review()?.stretch()?)))
    }

    fn found(
        &mut self,
        job: Job,
        found: Result<Found, Unplayable>,
        change: &mut Change,
    ) -> Verdict {
        match job {
            Job::Par(_) => match (self.choice.take(), found?) {
                (Some(choice), Found::Par(par)) => self.begin(choice, par, change),
                _ => Ok(()),
            },
            Job::Measure(stretch) => self.reviewer.advance(&stretch, found),
            Job::Solve(_) | Job::Judge(..) => self.session.found(&job, found, change),
        }
    }

    fn view(&self, now: Millis) -> View {
        let (timeline, attempt, policy) = (self.timeline(), self.attempt(), self.policy());
        let board = self.calendar.view(self.label.view(self.session.view()));
        View {
            thinking: board.thinking || self.choice.is_some(),
            par: if policy.par { attempt.par() } else { 0 },
            history_length: attempt.history().len() as u32,
            history_revision: timeline.revision(),
            can_undo: board.can_undo || (policy.undo && timeline.undo_crosses()),
            can_redo: board.can_redo || (policy.undo && timeline.redo_crosses()),
            clock: attempt.clock(self.session.lap(now)),
            assist: attempt.facts().assist,
            can_review: self.can_review(),
            review: self.review().map(Review::progress),
            unaided: attempt.facts().assist == Assist::None && !attempt.is_solved(),
            outcome: self.outcome(),
            suggestion: self.suggestion.map(Into::into),
            ..board
        }
    }

    fn policy(&self) -> Policy {
        let policy = self.session.policy();
        if self.attempt().is_practice() { policy.in_practice() } else { policy }
    }

    fn puzzle(&self) -> Puzzle {
        self.timeline().puzzle()
    }

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.attempt().made_steps())
    }

    fn tower(&self, rules: Rules) -> Option<Tower> {
        let puzzle = towers::to_play(rules, self.puzzle().start().discs())?;
        Some(Tower { puzzle, most_discs: towers::most_discs(rules)? })
    }
}
