//! The checker's verdict on a list that was pasted, or read from a file.

mod view;

use hanoi_core::{
    Puzzle,
    check::{self, Options, Report, Verdict},
};
pub use view::*;

use crate::{
    board::{PegView, SharedSolver},
    moves::{self, Cut, Grade},
};

/// Room for the 65,535 moves of 16 discs as sentences. The command takes far more.
const MAX_MEGABYTES: u32 = 5;
/// A replay is saved like any game, again and again as it plays.
const MAX_REPLAYED: u32 = 100_000;

/// It is never answered on the spot, so the web build's first download can leave the checker out.
pub fn answer(CheckerQuery::Mark { name, list, reading }: CheckerQuery) -> CheckerAnswer {
    let (marking, sheet) = mark(&name, list, &reading);
    CheckerAnswer::Mark { marking, sheet }
}

/// Options that make no sense are no fault of the list's, so they get no row.
fn mark(name: &str, list: Submission, reading: &Reading) -> (Marking, SheetRow) {
    match options(reading).map(|options| judge(list, &options)) {
        Ok(Ok(report)) => {
            (Marking::Marked { marked: marked(&report).into() }, sheet_row(name, Ok(report)))
        }
        Ok(Err((marking, reason))) => (marking, sheet_row(name, Err(reason))),
        Err(marking) => (marking, SheetRow::default()),
    }
}

fn options(reading: &Reading) -> Result<Options, Marking> {
    let mut options = Options::default();
    if !reading.code.trim().is_empty() {
        let puzzle = reading.code.parse::<Puzzle>();
        options.given = puzzle.map_err(|error| Marking::BadCode { why: error.into() })?.into();
    }
    if !reading.peg_names.trim().is_empty() {
        let names = reading.peg_names.parse();
        options.peg_names = Some(names.map_err(|cause| Marking::Unreadable { line: None, cause })?);
    }
    options.destination_first = reading.destination_first;
    options.last = reading.last;
    // One more tells a list that is too long from one that just fits.
    options.keep_moves = MAX_REPLAYED as usize + 1;
    Ok(options)
}

/// A refusal comes with its reason as the sheet gives it.
fn judge(list: Submission, options: &Options) -> Result<Report, (Marking, String)> {
    let too_large = |megabytes| {
        Err((Marking::TooLarge { megabytes }, format!("the list is larger than {megabytes} MB")))
    };
    let text = match list {
        Submission::Text { text } if text.len() <= (MAX_MEGABYTES << 20) as usize => text,
        Submission::Text { .. } => return too_large(MAX_MEGABYTES),
        Submission::TooLarge { megabytes } => return too_large(megabytes),
        Submission::Unopened => return Err((Marking::Unopened, "cannot read the file".into())),
    };
    let outcome = check::check_stream(text.as_bytes(), options).expect("a slice can be read");
    outcome.map_err(|refusal| {
        let (line, cause) = (refusal.line().map(|line| line as u32), refusal.cause().clone());
        (Marking::Unreadable { line, cause }, refusal.to_string())
    })
}

fn sheet_row(name: &str, outcome: Result<Report, String>) -> SheetRow {
    let mut sheet = Vec::new();
    check::write_sheet(&mut sheet, [(name, &outcome)]).expect("a vector can be written");
    let mut heading = String::from_utf8(sheet).expect("every cell is text");
    let row = heading.split_off(heading.find('\n').map_or(0, |end| end + 1));
    SheetRow { heading, row }
}

fn marked(report: &Report) -> Marked {
    let (grade, fault) = match &report.verdict {
        Verdict::Optimal => (Grade::Optimal, None),
        Verdict::Solved { first_slip } => (Grade::Solved, first_slip.as_ref()),
        Verdict::Unfinished => (Grade::Unfinished, None),
        Verdict::Illegal(fault) => (Grade::Illegal, Some(fault)),
    };
    let (replay, listed) = (replay(report), report.moves as u32);
    let is_cut = matches!(replay, Replay::Ready { count, .. } if count < listed);
    Marked {
        grade,
        fault: fault.map(|fault| Fault {
            line: fault.line as u32,
            number: fault.number as u32,
            flaw: fault.reason,
        }),
        code: report.puzzle.to_string(),
        moves: listed,
        par: report.par.to_string(),
        position: PegView::all(report.puzzle.rules(), report.position),
        assumptions: report.assumptions.clone(),
        assumes_puzzle: report.assumes_puzzle(),
        mistakes: report.mistakes.clone(),
        replay,
        cut: is_cut.then_some(Cut { listed, grade }),
    }
}

fn replay(report: &Report) -> Replay {
    if let Err(why) = SharedSolver::of(report.puzzle).par() {
        return Replay::Unplayable { why };
    }
    let steps: Vec<_> = moves::play(report.puzzle, report.legal_moves()).collect();
    match steps.len() as u32 {
        count @ ..=MAX_REPLAYED => Replay::Ready { count, moves: moves::write(steps.into_iter()) },
        _ => Replay::TooLong { most: MAX_REPLAYED },
    }
}
