use crate::{Move, Position, Solution};

/// A move that a shortest solution is working towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subgoal {
    /// The move.
    pub step: Move,
    /// The position just after it, which shows where the smaller discs wait.
    pub position: Position,
    /// How many moves of the solution come before it.
    pub index: u128,
}

impl Solution {
    /// The reason for the move after `k` moves, as a chain of goals with ever smaller discs. The
    /// first is the next move of the largest disc that still moves. Each other is the same thing
    /// among the moves before that one, and the last is the move itself.
    ///
    /// ```
    /// use hanoi_core::Puzzle;
    ///
    /// let solution = "classic-CCCBA-5C".parse::<Puzzle>()?.solve()?;
    /// let chain = solution.subgoals(0).into_iter().map(|goal| goal.position.to_string());
    /// assert!(chain.eq(["BBBBC", "AABBA", "BACBA", "BCCBA"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn subgoals(&self, k: u128) -> Vec<Subgoal> {
        let (mut chain, mut end) = (Vec::new(), self.len());
        while let Some(goal) = self.first_move_of_largest(k, end) {
            chain.push(goal);
            end = goal.index;
        }
        chain
    }

    fn first_move_of_largest(&self, start: u128, end: u128) -> Option<Subgoal> {
        let index = if self.puzzle.rules().pegs().len() == 3 {
            // On three pegs the largest disc that moves never comes back to a peg.
            let here = self.position_at(start)?;
            let moved = |k| Some(here.largest_change(&self.position_at(k)?)?.disc);
            let (largest, mut before, mut after) = (moved(end)?, start, end);
            while after - before > 1 {
                let middle = before.midpoint(after);
                *(if moved(middle) == Some(largest) { &mut after } else { &mut before }) = middle;
            }
            before
        } else {
            // On four it may, but every solution is short enough to go through.
            let moves = self.moves().zip(0..end).skip(start.try_into().ok()?);
            moves.min_by_key(|&(step, _)| std::cmp::Reverse(step.disc))?.1
        };
        Some(Subgoal { step: self.move_at(index)?, position: self.position_at(index + 1)?, index })
    }
}
