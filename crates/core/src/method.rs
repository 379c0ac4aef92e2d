//! Four algorithms that give the one shortest solution of the classic puzzle.

use crate::{Move, Peg, Position, Puzzle, Rules, Solution};

/// A way to work out a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "camelCase")
)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub enum Method {
    /// Clear the smaller discs away, move the largest, and put them back on it. This alone adapts
    /// to other rules on three pegs, and to Reve's puzzle.
    Recursive,
    /// Send disc 1 round the pegs on every other move. Between those, make the only other move.
    Parity,
    /// Take three pairs of pegs in turn, and make the one legal move within each.
    Pairs,
    /// Read each move from the bits of its number.
    Binary,
}

/// Why a [`Method`] does not apply to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MethodError {
    #[error("this method only carries a whole tower from one peg to another")]
    NotTowers,
    #[error("this method needs three pegs, with every move allowed")]
    NotClassic,
    #[error("no recursion is known to be shortest on four pegs with forbidden moves")]
    NoRecursion,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 4] = [Self::Recursive, Self::Parity, Self::Pairs, Self::Binary];

    /// Whether it can be used on a puzzle.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), MethodError> {
        let rules = puzzle.rules();
        match self {
            _ if puzzle.tower_move().is_none() => Err(MethodError::NotTowers),
            Self::Recursive if rules.pegs().len() == 3 || rules == Rules::REVES => Ok(()),
            Self::Recursive => Err(MethodError::NoRecursion),
            _ if rules == Rules::CLASSIC => Ok(()),
            _ => Err(MethodError::NotClassic),
        }
    }

    /// Works out the moves of a solution's puzzle by this method.
    ///
    /// ```
    /// use hanoi_core::{Method, Puzzle, Rules};
    ///
    /// let solution = Puzzle::towers(Rules::CLASSIC, 5)?.solve()?;
    /// assert!(Method::Binary.moves(&solution)?.eq(solution.moves()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves<'a>(
        self,
        solution: &'a Solution,
    ) -> Result<Box<dyn Iterator<Item = Move> + 'a>, MethodError> {
        let puzzle = solution.puzzle;
        self.check(&puzzle)?;
        if self == Self::Recursive {
            return Ok(Box::new(solution.moves()));
        }
        let (circuit, mut position) = (Circuit::of(&puzzle)?, puzzle.start());
        Ok(Box::new((1..=solution.len()).map(move |k| match self {
            Self::Parity => circuit.by_parity(k, &mut position),
            Self::Pairs => only_move_between(circuit.pairs()[Circuit::pair_of(k)], &mut position),
            _ => circuit.by_binary(k),
        })))
    }
}

/// The way that disc 1 goes round the pegs of a classic puzzle, from which the methods without
/// recursion know all the rest. They count moves from 1.
///
/// ```
/// use hanoi_core::{Circuit, Peg::*, Puzzle, Rules};
///
/// let circuit = Circuit::of(&Puzzle::towers(Rules::CLASSIC, 5)?)?;
/// assert_eq!(circuit.pegs(), [A, C, B]);
/// assert_eq!(circuit.pairs()[Circuit::pair_of(12)], (B, C));
/// assert_eq!(circuit.ends_of(12), [(8, C), (16, B)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circuit([Peg; 3]);

impl Circuit {
    /// That of a tower that goes from one peg to another.
    pub fn of(puzzle: &Puzzle) -> Result<Self, MethodError> {
        Method::Parity.check(puzzle)?;
        let Move { disc: discs, from, to } = puzzle.tower_move().ok_or(MethodError::NotTowers)?;
        let spare =
            Peg::ALL.into_iter().find(|&peg| peg != from && peg != to).expect("two pegs are taken");
        Ok(Self(if discs % 2 == 1 { [from, to, spare] } else { [from, spare, to] }))
    }

    /// The pegs in the order in which disc 1 visits them.
    pub fn pegs(self) -> [Peg; 3] {
        self.0
    }

    /// Whether move `k` is disc 1's.
    pub fn is_smallest(k: u128) -> bool {
        k % 2 == 1
    }

    /// The pairs of pegs in the order of their turns.
    pub fn pairs(self) -> [(Peg, Peg); 3] {
        let [a, b, c] = self.0;
        [(a, b), (a, c), (b, c)].map(|(one, other)| (one.min(other), one.max(other)))
    }

    /// Which of the [pairs](Self::pairs) has move `k`.
    pub fn pair_of(k: u128) -> usize {
        (k % 3 + 2) as usize % 3
    }

    /// The pegs that the remainders 0, 1 and 2 stand for, in [`Self::ends_of`].
    pub fn by_remainder(self) -> [Peg; 3] {
        let [a, b, c] = self.0;
        [a, c, b]
    }

    /// Where move `k` begins and ends. Each peg comes with the number whose remainder by 3 names
    /// it: `k` with the value of its lowest 1 bit taken away, and with it added.
    pub fn ends_of(self, k: u128) -> [(u128, Peg); 2] {
        let bit = k & k.wrapping_neg();
        [k - bit, k.saturating_add(bit)].map(|sum| (sum, self.by_remainder()[(sum % 3) as usize]))
    }

    fn by_parity(self, k: u128, position: &mut Position) -> Move {
        let here =
            self.0.iter().position(|&peg| position.top(peg) == Some(1)).expect("disc 1 is on top");
        let onward = |steps: usize| self.0[(here + steps) % 3];
        if Self::is_smallest(k) {
            position.play(onward(0), onward(1)).expect("disc 1 can go anywhere")
        } else {
            only_move_between((onward(1), onward(2)), position)
        }
    }

    /// It needs no position: the lowest 1 bit names the disc.
    fn by_binary(self, k: u128) -> Move {
        let [(_, from), (_, to)] = self.ends_of(k);
        Move { disc: k.trailing_zeros() as u8 + 1, from, to }
    }
}

fn only_move_between((one, other): (Peg, Peg), position: &mut Position) -> Move {
    position
        .play(one, other)
        .or_else(|_| position.play(other, one))
        .expect("they are not both empty")
}
