use crate::{Peg, Position, Rules, Solution, three_pegs};

/// Why some text or number describes no position, rules or puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum InputError {
    #[error("{0:?} is not a peg: the pegs are A, B, C and D")]
    NotAPeg(char),
    #[error("a puzzle has 1 to {max} discs, not {0}", max = Position::MAX_DISCS)]
    DiscCount(usize),
    #[error("the start has {start} discs but the goal has {goal}")]
    DiscMismatch { start: u8, goal: u8 },
    #[error("there is no peg {0} in a puzzle with three pegs")]
    MissingPeg(Peg),
}

/// Why a puzzle has no solution to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proven that no sequence of legal moves reaches the goal.
    #[error("the goal cannot be reached under these rules")]
    Unreachable,
}

/// Rules, a start and a goal that fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// A puzzle between any two positions of the same discs.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self, InputError> {
        if start.discs() != goal.discs() {
            return Err(InputError::DiscMismatch { start: start.discs(), goal: goal.discs() });
        }
        let unused = &Peg::ALL[rules.pegs().len()..];
        match unused.iter().find(|&&peg| start.top(peg).or(goal.top(peg)).is_some()) {
            Some(&peg) => Err(InputError::MissingPeg(peg)),
            None => Ok(Self { rules, start, goal }),
        }
    }

    /// The usual puzzle: a tower on A, to be rebuilt on the last peg.
    pub fn towers(rules: Rules, discs: u8) -> Result<Self, InputError> {
        let last = Peg::ALL[rules.pegs().len() - 1];
        Self::new(rules, Position::tower(discs, Peg::A)?, Position::tower(discs, last)?)
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the discs begin.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the discs must end.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// A shortest solution.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        three_pegs::solve(self).ok_or(SolveError::Unreachable)
    }
}
