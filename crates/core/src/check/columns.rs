//! Tells from the values in a column what part it plays in a move.

use std::{collections::HashMap, hash::Hash};

use super::{form::Slot, record::is_number};

/// The names of the pegs, if these are moves, and whether the names tell their order.
pub fn pegs<'a>(moves: &[[&'a str; 2]], by_line: bool) -> Option<(Vec<&'a str>, bool)> {
    let all = moves.as_flattened();
    let count = |name| all.iter().filter(|&&other| other == name).count();
    match moves[0].map(is_number) {
        // One 0 among pegs that reach 3 is a misprint.
        [true, true] if count("0") > count("3").min(1) => {
            return Some((vec!["0", "1", "2", "3"], true));
        }
        [true, true] => return Some((vec!["1", "2", "3", "4"], true)),
        [false, false] => {}
        _ => return None,
    }
    // A word that comes only once is a heading or a misprint.
    let recurring = tally(all.iter().copied()).into_iter().filter(|&(_, count)| count > 1);
    let mut names: Vec<_> = recurring.map(|(name, _)| name).collect();
    names.sort_unstable();
    let letters = [["A", "B", "C", "D"], ["a", "b", "c", "d"]];
    if names.iter().all(|name| letters.as_flattened().contains(name)) {
        let small = commonest(all.iter().map(|name| letters[1].contains(name)))?;
        return Some((letters[usize::from(small)].into(), true));
    }
    let left_and_reached = |name| (0..2).all(|end| moves.iter().any(|pegs| pegs[end] == name));
    // A label comes before the name of a peg, but never after one.
    let is_label = |&name: &&'a str| {
        count(name) > 3 && count(name) * 2 > moves.len() && !left_and_reached(name)
    };
    // A faulty program may never leave a peg that it has reached, but so may scraps of a line.
    let plausible = names.iter().any(|&name| left_and_reached(name))
        || by_line
            && names.len() == 3
            && moves.len() > 6
            && moves.iter().any(|[from, _]| *from != moves[0][0]);
    if !(3..=4).contains(&names.len())
        || names.len() == 4 && names.iter().any(is_label)
        || !plausible
    {
        return None;
    }
    // As in X, Y, Z or I, II, III.
    let ordered =
        names.windows(2).all(|pair| match (pair[0].parse::<char>(), pair[1].parse::<char>()) {
            (Ok(this), Ok(next)) => this as u32 + 1 == next as u32,
            _ => pair[1].strip_prefix(pair[0]) == Some(names[0]),
        });
    Some((names, ordered))
}

/// The slot for a column that names neither a peg nor the disc.
pub fn filler<'a>(values: &[&'a str]) -> Slot<'a> {
    let usual = commonest(values.iter().copied()).unwrap_or_default();
    let unusual = |values: &[&str]| values.iter().filter(|&&value| value != usual).count();
    // A heading, a total and one misprint do not make a word one that changes.
    let inner = values.get(1..values.len() - 1).unwrap_or_default();
    match is_number(usual) {
        true => Slot::Number,
        false if unusual(inner) <= 1 && unusual(values) * 3 < values.len() => Slot::Fixed(usual),
        false => Slot::Word,
    }
}

/// The column that names the disc. It must be found in a wrong list too, or it would hide the fault.
pub fn disc<'a>(
    columns: &[Vec<&str>],
    slots: &[Slot],
    moves: &[[&str; 2]],
    open: bool,
) -> Option<(usize, Slot<'a>)> {
    let to = slots.iter().position(|&slot| slot == Slot::To)?;
    let follows = |at: usize| continuity(&columns[at], moves);
    // Two words may only tell the recursion's base case from its other moves.
    let names_discs = |at: usize| match tally(columns[at].iter()).len() {
        2 => follows(at) == moves.len(),
        _ => follows(at) * 2 > moves.len(),
    };
    let slot = |at: usize| match (slots[at], &columns[at][..]) {
        (Slot::Number, values) if are_sizes(values) => Some(Slot::Disc),
        (Slot::Word, values) if alternates(values) && names_discs(at) => Some(Slot::DiscName),
        _ => None,
    };
    let mut found: Vec<_> = (0..slots.len()).filter_map(|at| Some((at, slot(at)?))).collect();
    // Numbers after the pegs may be the state of the board.
    if shows_a_board(&slots[to..]) || found.iter().any(|&(at, slot)| at < to && slot == Slot::Disc)
    {
        found.retain(|&(at, _)| at < to);
    }
    let best =
        *found.iter().max_by_key(|&&(at, slot)| (slot == Slot::Disc, follows(at), at < to))?;
    let plain = !columns[best.0].iter().any(|value| value.len() > 1 && value.starts_with('0'));
    let alone = found.len() == 1 && plain && (best.0 < to || !open && slots.len() <= to + 4);
    (alone || follows(best.0) * 3 > moves.len() * 2).then_some(best)
}

/// The value of the only column of numbers that never changes. It may be a label, or a wrong disc.
pub fn constant(columns: &[Vec<&str>], slots: &[Slot]) -> Option<u8> {
    let numbers = columns.iter().zip(slots).filter(|&(_, &slot)| slot == Slot::Number);
    let mut constants = numbers.filter_map(|(values, _)| {
        values
            .first()
            .filter(|&first| values.len() > 2 && values.iter().all(|value| value == first))
    });
    constants.next().filter(|_| constants.next().is_none())?.parse().ok()
}

/// Whether the slots after a move have too many numbers to be anything but the state of the pegs.
pub fn shows_a_board(slots: &[Slot]) -> bool {
    slots.iter().filter(|&&slot| slot == Slot::Number).count() > 2
}

/// Whether these numbers could be sizes, and not line numbers, times or a constant.
fn are_sizes(values: &[&str]) -> bool {
    let numbers: Vec<u64> = values.iter().map(|value| value.parse().unwrap_or(u64::MAX)).collect();
    let steps = |holds: fn(&u64, &u64) -> bool| {
        numbers.windows(2).filter(|pair| holds(&pair[0], &pair[1])).count()
    };
    let all = numbers.len() - 1;
    let counts = steps(u64::lt).max(steps(u64::gt)) * 4 >= all * 3;
    let idles = steps(u64::eq) == all || (all > 3 && steps(u64::le) == all);
    let small = numbers.iter().filter(|&&number| number <= 64).count() * 4 > all * 3;
    small
        && (numbers.iter().any(|&number| number <= 2) || alternates(values))
        && (all < 2 || !counts && !idles)
}

/// Whether these begin as the discs do from a tower: the smallest, another, the smallest again.
fn alternates(values: &[&str]) -> bool {
    matches!(values, [first, second, third, ..] if first == third && first != second)
}

/// How many moves take their disc from where it was last put, if these are the discs.
fn continuity(discs: &[&str], moves: &[[&str; 2]]) -> usize {
    let mut places = HashMap::new();
    let follows = |&(disc, &[from, to]): &(_, &[_; 2])| {
        places.insert(disc, to).unwrap_or(moves[0][0]) == from
    };
    discs.iter().zip(moves).filter(follows).count()
}

pub fn tally<T: Hash + Eq>(values: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}

/// Of equally common values, the greatest.
pub fn commonest<T: Hash + Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    tally(values).into_iter().map(|(value, count)| (count, value)).max().map(|(_, value)| value)
}
