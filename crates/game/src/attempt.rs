use std::sync::Arc;

use hanoi_core::{IllegalMove, Move, Peg, Position, Puzzle};

use crate::{
    Assist, Millis, Outcome,
    clock::Clock,
    log::{Log, Timed},
    records::Score,
};

/// One try at one puzzle: its moves, its clock and the help that it has had.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    par: u32,
    /// The first `made` of these lead to `position`; the rest wait for Redo.
    history: Vec<Timed>,
    made: usize,
    position: Position,
    pub(crate) clock: Clock,
    /// Whether a disc has been lifted, which is when the clock starts.
    pub(crate) begun: bool,
    pub(crate) assist: Assist,
    /// The result, if the history ends on the goal.
    pub(crate) outcome: Option<Outcome>,
    /// The moves with which it last reached the goal. Taking them back and making them again is not
    /// another game.
    pub(crate) finished_with: Option<Arc<Log>>,
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle, par: u32) -> Self {
        Self {
            puzzle,
            par,
            history: Vec::new(),
            made: 0,
            position: puzzle.start(),
            clock: Clock::default(),
            begun: false,
            assist: Assist::None,
            outcome: None,
            finished_with: None,
        }
    }

    /// A stored attempt, whose history has been checked. It has a clock if it had begun.
    pub(crate) fn resume(
        puzzle: Puzzle,
        par: u32,
        history: Vec<Timed>,
        made: u32,
        clock: Option<Clock>,
        assist: Assist,
    ) -> Self {
        let (begun, clock) = (clock.is_some(), clock.unwrap_or_default());
        let mut attempt = Self { history, begun, clock, assist, ..Self::new(puzzle, par) };
        attempt.go_to(u32::MAX);
        attempt.outcome = attempt.is_solved().then(|| attempt.judge((false, false)));
        attempt.finished_with = attempt.outcome.map(|_| Log::write(&attempt.history).into());
        attempt.go_to(made);
        attempt
    }

    pub(crate) fn score(&self) -> Score {
        let time_ms = self.last().map_or(0, |last| last.at_ms);
        Score { puzzle: self.puzzle, par: self.par, moves: self.moves(), time_ms }
    }

    pub(crate) fn judge(&self, (best_moves, best_time): (bool, bool)) -> Outcome {
        let (score @ Score { moves, par, time_ms, .. }, assist) = (self.score(), self.assist);
        Outcome { moves, par, time_ms, assist, stars: score.stars(assist), best_moves, best_time }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub(crate) fn par(&self) -> u32 {
        self.par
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

    /// The move that Redo would make.
    pub(crate) fn next(&self) -> Option<Move> {
        Some(self.history.get(self.made)?.step)
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Move> {
        self.history.iter().map(|timed| timed.step)
    }

    pub(crate) fn last(&self) -> Option<&Timed> {
        self.history[..self.made].last()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.assist == Assist::Practice
    }

    /// Whether playback is to follow the history, and not the solver.
    pub(crate) fn is_replaying(&self) -> bool {
        self.is_practice() && self.next().is_some()
    }

    /// Whether there is work here to go on with.
    pub(crate) fn is_under_way(&self) -> bool {
        self.made > 0 && !self.is_solved()
    }

    /// Whether a fresh attempt at the same puzzle would be any different.
    pub(crate) fn is_touched(&self) -> bool {
        self.begun || self.assist != Assist::None
    }

    pub(crate) fn note(&mut self, help: Assist) {
        self.assist = self.assist.max(help);
    }

    /// Makes a new move, in place of any that waited for Redo.
    pub(crate) fn play(&mut self, from: Peg, to: Peg, now: Millis) -> Result<Move, IllegalMove> {
        let step = self.puzzle.rules().play(&mut self.position, from, to)?;
        // Finishing showed the review, with every better move.
        if self.finished_with.is_some() {
            self.note(Assist::Hint);
        }
        self.history.truncate(self.made);
        self.history.push(Timed { step, at_ms: self.clock.elapsed(now) });
        self.made += 1;
        self.begun = true;
        self.outcome = None;
        Ok(step)
    }

    /// Takes the last move back, and returns the disc's way home.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        let Move { from, to, .. } = self.history[self.made].step;
        self.position.play(to, from).ok()
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        let Move { from, to, .. } = self.next()?;
        self.made += 1;
        self.position.play(from, to).ok()
    }

    /// Goes as near as the history allows to the position after this many moves.
    pub(crate) fn go_to(&mut self, moves: u32) {
        while self.moves() > moves && self.undo().is_some() {}
        while self.moves() < moves && self.redo().is_some() {}
    }
}
