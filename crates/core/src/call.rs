//! A recursive solution, seen as the calls of its procedure.

use std::ops::{Range, RangeInclusive};

use crate::{
    Move, Peg,
    four_pegs::FrameStewart,
    recursion::{Recursion, Step},
    three_pegs::ThreePegs,
};

/// One call of the procedure that carries a tower. It is unfolded only as far as it is asked, so
/// any of 2⁶⁴ calls is as near as any other.
///
/// ```
/// use hanoi_core::{Part, Peg, Puzzle, Rules};
///
/// let solution = Puzzle::towers(Rules::CLASSIC, 3)?.solve()?;
/// let Part::Call(clear) = &solution.call().unwrap().parts()[0] else { panic!() };
/// assert_eq!((clear.discs(), clear.to(), clear.moves()), (1..=2, Peg::B, 0..3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Call<'a> {
    arguments: Arguments<'a>,
    first_move: u128,
}

#[derive(Clone, Copy)]
pub(crate) enum Arguments<'a> {
    ThreePegs(&'a ThreePegs, <ThreePegs as Recursion>::Call),
    FrameStewart(&'a FrameStewart, <FrameStewart as Recursion>::Call),
}

/// One thing that a [`Call`] does.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// It moves a disc itself.
    Move(Move),
    /// It has a smaller tower carried.
    Call(Call<'a>),
}

impl<'a> Call<'a> {
    pub(crate) fn root(arguments: Arguments<'a>) -> Self {
        Self { arguments, first_move: 0 }
    }

    /// The discs that it carries.
    pub fn discs(&self) -> RangeInclusive<u8> {
        let (smallest, bottom) = self.tower();
        smallest..=bottom.disc
    }

    /// The peg that they leave.
    pub fn from(&self) -> Peg {
        self.tower().1.from
    }

    /// The peg that they end on.
    pub fn to(&self) -> Peg {
        self.tower().1.to
    }

    /// Which of the solution's moves it makes, counting from 0.
    pub fn moves(&self) -> Range<u128> {
        let cost = match self.arguments {
            Arguments::ThreePegs(plan, call) => plan.cost(call),
            Arguments::FrameStewart(plan, call) => plan.cost(call),
        };
        self.first_move..self.first_move + cost
    }

    /// What it does, in order. A call for one disc makes no further call.
    pub fn parts(&self) -> Vec<Part<'a>> {
        match self.arguments {
            Arguments::ThreePegs(plan, call) => self.unfold(plan, call, Arguments::ThreePegs),
            Arguments::FrameStewart(plan, call) => self.unfold(plan, call, Arguments::FrameStewart),
        }
    }

    fn unfold<R: Recursion>(
        &self,
        plan: &'a R,
        call: R::Call,
        wrap: fn(&'a R, R::Call) -> Arguments<'a>,
    ) -> Vec<Part<'a>> {
        let mut next_move = self.first_move;
        let part = |step| {
            let (part, cost) = match step {
                Step::Move(only) => (Part::Move(only), 1),
                Step::Call(call) => (
                    Part::Call(Self { arguments: wrap(plan, call), first_move: next_move }),
                    plan.cost(call),
                ),
            };
            next_move += cost;
            (cost > 0).then_some(part)
        };
        plan.body(call).into_iter().filter_map(part).collect()
    }

    fn tower(&self) -> (u8, Move) {
        match self.arguments {
            Arguments::ThreePegs(plan, call) => plan.tower(call),
            Arguments::FrameStewart(plan, call) => plan.tower(call),
        }
    }
}
