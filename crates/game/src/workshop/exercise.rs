//! The exercises, and the cases that a program is tried on.

use hanoi_core::{
    Peg::{self, A, B, C, D},
    Position, Puzzle, Rules,
};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::puzzles::scramble::split_mix;

/// Too many for the moves to be written out.
const MAX_DISCS: u8 = 6;
/// Splitting Reve's tower in half is right up to nine discs.
const MAX_REVE_DISCS: u8 = 10;
/// Every position is gathered up to this size, and a few of each size above it.
const FULLY_GATHERED: u8 = 3;
const SAMPLES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Exercise {
    Order,
    Arguments,
    Tower,
    Adjacent,
    Cyclic,
    Loop,
    Gather,
    Reve,
}

/// What a program is asked to do.
#[derive(Clone, Debug, Serialize, Deserialize, Type)]
pub struct Setup {
    pub exercise: Exercise,
    /// A teacher's own call, with `n` for the discs. If it is empty, a script reads `n` as its input.
    pub call: Option<String>,
}

pub struct Case {
    pub puzzle: Puzzle,
    /// As the call gives them.
    pub pegs: Vec<Peg>,
    /// In Python. A script has none.
    pub call: String,
}

impl Exercise {
    pub const ALL: [Self; 8] = {
        use Exercise::*;
        [Order, Arguments, Tower, Adjacent, Cyclic, Loop, Gather, Reve]
    };

    pub fn starter(self) -> &'static str {
        match self {
            Self::Order => {
                "def tower(n, src, dst, via):
    move(n, src, dst)
    tower(n - 1, via, dst, src)
    if n == 0: return
    tower(n - 1, src, via, dst)"
            }
            Self::Arguments => {
                "def tower(n, src, dst, via):
    if n == 0: return
    tower(n - 1, ?, ?, ?)
    move(n, ?, ?)
    tower(n - 1, ?, ?, ?)"
            }
            Self::Gather => "def gather(pegs, dst):\n    pass\n",
            Self::Reve => "def tower(n, src, dst, via1, via2):\n    pass\n",
            _ => "def tower(n, src, dst, via):\n    pass\n",
        }
    }

    /// They follow the arguments: `src`, `dst` and the rest.
    fn rules(self, pegs: &[Peg]) -> Rules {
        let only =
            |moves: &[(Peg, Peg)]| Rules::new(3, moves.iter().copied()).expect("on three pegs");
        match (self, pegs) {
            (Self::Adjacent, &[src, dst, via]) => {
                only(&[(src, via), (via, src), (via, dst), (dst, via)])
            }
            (Self::Cyclic, &[src, dst, via]) => only(&[(src, via), (via, dst), (dst, src)]),
            (Self::Reve, _) => Rules::REVES,
            _ => Rules::CLASSIC,
        }
    }
}

impl Setup {
    /// The smallest first, and of each size the usual naming of the pegs first.
    pub fn cases(&self) -> Vec<Case> {
        let (usual, most): (&[Peg], _) = match self.exercise {
            Exercise::Gather => return gatherings(),
            Exercise::Reve => (&[A, D, B, C], MAX_REVE_DISCS),
            _ => (&[A, C, B], MAX_DISCS),
        };
        let namings = |discs| match self.call {
            None if discs <= MAX_DISCS => orders(usual),
            _ => vec![usual.into()],
        };
        let case = |discs: u8, pegs: Vec<Peg>| {
            let call =
                self.call.clone().unwrap_or_else(|| format!("tower({discs}, {})", quoted(&pegs)));
            Case::new(self.exercise.rules(&pegs), &vec![pegs[0]; discs.into()], pegs[1], pegs, call)
        };
        (1..=most)
            .flat_map(|discs| namings(discs).into_iter().map(move |pegs| case(discs, pegs)))
            .collect()
    }
}

impl Case {
    fn new(rules: Rules, start: &[Peg], goal: Peg, pegs: Vec<Peg>, call: String) -> Self {
        let ends = Position::from_pegs(start)
            .and_then(|start| Puzzle::new(rules, start, Position::tower(start.discs(), goal)?));
        Self { puzzle: ends.expect("it has a few discs, on the rules' pegs"), pegs, call }
    }

    pub fn discs(&self) -> u8 {
        self.puzzle.start().discs()
    }
}

fn gatherings() -> Vec<Case> {
    let (mut cases, mut seed) = (Vec::new(), 0);
    for discs in 1..=MAX_DISCS {
        // In base 3, a number gives the peg of each disc and then the goal.
        let all = 3_u64.pow(u32::from(discs) + 1);
        let numbers: Vec<_> = match discs {
            ..=FULLY_GATHERED => (0..all).rev().collect(),
            _ => (0..SAMPLES).map(|_| split_mix(&mut seed) % all).collect(),
        };
        for number in numbers {
            let peg = |place: u8| Peg::ALL[(number / 3_u64.pow(place.into()) % 3) as usize];
            let (start, goal): (Vec<_>, _) = ((0..discs).map(peg).collect(), peg(discs));
            let call = format!("gather([{}], \"{goal}\")", quoted(&start));
            cases.push(Case::new(Rules::CLASSIC, &start, goal, vec![goal], call));
        }
    }
    cases
}

/// Every order of the pegs, this one first.
fn orders(pegs: &[Peg]) -> Vec<Vec<Peg>> {
    let after = |&first: &Peg| {
        let rest: Vec<_> = pegs.iter().copied().filter(|&peg| peg != first).collect();
        orders(&rest).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if pegs.len() < 2 { vec![pegs.into()] } else { pegs.iter().flat_map(after).collect() }
}

fn quoted(pegs: &[Peg]) -> String {
    pegs.iter().map(|peg| format!("\"{peg}\"")).collect::<Vec<_>>().join(", ")
}
