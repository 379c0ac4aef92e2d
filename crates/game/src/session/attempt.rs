use std::sync::{Arc, OnceLock};

use hanoi_core::{Move, Position, Puzzle};

use super::history::Note;
use crate::{
    journal::{self, Act, Entry},
    moves::{self, Timed},
    protocol::{Assist, Cause, ClockView, Cut, Outcome, stars},
    puzzles::limits,
};

/// One try at one puzzle: its journal, its time and the help that it has had.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    facts: Facts,
    /// Format 1 kept no par. One that takes a deep search is found when it is first looked at.
    par: OnceLock<u32>,
    /// The first `made` of these lead to `position`; the rest wait for Redo.
    history: Vec<Timed>,
    made: usize,
    position: Position,
    begun_at_ms: Option<u32>,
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
pub(crate) struct Award {
    pub(crate) moves: Option<u32>,
    pub(crate) ms: Option<u32>,
}

/// What is stored of an attempt, beside its par. All else follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) puzzle: Puzzle,
    /// For how long its board has been in view, unsolved.
    pub(crate) watched_ms: u32,
    pub(crate) assist: Assist,
    /// Whether it was left by Restart, so that only Undo should bring it back.
    pub(crate) restarted: bool,
    pub(crate) journal: Vec<Entry>,
}

impl Facts {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, watched_ms: 0, assist: Assist::None, restarted: false, journal: Vec::new() }
    }
}

impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        self.facts == other.facts
    }
}

impl Eq for Attempt {}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle, par: u32) -> Self {
        Self::resume(Facts::new(puzzle), Some(par)).0
    }

    /// Practice from some legal moves, of which the first `made` are made.
    pub(crate) fn practice(puzzle: Puzzle, par: u32, steps: &[Move], made: usize) -> Self {
        let history: Vec<_> = steps.iter().map(|&step| Timed { step, at_ms: 0 }).collect();
        let journal = journal::of_moves(&history, made);
        Self::resume(Facts { assist: Assist::Practice, journal, ..Facts::new(puzzle) }, Some(par)).0
    }

    pub(crate) fn with_cut(self, cut: Option<Cut>) -> Self {
        Self { cut, ..self }
    }

    /// Works out the history, up to any illegal move, and says whether all of it made sense.
    pub(crate) fn resume(facts: Facts, par: Option<u32>) -> (Self, bool) {
        let (mut line, mut made, mut begun_at_ms) = (Vec::new(), 0usize, None);
        for &Entry { act, at_ms } in &facts.journal {
            match act {
                Act::Begin => begun_at_ms = begun_at_ms.or(Some(at_ms)),
                Act::Move(from, to) | Act::SolverMove(from, to) => {
                    line.truncate(made);
                    line.push(((from, to), at_ms - *begun_at_ms.get_or_insert(at_ms)));
                    made += 1;
                }
                Act::Undo => made = made.saturating_sub(1),
                Act::Redo => made = line.len().min(made + 1),
                Act::GoTo(moves) => made = line.len().min(moves as usize),
                Act::Refused(..) | Act::Hint => {}
            }
        }
        let steps = moves::play(facts.puzzle, line.iter().map(|&(pegs, _)| pegs));
        let history: Vec<_> =
            steps.zip(&line).map(|(step, &(_, at_ms))| Timed { step, at_ms }).collect();
        if history.len() < line.len() {
            let journal = journal::of_moves(&history, made);
            return (Self::resume(Facts { journal, ..facts }, par).0, false);
        }
        let mut attempt = Self {
            position: facts.puzzle.start(),
            facts,
            par: par.map(OnceLock::from).unwrap_or_default(),
            history,
            made: 0,
            begun_at_ms,
            scored: None,
            finished_with: None,
            cut: None,
        };
        attempt.walk_to(usize::MAX);
        if attempt.is_solved() {
            attempt.finish();
        }
        attempt.walk_to(made);
        (attempt, true)
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.facts
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.facts.puzzle
    }

    pub(crate) fn par(&self) -> u32 {
        *self.par.get_or_init(|| limits::par(self.puzzle()).unwrap_or_default())
    }

    /// The par, unless it would take a search.
    pub(crate) fn known_par(&self) -> Option<u32> {
        self.par.get().copied().filter(|&par| par > 0)
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn moves(&self) -> u32 {
        self.made as u32
    }

    pub(crate) fn history(&self) -> &[Timed] {
        &self.history
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Move> {
        self.history.iter().map(|timed| timed.step)
    }

    pub(crate) fn made_steps(&self) -> impl Iterator<Item = Move> {
        self.steps().take(self.made)
    }

    pub(crate) fn cut(&self) -> Option<Cut> {
        self.cut
    }

    pub(crate) fn last(&self) -> Option<&Timed> {
        self.history[..self.made].last()
    }

    /// The game's clock, which starts at the first lift.
    pub(crate) fn elapsed_ms(&self) -> Option<u32> {
        Some(self.facts.watched_ms.saturating_sub(self.begun_at_ms?))
    }

    /// With the time that it has yet to hear of, if the clock is running.
    pub(crate) fn clock(&self, lap: Option<u32>) -> ClockView {
        // Time spent between undoing a win and redoing it is no part of the game.
        let counted = self.outcome().map(|outcome| outcome.time_ms).or(self.elapsed_ms());
        ClockView {
            elapsed_ms: counted.map_or(0, |ms| ms.saturating_add(lap.unwrap_or_default())),
            running: counted.and(lap).is_some(),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.position == self.puzzle().goal()
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.facts.assist == Assist::Practice
    }

    /// Whether there is work here to go on with, if only by Redo.
    pub(crate) fn is_unfinished(&self) -> bool {
        let has_moves = self.made > 0 || !(self.history.is_empty() || self.scored.is_some());
        has_moves && !self.is_solved() && !self.is_practice()
    }

    /// Whether a fresh attempt at the same puzzle would be any different.
    pub(crate) fn is_touched(&self) -> bool {
        !self.facts.journal.is_empty() || self.facts.assist != Assist::None
    }

    /// Whether this is the other, or grew out of it.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        self.puzzle() == other.puzzle() && self.facts.journal.starts_with(&other.facts.journal)
    }

    /// The result, while the discs stand on the goal.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let award = self.scored.filter(|_| self.is_solved())?;
        let (moves, par, assist) = (self.moves(), self.par(), self.facts.assist);
        let (time_ms, stars) = (self.last()?.at_ms, stars(moves, par, assist));
        let by_hand = |entry: &Entry| matches!(entry.act, Act::Move(..));
        Some(Outcome {
            moves,
            par,
            time_ms,
            assist,
            stars,
            best_moves: award.moves.is_some(),
            best_time: award.ms.is_some(),
            moves_saved: award.moves.unwrap_or(0),
            ms_saved: award.ms.unwrap_or(0),
            by_solver: assist == Assist::Solver && !self.facts.journal.iter().any(by_hand),
        })
    }

    /// Scores a solved attempt, and says whether these moves are a new way to the goal.
    pub(crate) fn finish(&mut self) -> bool {
        let steps: Arc<[Move]> = self.steps().collect();
        self.scored = Some(Award::default());
        self.finished_with.replace(steps.clone()) != Some(steps)
    }

    pub(crate) fn award(&mut self, award: Award) {
        self.scored = Some(award);
    }

    pub(crate) fn set_restarted(&mut self, restarted: bool) {
        self.facts.restarted = restarted;
    }

    pub(super) fn note(&mut self, note: Note) {
        match note {
            Note::Watched(ms) => self.facts.watched_ms = self.facts.watched_ms.saturating_add(ms),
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
        self.history.truncate(self.made);
        self.history.push(Timed { step, at_ms: self.elapsed_ms().unwrap_or_default() });
        (self.scored, self.cut) = (None, None);
        self.walk_to(self.history.len());
    }

    /// Goes as near as the history allows to the position after this many moves.
    pub(super) fn go_to(&mut self, moves: u32) {
        let before = self.made;
        self.walk_to(moves as usize);
        match self.made {
            made if made == before => {}
            made if made + 1 == before => self.write(Act::Undo),
            made if made == before + 1 => self.write(Act::Redo),
            made => self.write(Act::GoTo(made as u32)),
        }
    }

    fn walk_to(&mut self, moves: usize) {
        let moves = moves.min(self.history.len());
        let back = self.history[moves.min(self.made)..self.made].iter().rev();
        let ahead = self.history[self.made..moves.max(self.made)].iter();
        let back = back.map(|it| (it.step.to, it.step.from));
        for (from, to) in back.chain(ahead.map(|it| (it.step.from, it.step.to))) {
            self.position.play(from, to).expect("the history is legal");
        }
        self.made = moves;
    }

    fn begin(&mut self) {
        if self.begun_at_ms.is_none() {
            self.begun_at_ms = Some(self.facts.watched_ms);
            self.write(Act::Begin);
        }
    }

    fn help(&mut self, help: Assist) {
        self.facts.assist = self.facts.assist.max(help);
    }

    fn write(&mut self, act: Act) {
        self.facts.journal.push(Entry { act, at_ms: self.facts.watched_ms });
    }
}
