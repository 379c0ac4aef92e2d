use crate::{IllegalMove, Move, Peg, Position};

/// A number of pegs, and the peg-to-peg moves that are allowed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: u8,
    /// Bit `4 * from + to`.
    allowed: u16,
}

impl Rules {
    /// Three pegs, with every move allowed.
    pub const CLASSIC: Self = Self { pegs: 3, allowed: 0b0011_0101_0110 };

    /// The pegs in use, from left to right.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..self.pegs.into()]
    }

    /// Whether a disc may ever go straight from one peg to the other.
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        self.allowed >> (4 * from as u8 + to as u8) & 1 == 1
    }

    /// Makes a move if it is legal, and otherwise leaves the position as it was.
    pub fn play(self, position: &mut Position, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        if position.top(from).is_some() && !self.allows(from, to) {
            return Err(IllegalMove::Forbidden { from, to });
        }
        position.play(from, to)
    }
}
