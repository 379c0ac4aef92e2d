//! The teacher's tables, worked out afresh from the journals.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use hanoi_core::{Position, Puzzle};

use super::view::{ClassTable, Figures, PupilRow, Trouble};
use crate::{
    assignment::{Brief, HandIn, Try, Work},
    board::limits,
    journal::Act,
    moves,
};

/// An assignment with its pupils, in the order in which they first handed in.
pub(super) struct Class {
    pub brief: Brief,
    /// Each pupil's latest hand-in, and then the earlier ones.
    pub pupils: Vec<Vec<Arc<HandIn>>>,
}

impl Class {
    pub fn new(hand_ins: Vec<Arc<HandIn>>) -> Option<Self> {
        let mut class =
            Self { brief: hand_ins.first()?.work.assignment.brief().ok()?, pupils: Vec::new() };
        hand_ins.into_iter().for_each(|hand_in| class.add(hand_in));
        Some(class)
    }

    pub fn table(&self) -> ClassTable {
        let rows: Vec<_> = self.pupils.iter().map(|hand_ins| self.row(hand_ins)).collect();
        let count = |is_counted: &dyn Fn(&PupilRow) -> bool| {
            rows.iter().filter(|row| is_counted(row)).count() as u32
        };
        let perfect = |index: usize| {
            count(&|row| row.results[index].as_ref().is_some_and(|figures| figures.perfect))
        };
        let right = |index: usize| count(&|row| row.predictions[index].is_right);
        let trouble = |(index, &(_, par)): (usize, &(_, u32))| {
            let first_tries =
                self.pupils.iter().filter_map(|pupil| pupil[0].work.tries_at(index).next());
            trouble(self.pupils[0][0].work.assignment.puzzles[index], par, first_tries)
        };
        ClassTable {
            perfect: (0..self.brief.puzzles.len()).map(perfect).collect(),
            right: (0..self.brief.predict.len()).map(right).collect(),
            troubles: self.brief.puzzles.iter().enumerate().map(trouble).collect(),
            rows,
        }
    }

    fn add(&mut self, new: Arc<HandIn>) {
        for pupil in &mut self.pupils {
            if new.work.continues(&pupil[0].work) {
                return pupil.insert(0, new);
            } else if pupil[0].work.continues(&new.work) {
                return pupil.push(new);
            }
        }
        self.pupils.push(vec![new]);
    }

    fn row(&self, hand_ins: &[Arc<HandIn>]) -> PupilRow {
        let (latest, pars) = (&hand_ins[0].work, self.brief.puzzles.iter().map(|&(_, par)| par));
        let results: Vec<_> =
            pars.enumerate().map(|(index, par)| figures(latest, index, par)).collect();
        let tried = || results.iter().flatten();
        let pauses: Vec<_> =
            tried().filter_map(|figures| figures.first_move_ms).map(u64::from).collect();
        PupilRow {
            name: latest.name.clone(),
            begun: latest.begun.to_string(),
            ids: hand_ins.iter().map(|hand_in| hand_in.id.clone()).collect(),
            predictions: latest.prediction_views(),
            thought_ms: pauses
                .iter()
                .sum::<u64>()
                .checked_div(pauses.len() as u64)
                .map(|ms| ms as u32),
            undos: tried().map(|figures| figures.undos).sum(),
            refused: tried().map(|figures| figures.refused).sum(),
            results,
        }
    }
}

pub(super) fn figures(work: &Work, index: usize, par: u32) -> Option<Figures> {
    let tries: Vec<_> = work.tries_at(index).map(|tried| (tried, tried.end())).collect();
    let solved = tries.iter().filter(|(_, end)| end.is_solved());
    let best =
        solved.min_by_key(|(tried, end)| (tried.is_helped(), end.made().len(), tried.time_ms()));
    let ((best, end), (first, _)) = (best.or(tries.last())?, tries.first()?);
    let (moves, helped) = (end.made().len() as u32, best.is_helped());
    let total =
        |is_counted: fn(Act) -> bool| tries.iter().map(|(tried, _)| tried.count(is_counted)).sum();
    Some(Figures {
        solved: end.is_solved(),
        helped,
        moves,
        time_ms: best.time_ms(),
        replay: moves::write(end.made().iter().map(|timed| timed.step)),
        perfect: end.is_solved() && moves == par && !helped,
        tries: tries.len() as u32,
        first_move_ms: first.moves().next().map(|moment| moment.entry.at_ms),
        undos: total(|act| act == Act::Undo),
        refused: total(|act| matches!(act, Act::Refused(..))),
        hints: total(|act| act == Act::Hint),
    })
}

/// Off its shortest way a tall tower on four pegs takes a search, so it is not looked into.
fn trouble<'a>(puzzle: Puzzle, par: u32, tries: impl Iterator<Item = Try<'a>>) -> Option<Trouble> {
    let (solver, mut distances) = (limits::solver(puzzle), HashMap::<Position, _>::new());
    let mut troubles: Vec<Trouble> = Vec::new();
    for tried in tries.filter(|_| limits::is_light(puzzle)) {
        let slip = tried.moves().find(|moment| {
            let left = distances
                .entry(moment.position)
                .or_insert_with(|| solver.distance(moment.position).ok());
            left.is_none_or(|left| left + moment.made as u128 > par.into())
        });
        let Some((number, Some(step))) = slip.map(|slip| (slip.made as u32, slip.step)) else {
            continue;
        };
        match troubles.iter_mut().find(|known| (known.number, known.step) == (number, step)) {
            Some(trouble) => trouble.pupils += 1,
            None => troubles.push(Trouble { number, step, pupils: 1 }),
        }
    }
    troubles
        .into_iter()
        .filter(|slip| slip.pupils > 1)
        .min_by_key(|slip| (Reverse(slip.pupils), slip.number))
}
