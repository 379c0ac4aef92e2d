//! The legal moves between packed positions, made for a whole group at once.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::packed::{Group, Packed, low_bits};
use crate::Rules;

pub(super) struct Graph {
    /// The low bits of the large discs.
    large_discs: Packed,
    /// The placements in which a small disc can go 1, 2 or 3 pegs to the right, by disc.
    rightward: [[u64; 3]; Group::SMALL_DISCS as usize],
    leftward: [[u64; 3]; Group::SMALL_DISCS as usize],
    /// The placements that let a large disc go from one peg to another: none if it is forbidden.
    clear: [[u64; 4]; 4],
}

impl Graph {
    pub fn new(rules: Rules, discs: u8) -> Self {
        let small_discs = discs.min(Group::SMALL_DISCS);
        let mut graph = Self {
            large_discs: low_bits(discs - small_discs),
            rightward: Default::default(),
            leftward: Default::default(),
            clear: Default::default(),
        };
        for (from, to) in rules.moves().map(|(from, to)| (from as usize, to as usize)) {
            for placement in 0..1 << (2 * small_discs) {
                let tops = tops(placement, low_bits(small_discs));
                let disc = tops[from] as usize / 2;
                let set = match tops[from].cmp(&tops[to]) {
                    Greater => continue,
                    Equal => &mut graph.clear[from][to],
                    Less if from < to => &mut graph.rightward[disc][to - from - 1],
                    Less => &mut graph.leftward[disc][from - to - 1],
                };
                *set |= 1 << placement;
            }
        }
        graph
    }

    /// Visits everything that is one move on from any position of a group.
    #[inline]
    pub fn step(&self, Group { large, small }: Group, mut visit: impl FnMut(Group)) {
        let mut moved = 0;
        for (disc, (rightward, leftward)) in self.rightward.iter().zip(&self.leftward).enumerate() {
            for (index, (right, left)) in rightward.iter().zip(leftward).enumerate() {
                let shift = (index + 1) << (2 * disc);
                moved |= (small & right) << shift | (small & left) >> shift;
            }
        }
        visit(Group { large, small: moved });

        let tops = tops(large, self.large_discs);
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let small = small & if tops[a] < tops[b] { self.clear[a][b] } else { self.clear[b][a] };
            if small != 0 && tops[a] != tops[b] {
                visit(Group { large: large ^ ((a ^ b) as Packed) << tops[a].min(tops[b]), small });
            }
        }
    }

    /// A position one move on that passes a test.
    pub fn find_step(&self, from: Packed, test: impl Fn(Packed) -> bool) -> Option<Packed> {
        let mut found = None;
        self.step(Group::of(from), |group| {
            found = found.or_else(|| group.positions().find(|&next| test(next)));
        });
        found
    }
}

/// For each peg, the place of its top disc's bits. Empty pegs tie, above every disc.
fn tops(position: Packed, discs: Packed) -> [u32; 4] {
    let (low, high) = (position, position >> 1);
    [!high & !low, !high & low, high & !low, high & low].map(|on| (on & discs).trailing_zeros())
}
