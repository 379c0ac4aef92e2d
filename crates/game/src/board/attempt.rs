use std::{
    ptr,
    sync::{Arc, OnceLock},
};

use hanoi_core::{Move, Position, Puzzle};

use super::{
    event::Cause,
    history::Note,
    limits,
    score::{Assist, Outcome, kept_stars},
    view::ClockView,
};
use crate::{
    journal::{self, Act, Entry, Playthrough},
    moves::{Cut, Timed},
};

/// One try at one puzzle: its journal, its time and the help that it has had.
#[derive(Clone, Debug)]
pub struct Attempt {
    state: AttemptState,
    /// Format 1 kept no par. One that takes a deep search is found when it is first looked at.
    par: OnceLock<u32>,
    played: Playthrough,
    /// Whether the history ends on the goal and has been scored, and then which bests it set.
    scored: Option<Award>,
    /// The moves with which it last reached the goal. Taking them back and making them again is not
    /// another game.
    finished_with: Option<Arc<[Move]>>,
    /// The list that the history is only the beginning of, until a move of the player's replaces it.
    cut: Option<Cut>,
}

/// For the moves and for the time: by how much a result beat the best, if it set one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Award {
    pub moves: Option<u32>,
    pub ms: Option<u32>,
}

/// What is stored of an attempt, beside its par. All else follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttemptState {
    pub puzzle: Puzzle,
    /// For how long its board has been in view, unsolved.
    pub watched_ms: u32,
    pub assist: Assist,
    /// Whether it was left by Restart, so that only Undo should bring it back.
    pub restarted: bool,
    pub journal: Vec<Entry>,
}

impl AttemptState {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, watched_ms: 0, assist: Assist::None, restarted: false, journal: Vec::new() }
    }
}

impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for Attempt {}

impl Attempt {
    /// Practice from some legal moves, of which the first `made` are made.
    pub fn practice(puzzle: Puzzle, par: u32, steps: &[Move], made: usize) -> Self {
        let history: Vec<_> = steps.iter().map(|&step| Timed { step, at_ms: 0 }).collect();
        let journal = journal::of_moves(&history, made);
        Self::resume(
            AttemptState { assist: Assist::Practice, journal, ..AttemptState::new(puzzle) },
            Some(par),
        )
        .0
    }

    pub fn new(puzzle: Puzzle, par: u32) -> Self {
        Self::resume(AttemptState::new(puzzle), Some(par)).0
    }

    pub fn with_cut(self, cut: Option<Cut>) -> Self {
        Self { cut, ..self }
    }

    /// Keeps the journal up to anything impossible, and says whether that was all of it.
    pub fn resume(mut state: AttemptState, par: Option<u32>) -> (Self, bool) {
        let mut played = Playthrough::new(state.puzzle);
        let (followed, written) = (played.follow(&state.journal), state.journal.len());
        state.journal.truncate(followed);
        let mut at_end = played.clone();
        at_end.follow(&[Entry { act: Act::GoTo(played.moves().len() as u32), at_ms: 0 }]);
        let par = par.map(OnceLock::from).unwrap_or_default();
        let mut attempt = Self { state, par, played, scored: None, finished_with: None, cut: None };
        if at_end.is_solved() {
            attempt.finish();
        }
        (attempt, followed == written)
    }

    pub fn state(&self) -> &AttemptState {
        &self.state
    }

    pub fn puzzle(&self) -> Puzzle {
        self.state.puzzle
    }

    pub fn par(&self) -> u32 {
        *self.par.get_or_init(|| limits::par(self.puzzle()).unwrap_or_default())
    }

    /// The par, unless it would take a search.
    pub fn known_par(&self) -> Option<u32> {
        self.par.get().copied().filter(|&par| par > 0)
    }

    pub fn position(&self) -> Position {
        self.played.position()
    }

    pub fn moves(&self) -> u32 {
        self.played.made().len() as u32
    }

    /// The moves that are made, and those that Redo would make again.
    pub fn history(&self) -> &[Timed] {
        self.played.moves()
    }

    pub fn steps(&self) -> impl Iterator<Item = Move> {
        self.history().iter().map(|timed| timed.step)
    }

    pub fn cut(&self) -> Option<Cut> {
        self.cut
    }

    pub fn last(&self) -> Option<&Timed> {
        self.played.made().last()
    }

    /// The game's clock, which starts at the first lift.
    pub fn elapsed_ms(&self) -> Option<u32> {
        Some(self.state.watched_ms.saturating_sub(self.played.begun_at_ms()?))
    }

    /// With the time that it has yet to hear of, if the clock is running.
    pub fn clock(&self, lap: Option<u32>) -> ClockView {
        // Time spent between undoing a win and redoing it is no part of the game.
        let counted = self.outcome().map(|outcome| outcome.time_ms).or(self.elapsed_ms());
        ClockView {
            elapsed_ms: counted.map_or(0, |ms| ms.saturating_add(lap.unwrap_or_default())),
            running: counted.and(lap).is_some(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.played.is_solved()
    }

    pub fn is_practice(&self) -> bool {
        self.state.assist == Assist::Practice
    }

    /// Whether there is work here to go on with, if only by Redo.
    pub fn is_unfinished(&self) -> bool {
        let has_moves = self.moves() > 0 || !(self.history().is_empty() || self.scored.is_some());
        has_moves && !self.is_solved() && !self.is_practice()
    }

    /// Whether a fresh attempt at the same puzzle would be any different.
    pub fn is_touched(&self) -> bool {
        !self.state.journal.is_empty() || self.state.assist != Assist::None
    }

    /// Whether all the same has happened in both, however long each has been looked at since.
    pub fn is_same(&self, other: &Self) -> bool {
        ptr::eq(self, other)
            || (self.puzzle(), &self.state.journal) == (other.puzzle(), &other.state.journal)
    }

    /// Whether this is the other, or grew out of it.
    pub fn continues(&self, other: &Self) -> bool {
        self.puzzle() == other.puzzle() && self.state.journal.starts_with(&other.state.journal)
    }

    /// The result, while the discs stand on the goal.
    pub fn outcome(&self) -> Option<Outcome> {
        let award = self.scored.filter(|_| self.is_solved())?;
        let (moves, par, assist) = (self.moves(), self.par(), self.state.assist);
        let (time_ms, stars) = (self.last()?.at_ms, kept_stars(moves, par, assist));
        let by_hand = |entry: &Entry| matches!(entry.act, Act::Move(..));
        Some(Outcome {
            moves,
            par: Some(par),
            time_ms,
            assist,
            stars,
            best_moves: award.moves.is_some(),
            best_time: award.ms.is_some(),
            moves_saved: award.moves.unwrap_or(0),
            ms_saved: award.ms.unwrap_or(0),
            by_solver: assist == Assist::Solver && !self.state.journal.iter().any(by_hand),
        })
    }

    /// Scores a solved attempt, and says whether these moves are a new way to the goal.
    pub fn finish(&mut self) -> bool {
        let steps: Arc<[Move]> = self.steps().collect();
        self.scored = Some(Award::default());
        self.finished_with.replace(steps.clone()) != Some(steps)
    }

    pub fn award(&mut self, award: Award) {
        self.scored = Some(award);
    }

    pub fn set_restarted(&mut self, restarted: bool) {
        self.state.restarted = restarted;
    }

    pub(super) fn note(&mut self, note: Note) {
        match note {
            Note::Watched(ms) => self.state.watched_ms = self.state.watched_ms.saturating_add(ms),
            Note::Lifted => self.begin(),
            Note::Refused(from, to) => self.write(Act::Refused(from, to)),
            Note::Hinted => {
                self.write(Act::Hint);
                self.help(Assist::Hint);
            }
            Note::Coached => self.help(Assist::Hint),
        }
    }

    /// Makes a legal move, in place of any that waited for Redo.
    pub(super) fn play(&mut self, step: Move, cause: Cause) {
        self.begin();
        if cause == Cause::Solver {
            self.help(Assist::Solver);
            self.write(Act::SolverMove(step.from, step.to));
        } else {
            self.write(Act::Move(step.from, step.to));
        }
        // Finishing offered the review, with every better move.
        if self.finished_with.is_some() {
            self.help(Assist::Hint);
        }
        (self.scored, self.cut) = (None, None);
    }

    /// Goes as near as the history allows to the position after this many moves.
    pub(super) fn go_to(&mut self, moves: u32) {
        let before = self.moves();
        match moves.min(self.history().len() as u32) {
            moves if moves == before => {}
            moves if moves + 1 == before => self.write(Act::Undo),
            moves if moves == before + 1 => self.write(Act::Redo),
            moves => self.write(Act::GoTo(moves)),
        }
    }

    fn begin(&mut self) {
        if self.played.begun_at_ms().is_none() {
            self.write(Act::Begin);
        }
    }

    fn help(&mut self, help: Assist) {
        self.state.assist = self.state.assist.max(help);
    }

    fn write(&mut self, act: Act) {
        let entry = Entry { act, at_ms: self.state.watched_ms };
        self.played.follow(&[entry]);
        self.state.journal.push(entry);
    }
}
