//! The middle positions of Reve's puzzle, and how far each is from the finished tower.
//!
//! Pegs are numbered so that the goal is 0 and the largest disc is on 1. It can cross just when
//! the smaller discs are all on 2 and 3, which makes a *middle*. A middle is indexed by one bit
//! for each disc, set if the disc is on 3.

use std::sync::LazyLock;

use super::packed::{Group, Packed, low_bits};

pub(super) const MAX_DISCS: u8 = 15;

/// The first half of each table from 1 disc, as the steps from each distance to the next. A browser
/// downloads that in a quarter of the bytes. The test below generates it.
static STEPS: &[u8; (1 << MAX_DISCS) - 1] = include_bytes!("middles.bin");

static TABLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut distances = STEPS.iter().scan(0u8, |distance, &step| {
        *distance = distance.wrapping_add(step);
        Some(*distance)
    });
    let halves = (0..MAX_DISCS).map(|discs| distances.by_ref().take(1 << discs).collect());
    [vec![0]].into_iter().chain(halves.map(mirrored)).collect()
});

/// With the largest disc on 3 instead of 2, those pegs trade places, which flips every bit.
fn mirrored(half: Vec<u8>) -> Vec<u8> {
    half.iter().chain(half.iter().rev()).copied().collect()
}

/// For each middle of this many discs, the moves between it and a tower on peg 0.
pub(super) fn distances(discs: u8) -> &'static [u8] {
    &TABLES[usize::from(discs)]
}

/// The middle that has an index.
pub(super) fn position(discs: u8, index: usize) -> Packed {
    (0..discs).map(|disc| (2 | (index >> disc & 1) as Packed) << (2 * disc)).sum()
}

/// The middles in a group, each with its index.
pub(super) fn among(discs: u8, mut group: Group) -> impl Iterator<Item = (Packed, usize)> {
    let is_middle = |packed: Packed, discs| !packed >> 1 & low_bits(discs) == 0;
    // The large discs rule out nearly every group.
    if !is_middle(group.large, discs.saturating_sub(Group::SMALL_DISCS)) {
        group.small = 0;
    }
    group.positions().filter(move |&packed| is_middle(packed, discs)).map(move |middle| {
        (middle, (0..discs).map(|disc| (middle as usize >> (2 * disc) & 1) << disc).sum())
    })
}

#[cfg(test)]
mod tests {
    use std::{env, fs, mem};

    use super::*;
    use crate::{Rules, four_pegs::search::flood};

    /// The table for one more disc than `previous` has. On the way from the tower to a middle
    /// with that disc on 2, it moves once, while the others are on 1 and 3.
    fn next_table(discs: u8, previous: &[u8]) -> Vec<u8> {
        let on_1_and_3 =
            |index| position(discs, index) << 1 & low_bits(discs) << 1 | low_bits(discs);
        let seeds = previous.iter().enumerate().map(|(i, &d)| (on_1_and_3(i), u32::from(d) + 1));
        let mut table = vec![0; previous.len()];
        let mut levels = flood(Rules::REVES, discs, seeds);
        while table.contains(&0) {
            let level = levels.next().unwrap();
            for (_, index) in level.groups.iter().flat_map(|&group| among(discs, group)) {
                table[index] = level.depth.try_into().unwrap();
            }
        }
        mirrored(table)
    }

    #[test]
    fn the_shipped_table_is_the_generated_one() {
        let mut tables = vec![vec![0]];
        for discs in 0..MAX_DISCS {
            tables.push(next_table(discs, &tables[usize::from(discs)]));
        }
        if env::var_os("UPDATE_MIDDLES").is_some() {
            let halves = tables.iter().flat_map(|table| &table[..table.len() / 2]);
            let steps = halves.scan(0, |last, &distance| {
                Some(distance.wrapping_sub(mem::replace(last, distance)))
            });
            return fs::write("src/four_pegs/middles.bin", Vec::from_iter(steps)).unwrap();
        }
        assert!(tables == *TABLES, "stale: run `UPDATE_MIDDLES=1 cargo test shipped`");
    }
}
