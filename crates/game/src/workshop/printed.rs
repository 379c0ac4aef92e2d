//! The moves of a program that prints them, as the checker reads them.

use hanoi_core::check::{Options, Unreadable, check_stream};

use super::{
    exercise::Case,
    run::{CaseRun, Ending, RunEvent},
    view::Failure,
};

const QUOTED: usize = 60;

/// Puts each move after the event that printed it, unless the program calls `move`.
pub fn read_moves(cases: &[Case], runs: &mut [CaseRun]) {
    if runs.iter().flat_map(|run| &run.events).any(|event| matches!(event, RunEvent::Move { .. })) {
        return;
    }
    let mut options = Options::default();
    options.keep_moves = usize::MAX;
    // One move is too little to learn a wording from.
    options.example = runs.iter().map(CaseRun::printed).max_by_key(String::len);
    for (case, run) in cases.iter().zip(runs) {
        let text = run.printed();
        options.given = case.puzzle.into();
        match check_stream(text.as_bytes(), &options).expect("a slice can be read") {
            Ok(report) => {
                let (mut steps, mut line) = (report.steps.into_iter().peekable(), 1);
                for event in std::mem::take(&mut run.events) {
                    let text = event.text().unwrap_or_default();
                    let last = line + text.trim_end().matches('\n').count() as u32;
                    let has_words = !text.trim().is_empty();
                    line += text.matches('\n').count() as u32;
                    run.events.push(event);
                    while let Some(step) = steps.next_if(|step| has_words && step.line <= last) {
                        run.events.push(RunEvent::of(step));
                    }
                }
                run.events.extend(steps.map(RunEvent::of));
            }
            Err(refusal) if *refusal.cause() == Unreadable::NoMoves => {}
            Err(refusal) => {
                let line = text.lines().nth(refusal.line().map_or(0, |line| line - 1));
                let text = line.unwrap_or_default().trim().chars().take(QUOTED).collect();
                run.ending.get_or_insert(Ending::Other(Failure::Unread { text }));
            }
        }
    }
}
