//! Plays a run on the board, as far as it can be played.

use hanoi_core::{IllegalMove, Move, Position, Puzzle, check::Step};

use super::{
    exercise::Case,
    run::{CaseRun, Ending, RunEvent},
    view::{Failure, Trace, TraceMoment, TracedCall},
};
use crate::{board::PegView, moves};

/// Of a recursion that never stops, enough calls are shown to see it pass its base case.
const EXTRA_CALLS: usize = 5;
const MAX_PRINTED: usize = 2_000;

pub struct Played {
    pub trace: Trace,
    pub position: Position,
    /// Why it stopped short, or how the run ended.
    pub failure: Option<Failure>,
}

/// A list of moves, as a run that has no program.
pub fn game(puzzle: Puzzle, text: &str) -> Trace {
    let (rules, mut position, moves) = (puzzle.rules(), puzzle.start(), moves::read(puzzle, text));
    let mut boards = vec![PegView::all(rules, position)];
    for step in &moves {
        _ = rules.play(&mut position, step.from, step.to);
        boards.push(PegView::all(rules, position));
    }
    let moments = (0..boards.len() as u32).map(|made| TraceMoment { made, line: None, call: None });
    let goal = puzzle.goal().tower_peg();
    Trace { moments: moments.collect(), moves, boards, goal, ..Trace::default() }
}

pub fn replay(case: &Case, run: &CaseRun, may_recurse: bool) -> Played {
    let (rules, mut position) = (case.puzzle.rules(), case.puzzle.start());
    let mut now = TraceMoment::default();
    let mut trace = Trace {
        moments: vec![now],
        boards: vec![PegView::all(rules, position)],
        goal: case.puzzle.goal().tower_peg(),
        ..Trace::default()
    };
    // The line of each running function's `def`.
    let mut running = Vec::new();
    let never_stops = matches!(run.ending, Some(Ending::Depth));
    let mut failure = run.ending.as_ref().map(Ending::failure);
    let mut is_cut = false;
    for event in &run.events {
        let fault = match event {
            RunEvent::Line(line) => {
                now.line = Some(*line);
                None
            }
            RunEvent::Call { line, .. } if !may_recurse && running.contains(line) => {
                Some(Failure::Recursive)
            }
            RunEvent::Call { .. }
                if never_stops && running.len() == usize::from(case.discs()) + EXTRA_CALLS =>
            {
                Some(Failure::TooDeep)
            }
            RunEvent::Call { name, line, arguments } => {
                let (name, arguments) = (name.clone(), arguments.clone());
                trace.calls.push(TracedCall { name, arguments, caller: now });
                running.push(*line);
                (now.line, now.call) = (Some(*line), Some(trace.calls.len() as u32 - 1));
                None
            }
            RunEvent::Return => {
                let caller = now.call.map(|call| trace.calls[call as usize].caller);
                now = TraceMoment { made: now.made, ..caller.unwrap_or_default() };
                running.pop();
                continue;
            }
            RunEvent::Print { text } => {
                trace.printed +=
                    &text[..text.floor_char_boundary(MAX_PRINTED - trace.printed.len())];
                continue;
            }
            RunEvent::Move { disc, pegs } => {
                let step = event.step().filter(|step| exists(*step, case)).ok_or_else(|| {
                    let arguments: Vec<_> = disc.iter().chain(pegs).map(String::as_str).collect();
                    (Failure::NotAMove { text: arguments.join(", ") }, None)
                });
                match step.and_then(|step| play(step, case, &mut position)) {
                    Ok(made) => {
                        trace.moves.push(made);
                        trace.boards.push(PegView::all(rules, position));
                        now.made += 1;
                        None
                    }
                    Err((fault, refused)) => {
                        trace.refused = refused;
                        Some(fault)
                    }
                }
            }
        };
        if fault.is_some() {
            (failure, is_cut) = (fault, true);
            break;
        }
        trace.moments.push(now);
    }
    if let (Some(Ending::Error { line, .. }), false) = (&run.ending, is_cut) {
        now.line = *line;
    }
    if trace.moments.last() != Some(&now) {
        trace.moments.push(now);
    }
    Played { trace, position, failure }
}

fn exists(Step { disc, from, to, .. }: Step, case: &Case) -> bool {
    let pegs = case.puzzle.rules().pegs();
    disc.is_none_or(|disc| (1..=case.discs()).contains(&disc))
        && pegs.contains(&from)
        && pegs.contains(&to)
}

/// A failure comes with the move that was tried, if its disc is on top.
fn play(step: Step, case: &Case, position: &mut Position) -> Result<Move, (Failure, Option<Move>)> {
    let Step { from, to, .. } = step;
    match (step.disc, position.top(from)) {
        (Some(disc), _) if !position.stack(from).any(|each| each == disc) => {
            Err((Failure::Elsewhere { disc, from }, None))
        }
        (Some(disc), Some(top)) if disc != top => Err((Failure::Buried { disc, top }, None)),
        (_, top) => case.puzzle.rules().play(position, from, to).map_err(|illegal| {
            let failure = match illegal {
                IllegalMove::EmptyPeg { peg } => Failure::EmptyPeg { from: peg },
                IllegalMove::OntoSmaller { disc, smaller } => {
                    Failure::OntoSmaller { disc, smaller }
                }
                IllegalMove::Forbidden { from, to } => Failure::Forbidden { from, to },
            };
            (failure, top.map(|disc| Move { disc, from, to }))
        }),
    }
}
