use crate::{InputError, Move, Peg, Position, Rules};

/// Rules, a start and a goal that fit together. It is displayed and parsed as its code, such as
/// `classic-CCA-AAC`.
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

    /// The way that the largest disc must go, if a whole tower is to go from one peg to another.
    pub(crate) fn tower_move(&self) -> Option<Move> {
        let towers = [self.start, self.goal].iter().all(|end| end.tower_peg().is_some());
        self.start.largest_change(&self.goal).filter(|_| towers)
    }
}
