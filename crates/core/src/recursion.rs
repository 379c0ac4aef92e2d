//! Solutions that are far too long to list, kept as recursive procedures whose costs are known.

use std::{collections::HashMap, hash::Hash, iter, sync::Arc};

use crate::{Move, Position};

/// Calls of up to this many moves are listed once and then replayed, so that listing a solution
/// is mostly reading a short array.
const LONGEST_BATCH: u128 = 4096;

/// One line in the body of a call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Step<Call> {
    Move(Move),
    Call(Call),
}

pub(crate) trait Recursion {
    /// The arguments of the procedure.
    type Call: Copy + Eq + Hash;

    /// The call that solves the whole puzzle.
    fn root(&self) -> Self::Call;

    /// How many moves a call makes.
    fn cost(&self, call: Self::Call) -> u128;

    /// What a call does, in order.
    fn body(&self, call: Self::Call) -> Vec<Step<Self::Call>>;

    /// The smallest disc of a call that carries a tower, and the way that its largest goes.
    fn tower(&self, call: Self::Call) -> (u8, Move);

    /// Puts the discs where a call leaves them.
    fn skip(&self, call: Self::Call, position: &mut Position);

    /// How many moves there are in all.
    fn len(&self) -> u128 {
        self.cost(self.root())
    }

    /// The position after `k` moves and the move that follows. Skips each call that ends within
    /// `k` moves and enters each that does not, so the calls entered are the call stack at `k`.
    fn seek(&self, mut position: Position, mut k: u128) -> Option<(Position, Option<Move>)> {
        let mut ahead = vec![Step::Call(self.root())];
        while let Some(step) = ahead.pop() {
            match step {
                Step::Move(next) if k == 0 => return Some((position, Some(next))),
                Step::Move(Move { disc, to, .. }) => {
                    position.place(disc, to);
                    k -= 1;
                }
                Step::Call(call) if self.cost(call) <= k => {
                    self.skip(call, &mut position);
                    k -= self.cost(call);
                }
                Step::Call(call) => ahead.extend(self.body(call).iter().rev()),
            }
        }
        (k == 0).then_some((position, None))
    }

    /// Every move, a batch at a time.
    fn batches(&self) -> impl Iterator<Item = Arc<[Move]>> {
        let mut listed: HashMap<_, Arc<[Move]>> = HashMap::new();
        let mut ahead = vec![Step::Call(self.root())];
        iter::from_fn(move || {
            loop {
                match ahead.pop()? {
                    Step::Call(call) if self.cost(call) > LONGEST_BATCH => {
                        ahead.extend(self.body(call).iter().rev());
                    }
                    step => {
                        let batch = listed.entry(step).or_insert_with(|| self.list(step).into());
                        return Some(Arc::clone(batch));
                    }
                }
            }
        })
    }

    /// The moves of one step.
    fn list(&self, step: Step<Self::Call>) -> Vec<Move> {
        match step {
            Step::Move(only) => vec![only],
            Step::Call(call) if self.cost(call) == 0 => Vec::new(),
            Step::Call(call) => self.body(call).into_iter().flat_map(|s| self.list(s)).collect(),
        }
    }
}
