use hanoi_core::{Puzzle, Rules};

use crate::{Offer, attempt::Attempt};

pub(crate) const FEWEST_DISCS: u8 = 3;
const MOST_DISCS: u8 = 16;

/// Whether a tower's solution is known under these rules without a search.
pub(crate) fn has_formula(rules: Rules) -> bool {
    rules.pegs().len() == 3 || rules == Rules::REVES
}

/// The par of a puzzle that Play can offer: one that is solvable, has exact hints, and takes at
/// most 65,535 moves.
pub(crate) fn par(puzzle: Puzzle) -> Option<u32> {
    let discs = puzzle.start().discs();
    if !(FEWEST_DISCS..=MOST_DISCS).contains(&discs)
        || Puzzle::towers(puzzle.rules(), discs) != Ok(puzzle)
    {
        return None;
    }
    u16::try_from(puzzle.solve().ok()?.len()).ok().map(u32::from)
}

/// The puzzles that Play offers under some rules: the par of each disc count, from the fewest up.
#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    pub(crate) rules: Rules,
    pars: Vec<u32>,
}

impl Ladder {
    pub(crate) fn climb(rules: Rules) -> Self {
        let par = |discs| par(Puzzle::towers(rules, discs).ok()?);
        Self { rules, pars: (FEWEST_DISCS..=MOST_DISCS).map_while(par).collect() }
    }

    pub(crate) fn most_discs(&self) -> Option<u8> {
        Some(FEWEST_DISCS + self.pars.len().checked_sub(1)? as u8)
    }

    /// The puzzle nearest to this many discs, if there is any puzzle at all.
    pub(crate) fn attempt(&self, discs: u8) -> Option<Attempt> {
        let discs = discs.clamp(FEWEST_DISCS, self.most_discs()?);
        Some(Attempt::new(
            Puzzle::towers(self.rules, discs).ok()?,
            self.pars[usize::from(discs - FEWEST_DISCS)],
        ))
    }

    pub(crate) fn offer(&self, discs: u8) -> Option<Offer> {
        let attempt = self.attempt(discs)?;
        Some(Offer {
            discs: attempt.position().discs(),
            par: attempt.par().to_string(),
            most_discs: self.most_discs()?,
        })
    }
}
