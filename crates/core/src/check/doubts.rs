//! Withholds a verdict that might be the fault of the reading, and not of the moves.

use super::{
    Given, Refusal, Report, Unreadable, Verdict,
    list::{Aside, Fit, Kind, List, Step},
    sense::{classic, legal, solves, varied},
};
use crate::Peg;

/// A reason to refuse a list, whatever its verdict would be.
pub fn damage(list: &List) -> Option<Refusal> {
    let steps = &list.steps[..];
    // So short a list among other text is as likely to be a chance likeness.
    if steps.len() < 3 && list.skipped.0.len() > steps.len() + usize::from(!list.only_numbers) {
        return Some(Refusal::new(Unreadable::TooFewMoves));
    }
    if let Some(step) = second_run(steps) {
        return Some(Refusal::at(step.line, Unreadable::SeveralRuns));
    }
    first_of(list, |&Aside { at, kind, .. }| match kind {
        Kind::Heading => false,
        Kind::Broken => at > 0 || list.start.is_some(),
        // A token that is left over shows that one is missing.
        Kind::Likeness if list.unbroken => at > 0,
        _ => (1..steps.len()).contains(&at),
    })
}

/// A reason to think that a list fails only as it was read.
pub fn excuse(list: &List, report: &Report, given: Given) -> Option<Refusal> {
    let steps = &list.steps[..];
    let suspect = |at| first_of(list, |aside| aside.at == at && aside.kind >= Kind::Likeness);
    let heading = first_of(list, |aside| (1..steps.len()).contains(&aside.at));
    let illegal_at = match &report.verdict {
        Verdict::Optimal => return None,
        Verdict::Solved { .. } => return heading,
        Verdict::Unfinished => return heading.or_else(|| suspect(steps.len())),
        Verdict::Illegal(fault) => fault.number,
    };
    if let Some(odd) = steps.iter().find(|step| step.fit == Fit::Odd) {
        let others: Vec<_> = steps.iter().copied().filter(|step| step.fit != Fit::Odd).collect();
        if others.len() > 2 && solves(&others, given) {
            return Some(Refusal::at(odd.line, Unreadable::HeadingOrMove));
        }
    }
    // A misreading of how the list begins, or of every move, shows at once.
    if illegal_at > 4 {
        return heading;
    }
    // The numbers of a board or a table can line up as pegs do.
    let among_others = list.unbroken || list.only_numbers && list.skipped.0.len() > 4;
    if among_others && varied(steps) * 2 <= steps.len() {
        return Some(Refusal::new(Unreadable::NoMoves));
    }
    // When some names have more words than others, a word between the pegs passes for a fourth.
    if list.unordered && list.peg_names.len() == 4 {
        let cause = Unreadable::UnorderedPegs { names: list.peg_names.clone() };
        return Some(Refusal::at(steps[0].line, cause));
    }
    if list.only_numbers && steps.len() > 3 && solves(&steps[1..], given) {
        return Some(Refusal::at(steps[0].line, Unreadable::HeadingOrMove));
    }
    heading.or_else(|| {
        suspect(0)
            .filter(|_| lacks_its_first_move(&steps[..steps.len().min(illegal_at + 1)], given))
    })
}

fn first_of(list: &List, test: impl Fn(&Aside) -> bool) -> Option<Refusal> {
    list.asides.iter().find(|aside| test(aside)).map(|aside| aside.refusal.clone())
}

/// Whether these moves need one before them to be legal, whichever discs they name.
fn lacks_its_first_move(opening: &[Step], given: Given) -> bool {
    let legal_after = |first: Option<Step>| {
        let steps: Vec<_> =
            first.iter().chain(opening).map(|&step| Step { disc: None, ..step }).collect();
        legal(&steps, given) == steps.len()
    };
    let mut pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    !legal_after(None) && pairs.any(|(from, to)| legal_after(Some(Step { from, to, ..opening[0] })))
}

/// Where a second solution begins, with or without the steps that may be headings.
fn second_run(steps: &[Step]) -> Option<Step> {
    if legal(steps, Given::default()) == steps.len() {
        return None;
    }
    let regular: Vec<_> = steps.iter().copied().filter(|step| step.fit != Fit::Odd).collect();
    next_run(steps).or_else(|| next_run(&regular))
}

/// The step after the first run, if these are classic solutions one after another.
fn next_run(steps: &[Step]) -> Option<Step> {
    let run = |steps: &[Step]| {
        let lengths = (1..=(steps.len() + 1).ilog2()).map(|discs| (1 << discs) - 1);
        let gathers = |length: usize| steps[length - 1].to == steps[length / 2].to;
        lengths.rev().find(|&length| gathers(length) && classic(&steps[..length]) == length)
    };
    let first = run(steps)?;
    let second = run(&steps[first..]).filter(|_| steps[first].from == steps[0].from)?;
    let rest = &steps[first + second..];
    let ends = rest.is_empty() || run(rest).is_some_and(|third| third > 1);
    // Any one move is a solution, so it takes a gap or a third run to tell it from a wrong move.
    let gap = |at: usize| steps[at].line - steps[at - 1].line;
    let apart = steps.len() > 3 && gap(first) > gap(2);
    (ends && (apart || second > 1 && (first > 1 || rest.len() > second))).then(|| steps[first])
}
