use std::{fmt, str::FromStr};

use crate::{InputError, Peg, error::MAX_DISCS};

/// One disc going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Move {
    /// The disc, where 1 is the smallest.
    pub disc: u8,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum IllegalMove {
    #[error("peg {peg} is empty")]
    EmptyPeg { peg: Peg },
    #[error("disc {disc} cannot go on smaller disc {smaller}")]
    OntoSmaller { disc: u8, smaller: u8 },
    #[error("the rules allow no move from {from} to {to}")]
    Forbidden { from: Peg, to: Peg },
}

/// Where each of 1 to 64 discs is. Discs on a peg are always in order, so every position is legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// A set of discs for each peg; bit 0 is disc 1.
    stacks: [u64; 4],
}

impl Position {
    /// The most discs that a position holds.
    pub const MAX_DISCS: u8 = MAX_DISCS;

    /// All the discs on one peg.
    pub fn tower(discs: u8, peg: Peg) -> Result<Self, InputError> {
        Self::from_pegs(&vec![peg; discs.into()])
    }

    /// From the peg of each disc, smallest first.
    pub fn from_pegs(pegs: &[Peg]) -> Result<Self, InputError> {
        if !(1..=Self::MAX_DISCS.into()).contains(&pegs.len()) {
            return Err(InputError::DiscCount(pegs.len()));
        }
        let mut stacks = [0; 4];
        for (bit, &peg) in pegs.iter().enumerate() {
            stacks[peg as usize] |= 1 << bit;
        }
        Ok(Self { stacks })
    }

    /// How many discs there are.
    pub fn discs(&self) -> u8 {
        self.stacks.iter().map(|stack| stack.count_ones() as u8).sum()
    }

    /// The peg of each disc, smallest first.
    pub fn pegs(self) -> impl Iterator<Item = Peg> {
        (1..=self.discs()).map(move |disc| self.peg_of(disc))
    }

    /// The peg that holds every disc, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        self.is_tower_up_to(self.discs()).then(|| self.peg_of(1))
    }

    /// The disc on top of a peg.
    pub fn top(&self, peg: Peg) -> Option<u8> {
        let stack = self.stacks[peg as usize];
        (stack != 0).then(|| stack.trailing_zeros() as u8 + 1)
    }

    /// The discs on a peg, from the bottom up.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = u8> {
        (1..=self.discs()).rev().filter(move |&disc| self.peg_of(disc) == peg)
    }

    /// Moves the top disc of `from` to `to`, minding only the sizes of the discs.
    /// [`Rules::play`](crate::Rules::play) minds the direction too.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let disc = self.top(from).ok_or(IllegalMove::EmptyPeg { peg: from })?;
        match self.top(to) {
            _ if from == to => Err(IllegalMove::Forbidden { from, to }),
            Some(smaller) if smaller < disc => Err(IllegalMove::OntoSmaller { disc, smaller }),
            _ => {
                self.place(disc, to);
                Ok(Move { disc, from, to })
            }
        }
    }

    /// The peg of a disc, which must be one of this position's.
    pub(crate) fn peg_of(&self, disc: u8) -> Peg {
        Peg::ALL
            .into_iter()
            .find(|&peg| self.stacks[peg as usize] >> (disc - 1) & 1 == 1)
            .expect("the disc is on a peg")
    }

    /// Puts a disc on a peg, wherever it was.
    pub(crate) fn place(&mut self, disc: u8, peg: Peg) {
        let bit = 1 << (disc - 1);
        self.stacks = self.stacks.map(|stack| stack & !bit);
        self.stacks[peg as usize] |= bit;
    }

    /// Puts the smallest `discs` discs on a peg.
    pub(crate) fn gather(&mut self, discs: u8, peg: Peg) {
        let mut stacks = [0; 4];
        stacks[peg as usize] = u64::MAX;
        self.copy_smallest(discs, &Self { stacks });
    }

    /// Puts the smallest `discs` discs where `model` has them.
    pub(crate) fn copy_smallest(&mut self, discs: u8, model: &Self) {
        let set = !u64::MAX.unbounded_shl(discs.into());
        for (stack, model) in self.stacks.iter_mut().zip(model.stacks) {
            *stack = *stack & !set | model & set;
        }
    }

    /// Whether one peg holds all the discs from the smallest up to `disc`.
    pub(crate) fn is_tower_up_to(&self, disc: u8) -> bool {
        self.stacks.iter().any(|stack| stack.trailing_ones() >= disc.into())
    }

    /// The largest disc that `other` has on a different peg, and where that takes it.
    pub(crate) fn largest_change(&self, other: &Self) -> Option<Move> {
        let changed = self.stacks.iter().zip(other.stacks).fold(0, |set, (a, b)| set | a ^ b);
        let disc = changed.checked_ilog2()? as u8 + 1;
        Some(Move { disc, from: self.peg_of(disc), to: other.peg_of(disc) })
    }
}

impl TryFrom<char> for Peg {
    type Error = InputError;

    /// Reads a letter of either case.
    fn try_from(letter: char) -> Result<Self, InputError> {
        Self::ALL
            .into_iter()
            .find(|peg| peg.letter().eq_ignore_ascii_case(&letter))
            .ok_or(InputError::NotAPeg(letter))
    }
}

impl FromStr for Position {
    type Err = InputError;

    /// Reads one peg letter per disc, smallest first. Case and spaces do not matter.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        Self::from_pegs(&letters.map(Peg::try_from).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.pegs().map(Peg::letter).collect::<String>())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
