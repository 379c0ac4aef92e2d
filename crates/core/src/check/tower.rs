//! What moves do to a tower that has more discs than they can use, whatever the puzzle is.

use super::judge::Step;
use crate::{Move, Peg, Position, Rules};

#[derive(Clone, Copy)]
pub struct Tower {
    rules: Rules,
    /// The move that it began with, on the peg that this leaves.
    pub first: Step,
    /// There is none after an illegal move.
    position: Option<Position>,
    /// The largest disc that has moved.
    discs: u8,
}

impl Tower {
    pub fn new(rules: Rules, first: Step) -> Self {
        Self {
            rules,
            first,
            position: Position::tower(Position::MAX_DISCS, first.from).ok(),
            discs: 0,
        }
    }

    pub fn step(&mut self, Step { disc, from, to, .. }: Step) {
        let Some(position) = &mut self.position else { return };
        match self.rules.play(position, from, to) {
            Ok(made) if disc.is_none_or(|disc| disc == made.disc) => {
                self.discs = self.discs.max(made.disc);
            }
            _ => self.position = None,
        }
    }

    pub fn is_legal(&self) -> bool {
        self.position.is_some()
    }

    /// The discs that have moved, if they now stand together on another peg.
    pub fn carried(&self) -> Option<Move> {
        let position = self.position.as_ref()?;
        let (from, to) = (self.first.from, position.peg_of(1));
        let is_clear =
            |&peg: &Peg| peg == to || position.top(peg).is_none_or(|top| top > self.discs);
        (from != to && Peg::ALL.iter().all(is_clear)).then_some(Move { disc: self.discs, from, to })
    }
}

/// A list as one run, and as each further run that could begin where a whole tower has been carried.
#[derive(Default)]
pub struct Runs {
    pub whole: Option<Tower>,
    /// Each with the number of moves before it.
    later: Vec<(usize, Tower)>,
    moves: usize,
}

impl Runs {
    /// A list that goes back and forth could begin again at every other move.
    const MOST: usize = 4;

    pub fn step(&mut self, rules: Rules, step: Step) {
        let whole = self.whole.get_or_insert_with(|| Tower::new(rules, step));
        let ended =
            whole.carried().is_some() || self.later.iter().any(|it| it.1.carried().is_some());
        if ended && step.from == whole.first.from && self.later.len() < Self::MOST {
            self.later.push((self.moves, Tower::new(rules, step)));
        }
        whole.step(step);
        self.later.retain_mut(|(_, run)| {
            run.step(step);
            run.is_legal()
        });
        self.moves += 1;
    }

    /// The line of a second run that carries a tower. One move too many at either end is no run,
    /// unless it is the run for one disc before that for two.
    pub fn second(&self) -> Option<u32> {
        let is_run = |(before, run): &&(usize, Tower)| {
            run.carried().is_some_and(|tower| tower.disc == 2 || tower.disc > 2 && *before > 1)
        };
        self.later.iter().find(is_run).map(|(_, run)| run.first.line)
    }
}
