//! From the runs of the cases to the smallest that fails, and the likely reason.

use std::iter;

use hanoi_core::check::{self, Mistake, Verdict};

use super::{
    exercise::{Case, Exercise, Setup},
    printed,
    replay::{Played, replay},
    run::{CaseRun, Ending},
    view::{Failure, Habit, Judgement, Trace},
};

const SHOWN_DISCS: u8 = 3;

pub fn judge(setup: &Setup, cases: &[Case], mut runs: Vec<CaseRun>) -> Judgement {
    runs.truncate(cases.len());
    printed::read_moves(cases, &mut runs);
    runs.extend(
        iter::repeat_with(|| CaseRun::failed(Failure::TooSlow)).take(cases.len() - runs.len()),
    );
    let tried: Vec<_> = cases.iter().zip(&runs).collect();
    let assessed = |&(case, run): &(&Case, &CaseRun)| assess(setup.exercise, case, run);
    let failed = tried.iter().position(|pair| assessed(pair).0.is_some());
    let shown = tried[failed.unwrap_or_else(|| showpiece(cases))];
    let (failure, trace) = assessed(&shown);
    let is_about_moves = failure.is_some() && shown.1.ending.is_none();
    let habit = failure.as_ref().and_then(|_| habit(shown, &tried));
    Judgement {
        line: trace.moments.last().and_then(|moment| moment.line).filter(|_| failure.is_some()),
        mistakes: if is_about_moves && habit.is_none() {
            mistakes(setup, &tried)
        } else {
            Vec::new()
        },
        failure,
        habit,
        discs: shown.0.discs(),
        call: shown.0.call.clone(),
        most_discs: cases.last().map_or(0, Case::discs),
        trace,
    }
}

/// The case to show when none fails: every disc has to move, and only a gathering starts scattered.
pub fn showpiece(cases: &[Case]) -> usize {
    let is_scattered = |case: &Case| case.puzzle.start().tower_peg().is_none();
    let scatters = cases.iter().any(is_scattered);
    let is_telling = |case: &Case| {
        let mut places = case.puzzle.start().pegs().zip(case.puzzle.goal().pegs());
        case.discs() == SHOWN_DISCS
            && is_scattered(case) == scatters
            && places.all(|(from, to)| from != to)
    };
    cases.iter().position(is_telling).unwrap_or(0)
}

/// What is wrong with a run, and the run up to there.
fn assess(exercise: Exercise, case: &Case, run: &CaseRun) -> (Option<Failure>, Trace) {
    let Played { mut trace, position, failure } = replay(case, run, exercise != Exercise::Loop);
    let puzzle = case.puzzle;
    let failure = failure.or_else(|| {
        let places = (1..=case.discs()).zip(position.pegs().zip(puzzle.goal().pegs()));
        if let Some((disc, (from, to))) = places.filter(|(_, (from, to))| from != to).last() {
            let unfinished = Failure::Unfinished { disc, from, to };
            return Some(if trace.moves.is_empty() { Failure::NoMoves } else { unfinished });
        }
        let (moves, par) = (trace.moves.len() as u32, puzzle.solve().ok()?.len() as u32);
        let steps = trace.moves.iter().map(|step| (step.from, step.to));
        if let Some(Ok(Verdict::Solved { first_slip: Some(slip) })) =
            (moves > par).then(|| check::judge(puzzle, steps))
        {
            let before =
                trace.moments.partition_point(|moment| (moment.made as usize) < slip.number);
            trace.moments.truncate(before + 1);
        }
        (moves > par).then_some(Failure::Longer { moves, par })
    });
    (failure, trace)
}

fn habit((case, run): (&Case, &CaseRun), tried: &[(&Case, &CaseRun)]) -> Option<Habit> {
    if matches!(run.ending, Some(Ending::Depth)) {
        return Some(Habit::NoBaseCase);
    }
    let steps = run.steps();
    let all_alike = |is_kin: &dyn Fn(&Case) -> bool| {
        let mut kin = tried
            .iter()
            .filter(|(other, _)| other.puzzle != case.puzzle && is_kin(other))
            .peekable();
        !steps.is_empty() && kin.peek().is_some() && kin.all(|(_, other)| other.steps() == steps)
    };
    if all_alike(&|other| other.discs() == case.discs()) {
        Some(Habit::PegsWrittenIn)
    } else {
        all_alike(&|other| other.pegs == case.pegs).then_some(Habit::MovesWrittenOut)
    }
}

/// Several mistakes look alike with few discs, so they are sought in the largest run that ended.
fn mistakes(setup: &Setup, tried: &[(&Case, &CaseRun)]) -> Vec<Mistake> {
    let recurses =
        matches!(setup.exercise, Exercise::Order | Exercise::Arguments | Exercise::Tower);
    let largest =
        tried.iter().rfind(|(case, run)| case.pegs == tried[0].0.pegs && run.ending.is_none());
    let largest = largest.filter(|(case, _)| recurses && case.discs() > 2);
    largest.map_or(Vec::new(), |(case, run)| check::diagnose(case.puzzle, &run.steps()))
}
