//! One stable sort for every type. Each of the library's own adds a kilobyte to the first download.

use std::cmp::Ordering;

pub fn sorted<T>(items: &[T], compare: impl Fn(&T, &T) -> Ordering) -> impl Iterator<Item = &T> {
    let order = order(items.len(), &|one, other| compare(&items[one], &items[other]));
    order.into_iter().map(|index| &items[index])
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    order
}
