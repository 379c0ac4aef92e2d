//! Places in the run of a recursive procedure, found without running it from the start.

use std::iter;

use super::{
    procedure::{Action, Invocation},
    view::{Line, Stride},
};

/// So many lines after so many moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub made: u128,
    pub lines: usize,
}

/// The running calls, outermost first, each with the place in its body that it is at.
pub(super) struct Stack<'a>(pub(super) Vec<(Invocation<'a>, usize)>);

impl Place {
    /// Just after a move, or at the start, just inside the first call.
    pub fn after(made: u128) -> Self {
        Self { made, lines: 0 }
    }

    pub(super) fn stack(self, root: Invocation) -> Stack {
        let mut stack = Stack::of_move(root, self.made);
        for _ in 0..self.lines {
            stack.advance();
        }
        stack
    }

    /// Whether the run passes through it.
    pub fn exists(self, root: Invocation) -> bool {
        Self::stretch(root, self.made).any(|(place, ..)| place == self)
    }

    /// The next stop, unless the run is over.
    pub fn next(self, root: Invocation, stride: Stride) -> Option<Self> {
        let moved = Self::after(self.made + 1);
        let mut stops = Self::stops(root, self.made, stride);
        stops
            .find(|stop| stop.lines > self.lines)
            .or((Some(self.made) < root.end()).then_some(moved))
    }

    pub fn previous(self, root: Invocation, stride: Stride) -> Self {
        let earlier =
            Self::stops(root, self.made, stride).take_while(|stop| stop.lines < self.lines);
        let before_move = || Self::stops(root, self.made.checked_sub(1)?, stride).last();
        earlier.last().or_else(before_move).unwrap_or(self)
    }

    /// The end of the innermost call that is not over: its return, or if the stride shows none,
    /// its last move.
    pub fn past_call(self, root: Invocation, stride: Stride) -> Self {
        let Stack(stack) = self.stack(root);
        let end_of = |(depth, (call, _)): (usize, &(Invocation, usize))| {
            let made = call.end().unwrap_or(self.made);
            let is_ahead = |place: &Self| (place.made, place.lines) > (self.made, self.lines);
            if stride == Stride::Move {
                return Some(Self::after(made)).filter(is_ahead);
            }
            let returns =
                Self::stretch(root, made).filter(|&(_, at, line)| at == depth && is_return(line));
            returns
                .map(|(place, ..)| place)
                .find(|place| place.made > self.made || place.lines >= self.lines)
                .filter(is_ahead)
        };
        stack.iter().enumerate().rev().find_map(end_of).unwrap_or(self)
    }

    fn stops(root: Invocation, made: u128, stride: Stride) -> impl Iterator<Item = Self> {
        Self::stretch(root, made).filter_map(move |(place, _, line)| {
            let stops = match stride {
                Stride::Move => false,
                Stride::Call => line == Line::Enter || is_return(line),
                Stride::Line => true,
            };
            (stops || place.lines == 0).then_some(place)
        })
    }

    /// Every place from one move until just before the next, with its depth and its line.
    fn stretch(root: Invocation, made: u128) -> impl Iterator<Item = (Self, usize, Line)> {
        let (mut stack, mut place) = (Stack::of_move(root, made), Self::after(made));
        iter::from_fn(move || {
            let (line, action) = stack.line()?;
            let here = (place, stack.0.len() - 1, line);
            let is_next_move = place.lines > 0 && matches!(action, Action::Move);
            (!is_next_move).then(|| {
                stack.advance();
                place.lines += 1;
                here
            })
        })
    }
}

fn is_return(line: Line) -> bool {
    matches!(line, Line::Stop | Line::Return)
}

impl<'a> Stack<'a> {
    /// As the move with this number is made, or for 0 as the first call begins.
    fn of_move(root: Invocation<'a>, mut number: u128) -> Self {
        let mut stack = Self(vec![(root, 0)]);
        while let Some((_, action)) = stack.line().filter(|_| number > 0) {
            match action {
                _ if action.moves() < number => {
                    number -= action.moves();
                    stack.next_line();
                }
                Action::Call(inner) => stack.0.push((inner, 0)),
                _ => break,
            }
        }
        stack
    }

    /// There is none once the first call has returned.
    fn line(&self) -> Option<(Line, Action<'a>)> {
        let (call, index) = self.0.last()?;
        call.body().get(*index).copied()
    }

    fn advance(&mut self) {
        match self.line() {
            Some((_, Action::Call(inner))) => return self.0.push((inner, 0)),
            Some((line, _)) if is_return(line) => self.0.truncate(self.0.len() - 1),
            _ => {}
        }
        self.next_line();
    }

    fn next_line(&mut self) {
        if let Some((_, index)) = self.0.last_mut() {
            *index += 1;
        }
    }
}
