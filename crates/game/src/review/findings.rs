//! A measured review, as the page shows it.

use std::cmp::Reverse;

use serde::Serialize;
use specta::Type;

use super::measure::{Loss, Review};
use crate::{
    board::{SharedSolver, Slip},
    moves::Cut,
    puzzles::PuzzleName,
    sorting::sorted,
};

/// More could not be told apart on a chart.
const MAX_MARKS: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub puzzle: PuzzleName,
    pub moves: u32,
    pub par: u32,
    /// The distance to the goal after the last move. There is none from a dead end.
    pub left: Option<u32>,
    /// What all the slips cost together, leaving out one into a dead end.
    pub lost: u32,
    pub slip_count: u32,
    /// The corners of the line of distance against moves made.
    pub line: Vec<(u32, u32)>,
    /// The slips in order, thinned out if they are too many to draw.
    pub marks: Vec<Mark>,
    /// As many as were asked for, the worst first.
    pub slips: Vec<Slip>,
    /// There is one if these moves are only the beginning of a list.
    pub cut: Option<Cut>,
}

/// A slip on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Mark {
    pub number: u32,
    pub cost: Option<u32>,
    /// The distance to the goal after it, or before it if it led to a dead end.
    pub left: u32,
}

/// Explains only the worst `take` slips, because on four pegs each takes a search.
pub(super) fn findings(review: &Review, take: u32) -> Option<Findings> {
    if review.done < review.turns.len() {
        return None;
    }
    let solver = SharedSolver::of(review.puzzle);
    let (moves, par) = (review.turns.len() as u32, solver.par().ok()?);
    let lost: u32 = review.losses.iter().filter_map(|loss| loss.cost()).sum();
    let dead_end = review.losses.last().filter(|loss| loss.after.is_none());
    let last = dead_end.map_or(moves, |loss| loss.number - 1);
    let end = (last, par + lost - last);

    let groups = review.losses.chunks(review.losses.len().div_ceil(MAX_MARKS).max(1));
    let drawn = groups.filter_map(|group| group.iter().max_by_key(|loss| loss.weight()));
    let corners = drawn.clone().filter_map(|&Loss { number, before, after }| {
        Some([(number - 1, before), (number, after?)])
    });
    let mut line: Vec<_> = [(0, par)].into_iter().chain(corners.flatten()).chain([end]).collect();
    line.dedup();
    let explain = |loss: Loss| review.turns[loss.number as usize - 1].slip(&solver).ok()?;
    Some(Findings {
        puzzle: review.puzzle.into(),
        moves,
        par,
        left: dead_end.is_none().then_some(end.1),
        lost,
        slip_count: review.losses.len() as u32,
        line,
        marks: drawn.map(|loss| loss.mark()).collect(),
        slips: worst_first(review).into_iter().take(take as usize).filter_map(explain).collect(),
        cut: review.cut,
    })
}

/// Most slips cost the same. Of those, the ones that began a run of slips or moved the largest
/// disc teach most: the rest only kept to a wrong plan.
fn worst_first(review: &Review) -> Vec<Loss> {
    let largest = review.puzzle.start().discs();
    let runs = review.losses.chunk_by(|earlier, later| earlier.number + 1 == later.number);
    let losses: Vec<_> = runs.flat_map(|run| run.iter().copied().enumerate()).collect();
    let rank = |&(place, loss): &(usize, Loss)| {
        let telling = place == 0 || review.turns[loss.number as usize - 1].step.disc == largest;
        Reverse((loss.weight(), telling))
    };
    sorted(&losses, |a, b| rank(a).cmp(&rank(b))).map(|&(_, loss)| loss).collect()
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
