//! Finds where a game lost ground.
//!
//! A move costs one, plus the change in the distance to the goal. That is never less than nothing,
//! so a run of moves that costs nothing has no slip in it, and only the others need be split.

use std::sync::Arc;

use hanoi_core::{Move, Puzzle};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    board::{SharedSolver, Turn, limits::is_light},
    moves::Cut,
    refusal::Unplayable,
};

/// How many of a game's moves the review has been through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ReviewProgress {
    pub done: u32,
    pub total: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    /// Tells it from an earlier review, whose last stretch may still come back.
    number: u32,
    pub puzzle: Puzzle,
    pub cut: Option<Cut>,
    pub(super) turns: Arc<[Turn]>,
    pub(super) done: usize,
    pub(super) losses: Vec<Loss>,
}

/// A slip, with the distances to the goal before and after it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Loss {
    pub(super) number: u32,
    pub(super) before: u32,
    pub(super) after: Option<u32>,
}

/// Some moves of a review, few enough that a hint never waits long behind them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    review: u32,
    puzzle: Puzzle,
    turns: Vec<Turn>,
    is_all: bool,
}

impl Review {
    pub fn new(number: u32, puzzle: Puzzle, steps: &[Move], cut: Option<Cut>) -> Self {
        let mut position = puzzle.start();
        let turns = steps.iter().enumerate().map_while(|(index, &step)| {
            let before = position;
            position.play(step.from, step.to).ok()?;
            let neighbours = [steps[..index].last().copied(), steps.get(index + 1).copied()];
            Some(Turn { number: index as u32 + 1, before, step, neighbours })
        });
        Self { number, puzzle, turns: turns.collect(), cut, done: 0, losses: Vec::new() }
    }

    pub fn steps(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.step)
    }

    pub fn progress(&self) -> ReviewProgress {
        ReviewProgress { done: self.done as u32, total: self.turns.len() as u32 }
    }

    pub(super) fn stretch(&self) -> Option<Stretch> {
        let turns = self.turns[self.done..].chunks(self.stride()).next()?.to_vec();
        let is_all = turns.len() == self.turns.len();
        Some(Stretch { review: self.number, puzzle: self.puzzle, turns, is_all })
    }

    pub(super) fn advance(&mut self, losses: Vec<Loss>) {
        self.done = self.turns.len().min(self.done + self.stride());
        self.losses.extend(losses);
    }

    fn stride(&self) -> usize {
        if is_light(self.puzzle) { 1_024 } else { 8 }
    }
}

impl Stretch {
    /// Whether it is the whole of a short review.
    pub fn is_quick(&self) -> bool {
        is_light(self.puzzle) && self.is_all
    }

    pub fn measure(&self) -> Result<Vec<Loss>, Unplayable> {
        let (Some(first), Some(last)) = (self.turns.first(), self.turns.last()) else {
            return Ok(Vec::new());
        };
        let solver = SharedSolver::of(self.puzzle);
        bisect(&solver, &self.turns, solver.distance(first.before)?, solver.distance(last.after())?)
    }
}

fn bisect(
    solver: &SharedSolver,
    turns: &[Turn],
    before: Option<u32>,
    after: Option<u32>,
) -> Result<Vec<Loss>, Unplayable> {
    // Past a dead end there is nothing more to lose.
    let Some(before) = before else { return Ok(Vec::new()) };
    Ok(match turns {
        _ if after.map(|after| after + turns.len() as u32) == Some(before) => Vec::new(),
        [turn] => vec![Loss { number: turn.number, before, after }],
        _ => {
            let (early, late) = turns.split_at(turns.len() / 2);
            let middle = solver.distance(late[0].before)?;
            [bisect(solver, early, Some(before), middle)?, bisect(solver, late, middle, after)?]
                .concat()
        }
    })
}
