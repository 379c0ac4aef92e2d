//! Chooses among the ways to read a text. Shape proposes them, and the sense that they make decides.

use super::{
    Given, boards,
    doubts::damage,
    form::{Form, Slot},
    learn,
    list::{Fit, List, Step},
    record::Cut,
    sense::{merit, varied},
    settle::settle,
    text::{sample, word_joints},
};

pub fn best(text: &str, given: Given) -> Option<List> {
    let Some(layout) = boards::Layout::of(text) else { return moves(text, given) };
    // Moves that are spelt out come before the boards that illustrate them.
    let boards = layout.read(text);
    let spelt_out = |list: &List| {
        list.steps.iter().filter(|step| step.fit != Fit::Odd).count() * 4 >= boards.steps.len() * 3
            && varied(&list.steps) * 3 > list.steps.len()
    };
    Some(moves(&layout.erase(text), given).filter(spelt_out).unwrap_or(boards))
}

fn moves(text: &str, given: Given) -> Option<List> {
    let sense = |best: &Option<(List, Form)>| best.as_ref().map(|it| merit(&it.0.steps, given));
    let plain = likeliest(sample(text), given);
    if let Some(joined) = word_joints(sample(text))
        && let named = likeliest(&joined, given)
        && sense(&named) > sense(&plain)
    {
        return Some(settle(List::read(&word_joints(text)?, &named?.1), given));
    }
    Some(settle(List::read(text, &plain?.1), given))
}

fn likeliest(sample: &str, given: Given) -> Option<(List, Form<'_>)> {
    // Words that follow the discs from peg to peg are no accident.
    let score = |(list, form): &(List, Form)| {
        merit(&list.steps, given) * if form.slots.contains(&Slot::DiscName) { 2 } else { 1 }
    };
    let mut best: Option<(List, Form)> = None;
    for cut in Cut::all(sample) {
        let Some(next) = readings(sample, cut, given).into_iter().max_by_key(score) else {
            continue;
        };
        if best.as_ref().is_none_or(|(best, _)| outdoes(&next, best, given)) {
            best = Some(next);
        }
    }
    best
}

/// A less likely cut must do much better, or it could be preferred for hiding a fault.
fn outdoes((list, form): &(List, Form), best: &List, given: Given) -> bool {
    // Steps that only repeat one another are likely to be other text.
    let found = |List { steps, .. }: &List| steps.len().min(varied(steps) * 2);
    let (more, before) = (found(list), found(best));
    let whole = list.skipped.0.is_empty() && list.steps.iter().all(Step::is_exact);
    let enough = match form.cut {
        // Any two tokens make a pair, so that is a last resort.
        Cut::Pairs if before > 2 => false,
        Cut::After(_) if whole => true,
        _ => more * 2 >= before * 3 && (before < 3 || damage(list).is_none()),
    };
    enough && more > before && merit(&list.steps, given) >= merit(&best.steps, given)
}

/// Of the readings that have the same moves, only the strictest, since it cannot hide a fault.
fn readings<'a>(text: &'a str, cut: Cut<'a>, given: Given) -> Vec<(List, Form<'a>)> {
    let pegs = |step: &Step| (step.from, step.to);
    let rigour = |List { steps, .. }: &List| {
        (
            steps.iter().filter(|step| step.disc.is_some()).count(),
            steps.iter().filter(|step| step.is_exact()).count(),
        )
    };
    let mut readings = Vec::<(List, Form)>::new();
    for form in learn::forms(text, cut) {
        let list = settle(List::read(text, &form), given);
        let same = |(other, _): &&mut (List, _)| {
            other.steps.iter().map(pegs).eq(list.steps.iter().map(pegs))
        };
        match readings.iter_mut().find(same) {
            Some(twin) if rigour(&list) > rigour(&twin.0) => *twin = (list, form),
            Some(_) => {}
            None => readings.push((list, form)),
        }
    }
    readings
}
