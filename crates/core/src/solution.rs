use crate::{
    Move, Position,
    three_pegs::{Leg, Towers},
};

/// A shortest sequence of moves. It may be far too long to list, so it is kept as a few legs that
/// each carry a whole tower, and any part of it is worked out on demand.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) start: Position,
    pub(crate) legs: Vec<Leg>,
    pub(crate) towers: Towers,
}

impl Solution {
    /// The number of moves.
    pub fn len(&self) -> u128 {
        self.legs.iter().map(|&leg| self.towers.cost(leg)).sum()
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

    /// Skips each leg that ends within `k` moves, and opens the one that does not.
    fn seek(&self, mut k: u128) -> Option<(Position, Option<Move>)> {
        let mut position = self.start;
        let mut ahead: Vec<Leg> = self.legs.iter().rev().copied().collect();
        while let Some(leg) = ahead.pop() {
            match (k.checked_sub(self.towers.cost(leg)), leg) {
                (Some(rest), _) => {
                    k = rest;
                    leg.apply(&mut position);
                }
                (None, Leg::Move(next)) => return Some((position, Some(next))),
                (None, Leg::Tower(tower)) => ahead.extend(self.towers.split(tower).iter().rev()),
            }
        }
        (k == 0).then_some((position, None))
    }
}
