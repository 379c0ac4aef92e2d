//! Each method's state at one place in the solution.

use hanoi_core::{Circuit, Method};

use super::{
    procedure::{CallCounter, Invocation},
    trace::{Place, Stack},
    view::{BitSums, CallState, Plan, TreeNode, Working},
};

/// A method without recursion, at the move with this number.
pub fn iterative(method: Method, circuit: Circuit, discs: u8, k: u128) -> Working {
    let (odd, discs) = (discs % 2 == 1, usize::from(discs));
    let gray = |k: u128| format!("{:0discs$b}", k ^ (k >> 1));
    match method {
        Method::Parity => Working::Parity { circuit: circuit.pegs(), odd },
        Method::Pairs => {
            let current = (k > 0).then(|| Circuit::pair_of(k) as u8);
            Working::Pairs { pairs: circuit.pairs(), current, odd }
        }
        _ => Working::Binary {
            binary: format!("{k:0discs$b}"),
            gray: gray(k),
            gray_before: gray(k.saturating_sub(1)),
            pegs: circuit.by_remainder(),
        },
    }
}

pub fn sums(circuit: Circuit, k: u128) -> BitSums {
    let ends = circuit.ends_of(k).map(|(sum, _)| sum);
    BitSums {
        bit: (k - ends[0]).to_string(),
        ends: ends.map(|sum| (sum.to_string(), (sum % 3) as u8)),
    }
}

pub fn recursive(root: Invocation, place: Place) -> Working {
    let (Stack(stack), mut counter) = (place.stack(root), CallCounter::default());
    let calls_made: u128 = stack.iter().map(|&(call, at)| counter.count_before(call, at)).sum();

    // The whole tree may be vast, so it is drawn from the innermost call that fills the picture.
    let levels = if root.plan() == Plan::Restricted { 4 } else { 5 };
    let drawn = stack.iter().rposition(|&(call, _)| height(call) >= levels).unwrap_or(0);
    Working::Recursive {
        plan: root.plan(),
        stack: stack.iter().map(|&(call, at)| call.frame(call.body()[at].0)).collect(),
        tree: tree(stack[drawn].0, levels, CallState::Running, &stack[drawn..]),
        calls_made: calls_made.to_string(),
        calls: counter.count(root).to_string(),
    }
}

fn height(call: Invocation) -> usize {
    1 + call.calls().next().map_or(0, |(_, inner)| height(inner))
}

/// If the call is running, `running` is the stack from it inwards.
fn tree(
    call: Invocation,
    levels: usize,
    state: CallState,
    running: &[(Invocation, usize)],
) -> TreeNode {
    let branch = |(index, inner)| {
        let (state, running) = match running {
            [(_, at), deeper @ ..] if index == *at && !deeper.is_empty() => (state, deeper),
            [(_, at), ..] if index < *at => (CallState::Finished, &[][..]),
            [_, ..] => (CallState::Waiting, &[][..]),
            [] => (state, running),
        };
        tree(inner, levels - 1, state, running)
    };
    let calls = call.calls().filter(|_| levels > 1).map(branch).collect();
    TreeNode { disc: call.discs().1, state, calls }
}
