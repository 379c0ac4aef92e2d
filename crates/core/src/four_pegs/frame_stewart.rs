//! Four pegs with every move allowed, from a tower to a tower.
//!
//! Park the top of the tower on a spare peg, carry the rest on the three pegs that remain, and
//! fetch the top. Bousch proved in 2014 that the best such split is a shortest solution.

use crate::{
    Move, Peg, Position,
    recursion::{Recursion, Step},
};

/// Carrying discs `parked + 1` to `largest` from one peg to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Carry {
    largest: u8,
    from: Peg,
    to: Peg,
    /// How many smaller discs are waiting on `parking`, which they close to these.
    parked: u8,
    parking: Peg,
}

impl Carry {
    /// With nothing parked, so that all four pegs are open.
    fn whole(largest: u8, from: Peg, to: Peg) -> Self {
        Self { largest, from, to, parked: 0, parking: other_than(&[from, to]) }
    }
}

fn other_than(taken: &[Peg]) -> Peg {
    Peg::ALL.into_iter().find(|peg| !taken.contains(peg)).expect("at most three pegs are taken")
}

fn on_three_pegs(discs: u8) -> u128 {
    (1 << discs) - 1
}

#[derive(Clone)]
pub(crate) struct FrameStewart {
    root: Carry,
    /// For each height of tower, its cost and how many of its discs to park.
    best: Vec<(u128, u8)>,
}

impl FrameStewart {
    /// Carries the tower whose bottom disc has this way to go.
    pub(crate) fn new(Move { disc, from, to }: Move) -> Self {
        let mut best = vec![(0, 0)];
        for height in 1..=disc {
            let splits = best.iter().zip(0..);
            let costs = splits.map(|(&(top, _), n)| (2 * top + on_three_pegs(height - n), n));
            // Ties park the most, so that only a lone disc parks none.
            best.extend(costs.min_by_key(|&(cost, parked)| (cost, height - parked)));
        }
        Self { root: Carry::whole(disc, from, to), best }
    }
}

impl Recursion for FrameStewart {
    type Call = Carry;

    fn root(&self) -> Carry {
        self.root
    }

    fn cost(&self, Carry { largest, parked, .. }: Carry) -> u128 {
        match parked {
            0 => self.best[usize::from(largest)].0,
            _ => on_three_pegs(largest - parked),
        }
    }

    fn body(&self, carry: Carry) -> Vec<Step<Carry>> {
        let Carry { largest, from, to, parked, parking } = carry;
        let bottom = Step::Move(Move { disc: largest, from, to });
        if largest == parked + 1 {
            vec![bottom]
        } else if parked == 0 {
            let (_, parked) = self.best[usize::from(largest)];
            let top = |from, to| Step::Call(Carry::whole(parked, from, to));
            vec![top(from, parking), Step::Call(Carry { parked, ..carry }), top(parking, to)]
        } else {
            let spare = other_than(&[from, to, parking]);
            let rest = |from, to| Step::Call(Carry { largest: largest - 1, from, to, ..carry });
            vec![rest(from, spare), bottom, rest(spare, to)]
        }
    }

    fn tower(&self, Carry { largest, from, to, parked, .. }: Carry) -> (u8, Move) {
        (parked + 1, Move { disc: largest, from, to })
    }

    fn skip(&self, Carry { largest, to, parked, parking, .. }: Carry, position: &mut Position) {
        position.gather(largest, to);
        position.gather(parked, parking);
    }
}
