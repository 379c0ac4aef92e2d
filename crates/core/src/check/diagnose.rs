//! Which well-known mistake prints exactly these moves.

use super::{
    findings::Mistake,
    judge::{Judge, Step},
};
use crate::{Move, Peg, Puzzle, Rules};

/// Each well-known mistake that makes exactly these moves, which fail to solve the puzzle.
pub fn diagnose(puzzle: Puzzle, steps: &[Step]) -> Vec<Mistake> {
    let has_disc_0 = steps.iter().any(|step| step.disc == Some(0));
    let may_have_disc_0 = steps.iter().all(|step| step.disc.is_none()) || has_disc_0;
    let (mut suspects, mut reversed) =
        (Suspects::of(puzzle, may_have_disc_0), Judge::new(puzzle, 0));
    for &step in steps {
        let disc = step.disc.map(|disc| disc.saturating_add(has_disc_0.into()));
        suspects.step(Step { disc, ..step });
        reversed.step(step.reversed());
    }
    reversed
        .solves()
        .then_some(Mistake::MovesReversed)
        .into_iter()
        .chain(suspects.mistakes())
        .collect()
}

/// The arguments of a call, as places among its caller's `from`, `to` and `spare`.
type Pegs = [usize; 3];

/// The classic recursion, with whatever may be wrong in it.
#[derive(Clone, Copy)]
struct Program {
    discs: u8,
    pegs: [Peg; 3],
    calls: [Option<Pegs>; 2],
    /// How many of the calls come before the move.
    calls_before: usize,
    /// What it adds to the number of each disc.
    shift: u8,
}

impl Program {
    const CALLS: [Pegs; 2] = [[0, 2, 1], [2, 1, 0]];

    fn length(&self, discs: u8) -> u128 {
        if self.calls.contains(&None) { discs.into() } else { (1 << discs) - 1 }
    }

    fn move_at(&self, mut index: u128) -> Option<Move> {
        let mut pegs = self.pegs;
        'descend: for disc in (1..=self.discs).rev() {
            for (made, call) in self.calls.into_iter().chain([None]).enumerate() {
                if made == self.calls_before {
                    let here = Move { disc: disc + self.shift, from: pegs[0], to: pegs[1] };
                    let Some(later) = index.checked_sub(1) else { return Some(here) };
                    index = later;
                }
                let Some(call) = call else { continue };
                let Some(later) = index.checked_sub(self.length(disc - 1)) else {
                    pegs = call.map(|at| pegs[at]);
                    continue 'descend;
                };
                index = later;
            }
            break;
        }
        None
    }
}

/// The faulty programs that have printed every move so far.
#[derive(Default)]
pub struct Suspects {
    programs: Vec<(Mistake, Program)>,
    moves: u128,
}

impl Suspects {
    /// There are none unless a whole tower is carried by the classic rules. A disc 0 is the mark of
    /// going too deep, so a list that numbers its discs from 1 is cleared of that.
    pub fn of(puzzle: Puzzle, may_have_disc_0: bool) -> Self {
        let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
        let is_classic = |&(from, to): &(Peg, Peg)| puzzle.rules() == Rules::CLASSIC && from != to;
        let Some((from, to)) = ends.filter(is_classic) else { return Self::default() };
        let discs = puzzle.start().discs();
        let spare = Peg::ALL.into_iter().find(|peg| ![from, to].contains(peg)).unwrap_or(Peg::D);
        let [first, second] = Program::CALLS.map(Some);
        let right = Program {
            discs,
            pegs: [from, to, spare],
            calls: [first, second],
            calls_before: 1,
            shift: 0,
        };
        let mut programs = vec![
            (Mistake::EndsSwapped, Program { pegs: [to, from, spare], ..right }),
            (Mistake::SpareAndGoalSwapped, Program { pegs: [from, spare, to], ..right }),
            (Mistake::MoveBeforeCalls, Program { calls_before: 0, ..right }),
            (Mistake::MoveAfterCalls, Program { calls_before: 2, ..right }),
            (Mistake::FirstCallMissing, Program { calls: [None, second], ..right }),
            (Mistake::SecondCallMissing, Program { calls: [first, None], ..right }),
            (Mistake::EmptyBaseCase, Program { discs: discs - 1, shift: 1, ..right }),
            (Mistake::OneDiscTooFew, Program { discs: discs - 1, ..right }),
        ];
        if may_have_disc_0 {
            programs.push((Mistake::BaseCaseTooDeep, Program { discs: discs + 1, ..right }));
        }
        let calls = (0..27).map(|code| Some([code / 9, code / 3 % 3, code % 3]));
        let with = |mistake, calls| (mistake, Program { calls, ..right });
        let firsts = calls.clone().filter(|&call| call != first);
        programs.extend(firsts.map(|call| with(Mistake::FirstCallPegs, [call, second])));
        let seconds = calls.filter(|&call| call != second);
        programs.extend(seconds.map(|call| with(Mistake::SecondCallPegs, [first, call])));
        Self { programs, moves: 0 }
    }

    pub fn step(&mut self, Step { disc, from, to, .. }: Step) {
        let same =
            |expected: Move| Move { disc: disc.unwrap_or(expected.disc), from, to } == expected;
        self.programs.retain(|(_, program)| program.move_at(self.moves).is_some_and(same));
        self.moves += 1;
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let ended =
            self.programs.iter().filter(|(_, program)| program.length(program.discs) == self.moves);
        let mut mistakes: Vec<_> = ended.map(|&(mistake, _)| mistake).collect();
        mistakes.dedup();
        mistakes
    }
}
