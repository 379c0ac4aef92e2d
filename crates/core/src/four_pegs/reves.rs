//! Four pegs with every move allowed, from any position to a tower.
//!
//! The largest misplaced disc moves exactly once, when the smaller ones are in one of the
//! [`middles`]. How far each middle is from the tower is known, so a search has only to go half
//! way, with one disc fewer, to find the middle with the least total.

use std::sync::OnceLock;

use super::{
    middles,
    packed::{Group, Packed, Packing},
    search::{Search, flood},
};
use crate::{Move, Peg, Position, Rules};

/// How many of the smallest discs the estimate ignores. Each one fewer sharpens it, and makes its
/// table four times the work.
const IGNORED_DISCS: u8 = 4;

#[derive(Default)]
pub(crate) struct Reves {
    /// The table of [`estimates`] for each number of discs.
    estimates: [OnceLock<Vec<u8>>; Self::MAX_DISCS as usize],
}

/// The first half of a shortest solution.
struct Approach {
    /// Every position from the start to the best middle.
    path: Vec<Position>,
    /// The length of the whole solution.
    distance: u32,
}

impl Reves {
    /// The largest disc, and those that [`middles`] has tables for.
    pub(crate) const MAX_DISCS: u8 = 1 + middles::MAX_DISCS;

    pub(crate) fn distance(&self, start: Position, goal: Position) -> u32 {
        start.largest_change(&goal).map_or(0, |crossing| self.approach(start, crossing).distance)
    }

    /// Every position from the start to the goal.
    pub(crate) fn path(&self, mut position: Position, goal: Position) -> Vec<Position> {
        let mut path = Vec::new();
        while let Some(crossing) = position.largest_change(&goal) {
            path.extend(self.approach(position, crossing).path);
            position = path[path.len() - 1];
            position.place(crossing.disc, crossing.to);
        }
        path.push(goal);
        path
    }

    fn approach(&self, start: Position, Move { disc, from, to }: Move) -> Approach {
        let discs = disc - 1;
        let mut pegs = Peg::ALL;
        pegs.sort_unstable_by_key(|&peg| (peg != to, peg != from, peg));
        let packing = Packing { discs, pegs };

        let table = self.estimates[usize::from(discs)].get_or_init(|| estimates(discs));
        let estimate = |large: Packed| {
            table[(large >> (2 * (IGNORED_DISCS - Group::SMALL_DISCS))) as usize].into()
        };
        let mut search = Search::new(Rules::REVES, discs, [(packing.pack(start), 0)], estimate);
        let (mut least, mut best_middle, mut best_depth) = (u32::MAX, 0, 0);
        while let Some(level) = search.next().filter(|level| level.bound < least) {
            for &group in &level.groups {
                for (middle, index) in middles::among(discs, group) {
                    let total = level.depth + u32::from(middles::distances(discs)[index]);
                    if total < least {
                        (least, best_middle, best_depth) = (total, middle, level.depth);
                    }
                }
            }
        }

        let way_back = search.way_back(best_middle, best_depth);
        let mut path: Vec<_> = way_back.map(|packed| packing.unpack(packed, start)).collect();
        path.reverse();
        Approach { path, distance: least + 1 }
    }
}

/// A pattern database. For each placement of all but the ignored discs, the fewest moves to the
/// tower by way of a middle, if the ignored discs reached their best places in it for nothing.
fn estimates(discs: u8) -> Vec<u8> {
    let kept = discs.saturating_sub(IGNORED_DISCS);
    let alike = middles::distances(discs).chunks(1 << (discs - kept));
    let seeds = alike.enumerate().filter_map(|(index, distances)| {
        Some((middles::position(kept, index), u32::from(*distances.iter().min()?)))
    });
    let mut table = vec![0; 1 << (2 * kept)];
    for level in flood(Rules::REVES, kept, seeds) {
        for group in level.groups {
            for position in group.positions() {
                table[position as usize] = level.depth.try_into().unwrap_or(u8::MAX);
            }
        }
    }
    table
}
