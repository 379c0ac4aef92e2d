//! Gives a list its verdict, and says what that rests on.

use super::{
    Assumption, Fault, Flaw, Given, Refusal, Report, Unreadable, Verdict,
    attempt::{Attempt, stated_discs},
    list::{Fit, List, Skipped, Step},
    sense::classic,
};
use crate::{Peg, Position, Rules, SolveError, Solver};

pub fn judge(list: &List, given: Given) -> Result<Report, Refusal> {
    let steps = &list.steps[..];
    let (first, last) = steps.first().zip(steps.last()).ok_or(Refusal::new(Unreadable::NoMoves))?;
    let free = |rules| [Rules::CLASSIC, Rules::REVES].contains(&rules);
    if list.unordered && (given.start.or(given.goal).is_some() || !given.rules.is_none_or(free)) {
        let cause = Unreadable::UnorderedPegs { names: list.peg_names.clone() };
        return Err(Refusal::at(first.line, cause));
    }

    let known = Given { start: given.start.or(list.start), ..given };
    let mut attempt = Attempt::new(steps, known);
    if attempt.as_ref().is_ok_and(|it| it.flaw.is_some())
        && stated_discs(known).is_none()
        && let discs @ Some(_) = intended_discs(steps)
    {
        attempt = Attempt::new(steps, Given { discs, ..known });
    }
    let Attempt { puzzle, legal, position, flaw, from_zero } = attempt.map_err(Refusal::new)?;
    let (start, goal, pegs) = (puzzle.start(), puzzle.goal(), puzzle.rules().pegs());
    let solver = Solver::new(puzzle.rules(), goal);
    let (moves, par) = (steps.len() as u128, solver.distance(start).map_err(Refusal::new)?);
    let verdict = match flaw {
        Some(flaw) => Verdict::Illegal(fault(steps, legal, flaw)),
        None if position != goal => Verdict::Unfinished,
        None if moves == par => Verdict::Optimal,
        None => Verdict::Solved { first_slip: first_slip(&solver, start, steps, par) },
    };

    let peg_names: Vec<_> = list.peg_names.iter().take(pegs.len()).cloned().collect();
    let renamed = peg_names
        .iter()
        .zip(Peg::ALL)
        .any(|(name, peg)| !name.eq_ignore_ascii_case(&peg.to_string()));
    let disc_names = match from_zero {
        true => (0..start.discs()).map(|disc| disc.to_string()).collect(),
        false => list.disc_names.clone(),
    };
    let lines: Vec<_> = list.skipped.0.iter().copied().take(Skipped::LISTED).collect();
    let more = list.skipped.0.len() > lines.len();
    let assumptions = [
        (renamed, Assumption::PegNames { names: peg_names }),
        (given.rules.is_none() && pegs.len() == 4, Assumption::FourPegs),
        (list.destination_first, Assumption::DestinationFirst),
        (stated_discs(known).is_none(), Assumption::Discs { count: start.discs() }),
        (!disc_names.is_empty(), Assumption::DiscNames { names: disc_names }),
        (list.constant.is_some(), Assumption::NotADisc { number: list.constant.unwrap_or(0) }),
        (known.start.is_none(), Assumption::StartTower { peg: start.peg_of(1) }),
        (given.start != known.start, Assumption::StartBoard { position: start.to_string() }),
        (given.goal.is_none(), Assumption::GoalTower { peg: goal.peg_of(1) }),
        (first.fit == Fit::Odd, Assumption::FirstMove { line: first.line }),
        (last.fit == Fit::Odd, Assumption::LastMove { line: last.line }),
        (!lines.is_empty(), Assumption::Skipped { lines, more }),
    ];
    let assumptions =
        assumptions.into_iter().filter_map(|(made, fact)| made.then_some(fact)).collect();
    let legal_moves = steps[..legal].iter().map(|step| (step.from, step.to)).collect();
    Ok(Report { verdict, puzzle, moves, par, position, assumptions, legal_moves })
}

/// A wrong move spoils the count of the discs that leave, but not the length of a classic solution.
fn intended_discs(steps: &[Step]) -> Option<u8> {
    let whole = (steps.len() + 1).is_power_of_two() && classic(steps) * 4 > steps.len() * 3;
    let unnumbered = steps.iter().all(|step| step.disc.is_none());
    (whole && unnumbered).then(|| steps.len().ilog2() as u8 + 1)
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
