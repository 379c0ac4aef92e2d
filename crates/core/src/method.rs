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
        let Move { disc: discs, from, to } = puzzle.tower_move().ok_or(MethodError::NotTowers)?;
        let spare =
            Peg::ALL.into_iter().find(|&peg| peg != from && peg != to).expect("two pegs are taken");
        // The pegs in the order in which disc 1 visits them.
        let circuit = if discs % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
        let (numbers, mut position) = (1..1u128 << discs, puzzle.start());
        Ok(match self {
            Self::Recursive => Box::new(solution.moves()),
            Self::Parity => Box::new(numbers.map(move |k| parity(circuit, k, &mut position))),
            Self::Pairs => Box::new(numbers.map(move |k| pairs(circuit, k, &mut position))),
            Self::Binary => Box::new(numbers.map(move |k| binary(circuit, k))),
        })
    }
}

fn parity(circuit: [Peg; 3], k: u128, position: &mut Position) -> Move {
    let here =
        circuit.iter().position(|&peg| position.top(peg) == Some(1)).expect("disc 1 is on top");
    let onward = |steps: usize| circuit[(here + steps) % 3];
    if k % 2 == 1 {
        position.play(onward(0), onward(1)).expect("disc 1 can go anywhere")
    } else {
        only_move_between(onward(1), onward(2), position)
    }
}

fn pairs([a, b, c]: [Peg; 3], k: u128, position: &mut Position) -> Move {
    let (one, other) = [(a, b), (a, c), (b, c)][((k - 1) % 3) as usize];
    only_move_between(one, other, position)
}

fn only_move_between(one: Peg, other: Peg, position: &mut Position) -> Move {
    position
        .play(one, other)
        .or_else(|_| position.play(other, one))
        .expect("they are not both empty")
}

/// It needs no position: the lowest 1 bit names the disc, and the bits above give its pegs.
fn binary([a, b, c]: [Peg; 3], k: u128) -> Move {
    let peg = |number: u128| [a, c, b][(number % 3) as usize];
    Move { disc: k.trailing_zeros() as u8 + 1, from: peg(k & (k - 1)), to: peg((k | (k - 1)) + 1) }
}
