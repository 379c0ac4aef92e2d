//! Three pegs, under any rules, from any position to any position.
//!
//! In a shortest solution the largest misplaced disc never revisits a peg, so it goes either
//! straight to its goal or by way of the third peg. Whenever it moves, the smaller discs are a
//! tower on the remaining peg. That leaves two routes to compare for each disc.

use crate::{Move, Peg, Position, Puzzle, Rules, Solution};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The cost of what cannot be done. Sums saturate, so it is never mistaken for a length.
const NEVER: u128 = u128::MAX;

/// Carrying the smallest `discs` discs from one peg to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tower {
    discs: u8,
    from: Peg,
    to: Peg,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Leg {
    Move(Move),
    Tower(Tower),
}

impl Leg {
    pub(crate) fn apply(self, position: &mut Position) {
        match self {
            Self::Move(Move { disc, to, .. }) => position.place(1 << (disc - 1), to),
            Self::Tower(Tower { discs, to, .. }) => {
                position.place(((1u128 << discs) - 1) as u64, to)
            }
        }
    }
}

/// The ways for one disc to get between two pegs. Each begins and ends with the smaller discs in
/// a tower, on `before` and on `after`.
#[derive(Clone, Copy)]
struct Route {
    crossing: Move,
    direct: bool,
}

impl Route {
    fn both(disc: u8, from: Peg, to: Peg) -> [Self; 2] {
        [true, false].map(|direct| Self { crossing: Move { disc, from, to }, direct })
    }

    fn third(self) -> Peg {
        PEGS[3 - self.crossing.from as usize - self.crossing.to as usize]
    }

    fn before(self) -> Peg {
        if self.direct { self.third() } else { self.crossing.to }
    }

    fn after(self) -> Peg {
        if self.direct { self.third() } else { self.crossing.from }
    }

    fn legs(self) -> Vec<Leg> {
        let Move { disc, from, to } = self.crossing;
        if self.direct {
            return vec![Leg::Move(self.crossing)];
        }
        vec![
            Leg::Move(Move { disc, from, to: self.third() }),
            smaller(disc, to, from),
            Leg::Move(Move { disc, from: self.third(), to }),
        ]
    }
}

fn smaller(disc: u8, from: Peg, to: Peg) -> Leg {
    Leg::Tower(Tower { discs: disc - 1, from, to })
}

/// The cost of carrying each height of tower between each two pegs.
#[derive(Clone, Debug)]
pub(crate) struct Towers {
    rules: Rules,
    costs: Vec<[[u128; 3]; 3]>,
}

impl Towers {
    fn new(rules: Rules, height: u8) -> Self {
        let mut towers = Self { rules, costs: vec![[[0; 3]; 3]] };
        for discs in 1..height {
            let cost = |from, to| towers.total(&towers.split(Tower { discs, from, to }));
            towers.costs.push(PEGS.map(|from| PEGS.map(|to| cost(from, to))));
        }
        towers
    }

    pub(crate) fn cost(&self, leg: Leg) -> u128 {
        match leg {
            Leg::Move(Move { from, to, .. }) if self.rules.allows(from, to) => 1,
            Leg::Move(_) => NEVER,
            Leg::Tower(Tower { discs, from, to }) => {
                self.costs[usize::from(discs)][from as usize][to as usize]
            }
        }
    }

    fn total(&self, legs: &[Leg]) -> u128 {
        legs.iter().fold(0, |sum, &leg| sum.saturating_add(self.cost(leg)))
    }

    /// A tower's journey, as moves of its largest disc and journeys of the rest.
    pub(crate) fn split(&self, Tower { discs, from, to }: Tower) -> Vec<Leg> {
        let rest = |from, to| vec![smaller(discs, from, to)];
        self.cheaper(Move { disc: discs, from, to }, |peg| rest(from, peg), |peg| rest(peg, to))
    }

    /// The better route for one disc, given how the smaller ones gather on a peg before it moves
    /// and spread from a peg afterwards.
    fn cheaper(
        &self,
        Move { disc, from, to }: Move,
        gather: impl Fn(Peg) -> Vec<Leg>,
        spread: impl Fn(Peg) -> Vec<Leg>,
    ) -> Vec<Leg> {
        if from == to {
            return Vec::new();
        }
        let [direct, detour] = Route::both(disc, from, to)
            .map(|route| [gather(route.before()), route.legs(), spread(route.after())].concat());
        if self.total(&direct) <= self.total(&detour) { direct } else { detour }
    }
}

pub(crate) fn solve(puzzle: &Puzzle) -> Option<Solution> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let largest = (1..=start.discs()).rfind(|&disc| start.peg_of(disc) != goal.peg_of(disc));
    let largest = largest.unwrap_or(1);
    let towers = Towers::new(puzzle.rules(), largest);

    // For each peg, how the discs seen so far gather there from the start, and spread to the goal.
    let mut gather = PEGS.map(|_| Vec::new());
    let mut spread = gather.clone();
    for disc in 1..largest {
        let rest = |from, to| vec![smaller(disc, from, to)];
        let (from, to) = (start.peg_of(disc), goal.peg_of(disc));
        gather = PEGS.map(|to| {
            let so_far = |peg| gather[peg as usize].clone();
            if from == to {
                return so_far(to);
            }
            towers.cheaper(Move { disc, from, to }, so_far, |peg| rest(peg, to))
        });
        spread = PEGS.map(|from| {
            let so_far = |peg| spread[peg as usize].clone();
            if from == to {
                return so_far(from);
            }
            towers.cheaper(Move { disc, from, to }, |peg| rest(from, peg), so_far)
        });
    }
    let legs = towers.cheaper(
        Move { disc: largest, from: start.peg_of(largest), to: goal.peg_of(largest) },
        |peg| gather[peg as usize].clone(),
        |peg| spread[peg as usize].clone(),
    );
    (towers.total(&legs) != NEVER).then_some(Solution { start, legs, towers })
}
