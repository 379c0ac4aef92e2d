//! A* over groups of positions. With no estimate it is a breadth-first search.

use std::{collections::BTreeMap, iter, mem};

use super::{
    graph::Graph,
    packed::{Group, Packed},
};
use crate::Rules;

/// Cells are allocated this many at a time, because a search reaches a small part of the space.
const PAGE: usize = 16;

/// What is known of the 64 positions that share their large discs.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Two bits for each position: its [`mark`], or zero until it is reached.
    marks: [u64; 2],
    /// The positions gathered for the coming level.
    arriving: u64,
}

/// A depth modulo 3, which is enough to tell the way back where every move can be undone.
fn mark(depth: u32) -> [bool; 2] {
    [[true, false], [false, true], [true, true]][depth as usize % 3]
}

/// Positions reached for the first time, all by the same, least number of moves.
pub(super) struct Level {
    pub depth: u32,
    /// The depth plus the estimate. It never falls from one level to the next.
    pub bound: u32,
    pub groups: Vec<Group>,
}

pub(super) struct Search<Estimate> {
    graph: Graph,
    estimate: Estimate,
    pages: Vec<Option<Box<[Cell; PAGE]>>>,
    /// Groups yet to be looked at, by bound and then depth.
    queue: BTreeMap<(u32, u32), Vec<Group>>,
}

/// Every position that the seeds lead to, nearest first. Each seed has a depth to begin at.
pub(super) fn flood(
    rules: Rules,
    discs: u8,
    seeds: impl IntoIterator<Item = (Packed, u32)>,
) -> impl Iterator<Item = Level> {
    Search::new(rules, discs, seeds, |_| 0)
}

impl<Estimate: Fn(Packed) -> u32> Search<Estimate> {
    /// `estimate` is given the large discs of a group. One move may change it by at most one.
    pub fn new(
        rules: Rules,
        discs: u8,
        seeds: impl IntoIterator<Item = (Packed, u32)>,
        estimate: Estimate,
    ) -> Self {
        let mut queue = BTreeMap::<_, Vec<_>>::new();
        for (position, depth) in seeds {
            let group = Group::of(position);
            queue.entry((depth + estimate(group.large), depth)).or_default().push(group);
        }
        let cells = 1usize << (2 * discs.saturating_sub(Group::SMALL_DISCS));
        let pages = vec![None; cells.div_ceil(PAGE)];
        Self { graph: Graph::new(rules, discs), estimate, pages, queue }
    }

    /// A shortest way from a position that was reached at `depth` back to a lone seed at depth 0.
    /// The rules must allow every move to be undone.
    pub fn way_back(&self, position: Packed, mut depth: u32) -> impl Iterator<Item = Packed> {
        iter::successors(Some(position), move |&here| {
            depth = depth.checked_sub(1)?;
            self.graph.find_step(here, |next| self.mark_of(next) == Some(mark(depth)))
        })
    }

    fn mark_of(&self, position: Packed) -> Option<[bool; 2]> {
        let Group { large, small } = Group::of(position);
        let page = self.pages[large as usize / PAGE].as_ref()?;
        Some(page[large as usize % PAGE].marks.map(|plane| plane & small != 0))
    }

    fn cell(&mut self, large: Packed) -> &mut Cell {
        &mut self.pages[large as usize / PAGE].get_or_insert_default()[large as usize % PAGE]
    }

    /// Drops the positions reached before, merges the groups that share a cell, and marks them.
    fn settle(&mut self, groups: &mut Vec<Group>, depth: u32) {
        // Whether a group stays is a coin toss, so it is counted rather than branched on.
        let mut kept = 0;
        for index in 0..groups.len() {
            let group = groups[index];
            let cell = self.cell(group.large);
            let new = group.small & !(cell.marks[0] | cell.marks[1]);
            groups[kept] = group;
            kept += usize::from((new != 0) & (cell.arriving == 0));
            cell.arriving |= new;
        }
        groups.truncate(kept);
        for group in groups {
            let cell = self.cell(group.large);
            group.small = mem::take(&mut cell.arriving);
            for (plane, set) in cell.marks.iter_mut().zip(mark(depth)) {
                *plane |= if set { group.small } else { 0 };
            }
        }
    }
}

impl<Estimate: Fn(Packed) -> u32> Iterator for Search<Estimate> {
    type Item = Level;

    fn next(&mut self) -> Option<Level> {
        let ((bound, depth), mut groups) = self.queue.pop_first()?;
        self.settle(&mut groups, depth);

        // A move adds one to the depth, and so 0, 1 or 2 to the bound.
        let keys = [0, 1, 2].map(|rise| (bound + rise, depth + 1));
        let mut ahead = keys.map(|key| self.queue.remove(&key).unwrap_or_default());
        for &group in &groups {
            self.graph.step(group, |next| {
                ahead[(depth + 1 + (self.estimate)(next.large) - bound) as usize].push(next);
            });
        }
        self.queue.extend(iter::zip(keys, ahead).filter(|(_, groups)| !groups.is_empty()));
        Some(Level { depth, bound, groups })
    }
}
