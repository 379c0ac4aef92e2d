//! How much sense some moves make, to choose among readings of one text. A single fault ends the
//! play, so the measures that survive one count too.

use super::{Given, attempt::Attempt, list::Step};
use crate::Peg;

pub fn merit(steps: &[Step], given: Given) -> usize {
    let played = Attempt::new(steps, given)
        .map_or(0, |attempt| attempt.legal * 3 + usize::from(attempt.solves()) * 4);
    // Text that is no list of moves has a point or two a step by chance.
    (played + classic(steps) * 3 + varied(steps) * 2).saturating_sub(steps.len() * 3 / 2)
}

pub fn solves(steps: &[Step], given: Given) -> bool {
    Attempt::new(steps, given).is_ok_and(|attempt| attempt.solves())
}

pub fn legal(steps: &[Step], given: Given) -> usize {
    Attempt::new(steps, given).map_or(0, |attempt| attempt.legal)
}

/// How many moves are the ones that the classic solution has in their places, allowing for one
/// that is missing.
pub fn classic(steps: &[Step]) -> usize {
    let source = steps.first().map_or(0, |step| step.from as usize);
    let agreeing = |turn: usize| {
        let peg = |turns: usize| Peg::ALL[(source + turns % 3 * turn) % 3];
        let (mut in_place, mut shifted) = (0, 0);
        for (step, n) in steps.iter().zip(1..) {
            let is_move = |n: usize| {
                usize::from((step.from, step.to) == (peg(n & (n - 1)), peg((n | (n - 1)) + 1)))
            };
            in_place += is_move(n);
            shifted = in_place.max(shifted + is_move(n + 1));
        }
        shifted
    };
    agreeing(1).max(agreeing(2))
}

/// How many moves join two pegs that neither of the two moves before them joined. All do in the
/// classic solution, and most still do when a move is missing.
pub fn varied(steps: &[Step]) -> usize {
    let pair = |step: &Step| 1u8 << step.from as u8 | 1 << step.to as u8;
    let fresh = |&(at, step): &(usize, &Step)| {
        step.from != step.to
            && steps[at.saturating_sub(2)..at].iter().all(|other| pair(other) != pair(step))
    };
    steps.iter().enumerate().filter(fresh).count()
}
