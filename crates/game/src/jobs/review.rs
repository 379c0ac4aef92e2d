//! Finds where a game lost ground.
//!
//! A move costs one, plus the change in the distance to the goal. That is never less than nothing,
//! so a run of moves that costs nothing has no slip in it, and only the others need be split.

use std::{cmp::Reverse, sync::Arc};

use hanoi_core::{Move, Puzzle};
use serde::{Deserialize, Serialize};

use super::{oracle::Oracle, turn::Turn};
use crate::{
    protocol::{Cut, Findings, Mark, Progress, Unplayable},
    puzzles::limits::is_light,
};

/// More could not be told apart on a chart.
const MOST_MARKS: usize = 400;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Review {
    /// Tells it from an earlier review, whose last stretch may still come back.
    number: u32,
    puzzle: Puzzle,
    turns: Arc<[Turn]>,
    cut: Option<Cut>,
    done: usize,
    losses: Vec<Loss>,
}

/// A slip, with the distances to the goal before and after it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Loss {
    number: u32,
    before: u32,
    after: Option<u32>,
}

/// Some moves of a review, few enough that a hint never waits long behind them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stretch {
    review: u32,
    puzzle: Puzzle,
    turns: Vec<Turn>,
    is_all: bool,
}

impl Review {
    pub(crate) fn new(number: u32, puzzle: Puzzle, steps: &[Move], cut: Option<Cut>) -> Self {
        let mut position = puzzle.start();
        let turns = steps.iter().enumerate().map_while(|(index, &step)| {
            let before = position;
            position.play(step.from, step.to).ok()?;
            let neighbours = [steps[..index].last().copied(), steps.get(index + 1).copied()];
            Some(Turn { number: index as u32 + 1, before, step, neighbours })
        });
        Self { number, puzzle, turns: turns.collect(), cut, done: 0, losses: Vec::new() }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.step)
    }

    pub(crate) fn cut(&self) -> Option<Cut> {
        self.cut
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress { done: self.done as u32, total: self.turns.len() as u32 }
    }

    /// What is to be measured next, until all has been.
    pub(crate) fn stretch(&self) -> Option<Stretch> {
        let length = if is_light(self.puzzle) { 1_024 } else { 8 };
        let turns = self.turns[self.done..].chunks(length).next()?.to_vec();
        let is_all = turns.len() == self.turns.len();
        Some(Stretch { review: self.number, puzzle: self.puzzle, turns, is_all })
    }

    /// Takes what was measured in the next stretch.
    pub(crate) fn advance(&mut self, stretch: &Stretch, losses: Vec<Loss>) {
        self.done += stretch.turns.len();
        self.losses.extend(losses);
    }

    /// Explains only the worst `take` slips, because on four pegs each takes a search.
    pub(super) fn findings(&self, take: u32) -> Option<Findings> {
        if self.done < self.turns.len() {
            return None;
        }
        let oracle = Oracle::of(self.puzzle);
        let (moves, par) = (self.turns.len() as u32, oracle.par().ok()?);
        let lost: u32 = self.losses.iter().filter_map(|loss| loss.cost()).sum();
        let dead_end = self.losses.last().filter(|loss| loss.after.is_none());
        let last = dead_end.map_or(moves, |loss| loss.number - 1);
        let end = (last, par + lost - last);

        let groups = self.losses.chunks(self.losses.len().div_ceil(MOST_MARKS).max(1));
        let drawn = groups.filter_map(|group| group.iter().max_by_key(|loss| loss.weight()));
        let corners = drawn.clone().filter_map(|&Loss { number, before, after }| {
            Some([(number - 1, before), (number, after?)])
        });
        let mut line: Vec<_> =
            [(0, par)].into_iter().chain(corners.flatten()).chain([end]).collect();
        line.dedup();
        let explain = |loss: Loss| self.turns[loss.number as usize - 1].slip(&oracle).ok()?;
        Some(Findings {
            puzzle: self.puzzle.into(),
            moves,
            par,
            left: dead_end.is_none().then_some(end.1),
            lost,
            slip_count: self.losses.len() as u32,
            line,
            marks: drawn.map(|loss| loss.mark()).collect(),
            slips: self.worst_first().take(take as usize).filter_map(explain).collect(),
            cut: self.cut,
        })
    }

    /// Most slips cost the same. Of those, the ones that began a run of slips or moved the largest
    /// disc teach most: the rest only kept to a wrong plan.
    fn worst_first(&self) -> impl Iterator<Item = Loss> {
        let largest = self.puzzle.start().discs();
        let runs = self.losses.chunk_by(|earlier, later| earlier.number + 1 == later.number);
        let mut losses: Vec<_> = runs.flat_map(|run| run.iter().copied().enumerate()).collect();
        losses.sort_by_key(|&(place, loss)| {
            let telling = place == 0 || self.turns[loss.number as usize - 1].step.disc == largest;
            Reverse((loss.weight(), telling))
        });
        losses.into_iter().map(|(_, loss)| loss)
    }
}

impl Loss {
    fn cost(self) -> Option<u32> {
        Some(self.after? + 1 - self.before)
    }

    fn mark(self) -> Mark {
        Mark { number: self.number, cost: self.cost(), left: self.after.unwrap_or(self.before) }
    }

    fn weight(self) -> u32 {
        self.cost().unwrap_or(u32::MAX)
    }
}

impl Stretch {
    /// Whether it is the whole of a short review.
    pub(super) fn is_quick(&self) -> bool {
        is_light(self.puzzle) && self.is_all
    }

    pub(super) fn measure(&self) -> Result<Vec<Loss>, Unplayable> {
        let (Some(first), Some(last)) = (self.turns.first(), self.turns.last()) else {
            return Ok(Vec::new());
        };
        let oracle = Oracle::of(self.puzzle);
        bisect(&oracle, &self.turns, oracle.distance(first.before)?, oracle.distance(last.after())?)
    }
}

fn bisect(
    oracle: &Oracle,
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
            let middle = oracle.distance(late[0].before)?;
            [bisect(oracle, early, Some(before), middle)?, bisect(oracle, late, middle, after)?]
                .concat()
        }
    })
}
