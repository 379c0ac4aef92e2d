//! From a puzzle and moves to a verdict.

use super::findings::{Fault, Flaw, Verdict};
use crate::{Peg, Position, Puzzle, SolveError, Solver};

/// Judges moves, given as `(from, to)`. With no text, a [`Fault`]'s line is its move's number.
///
/// ```
/// use hanoi_core::{Peg::*, check::{Verdict, judge}};
///
/// let puzzle = "classic-2A-2C".parse()?;
/// assert_eq!(judge(puzzle, [(A, B), (A, C), (B, C)])?, Verdict::Optimal);
/// assert_eq!(judge(puzzle, [(A, C), (A, B), (C, B)])?, Verdict::Unfinished);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(
    puzzle: Puzzle,
    moves: impl IntoIterator<Item = (Peg, Peg)>,
) -> Result<Verdict, SolveError> {
    let mut judge = Judge::new(puzzle, 0);
    for (from, to) in moves {
        judge.step(Step { line: (judge.moves + 1) as u32, disc: None, from, to });
    }
    Ok(judge.verdict()?.0)
}

/// A move as it is written, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Counting from 1.
    pub line: u32,
    /// The disc, if it is named.
    pub disc: Option<u8>,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it ends on.
    pub to: Peg,
}

impl Step {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// How many moves are held before the solver is asked whether one of them was a slip.
const BLOCK: usize = 1 << 16;

/// Takes moves one at a time, in a fixed amount of memory.
pub struct Judge {
    pub puzzle: Puzzle,
    pub position: Position,
    pub moves: usize,
    /// The first moves, legal or not, up to `keep` of them.
    pub kept: Vec<Step>,
    keep: usize,
    solver: Solver,
    illegal: Option<Fault>,
    /// After so many moves on a shortest way, the position and the moves since, up to a slip.
    sound: (usize, Position),
    block: Vec<Step>,
}

impl Judge {
    pub fn new(puzzle: Puzzle, keep: usize) -> Self {
        let (position, solver) = (puzzle.start(), Solver::new(puzzle.rules(), puzzle.goal()));
        let (sound, (moves, kept, illegal, block)) = ((0, position), Default::default());
        Self { puzzle, position, moves, kept, keep, solver, illegal, sound, block }
    }

    pub fn step(&mut self, step: Step) {
        self.moves += 1;
        if self.kept.len() < self.keep {
            self.kept.push(step);
        }
        if self.illegal.is_some() {
            return;
        }
        if let Err(reason) = self.play(step) {
            self.illegal = Some(Fault { line: step.line as usize, number: self.moves, reason });
            return;
        }
        if self.block.len() < BLOCK {
            self.block.push(step);
            if self.block.len() == BLOCK && self.is_sound(BLOCK, self.position) == Some(true) {
                self.sound = (self.moves, self.position);
                self.block.clear();
            }
        }
    }

    pub fn is_illegal(&self) -> bool {
        self.illegal.is_some()
    }

    pub fn solves(&self) -> bool {
        !self.is_illegal() && self.position == self.puzzle.goal()
    }

    /// The verdict, and the par.
    pub fn verdict(&self) -> Result<(Verdict, u128), SolveError> {
        let par = self.solver.distance(self.puzzle.start())?;
        let verdict = match &self.illegal {
            Some(fault) => Verdict::Illegal(fault.clone()),
            None if !self.solves() => Verdict::Unfinished,
            None if self.moves as u128 == par => Verdict::Optimal,
            None => Verdict::Solved { first_slip: self.first_slip() },
        };
        Ok((verdict, par))
    }

    fn play(&mut self, Step { disc, from, to, .. }: Step) -> Result<(), Flaw> {
        match disc.zip(self.position.top(from)) {
            Some((named, top)) if named != top => Err(Flaw::WrongDisc { peg: from, top, named }),
            _ => Ok(_ = self.puzzle.rules().play(&mut self.position, from, to)?),
        }
    }

    /// Whether so many moves of the block, which lead here, lost nothing. It is unknown past the
    /// solver's limit.
    fn is_sound(&self, moves: usize, position: Position) -> Option<bool> {
        match self.solver.distance(position) {
            Ok(left) => Some(self.solver.distance(self.sound.1) == Ok(left + moves as u128)),
            Err(error) => (error == SolveError::Unreachable).then_some(false),
        }
    }

    /// Lost ground is never regained, so bisection finds the slip with few questions to the solver.
    fn first_slip(&self) -> Option<Fault> {
        let (mut sound, mut slipped, mut before) = (0, self.block.len(), self.sound.1);
        while slipped - sound > 1 {
            let middle = sound.midpoint(slipped);
            let mut position = before;
            for step in &self.block[sound..middle] {
                position.play(step.from, step.to).ok()?;
            }
            match self.is_sound(middle, position)? {
                true => (sound, before) = (middle, position),
                false => slipped = middle,
            }
        }
        let better = self.solver.solve(before).ok()?.move_at(0);
        let reason = better.map_or(Flaw::PastGoal, |better| Flaw::Detour { better });
        let line = self.block.get(sound)?.line as usize;
        Some(Fault { line, number: self.sound.0 + sound + 1, reason })
    }
}
