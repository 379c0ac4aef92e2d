//! Four pegs, under any rules, from any position to any position.
//!
//! Here the largest disc may have to move many times, so there is no shortcut: every position is
//! searched, once, backwards from the goal.

use std::{iter, num::NonZeroU32};

use super::{
    graph::Graph,
    packed::{Packed, Packing},
    search::flood,
};
use crate::{Peg, Position, Rules};

pub(crate) struct Exhaustive {
    rules: Rules,
    packing: Packing,
    /// The number of positions on a shortest way to the goal, which is one more than its moves.
    /// Unlike a depth modulo 3, that also gives the way under rules with one-way moves.
    path_lengths: Vec<Option<NonZeroU32>>,
}

impl Exhaustive {
    /// The table for this many takes 64 MB, and each further disc would quadruple it.
    pub(crate) const MAX_DISCS: u8 = 12;

    /// Serves every start that differs from the goal only in the smallest `discs` discs.
    pub(crate) fn new(rules: Rules, goal: Position, discs: u8) -> Self {
        let packing = Packing { discs, pegs: Peg::ALL };
        let mut path_lengths = vec![None; 1 << (2 * discs)];
        for level in flood(rules.reversed(), discs, [(packing.pack(goal), 1)]) {
            for group in level.groups {
                for position in group.positions() {
                    path_lengths[position as usize] = NonZeroU32::new(level.depth);
                }
            }
        }
        Self { rules, packing, path_lengths }
    }

    pub(crate) fn distance(&self, start: Position) -> Option<u32> {
        self.moves_from(self.packing.pack(start))
    }

    /// Every position from the start to the goal.
    pub(crate) fn path(&self, start: Position) -> Option<Vec<Position>> {
        let mut left = self.distance(start)?;
        let graph = Graph::new(self.rules, self.packing.discs);
        let path = iter::successors(Some(self.packing.pack(start)), |&here| {
            left = left.checked_sub(1)?;
            graph.find_step(here, |next| self.moves_from(next) == Some(left))
        });
        Some(path.map(|packed| self.packing.unpack(packed, start)).collect())
    }

    fn moves_from(&self, position: Packed) -> Option<u32> {
        Some(self.path_lengths[position as usize]?.get() - 1)
    }
}
