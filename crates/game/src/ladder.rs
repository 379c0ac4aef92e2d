use hanoi_core::{Puzzle, Rules};

use crate::{Offer, attempt::Attempt};

pub(crate) const FEWEST_DISCS: u8 = 3;
const MOST_DISCS: u8 = 16;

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

    /// The puzzle nearest to this many discs, if there is any puzzle at all.
    pub(crate) fn offer(&self, discs: u8) -> Option<Offer> {
        let most_discs = FEWEST_DISCS + self.pars.len().checked_sub(1)? as u8;
        let discs = discs.clamp(FEWEST_DISCS, most_discs);
        Some(Offer { discs, par: self.pars[usize::from(discs - FEWEST_DISCS)], most_discs })
    }

    pub(crate) fn attempt(&self, discs: u8) -> Option<Attempt> {
        let Offer { discs, par, .. } = self.offer(discs)?;
        Some(Attempt::new(Puzzle::towers(self.rules, discs).ok()?, par))
    }
}
