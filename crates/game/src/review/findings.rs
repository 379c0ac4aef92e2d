//! A finished review, as it is shown.

use std::cmp::Reverse;

use super::{Loss, Review};
use crate::{Findings, Mark};

/// More could not be told apart on a chart.
const MOST_MARKS: usize = 400;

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

impl Review {
    /// Explains only the worst `take` slips, because on four pegs each takes a search.
    pub(crate) fn findings(&self, take: u32) -> Option<Findings> {
        if self.done < self.turns.len() {
            return None;
        }
        let (moves, par) = (self.turns.len() as u32, self.oracle.distance(self.puzzle().start())?);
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
        let explain = |loss: Loss| self.turns[loss.number as usize - 1].slip(&self.oracle);
        Some(Findings {
            puzzle: self.puzzle().into(),
            moves,
            par,
            left: dead_end.is_none().then_some(end.1),
            lost,
            slip_count: self.losses.len() as u32,
            line,
            marks: drawn.map(|loss| loss.mark()).collect(),
            slips: self.worst_first().take(take as usize).filter_map(explain).collect(),
        })
    }

    /// Most slips cost the same. Of those, the ones that began a run of slips or moved the largest
    /// disc teach most: the rest only kept to a wrong plan.
    fn worst_first(&self) -> impl Iterator<Item = Loss> {
        let largest = self.puzzle().start().discs();
        let runs = self.losses.chunk_by(|earlier, later| earlier.number + 1 == later.number);
        let mut losses: Vec<_> = runs.flat_map(|run| run.iter().copied().enumerate()).collect();
        losses.sort_by_key(|&(place, loss)| {
            let telling = place == 0 || self.turns[loss.number as usize - 1].step.disc == largest;
            Reverse((loss.weight(), telling))
        });
        losses.into_iter().map(|(_, loss)| loss)
    }
}
