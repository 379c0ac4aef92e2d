//! Works out which puzzle some moves are for, and plays them. No solver is asked, so it is quick
//! enough to try on every reading of a list.

use super::{Flaw, Given, list::Step};
use crate::{InputError, Peg, Position, Puzzle, Rules};

pub struct Attempt {
    pub puzzle: Puzzle,
    /// How many moves were made.
    pub legal: usize,
    /// Where they lead.
    pub position: Position,
    /// What stopped the next move, if there is one.
    pub flaw: Option<Flaw>,
    /// Whether the list's smallest disc is 0.
    pub from_zero: bool,
}

impl Attempt {
    pub fn new(steps: &[Step], given: Given) -> Result<Self, InputError> {
        let uses_d = steps.iter().any(|step| step.from == Peg::D || step.to == Peg::D)
            || [given.start, given.goal].iter().flatten().any(|end| end.top(Peg::D).is_some());
        let rules = given.rules.unwrap_or(if uses_d { Rules::REVES } else { Rules::CLASSIC });
        // One 0 among many 1s is a wrong disc.
        let named = |disc| steps.iter().filter(|step| step.disc == Some(disc)).count();
        let from_zero = named(0) * 2 > named(1);
        let size = |step: &Step| step.disc.map(|disc| disc.saturating_add(from_zero.into()));
        let left_first = steps.first().map_or(Peg::A, |step| step.from);
        let source = given.start.map_or(left_first, |start| start.peg_of(1));
        let discs = stated_discs(given).unwrap_or_else(|| {
            let used = steps
                .iter()
                .filter_map(size)
                .max()
                .map_or_else(|| most_away(steps, source), i32::from);
            used.clamp(1, Position::MAX_DISCS.into()) as u8
        });
        let fit = |position: Position| match position.discs() {
            1 => Position::tower(discs, position.peg_of(1)),
            _ => Ok(position),
        };
        let start = given.start.map_or_else(|| Position::tower(discs, source), fit)?;

        let (mut position, mut legal) = (start, 0);
        let played = steps.iter().try_for_each(|step| {
            match size(step).zip(position.top(step.from)) {
                Some((named, top)) if named != top => {
                    return Err(Flaw::WrongDisc { peg: step.from, top, named });
                }
                _ => rules.play(&mut position, step.from, step.to)?,
            };
            legal += 1;
            Ok(())
        });
        let likely = || Position::tower(discs, likely_goal(rules, start, position));
        let puzzle = Puzzle::new(rules, start, given.goal.map_or_else(likely, fit)?)?;
        Ok(Self { puzzle, legal, position, flaw: played.err(), from_zero })
    }

    pub fn solves(&self) -> bool {
        self.flaw.is_none() && self.position == self.puzzle.goal()
    }
}

/// The number of discs, if it need not be inferred.
pub fn stated_discs(given: Given) -> Option<u8> {
    let ends = [given.start, given.goal];
    given.discs.or(ends.iter().flatten().map(Position::discs).find(|&discs| discs > 1))
}

/// The most discs that are ever away from the first peg.
fn most_away(steps: &[Step], source: Peg) -> i32 {
    let away = steps.iter().scan(0, |away, step| {
        *away += i32::from(step.from == source) - i32::from(step.to == source);
        Some(*away)
    });
    away.max().unwrap_or(0)
}

/// Where the list has gathered the discs or taken the largest, or else the last other peg.
fn likely_goal(rules: Rules, start: Position, end: Position) -> Peg {
    let largest = start.discs();
    let (home, reached) = (start.peg_of(largest), end.peg_of(largest));
    let gathered = end != start && end.stack(reached).count() == largest.into();
    let other = rules.pegs().iter().copied().rfind(|&peg| peg != home);
    other.filter(|_| reached == home && !gathered).unwrap_or(reached)
}
