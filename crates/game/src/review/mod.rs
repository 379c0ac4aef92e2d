//! Finds where a game lost ground.
//!
//! A move costs one, plus the change in the distance to the goal. That is never less than nothing,
//! so a run of moves that costs nothing has no slip in it, and only the others need be split.

mod findings;
mod turn;

use std::{ops::Range, sync::Arc};

use hanoi_core::{Move, Puzzle};

use crate::{
    Progress,
    oracle::{Oracle, is_light},
};
pub(crate) use turn::Turn;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    oracle: Oracle,
    turns: Arc<[Turn]>,
    done: usize,
    /// The slips so far, each with the distances to the goal before and after it.
    losses: Vec<Loss>,
}

#[derive(Clone, Copy, Debug)]
struct Loss {
    number: u32,
    before: u32,
    after: Option<u32>,
}

/// Some moves of a review, few enough that a hint never waits long behind them.
#[derive(Debug)]
pub(crate) struct Stretch {
    oracle: Oracle,
    turns: Arc<[Turn]>,
    range: Range<usize>,
    losses: Vec<Loss>,
}

impl Review {
    pub(crate) fn new(oracle: Oracle, steps: &[Move]) -> Self {
        let mut position = oracle.puzzle.start();
        let turns = steps.iter().enumerate().map_while(|(index, &step)| {
            let before = position;
            position.play(step.from, step.to).ok()?;
            let neighbours = [steps[..index].last().copied(), steps.get(index + 1).copied()];
            Some(Turn { number: index as u32 + 1, before, step, after: position, neighbours })
        });
        Self { turns: turns.collect(), oracle, done: 0, losses: Vec::new() }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.oracle.puzzle
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.step)
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress { done: self.done as u32, total: self.turns.len() as u32 }
    }

    /// What is to be measured next, until all has been.
    pub(crate) fn stretch(&self) -> Option<Stretch> {
        let length = if is_light(self.puzzle()) { 1_024 } else { 8 };
        let range = self.done..self.turns.len().min(self.done + length);
        let (oracle, turns) = (self.oracle.clone(), self.turns.clone());
        (!range.is_empty()).then(|| Stretch { oracle, turns, range, losses: Vec::new() })
    }

    /// Takes a measured stretch, unless it is of an earlier review.
    pub(crate) fn advance(&mut self, stretch: Stretch) {
        if Arc::ptr_eq(&stretch.turns, &self.turns) && stretch.range.start == self.done {
            self.done = stretch.range.end;
            self.losses.extend(stretch.losses);
        }
    }
}

impl Stretch {
    /// Whether it is the whole of a short review.
    pub(crate) fn is_quick(&self) -> bool {
        is_light(self.oracle.puzzle) && self.range.len() == self.turns.len()
    }

    pub(crate) fn measure(self) -> Self {
        let (turns, mut losses) = (&self.turns[self.range.clone()], Vec::new());
        let ends = [turns[0].before, turns[turns.len() - 1].after];
        bisect(&self.oracle, turns, ends.map(|end| self.oracle.distance(end)), &mut losses);
        Self { losses, ..self }
    }
}

fn bisect(oracle: &Oracle, turns: &[Turn], distances: [Option<u32>; 2], losses: &mut Vec<Loss>) {
    // Past a dead end there is nothing more to lose.
    let [Some(before), after] = distances else { return };
    match turns {
        _ if after.map(|after| after + turns.len() as u32) == Some(before) => {}
        [turn] => losses.push(Loss { number: turn.number, before, after }),
        _ => {
            let (early, late) = turns.split_at(turns.len() / 2);
            let middle = oracle.distance(late[0].before);
            bisect(oracle, early, [Some(before), middle], losses);
            bisect(oracle, late, [middle, after], losses);
        }
    }
}
