//! Places in the run of a recursive procedure, found without running it.

use std::collections::HashMap;

use hanoi_core::{Call, Part, Peg};

use crate::protocol::Line;

/// After `made` moves; and if `entered`, that many calls down the stack of the move to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) made: u128,
    pub(crate) entered: Option<usize>,
}

impl Place {
    /// Just after a move, or at the start, just inside the first call.
    pub(crate) fn after(made: u128) -> Self {
        Self { made, entered: (made == 0).then_some(1) }
    }

    /// The running calls, outermost first, each with the index of the part that it is at.
    pub(crate) fn stack(self, root: Call) -> Vec<(Call, usize)> {
        match self.entered {
            Some(depth) => stack_of_move(root, self.made).into_iter().take(depth).collect(),
            None => stack_of_move(root, self.made - 1),
        }
    }

    /// The next entry to a call, or the next move, whichever comes first.
    pub(crate) fn next(self, root: Call) -> Self {
        let ahead = stack_of_move(root, self.made);
        let running = self.entered.unwrap_or_else(|| begun_before(&ahead, self.made));
        if running < ahead.len() {
            Self { entered: Some(running + 1), ..self }
        } else {
            Self::after(self.made + 1)
        }
    }

    pub(crate) fn previous(self, root: Call) -> Self {
        let made = if self.entered.is_some() { self.made } else { self.made - 1 };
        let ahead = stack_of_move(root, made);
        let depth = self.entered.map_or(ahead.len(), |depth| depth - 1);
        if depth > begun_before(&ahead, made) {
            Self { made, entered: Some(depth) }
        } else {
            Self::after(made)
        }
    }

    /// The end of the innermost call that has moves still to make.
    pub(crate) fn past_call(self, root: Call) -> Self {
        let mut ends = self.stack(root).into_iter().rev().map(|(call, _)| call.moves().end);
        ends.find(|&end| end > self.made).map_or(self, Self::after)
    }
}

fn begun_before(stack: &[(Call, usize)], k: u128) -> usize {
    stack.iter().take_while(|(call, _)| call.moves().start < k).count()
}

/// The calls that are running as move `k`, counted from 0, is made.
fn stack_of_move(mut call: Call, k: u128) -> Vec<(Call, usize)> {
    let mut stack = Vec::new();
    loop {
        let (parts, mut end) = (call.parts(), call.moves().start);
        let reaches = |part: &Part| {
            end = if let Part::Call(inner) = part { inner.moves().end } else { end + 1 };
            end > k
        };
        let Some(index) = parts.iter().position(reaches) else { return stack };
        stack.push((call, index));
        let Part::Call(inner) = parts[index] else { return stack };
        call = inner;
    }
}

/// Each shape of a call's body is one branch of the procedure.
pub(crate) fn line(call: Call, index: usize) -> Line {
    use Line::*;
    let lines: &[Line] = match call.parts()[..] {
        [_] => &[Lone],
        [_, _] => &[Halfway, Onward],
        [_, Part::Move(_), _] => &[Clear, Cross, Restack],
        [_, _, _] => &[Park, Carry, Fetch],
        _ => &[Aside, Halfway, Back, Onward, Finish],
    };
    lines[index]
}

pub(crate) fn calls_in<'a>(parts: &[Part<'a>]) -> Vec<Call<'a>> {
    parts
        .iter()
        .filter_map(|part| if let Part::Call(call) = part { Some(*call) } else { None })
        .collect()
}

/// Counts calls. Those with the same arguments make as many, so each kind is counted once.
#[derive(Default)]
pub(crate) struct CallCounter(HashMap<(u8, u8, Peg, Peg), u128>);

impl CallCounter {
    /// This call and all under it.
    pub(crate) fn count(&mut self, call: Call) -> u128 {
        let key = (*call.discs().start(), *call.discs().end(), call.from(), call.to());
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let count = 1 + self.count_all(&call.parts());
        *self.0.entry(key).or_insert(count)
    }

    pub(crate) fn count_all(&mut self, parts: &[Part]) -> u128 {
        calls_in(parts).into_iter().map(|call| self.count(call)).sum()
    }
}
