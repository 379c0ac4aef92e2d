use hanoi_core::{Puzzle, Rules};

use crate::{Offer, attempt::Attempt};

pub(crate) const FEWEST_DISCS: u8 = 3;
const MOST_DISCS: u8 = 16;

/// The puzzles that Play offers under some rules: the par of each disc count, from the fewest up
/// to the last that is solvable, has exact hints and takes at most 65,535 moves.
#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    pub(crate) rules: Rules,
    pars: Vec<u16>,
}

impl Ladder {
    pub(crate) fn climb(rules: Rules) -> Self {
        let par = |discs| Puzzle::towers(rules, discs).ok()?.solve().ok()?.len().try_into().ok();
        Self { rules, pars: (FEWEST_DISCS..=MOST_DISCS).map_while(par).collect() }
    }

    /// The puzzle nearest to this many discs, if there is any puzzle at all.
    pub(crate) fn offer(&self, discs: u8) -> Option<Offer> {
        let most_discs = FEWEST_DISCS + self.pars.len().checked_sub(1)? as u8;
        let discs = discs.clamp(FEWEST_DISCS, most_discs);
        Some(Offer { discs, par: self.pars[usize::from(discs - FEWEST_DISCS)].into(), most_discs })
    }

    pub(crate) fn attempt(&self, discs: u8) -> Option<Attempt> {
        let Offer { discs, par, .. } = self.offer(discs)?;
        Some(Attempt::new(Puzzle::towers(self.rules, discs).ok()?, par))
    }
}
