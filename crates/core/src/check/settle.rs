//! Settles what the shape of a list leaves open: which steps are moves, which peg comes first,
//! and how the discs are numbered.

use std::ops::Range;

use super::{
    Given,
    list::{Fit, Kind, List, Step},
    sense::{classic, legal, solves},
};

/// Any more headings or totals that look like moves are as likely to be a run of their own.
const MAX_LIKENESSES: usize = 6;

/// A list is taken in an unusual way only if it breaks down at once in the usual way.
pub fn settle(list: List, given: Given) -> List {
    let plain = without_likenesses(list.clone(), given);
    let played = legal(&plain.steps, given);
    if played >= plain.steps.len().min(3) || plain.steps.len() < 3 {
        return plain;
    }
    // A few moves may be legal by chance, so a short list needs more in its favour.
    let works = |List { steps, .. }: &List| legal(steps, given) > played + 4;
    let [first, _, third] = [0, 1, 2].map(|at| plain.steps[at].disc);
    let helps = |list: &List| works(list) || first == third && legal(&list.steps, given) > played;
    let looks_classic = |List { steps, .. }: &List| {
        legal(steps, given) >= played.max(1)
            && classic(steps) * 4 > plain.steps.len() * 3
            && classic(steps) > classic(&plain.steps)
    };
    let turned = || {
        Some(without_likenesses(turned(list), given))
            .filter(|list| list.steps.len() > 2 && (works(list) || looks_classic(list)))
    };
    renumbered(plain.clone()).filter(helps).or_else(turned).unwrap_or(plain)
}

fn turned(mut list: List) -> List {
    for step in &mut list.steps {
        (step.from, step.to) = (step.to, step.from);
    }
    List { destination_first: true, ..list }
}

/// For discs that are numbered from the largest, or by their widths.
fn renumbered(mut list: List) -> Option<List> {
    let mut numbers = Vec::new();
    for disc in list.steps.iter_mut().filter_map(|step| step.disc.as_mut()) {
        if !numbers.contains(disc) {
            numbers.push(*disc);
        }
        *disc = numbers.iter().zip(1..=u8::MAX).find(|&(number, _)| number == disc)?.1;
    }
    let disc_names = numbers.iter().map(u8::to_string).collect();
    (numbers.is_sorted() || numbers.iter().rev().is_sorted()).then_some(List { disc_names, ..list })
}

/// Drops what only looks like a move: headings, totals and traces.
fn without_likenesses(mut list: List, given: Given) -> List {
    let steps = &list.steps;
    let first = steps.iter().position(Step::is_exact).unwrap_or(0);
    let end = steps.iter().rposition(Step::is_exact).map_or(0, |last| last + 1);
    let loose = steps[first..end].iter().filter(|step| !step.is_exact()).count();
    let commonplace = loose * 4 > end - first;
    let span = span(&list, first..end, commonplace, given);
    let all = &steps[span.clone()];
    // Variants are a trace of the recursion, unless they fit in among the moves.
    let traced = steps.iter().any(|step| step.fit == Fit::Variant)
        && !has_two_wordings(steps)
        && legal(all, given) < all.len();
    if traced || !commonplace {
        list.asides.retain(|aside| aside.kind != Kind::Misworded);
    }
    list.keep(|at, step| span.contains(&at) && !(traced && step.fit == Fit::Variant));
    list
}

/// The exact steps, with as many of the loose ones before and after them as are moves.
fn span(
    List { steps, asides, .. }: &List,
    exact: Range<usize>,
    commonplace: bool,
    given: Given,
) -> Range<usize> {
    // Other text sets a heading or a total apart, unless many of the moves look like it.
    let breaks = || {
        asides
            .iter()
            .filter(|aside| !commonplace && aside.kind == Kind::Stray)
            .map(|aside| aside.at)
    };
    let earliest = breaks().rfind(|&at| at <= exact.start).unwrap_or(0);
    let latest = breaks().find(|&at| at >= exact.end).unwrap_or(steps.len());

    let starts = earliest.min(MAX_LIKENESSES)..=exact.start.min(MAX_LIKENESSES);
    let opening = |start: usize| &steps[start..exact.end.min(1000).max(start)];
    let sense = |steps| (solves(steps, given), legal(steps, given) == steps.len(), classic(steps));
    let start = starts.rev().max_by_key(|&start| sense(opening(start))).unwrap_or(0);

    let regular = steps.iter().rposition(|step| step.fit != Fit::Odd).map_or(0, |last| last + 1);
    let fewest = steps.len().saturating_sub(MAX_LIKENESSES).max(regular);
    if fewest >= latest {
        return start..fewest;
    }
    // One total may be a legal move by chance, but hardly two.
    let reach = (start + legal(&steps[start..], given)).min(latest);
    let solution =
        (fewest..=latest).find(|&end| reach < end + 2 && solves(&steps[start..end], given));
    start..solution.unwrap_or(if commonplace || reach >= fewest + 2 { latest } else { fewest })
}

/// Whether every other move is worded apart, as the smallest disc's may be, and is no echo of its
/// neighbour. Either half alone could pass for a solution.
fn has_two_wordings(steps: &[Step]) -> bool {
    let pairs = |test: fn(Step, Step) -> bool| {
        steps.windows(2).filter(|pair| test(pair[0], pair[1])).count()
    };
    let turns = pairs(|this, next| this.is_exact() != next.is_exact());
    let echoes = pairs(|this, next| (this.from, this.to) == (next.from, next.to));
    turns * 4 >= (steps.len() - 1) * 3 && echoes * 2 < turns
}
