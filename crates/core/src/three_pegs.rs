//! Three pegs, under any rules, from any position to any position.
//!
//! In a shortest solution the largest misplaced disc never revisits a peg, so it goes either
//! straight to its goal or by way of the third peg. Whenever it moves, the smaller discs are a
//! tower on the remaining peg. So the smaller discs only ever travel between the start, the goal
//! and the three towers, and one small table for each disc holds the cost of every such journey.

use crate::{
    Move, Peg, Position, Puzzle,
    recursion::{Recursion, Step},
};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The cost of what cannot be done. Sums saturate, so it is never mistaken for a length.
const NEVER: u128 = u128::MAX;

/// One end of a journey.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum End {
    Tower(Peg),
    /// As the puzzle has it: its start where a journey begins, and its goal where one finishes.
    Given,
}

impl End {
    const ALL: [Self; 4] =
        [Self::Tower(Peg::A), Self::Tower(Peg::B), Self::Tower(Peg::C), Self::Given];

    fn index(self) -> usize {
        match self {
            Self::Tower(peg) => peg as usize,
            Self::Given => PEGS.len(),
        }
    }

    fn peg_of(self, disc: u8, given: Position) -> Peg {
        match self {
            Self::Tower(peg) => peg,
            Self::Given => given.peg_of(disc),
        }
    }
}

/// Taking the smallest `discs` discs from one arrangement to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Journey {
    discs: u8,
    from: End,
    to: End,
}

#[derive(Clone)]
pub(crate) struct ThreePegs {
    puzzle: Puzzle,
    /// The cost of each journey, by its discs and its two ends.
    costs: Vec<[[u128; 4]; 4]>,
}

impl ThreePegs {
    /// `None` if the goal cannot be reached.
    pub(crate) fn solve(puzzle: Puzzle) -> Option<Self> {
        let mut plan = Self { puzzle, costs: vec![[[0; 4]; 4]] };
        for discs in 1..=puzzle.start().discs() {
            let mut costs = [[0; 4]; 4];
            for from in End::ALL {
                for to in End::ALL {
                    costs[from.index()][to.index()] =
                        plan.with_best_route(Journey { discs, from, to }, |_, cost| cost);
                }
            }
            plan.costs.push(costs);
        }
        (plan.len() != NEVER).then_some(plan)
    }

    /// Lends out the steps of a journey with their cost, which spares the table an allocation
    /// for each entry.
    fn with_best_route<T>(
        &self,
        Journey { discs: disc, from, to }: Journey,
        take: impl FnOnce(&[Step<Journey>], u128) -> T,
    ) -> T {
        use End::Tower;
        let smaller = |from, to| Step::Call(Journey { discs: disc - 1, from, to });
        let largest = |from, to| Step::Move(Move { disc, from, to });

        let (a, b) = (from.peg_of(disc, self.puzzle.start()), to.peg_of(disc, self.puzzle.goal()));
        if a == b {
            let stay = [smaller(from, to)];
            return take(&stay, self.total(&stay));
        }
        let c = PEGS[3 - a as usize - b as usize];
        let direct = [smaller(from, Tower(c)), largest(a, b), smaller(Tower(c), to)];
        let detour = [
            smaller(from, Tower(b)),
            largest(a, c),
            smaller(Tower(b), Tower(a)),
            largest(c, b),
            smaller(Tower(a), to),
        ];
        match (self.total(&direct), self.total(&detour)) {
            (cost, other) if cost <= other => take(&direct, cost),
            (_, cost) => take(&detour, cost),
        }
    }

    fn total(&self, steps: &[Step<Journey>]) -> u128 {
        let cost = |step: &Step<Journey>| match *step {
            Step::Move(Move { from, to, .. }) if self.puzzle.rules().allows(from, to) => 1,
            Step::Move(_) => NEVER,
            Step::Call(journey) => self.cost(journey),
        };
        steps.iter().map(cost).fold(0, u128::saturating_add)
    }
}

impl Recursion for ThreePegs {
    type Call = Journey;

    fn root(&self) -> Journey {
        Journey { discs: self.puzzle.start().discs(), from: End::Given, to: End::Given }
    }

    fn cost(&self, Journey { discs, from, to }: Journey) -> u128 {
        self.costs[usize::from(discs)][from.index()][to.index()]
    }

    fn body(&self, journey: Journey) -> Vec<Step<Journey>> {
        self.with_best_route(journey, |steps, _| steps.to_vec())
    }

    fn tower(&self, Journey { discs: disc, from, to }: Journey) -> (u8, Move) {
        let (from, to) =
            (from.peg_of(disc, self.puzzle.start()), to.peg_of(disc, self.puzzle.goal()));
        (1, Move { disc, from, to })
    }

    fn skip(&self, Journey { discs, to, .. }: Journey, position: &mut Position) {
        match to {
            End::Tower(peg) => position.gather(discs, peg),
            End::Given => position.copy_smallest(discs, &self.puzzle.goal()),
        }
    }
}
