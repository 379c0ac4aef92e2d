//! The forms that positions take during a search.

use std::iter;

use crate::{Peg, Position};

/// Up to 15 discs, as the number of each one's peg in two bits. Disc 1 is lowest.
pub(super) type Packed = u32;

/// The low bit of each of the smallest `discs` discs. Times a peg's number, it is a tower.
pub(super) fn low_bits(discs: u8) -> Packed {
    0x5555_5555 & ((1 << (2 * discs)) - 1)
}

/// Packs the smallest `discs` discs of a position, numbering the pegs in the order of `pegs`.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    pub discs: u8,
    pub pegs: [Peg; 4],
}

impl Packing {
    pub fn pack(self, position: Position) -> Packed {
        let on_peg = |(number, peg): (Packed, Peg)| {
            let discs = position.stack(peg).filter(|&disc| disc <= self.discs);
            discs.map(|disc| number << (2 * (disc - 1))).sum::<Packed>()
        };
        (0..).zip(self.pegs).map(on_peg).sum()
    }

    /// The larger discs stay as they are in `position`.
    pub fn unpack(self, packed: Packed, mut position: Position) -> Position {
        for index in 0..self.discs {
            position.place(index + 1, self.pegs[(packed >> (2 * index) & 3) as usize]);
        }
        position
    }
}

/// A set of positions that differ only in their smallest discs, and so can move as one.
#[derive(Clone, Copy)]
pub(super) struct Group {
    /// Where the larger discs are.
    pub large: Packed,
    /// A bit for each of the 64 ways to place the small discs.
    pub small: u64,
}

impl Group {
    pub const SMALL_DISCS: u8 = 3;
    const SMALL_BITS: u8 = 2 * Self::SMALL_DISCS;

    pub fn of(position: Packed) -> Self {
        Self { large: position >> Self::SMALL_BITS, small: 1 << (position % u64::BITS) }
    }

    pub fn positions(self) -> impl Iterator<Item = Packed> {
        let mut left = self.small;
        iter::from_fn(move || {
            let lowest = left.trailing_zeros();
            left &= left.checked_sub(1)?;
            Some(self.large << Self::SMALL_BITS | lowest)
        })
    }
}
