//! Each method's state at one place in the solution.

use hanoi_core::{Call, Method, Peg, Rules, Solution};

use super::trace::{CallCounter, Place, calls_in, line};
use crate::protocol::{CallState, Line, Plan, StackFrame, TreeNode, Working};

pub(crate) fn working(method: Option<Method>, solution: &Solution, place: Place) -> Working {
    let (puzzle, k) = (solution.puzzle(), place.made);
    let discs = usize::from(puzzle.start().discs());
    let odd = discs % 2 == 1;
    let [a, b, c] = if odd { [Peg::A, Peg::C, Peg::B] } else { [Peg::A, Peg::B, Peg::C] };
    let gray = |k: u128| format!("{:0discs$b}", k ^ (k >> 1));
    match (method, solution.call()) {
        (Some(Method::Recursive), Some(root)) => recursive(root, puzzle.rules(), place),
        (Some(Method::Parity), _) => Working::Parity { circuit: [a, b, c], odd },
        (Some(Method::Pairs), _) => {
            let current = k.checked_sub(1).map(|earlier| (earlier % 3) as u8);
            Working::Pairs { pairs: [(a, b), (a, c), (Peg::B, Peg::C)], current, odd }
        }
        (Some(Method::Binary), _) => Working::Binary {
            binary: format!("{k:0discs$b}"),
            gray: gray(k),
            gray_before: gray(k.saturating_sub(1)),
        },
        _ => Working::Search,
    }
}

fn recursive(root: Call, rules: Rules, place: Place) -> Working {
    let plan = match rules {
        Rules::CLASSIC => Plan::Classic,
        Rules::REVES => Plan::FrameStewart,
        _ => Plan::Restricted,
    };
    let running = place.stack(root);
    let frame = |(depth, &(call, index)): (usize, &(Call, usize))| StackFrame {
        top: *call.discs().start(),
        base: *call.discs().end(),
        from: call.from(),
        to: call.to(),
        via: (rules.pegs().iter().copied())
            .find(|&peg| peg != call.from() && peg != call.to())
            .filter(|_| plan != Plan::FrameStewart),
        line: if place.entered == Some(depth + 1) { Line::Enter } else { line(call, index) },
    };
    let mut counter = CallCounter::default();
    let calls_made: u128 =
        running.iter().map(|(call, index)| 1 + counter.count_all(&call.parts()[..*index])).sum();

    // The whole tree may be vast, so it is drawn from the innermost call that fills the picture.
    let levels = if plan == Plan::Restricted { 4 } else { 5 };
    let drawn = running.iter().rposition(|(call, _)| call.discs().count() >= levels).unwrap_or(0);
    Working::Recursive {
        plan,
        stack: running.iter().enumerate().map(frame).collect(),
        tree: tree(running[drawn].0, levels, &running, place),
        calls_made: calls_made.to_string(),
        calls: counter.count(root).to_string(),
    }
}

fn tree(call: Call, levels: usize, running: &[(Call, usize)], place: Place) -> TreeNode {
    let state = if running.iter().any(|(other, _)| other.moves() == call.moves()) {
        CallState::Running
    } else if call.moves().end <= place.made {
        CallState::Finished
    } else {
        CallState::Waiting
    };
    let calls = if levels > 1 { calls_in(&call.parts()) } else { Vec::new() };
    let calls = calls.into_iter().map(|inner| tree(inner, levels - 1, running, place)).collect();
    TreeNode { disc: *call.discs().end(), state, calls }
}
