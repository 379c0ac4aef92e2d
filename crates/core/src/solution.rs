use std::{fmt, iter, sync::Arc};

use crate::{
    Call, Move, Position, Puzzle, call::Arguments, four_pegs::FrameStewart, recursion::Recursion,
    three_pegs::ThreePegs,
};

/// A shortest sequence of moves. It may be far too long to list, so any part of it is worked out
/// on demand, without going through the moves before it.
#[derive(Clone)]
pub struct Solution {
    pub(crate) puzzle: Puzzle,
    pub(crate) plan: Plan,
}

#[derive(Clone)]
pub(crate) enum Plan {
    ThreePegs(ThreePegs),
    FrameStewart(FrameStewart),
    /// Every position from the start to the goal, as a search found them.
    Path(Vec<Position>),
}

impl Solution {
    /// The puzzle that it solves.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The number of moves.
    pub fn len(&self) -> u128 {
        match &self.plan {
            Plan::ThreePegs(plan) => plan.len(),
            Plan::FrameStewart(plan) => plan.len(),
            Plan::Path(path) => path.len() as u128 - 1,
        }
    }

    /// Whether the start is already the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move made after `k` moves, so that `move_at(0)` is the hint for the start.
    pub fn move_at(&self, k: u128) -> Option<Move> {
        self.seek(k)?.1
    }

    /// The position after `k` moves, or `None` past the end.
    pub fn position_at(&self, k: u128) -> Option<Position> {
        Some(self.seek(k)?.0)
    }

    /// Every move in turn, in little memory however many there are.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Send {
        let batches: Box<dyn Iterator<Item = Arc<[Move]>> + Send> = match &self.plan {
            Plan::ThreePegs(plan) => Box::new(plan.batches()),
            Plan::FrameStewart(plan) => Box::new(plan.batches()),
            Plan::Path(path) => {
                let moves = path.windows(2).filter_map(|pair| pair[0].largest_change(&pair[1]));
                Box::new(iter::once(moves.collect()))
            }
        };
        batches.flat_map(|batch| (0..batch.len()).map(move |index| batch[index]))
    }

    /// The outermost call of the solution, where [`Method::Recursive`](crate::Method) applies.
    pub fn call(&self) -> Option<Call<'_>> {
        self.puzzle.tower_move()?;
        Some(Call::root(match &self.plan {
            Plan::ThreePegs(plan) => Arguments::ThreePegs(plan, plan.root()),
            Plan::FrameStewart(plan) => Arguments::FrameStewart(plan, plan.root()),
            Plan::Path(_) => return None,
        }))
    }

    fn seek(&self, k: u128) -> Option<(Position, Option<Move>)> {
        match &self.plan {
            Plan::ThreePegs(plan) => plan.seek(self.puzzle.start(), k),
            Plan::FrameStewart(plan) => plan.seek(self.puzzle.start(), k),
            Plan::Path(path) => {
                let (here, ahead) = path.get(usize::try_from(k).ok()?..)?.split_first()?;
                Some((*here, ahead.first().and_then(|next| here.largest_change(next))))
            }
        }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("puzzle", &self.puzzle).field("len", &self.len()).finish_non_exhaustive()
    }
}
