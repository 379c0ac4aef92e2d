//! The checker's paste box.

use hanoi_core::{
    Puzzle,
    check::{self, Given, Report, Verdict},
};

use super::oracle::Oracle;
use crate::{
    moves,
    protocol::{Fault, Grade, Marked, Marking, PegView, Replay},
};

/// Room for the 65,535 moves of 16 discs as sentences. The command takes far more.
const MOST_MEGABYTES: u32 = 5;
/// A replay is saved like any game, again and again as it plays.
const MOST_REPLAYED: u32 = 100_000;

/// With a blank code, the puzzle is inferred from the list.
pub(super) fn mark(text: &str, code: &str) -> Marking {
    if text.len() > (MOST_MEGABYTES << 20) as usize {
        return Marking::TooLarge { megabytes: MOST_MEGABYTES };
    }
    let given = match code.parse::<Puzzle>() {
        Ok(puzzle) => puzzle.into(),
        Err(_) if code.trim().is_empty() => Given::default(),
        Err(error) => return Marking::BadCode { why: error.into() },
    };
    match check::check(text.as_bytes(), given) {
        Ok(report) => Marking::Marked { marked: marked(report).into() },
        Err(refusal) => Marking::Unreadable {
            line: refusal.line().map(|line| line as u32),
            cause: refusal.cause().clone(),
        },
    }
}

fn marked(report: Report) -> Marked {
    let (grade, fault) = match &report.verdict {
        Verdict::Optimal => (Grade::Optimal, None),
        Verdict::Solved { first_slip } => (Grade::Solved, first_slip.as_ref()),
        Verdict::Unfinished => (Grade::Unfinished, None),
        Verdict::Illegal(fault) => (Grade::Illegal, Some(fault)),
    };
    Marked {
        grade,
        fault: fault.map(|it| Fault {
            line: it.line as u32,
            number: it.number as u32,
            flaw: it.reason,
        }),
        code: report.puzzle.to_string(),
        moves: report.moves as u32,
        par: report.par.to_string(),
        position: PegView::all(report.puzzle.rules(), report.position),
        replay: replay(&report),
        assumptions: report.assumptions,
    }
}

fn replay(report: &Report) -> Replay {
    if let Err(why) = Oracle::of(report.puzzle).par() {
        return Replay::Unplayable { why };
    }
    let steps: Vec<_> = moves::play(report.puzzle, report.legal_moves()).collect();
    match steps.len() as u32 {
        count @ ..=MOST_REPLAYED => Replay::Ready { count, moves: moves::write(steps.into_iter()) },
        _ => Replay::TooLong { most: MOST_REPLAYED },
    }
}
