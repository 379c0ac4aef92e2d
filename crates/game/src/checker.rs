//! The checker's verdict on a list that was pasted, or read from a file.

mod view;

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use hanoi_core::{
    Peg, Position, Puzzle,
    check::{self, Given, Options, Report, Size, Unreadable, Verdict},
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
pub fn answer(query: CheckerQuery) -> CheckerAnswer {
    match query {
        CheckerQuery::Mark { name, list, reading } => mark(&name, list, &reading),
        CheckerQuery::Class { sizes, reading } => {
            let puzzle = check::class_puzzle(tower(&reading), &sizes).ok();
            let task = puzzle.and_then(task_of).unwrap_or_else(|| usual_task(None, 3));
            CheckerAnswer::Class { task, code: puzzle.map(|puzzle| puzzle.to_string()) }
        }
    }
}

fn mark(name: &str, list: Submission, reading: &Reading) -> CheckerAnswer {
    let bare = |marking, sheet| CheckerAnswer::Mark { marking, sheet, size: None, task: None };
    let outcome = match (options(reading), bytes(list)) {
        // Options that make no sense are no fault of the list's, so they get no row.
        (Err(marking), _) => return bare(marking, SheetRow::default()),
        (_, Err((marking, reason))) => return bare(marking, sheet_row(name, Err(reason))),
        (Ok(options), Ok(bytes)) => check::check_stream(&bytes[..], &options),
    };
    let outcome = outcome.expect("a slice can be read");
    let (marking, task) = match &outcome {
        Ok(report) => (Marking::Marked { marked: marked(report).into() }, task_of(report.puzzle)),
        Err(refusal) => {
            let (line, cause) = (refusal.line().map(|line| line as u32), refusal.cause().clone());
            let task = match cause {
                Unreadable::OtherPegs { discs, pegs, .. } => Some(usual_task(Some(discs), pegs)),
                _ => None,
            };
            (Marking::Unreadable { line, cause }, task)
        }
    };
    let size = Size::of(outcome.as_ref());
    let sheet = sheet_row(name, outcome.map_err(|refusal| refusal.to_string()));
    CheckerAnswer::Mark { marking, sheet, size, task }
}

fn options(reading: &Reading) -> Result<Options, Marking> {
    let mut options = Options::default();
    options.given = tower(reading);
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
    options.keep_moves = usize::MAX;
    Ok(options)
}

/// The discs and the pegs that were chosen.
fn tower(reading: &Reading) -> Given {
    let mut given = Given::default();
    given.discs = reading.discs;
    [given.start, given.goal] = [0, 1].map(|end| Position::tower(1, reading.ends?[end]).ok());
    given
}

fn task_of(puzzle: Puzzle) -> Option<TowerTask> {
    let ends = [puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?];
    Some(TowerTask {
        discs: Some(puzzle.start().discs()),
        ends,
        pegs: puzzle.rules().pegs().into(),
    })
}

fn usual_task(discs: Option<u8>, pegs: u8) -> TowerTask {
    let pegs = &Peg::ALL[..pegs.into()];
    TowerTask { discs, ends: [pegs[0], pegs[pegs.len() - 1]], pegs: pegs.into() }
}

/// A refusal comes with its reason as the sheet gives it.
fn bytes(list: Submission) -> Result<Vec<u8>, (Marking, String)> {
    let too_large = |megabytes| {
        (Marking::TooLarge { megabytes }, format!("the list is larger than {megabytes} MB"))
    };
    let bytes = match list {
        Submission::Text { text } => Some(text.into_bytes()),
        Submission::File { base64 } => BASE64.decode(base64).ok(),
        Submission::TooLarge { megabytes } => return Err(too_large(megabytes)),
        Submission::Unopened => None,
    };
    let bytes = bytes.ok_or((Marking::Unopened, "cannot read the file".into()))?;
    if bytes.len() > (MAX_MEGABYTES << 20) as usize {
        Err(too_large(MAX_MEGABYTES))
    } else {
        Ok(bytes)
    }
}

fn sheet_row(name: &str, outcome: Result<Report, String>) -> SheetRow {
    // Without a byte-order mark, Excel garbles names.
    let mut sheet = Vec::from("\u{feff}");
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
    let runs = report.steps.chunk_by(|step, next| next.line <= step.line + 1);
    Marked {
        grade,
        fault: fault.map(|fault| Fault {
            line: fault.line as u32,
            number: fault.number as u32,
            flaw: fault.reason,
        }),
        code: report.puzzle.to_string(),
        discs: report.puzzle.start().discs(),
        ends: report.ends.clone(),
        moves: listed,
        lines: runs.map(|run| [run[0].line, run[run.len() - 1].line]).collect(),
        par: report.par.to_string(),
        position: PegView::all(report.puzzle.rules(), report.position),
        assumptions: report.assumptions.clone(),
        mistakes: report.mistakes.clone(),
        other_size: report.other_size,
        replay,
        cut: is_cut.then_some(Cut { listed, grade }),
    }
}

fn replay(report: &Report) -> Replay {
    if let Err(why) = SharedSolver::of(report.puzzle).par() {
        return Replay::Unplayable { why };
    }
    // One more tells a list that is too long from one that just fits.
    let legal = report.legal_moves().take(MAX_REPLAYED as usize + 1);
    let steps: Vec<_> = moves::play(report.puzzle, legal).collect();
    match steps.len() as u32 {
        count @ ..=MAX_REPLAYED => Replay::Ready { count, moves: moves::write(steps.into_iter()) },
        _ => Replay::TooLong { most: MAX_REPLAYED },
    }
}
