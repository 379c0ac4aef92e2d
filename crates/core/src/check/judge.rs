//! Works out which puzzle a list is for, and plays it.

use super::{
    Assumption, Fault, Flaw, Given, Refusal, Report, Unreadable, Verdict,
    list::{List, Step},
};
use crate::{Peg, Position, Puzzle, Rules, SolveError, Solver};

pub fn judge(list: &List, given: Given) -> Result<Report, Refusal> {
    let steps = &list.steps[..];
    let first = steps.first().ok_or(Refusal::new(Unreadable::NoMoves))?;
    let free = |rules| [Rules::CLASSIC, Rules::REVES].contains(&rules);
    if list.unordered && (given.start.or(given.goal).is_some() || !given.rules.is_none_or(free)) {
        let cause = Unreadable::UnorderedPegs { names: list.peg_names.clone() };
        return Err(Refusal::at(first.line, cause));
    }

    let shown = given.start.or(list.start);
    let uses_d = steps.iter().any(|step| step.from == Peg::D || step.to == Peg::D)
        || [shown, given.goal].iter().flatten().any(|position| position.top(Peg::D).is_some());
    let rules = given.rules.unwrap_or(if uses_d { Rules::REVES } else { Rules::CLASSIC });
    // What to add to the list's disc numbers, so that the smallest is 1.
    let offset = u8::from(steps.iter().any(|step| step.disc == Some(0)));
    let whole = [shown, given.goal].iter().flatten().map(Position::discs).find(|&discs| discs > 1);
    let source = shown.map_or(first.from, |start| start.peg_of(1));
    let discs = given.discs.or(whole).unwrap_or_else(|| discs_used(steps, source, offset));
    let tower = |peg| Position::tower(discs, peg).map_err(Refusal::new);
    let fit = |position: Position| match position.discs() {
        1 => tower(position.peg_of(1)),
        _ => Ok(position),
    };
    let start = shown.map_or_else(|| tower(source), fit)?;

    let mut position = start;
    let illegal = steps.iter().enumerate().find_map(|(at, &step)| {
        play(rules, &mut position, step, offset).err().map(|rule| fault(steps, at, rule))
    });
    let goal = given.goal.map_or_else(|| tower(likely_goal(rules, start, position)), fit)?;
    let puzzle = Puzzle::new(rules, start, goal).map_err(Refusal::new)?;
    let solver = Solver::new(rules, goal);
    let (moves, par) = (steps.len() as u128, solver.distance(start).map_err(Refusal::new)?);
    let legal = &steps[..illegal.as_ref().map_or(steps.len(), |fault| fault.number - 1)];
    let verdict = match illegal {
        Some(fault) => Verdict::Illegal(fault),
        None if position != goal => Verdict::Unfinished,
        None if moves == par => Verdict::Optimal,
        None => Verdict::Solved { first_slip: first_slip(&solver, start, steps, par) },
    };

    let names = &list.peg_names[..list.peg_names.len().min(rules.pegs().len())];
    let letters: Vec<_> = rules.pegs()[..names.len()].iter().map(Peg::to_string).collect();
    let assumptions = [
        (names != letters, Assumption::PegNames { names: names.into() }),
        (given.rules.is_none() && uses_d, Assumption::FourPegs),
        (given.discs.or(whole).is_none(), Assumption::Discs { count: discs }),
        (offset == 1, Assumption::DiscNames { names: (0..discs).map(|d| d.to_string()).collect() }),
        (shown.is_none(), Assumption::StartTower { peg: source }),
        (
            given.start.is_none() && shown.is_some(),
            Assumption::StartBoard { position: start.to_string() },
        ),
        (given.goal.is_none(), Assumption::GoalTower { peg: goal.peg_of(1) }),
        (list.after_prompt, Assumption::FirstMove { line: first.line }),
        (!list.skipped.is_empty(), skipped(&list.skipped)),
    ];
    let assumptions =
        assumptions.into_iter().filter_map(|(made, fact)| made.then_some(fact)).collect();
    let legal_moves = legal.iter().map(|step| (step.from, step.to)).collect();
    Ok(Report { verdict, puzzle, moves, par, position, assumptions, legal_moves })
}

fn skipped(lines: &[u32]) -> Assumption {
    let mut distinct = lines.chunk_by(u32::eq).map(|same| same[0]);
    let lines = distinct.by_ref().take(8).collect();
    Assumption::Skipped { lines, more: distinct.next().is_some() }
}

/// The largest disc that is named, or else the most that are ever away from the first peg.
fn discs_used(steps: &[Step], source: Peg, offset: u8) -> u8 {
    let named = steps.iter().filter_map(|step| step.disc).max();
    let away = steps.iter().scan(0, |away, step| {
        *away += i32::from(step.from == source) - i32::from(step.to == source);
        Some(*away)
    });
    named.map_or_else(
        || away.max().unwrap_or(0).clamp(1, Position::MAX_DISCS.into()) as u8,
        |largest| largest.saturating_add(offset),
    )
}

/// Where the list has gathered the discs or taken the largest, or else the last other peg.
fn likely_goal(rules: Rules, start: Position, end: Position) -> Peg {
    let largest = start.discs();
    let (home, reached) = (start.peg_of(largest), end.peg_of(largest));
    let gathered = end != start && end.stack(reached).count() == largest.into();
    let other = rules.pegs().iter().copied().rfind(|&peg| peg != home);
    other.filter(|_| reached == home && !gathered).unwrap_or(reached)
}

fn play(rules: Rules, position: &mut Position, step: Step, offset: u8) -> Result<(), Flaw> {
    let named = step.disc.map(|disc| disc.saturating_add(offset));
    match named.zip(position.top(step.from)) {
        Some((named, top)) if named != top => Err(Flaw::WrongDisc { peg: step.from, top, named }),
        _ => rules.play(position, step.from, step.to).map(drop).map_err(Flaw::from),
    }
}

/// Lost ground is never regained, so bisection finds the slip with few questions to the solver.
fn first_slip(solver: &Solver, start: Position, steps: &[Step], par: u128) -> Option<Fault> {
    let (mut sound, mut slipped, mut before) = (0, steps.len(), start);
    while slipped - sound > 1 {
        let middle = sound.midpoint(slipped);
        let mut position = before;
        for step in &steps[sound..middle] {
            position.play(step.from, step.to).ok()?;
        }
        match solver.distance(position) {
            Ok(left) if middle as u128 + left == par => (sound, before) = (middle, position),
            Ok(_) | Err(SolveError::Unreachable) => slipped = middle,
            Err(_) => return None,
        }
    }
    let reason = solver
        .solve(before)
        .ok()?
        .move_at(0)
        .map_or(Flaw::PastGoal, |better| Flaw::Detour { better });
    Some(fault(steps, sound, reason))
}

fn fault(steps: &[Step], at: usize, reason: Flaw) -> Fault {
    Fault { line: steps[at].line as usize, number: at + 1, reason }
}
