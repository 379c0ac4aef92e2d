//! Games and practice: choosing a puzzle, going from game to game, and finishing. Practice is an
//! attempt whose moves are already written, since Undo goes from one to the other.

mod calendar;
mod further;
mod keeping;
mod label;
mod stored;
mod view;

use std::sync::Arc;

use calendar::Calendar;
pub use further::Further;
use further::{Shown, next_in_chapters};
use hanoi_core::{Move, Puzzle, Rules};
use keeping::Keeper;
use label::Label;
pub use stored::{Games, first_puzzle};
pub use view::*;

use crate::{
    board::{
        Assist, Attempt, Award, BoardEvent, BoardIntent, BoardView, Change, Found, History, Mode,
        Outcome, Policy, Search, Session, Sight, Timeline, kept_stars,
    },
    course::CourseProgress,
    moves::{self, Cut, Log},
    puzzles::{Title, Tower, scramble, towers},
    records::{Finished, Pace, Records, Results, Score},
    refusal::{Refusal, Unplayable, Verdict},
    review::{Reviewer, can_review},
    settings::Settings,
    storage::Stored,
    time::Millis,
};

pub struct Play {
    session: Session<Timeline>,
    keeper: Keeper,
    /// What the player has chosen, until its par is known.
    choice: Option<Chosen>,
    label: Label,
    calendar: Calendar,
    further: Option<Further>,
    goes_on: bool,
    /// The puzzle of the latest win, if that was a repeat. It is not stored, since whoever comes back
    /// another time is better offered the step on.
    repeated: Option<Puzzle>,
}

#[derive(Debug)]
struct Chosen {
    puzzle: Puzzle,
    /// For practice: the moves to begin with, and how many of them are made. The rest are replayed.
    /// They may be only the beginning of a list.
    practice: Option<(Vec<Move>, usize, Option<Cut>)>,
}

impl Default for Play {
    fn default() -> Self {
        let Games(timeline) = Games::default();
        let (label, session) =
            (Label::new(timeline.puzzle()), Session::new(timeline, Policy::FREE));
        let (keeper, choice, calendar, further, goes_on, repeated) = Default::default();
        Self { session, keeper, choice, label, calendar, further, goes_on, repeated }
    }
}

impl Play {
    pub fn games(&mut self) -> &mut Stored<Games> {
        &mut self.keeper.games
    }

    pub fn attempt(&self) -> &Attempt {
        self.session.history.current()
    }

    /// Whether time is passing that a result will count.
    pub fn is_timed(&self) -> bool {
        self.session.is_clock_running() && self.attempt().is_touched()
    }

    pub fn apply(
        &mut self,
        intent: PlayIntent,
        results: &Results,
        reviewer: &mut Reviewer,
        change: &mut Change,
    ) -> Verdict {
        let read = |code: &str| code.parse::<Puzzle>().map_err(Unplayable::from);
        match intent {
            PlayIntent::GoTo { moves } => self.go_to(moves, change),
            PlayIntent::GoBy { moves } => {
                self.go_to(self.attempt().moves().saturating_add_signed(moves), change)
            }
            PlayIntent::MoreDiscs => self.choose_tower(None, 1, change)?,
            PlayIntent::FewerDiscs => self.choose_tower(None, -1, change)?,
            PlayIntent::BackToTower => self.choose(self.last_tower(), change),
            PlayIntent::ChooseCode { code } => self.choose(read(&code)?, change),
            PlayIntent::ChooseRandom { difficulty } => {
                self.choose(scramble::random(change.now.date.millis(), difficulty), change)
            }
            PlayIntent::ChooseList { code, moves, cut } => {
                let puzzle = read(&code)?;
                let cut = cut.or_else(|| moves::cut(puzzle, &moves));
                self.choice =
                    Some(Chosen { puzzle, practice: Some((moves::read(puzzle, &moves), 0, cut)) });
            }
            PlayIntent::GoFurther => {
                self.go_further(self.further.clone().ok_or(Refusal::NotAllowed)?, change)?
            }
            PlayIntent::NextPuzzle => self.go_further(self.next_puzzle(results).into(), change)?,
            PlayIntent::Retry { moves } => self.practise(reviewer, Some(moves))?,
            PlayIntent::Replay => self.practise(reviewer, None)?,
            PlayIntent::EndPractice => self.end_practice(change),
        }
        Ok(())
    }

    pub fn follow(&mut self, settings: &Settings) {
        self.session.policy.coach = settings.coach;
        self.session.set_speed(settings.speed);
    }

    /// Stores what has changed here, and takes what has changed in the store. A board that is in use
    /// keeps its game until the player next does something on it, or is told to `catch_up`.
    pub fn keep(&mut self, catch_up: bool, change: &mut Change) {
        let is_in_use = self.session.is_in_view() && !self.session.history.is_untouched();
        let has_acted = self.keeper.store(&self.session.history);
        let is_same = self.keeper.games.0.current().is_same(self.attempt());
        if is_in_use && !(is_same || has_acted || catch_up) {
            return;
        }
        let Some(stored) = self.keeper.take_other_than(&self.session.history) else { return };
        if is_same {
            self.session.history.replace_keeping_clock(stored);
        } else {
            self.choice = None;
            let event = if stored.current().is_touched() {
                BoardEvent::Restored
            } else {
                BoardEvent::Started
            };
            let mut unseen = Change::default();
            let change = if self.session.is_in_view() { change } else { &mut unseen };
            self.session.jump(change, |timeline| {
                timeline.replace(stored);
                Some(event)
            });
        }
    }

    /// Follows a change with all that the records and the review have to do with it.
    pub fn record(
        &mut self,
        records: &mut Stored<Records>,
        course: &CourseProgress,
        reviewer: &mut Reviewer,
        today: Option<u32>,
        change: &mut Change,
    ) {
        if self.session.take_replay_end() && reviewer.open_attempt(self.attempt()).is_ok() {
            change.tell(BoardEvent::Reviewing);
        }
        self.calendar.follow(self.session.history.current(), records, today, change.now.date);
        if self.attempt().is_solved() && self.attempt().outcome().is_none() {
            self.finish(records, change);
            let verdict = reviewer.open_attempt(self.attempt());
            change.tell_if_refused(verdict);
        }
        self.label.update(self.attempt().puzzle());
        self.calendar.tally(self.session.history.current(), records, today);
        let shown = Shown { results: &records.results, in_course: course.tallest_tower() };
        let won = Some(self.session.history.current()).filter(|attempt| attempt.is_solved());
        self.further = won.map(|won| shown.further(won, self.title()));
        self.goes_on = won.is_some_and(|won| {
            self.repeated != Some(won.puzzle()) && shown.is_done_with(won, self.title())
        });
    }

    /// The chapters' puzzle to go on with: one that is half done on the board, or else the next.
    pub fn next_puzzle(&self, results: &Results) -> Option<Puzzle> {
        let is_under_way =
            matches!(self.label.title, Title::Chapter { .. }) && self.attempt().is_unfinished();
        if is_under_way { Some(self.attempt().puzzle()) } else { next_in_chapters(results, None) }
    }

    pub fn title(&self) -> Title {
        let is_daily = self.calendar.day().is_some() && self.label.title == Title::Other;
        if is_daily { Title::Daily } else { self.label.title }
    }

    pub fn view(&self, now: Millis) -> (BoardView, PlayView) {
        let (timeline, attempt) = (&self.session.history, self.attempt());
        let mut board = self.session.timed_view(now);
        board.thinking |= self.choice.is_some();
        board.can_undo |= timeline.undo_crosses();
        board.can_redo |= timeline.redo_crosses();
        let assist = attempt.state().assist;
        let play = PlayView {
            daily: self.calendar.daily(),
            further: self.further.clone(),
            goes_on: self.goes_on,
            can_add_disc: self.label.can_add_disc,
            can_remove_disc: self.label.title == Title::Tower && board.discs > towers::FEWEST_DISCS,
            history_length: attempt.history().len() as u32,
            history_revision: timeline.revision(),
            assist,
            unaided: assist == Assist::None && !attempt.is_solved(),
            can_review: can_review(attempt),
        };
        (board, play)
    }

    pub fn answer(&self, query: PlayQuery, results: &Results) -> PlayAnswer {
        let attempt = self.attempt();
        match query {
            PlayQuery::History { skip, take } => {
                let moves = attempt.steps().skip(skip as usize).take(take.into()).collect();
                PlayAnswer::History { skip, moves }
            }
            PlayQuery::Pace => PlayAnswer::Pace { pace: Pace::of(attempt, results) },
        }
    }

    /// What choosing these rules would start.
    pub fn tower(&self, rules: Rules) -> Option<Tower> {
        let puzzle = towers::to_play(rules, self.attempt().position().discs())?;
        Some(Tower { puzzle, most_discs: towers::most_discs(rules)? })
    }

    fn go_to(&mut self, moves: u32, change: &mut Change) {
        self.session.jump(change, |timeline| {
            timeline.go_to(moves);
            Some(BoardEvent::Jumped { last: timeline.last() })
        });
    }

    fn go_further(&mut self, further: Further, change: &mut Change) -> Verdict {
        let puzzle = match further {
            Further::MoreDiscs { discs } => towers::to_play(self.attempt().puzzle().rules(), discs)
                .ok_or(Refusal::Unsolvable)?,
            Further::Puzzle { name } => name.code.parse().map_err(Unplayable::from)?,
            Further::Random { difficulty } => {
                scramble::random(change.now.date.millis(), difficulty)
            }
        };
        self.choose(puzzle, change);
        Ok(())
    }

    /// The tower of these rules, or else the present ones, with so many more discs.
    fn choose_tower(&mut self, rules: Option<Rules>, more: i8, change: &mut Change) -> Verdict {
        let latest = self.choice.as_ref().map_or(self.attempt().puzzle(), |choice| choice.puzzle);
        let discs = latest.start().discs().saturating_add_signed(more);
        let tower = towers::to_play(rules.unwrap_or(latest.rules()), discs);
        match tower.ok_or(Refusal::Unsolvable)? {
            same if same == self.attempt().puzzle() => self.choice = None,
            other => self.choose(other, change),
        }
        Ok(())
    }

    fn last_tower(&self) -> Puzzle {
        let games = self.session.history.past().filter(|attempt| !attempt.is_practice());
        let is_classic =
            |&puzzle: &Puzzle| puzzle.rules() == Rules::CLASSIC && towers::is_tower(puzzle);
        games.map(|game| game.puzzle()).rfind(is_classic).unwrap_or_else(first_puzzle)
    }

    /// Choosing a puzzle a second time must not throw away the work done on it.
    fn choose(&mut self, puzzle: Puzzle, change: &mut Change) {
        self.choice = None;
        if self.session.history.has_unfinished(puzzle) {
            self.session.jump(change, |timeline| timeline.return_to(puzzle));
        } else {
            self.choice = Some(Chosen { puzzle, practice: None });
        }
    }

    fn begin(&mut self, choice: Chosen, par: u32, change: &mut Change) -> Verdict {
        let attempt = match choice.practice {
            Some((steps, made, cut)) => {
                Attempt::practice(choice.puzzle, par, &steps, made).with_cut(cut)
            }
            None => Attempt::new(choice.puzzle, par),
        };
        self.session.jump(change, |timeline| {
            timeline.begin(attempt);
            Some(BoardEvent::Started)
        });
        match self.session.history.is_replaying() {
            true => self.session.apply(BoardIntent::PlayPause, change),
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
                    return Some(BoardEvent::Started);
                }
            }
            Some(BoardEvent::Restored)
        });
    }

    /// Puts the reviewed game on the board, to play on after some of its moves or else to watch.
    fn practise(&mut self, reviewer: &mut Reviewer, after: Option<u32>) -> Verdict {
        let review = reviewer.close().ok_or(Refusal::NothingToReview)?;
        let steps = review.steps().take(after.map_or(usize::MAX, |moves| moves as usize));
        let cut = review.cut.filter(|_| after.is_none());
        let practice = Some((steps.collect(), after.unwrap_or(0) as usize, cut));
        self.choice = Some(Chosen { puzzle: review.puzzle, practice });
        Ok(())
    }

    fn finish(&mut self, records: &mut Stored<Records>, change: &mut Change) {
        let attempt = self.session.history.edit();
        let is_new = attempt.finish() && !attempt.is_practice();
        if let Some(Outcome { moves, time_ms, assist, .. }) = attempt.outcome().filter(|_| is_new) {
            let score = Score { puzzle: attempt.puzzle(), par: attempt.par(), moves, time_ms };
            let is_repeat =
                records.results.is_repeat(score.puzzle, kept_stars(moves, score.par, assist));
            self.repeated = is_repeat.then_some(score.puzzle);
            if assist == Assist::None {
                let best = records.results.best(score.puzzle);
                // A first record beats nothing, and is a best all the same.
                let saved = |old: Option<u32>, new| {
                    old.map_or(Some(0), |old| (new < old).then(|| old - new))
                };
                attempt.award(Award {
                    moves: saved(best.map(|best| best.moves), moves),
                    ms: saved(best.map(|best| best.time_ms), time_ms),
                });
            }
            let log = Some(Arc::new(Log::of(attempt.history())));
            let game =
                Finished { score, date: change.now.date, daily: self.calendar.day(), assist, log };
            records.edit(move |records| records.results.add(game.clone()));
        }
        self.session.end_playback();
        change
            .events
            .extend(self.attempt().outcome().map(|outcome| BoardEvent::Solved { outcome }));
    }
}

impl Mode for Play {
    fn session(&mut self) -> &mut Session<dyn History> {
        &mut self.session
    }

    fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        let timeline = &mut self.session.history;
        match intent {
            // A change of puzzle that has not yet happened is the last thing done.
            BoardIntent::Undo if self.choice.take().is_some() => self.session.interrupt(change),
            BoardIntent::Undo if timeline.undo_crosses() => {
                self.session.jump(change, Timeline::cross_back)
            }
            BoardIntent::Redo if timeline.redo_crosses() => {
                self.session.jump(change, Timeline::cross_forward)
            }
            BoardIntent::Restart => self.session.jump(change, |timeline| {
                timeline.restart();
                Some(BoardEvent::Started)
            }),
            BoardIntent::ChooseRules { rules } => {
                let rules = (&rules).try_into().map_err(|_| Refusal::Unsolvable)?;
                self.choose_tower(Some(rules), 0, change)?;
            }
            BoardIntent::ClockShowed { code, moves, elapsed_ms } => {
                timeline.catch_up_clock(&code, moves, elapsed_ms)
            }
            _ => self.session.apply(intent, change)?,
        }
        Ok(())
    }

    fn settle(&mut self, change: &mut Change) {
        self.session.settle(change);
        self.session.watch(change.sight, change);
    }

    fn leave(&mut self) {
        self.session.watch(Sight::Hidden, &mut Change::default());
        self.session.cancel_request();
    }

    fn search(&mut self) -> Option<Search> {
        self.choice
            .as_ref()
            .map(|choice| Search::Par(choice.puzzle))
            .or_else(|| self.session.search())
    }

    fn found(&mut self, found: Result<Found, Unplayable>, change: &mut Change) -> Verdict {
        let Some(choice) = self.choice.take() else { return self.session.found(found, change) };
        if let Found::Par(par) = found? { self.begin(choice, par, change) } else { Ok(()) }
    }
}
