use std::fmt;

use crate::{IllegalMove, InputError, Move, Peg, Position, error::cut_short};

/// Whether a move is allowed, given the numbers of its two pegs and how many pegs there are.
type Allows = fn(u8, u8, u8) -> bool;

const NAMED: [(&str, Allows); 4] = [
    ("classic", |from, to, _| from != to),
    ("cyclic", |from, to, pegs| to == (from + 1) % pegs),
    ("anticyclic", |from, to, pegs| from == (to + 1) % pegs),
    ("adjacent", |from, to, _| from.abs_diff(to) == 1),
];

/// A number of pegs, and the peg-to-peg moves that are allowed between them.
///
/// It is displayed as [`Rules::parse`] reads it: by name if it has one, and otherwise as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: u8,
    /// Bit `4 * from + to`.
    allowed: u16,
}

impl Rules {
    /// Three pegs, with every move allowed.
    pub const CLASSIC: Self = Self { pegs: 3, allowed: 0b0011_0101_0110 };

    /// Four pegs, with every move allowed: Reve's puzzle.
    pub const REVES: Self = Self { pegs: 4, allowed: 0b0111_1011_1101_1110 };

    /// Three or four pegs, with just these moves allowed. There need not be any.
    pub fn new(pegs: u8, moves: impl IntoIterator<Item = (Peg, Peg)>) -> Result<Self, InputError> {
        if !(3..=4).contains(&pegs) {
            return Err(InputError::PegCount(pegs));
        }
        let mut allowed = 0;
        for (from, to) in moves {
            if from.max(to) as u8 >= pegs {
                return Err(InputError::MissingPeg(from.max(to)));
            }
            if from == to {
                return Err(InputError::SamePeg(from));
            }
            allowed |= bit(from, to);
        }
        Ok(Self { pegs, allowed })
    }

    /// Reads a list of moves such as `AB,BC,CA`, or a name. Case and spaces do not matter.
    ///
    /// | Name         | A disc may go                                  |
    /// | ------------ | ---------------------------------------------- |
    /// | `classic`    | to any peg                                     |
    /// | `cyclic`     | one peg to the right, or from the last to A    |
    /// | `anticyclic` | one peg to the left, or from A to the last     |
    /// | `adjacent`   | one peg either way, but never round the ends   |
    pub fn parse(pegs: u8, text: &str) -> Result<Self, InputError> {
        let text: String = text.split_whitespace().collect();
        if let Some(&(_, allows)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(&text))
        {
            return Self::satisfying(pegs, allows);
        }
        let read_move = |item: &str| match item.chars().collect::<Vec<_>>()[..] {
            [from, to] => Ok((from.try_into()?, to.try_into()?)),
            _ => Err(InputError::UnknownRules(cut_short(&text))),
        };
        Self::new(pegs, text.split_terminator(',').map(read_move).collect::<Result<Vec<_>, _>>()?)
    }

    fn satisfying(pegs: u8, allows: Allows) -> Result<Self, InputError> {
        let pairs = Self::new(pegs, [])?.pairs();
        Self::new(pegs, pairs.filter(|&(from, to)| allows(from as u8, to as u8, pegs)))
    }

    /// The pegs in use, from left to right.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..self.pegs.into()]
    }

    /// The allowed moves, as `(from, to)`, in alphabetical order.
    pub fn moves(self) -> impl Iterator<Item = (Peg, Peg)> {
        self.pairs().filter(move |&(from, to)| self.allows(from, to))
    }

    /// The moves that are not allowed, in the same order.
    pub fn forbidden(self) -> impl Iterator<Item = (Peg, Peg)> {
        self.pairs().filter(move |&(from, to)| from != to && !self.allows(from, to))
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        let named =
            NAMED.iter().find(|(_, allows)| Self::satisfying(self.pegs, *allows) == Ok(self));
        named.map(|&(name, _)| name)
    }

    fn pairs(self) -> impl Iterator<Item = (Peg, Peg)> {
        let pegs = self.pegs();
        pegs.iter().flat_map(move |&from| pegs.iter().map(move |&to| (from, to)))
    }

    /// Whether a disc may ever go straight from one peg to the other.
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        self.allowed & bit(from, to) != 0
    }

    /// Makes a move if it is legal, and otherwise leaves the position as it was.
    pub fn play(self, position: &mut Position, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        if position.top(from).is_some() && !self.allows(from, to) {
            return Err(IllegalMove::Forbidden { from, to });
        }
        position.play(from, to)
    }

    /// The rules under which each move undoes one of these.
    pub(crate) fn reversed(self) -> Self {
        Self { allowed: self.moves().map(|(from, to)| bit(to, from)).sum(), ..self }
    }
}

fn bit(from: Peg, to: Peg) -> u16 {
    1 << (4 * from as u8 + to as u8)
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => {
                let moves: Vec<_> = self.moves().map(|(from, to)| format!("{from}{to}")).collect();
                f.pad(&moves.join(","))
            }
        }
    }
}
