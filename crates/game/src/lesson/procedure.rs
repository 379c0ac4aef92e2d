//! The recursive procedure as Learn lists it, line by line.

use std::collections::HashMap;

use hanoi_core::{Call, Part, Peg, Rules, Solution};

use super::view::{Line, Plan, StackFrame};

/// One call of the procedure.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    /// There is none for a tower of no discs.
    call: Option<Call<'a>>,
    from: Peg,
    to: Peg,
    plan: Plan,
    from_zero: bool,
}

/// What a line does.
#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Nothing,
    Move,
    Call(Invocation<'a>),
}

impl Action<'_> {
    pub(super) fn moves(self) -> u128 {
        match self {
            Self::Nothing => 0,
            Self::Move => 1,
            Self::Call(inner) => inner.call.map_or(0, |call| call.moves().end - call.moves().start),
        }
    }
}

impl<'a> Invocation<'a> {
    /// The outermost call, where the recursion applies. Only the classic one can stop at no discs.
    pub fn first(solution: &'a Solution, from_zero: bool) -> Option<Self> {
        let call = solution.call()?;
        let plan = match solution.puzzle().rules() {
            Rules::CLASSIC => Plan::Classic,
            Rules::REVES => Plan::FrameStewart,
            _ => Plan::Restricted,
        };
        let from_zero = from_zero && plan == Plan::Classic;
        Some(Self { call: Some(call), from: call.from(), to: call.to(), plan, from_zero })
    }

    pub(super) fn plan(self) -> Plan {
        self.plan
    }

    /// The smallest and the largest disc that it carries.
    pub(super) fn discs(self) -> (u8, u8) {
        self.call.map_or((1, 0), |call| call.discs().into_inner())
    }

    /// How many moves have been made when it returns, unless it makes none.
    pub(super) fn end(self) -> Option<u128> {
        Some(self.call?.moves().end)
    }

    pub(super) fn frame(self, line: Line) -> StackFrame {
        let ((top, base), Self { from, to, .. }) = (self.discs(), self);
        let via = (self.plan != Plan::FrameStewart).then(|| self.spare());
        StackFrame { top, base, from, to, via, line }
    }

    /// The lines that it runs. Each shape of its actions is one branch of the procedure.
    pub(super) fn body(self) -> Vec<(Line, Action<'a>)> {
        use Line::*;
        let actions = self.actions();
        let lines: &[Line] = match actions[..] {
            [] => &[Stop],
            [_] if self.plan == Plan::Restricted => &[Lone, Return],
            [_] => &[Lone, Stop],
            [_, _] => &[Halfway, Onward, Return],
            [_, Action::Move, _] => &[Clear, Cross, Restack, Return],
            [_, _, _] => &[Park, Carry, Fetch, Return],
            _ => &[Aside, Halfway, Back, Onward, Finish, Return],
        };
        let actions = [Action::Nothing; 2].into_iter().chain(actions).chain([Action::Nothing]);
        [Enter, Test].iter().chain(lines).copied().zip(actions).collect()
    }

    /// The calls that it makes, each with its place in the body.
    pub(super) fn calls(self) -> impl Iterator<Item = (usize, Self)> {
        self.body().into_iter().enumerate().filter_map(|(index, (_, action))| match action {
            Action::Call(inner) => Some((index, inner)),
            _ => None,
        })
    }

    fn actions(self) -> Vec<Action<'a>> {
        let inner = |call, from, to| Action::Call(Self { call, from, to, ..self });
        let action = |part| match part {
            Part::Move(_) => Action::Move,
            Part::Call(call) => inner(Some(call), call.from(), call.to()),
        };
        let parts = self.call.map(|call| call.parts()).unwrap_or_default();
        if self.from_zero && parts.len() == 1 {
            let via = self.spare();
            return vec![inner(None, self.from, via), Action::Move, inner(None, via, self.to)];
        }
        parts.into_iter().map(action).collect()
    }

    fn spare(self) -> Peg {
        Peg::ALL.into_iter().find(|&peg| peg != self.from && peg != self.to).unwrap_or(Peg::D)
    }
}

/// How many calls the recursion makes for a solution that it applies to.
pub fn count_calls(solution: &Solution) -> u128 {
    Invocation::first(solution, false).map_or(0, |root| CallCounter::default().count(root))
}

/// Counts calls. Those with the same arguments make as many, so each kind is counted once.
#[derive(Default)]
pub(super) struct CallCounter(HashMap<((u8, u8), Peg, Peg), u128>);

impl CallCounter {
    /// This call and all under it.
    pub(super) fn count(&mut self, call: Invocation) -> u128 {
        let key = (call.discs(), call.from, call.to);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let count = self.count_before(call, usize::MAX);
        *self.0.entry(key).or_insert(count)
    }

    /// The same, as far as a place in its body.
    pub(super) fn count_before(&mut self, call: Invocation, place: usize) -> u128 {
        let made = call.calls().take_while(|&(index, _)| index < place);
        1 + made.map(|(_, inner)| self.count(inner)).sum::<u128>()
    }
}
