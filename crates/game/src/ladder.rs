use hanoi_core::{Peg, Position, Puzzle, Rules};

use crate::{Offer, Unplayable, attempt::Attempt, oracle::Oracle};

pub(crate) const FEWEST_DISCS: u8 = 3;
pub(crate) const MOST_DISCS: u8 = 16;
/// The solver's limit where it must search every position.
pub(crate) const MOST_SEARCHED_DISCS: u8 = 12;
const LONGEST_PAR: u32 = 65_535;

/// Whether a tower's solution is known under these rules without a search.
pub(crate) fn has_formula(rules: Rules) -> bool {
    rules.pegs().len() == 3 || rules == Rules::REVES
}

/// Whether a puzzle is small enough for the board, and for an exact hint from every position.
pub(crate) fn check_size(puzzle: Puzzle) -> Result<(), Unplayable> {
    let (rules, goal) = (puzzle.rules(), puzzle.goal());
    let searched = rules.pegs().len() == 4 && (rules != Rules::REVES || tower_peg(goal).is_none());
    let most = if searched { MOST_SEARCHED_DISCS } else { MOST_DISCS };
    if goal.discs() > most { Err(Unplayable::DiscCount { most }) } else { Ok(()) }
}

/// The peg that holds every disc, if one does.
pub(crate) fn tower_peg(position: Position) -> Option<Peg> {
    position.pegs().next().filter(|&first| position.pegs().all(|peg| peg == first))
}

/// The par of a puzzle that Play can offer.
pub(crate) fn par(puzzle: Puzzle) -> Result<u32, Unplayable> {
    check_size(puzzle)?;
    match Oracle::new(puzzle).distance(puzzle.start()).ok_or(Unplayable::Unreachable)? {
        0 => Err(Unplayable::NothingToDo),
        par @ ..=LONGEST_PAR => Ok(par),
        _ => Err(Unplayable::TooLong { most: LONGEST_PAR }),
    }
}

/// The towers that Play offers under some rules: the par of each disc count, from the fewest up.
#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    pub(crate) rules: Rules,
    pars: Vec<u32>,
}

impl Ladder {
    pub(crate) fn climb(rules: Rules) -> Self {
        let par = |discs| par(Puzzle::towers(rules, discs).ok()?).ok();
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
