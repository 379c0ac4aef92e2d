//! A class's table. It is a job's work, so the web build's first download can leave it out.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use hanoi_core::{Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::{
    marking::{Class, Pupil, figures},
    view::{ClassTable, PupilRow, TableAnswer, Trouble},
};
use crate::{
    assignment::{Assignment, HandIn, Try},
    board::limits,
};

/// A class as plain data, unless it has gone: its link, and for each pupil their name, whether their
/// words are hidden, and the lines of their hand-ins.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TableJob(String, Vec<(String, bool, Vec<String>)>);

impl TableJob {
    pub(super) fn new(Class { brief, pupils }: Class) -> Self {
        let pupil = |Pupil { name, is_hidden, hand_ins }| {
            (name, is_hidden, hand_ins.iter().map(|each| each.line.clone()).collect())
        };
        Self(brief.link, pupils.into_iter().map(pupil).collect())
    }

    pub fn run(self) -> TableAnswer {
        TableAnswer::Table { table: self.class().map(|class| class.table()) }
    }

    fn class(self) -> Option<Class> {
        let pupil = |(name, is_hidden, lines): (_, _, Vec<String>)| {
            let hand_ins = lines.iter().map(|line| HandIn::parse(line).map(Arc::new));
            Some(Pupil { name, is_hidden, hand_ins: hand_ins.collect::<Option<_>>()? })
        };
        let brief = Assignment::parse(&self.0).ok()?.brief().ok()?;
        Some(Class { brief, pupils: self.1.into_iter().map(pupil).collect::<Option<_>>()? })
    }
}

impl Class {
    fn table(&self) -> ClassTable {
        let rows: Vec<_> = self.pupils.iter().map(|pupil| self.row(pupil)).collect();
        let count = |is_counted: &dyn Fn(&PupilRow) -> bool| {
            rows.iter().filter(|row| is_counted(row)).count() as u32
        };
        let perfect = |index: usize| {
            count(&|row| row.results[index].as_ref().is_some_and(|figures| figures.perfect))
        };
        let right = |index: usize| count(&|row| row.predictions[index].is_right);
        let trouble = |(index, &(_, par)): (usize, &(_, u32))| {
            let first_tries =
                self.pupils.iter().filter_map(|pupil| pupil.work().tries_at(index).next());
            trouble(self.pupils.first()?.work().assignment.puzzles[index], par, first_tries)
        };
        ClassTable {
            perfect: (0..self.brief.puzzles.len()).map(perfect).collect(),
            right: (0..self.brief.predict.len()).map(right).collect(),
            troubles: self.brief.puzzles.iter().enumerate().map(trouble).collect(),
            rows,
        }
    }

    fn row(&self, pupil: &Pupil) -> PupilRow {
        let (latest, pars) = (pupil.work(), self.brief.puzzles.iter().map(|&(_, par)| par));
        let results: Vec<_> =
            pars.enumerate().map(|(index, par)| figures(latest, index, par)).collect();
        let tried = || results.iter().flatten();
        let pauses: Vec<_> =
            tried().filter_map(|figures| figures.first_move_ms).map(u64::from).collect();
        PupilRow {
            name: pupil.name.clone(),
            is_hidden: pupil.is_hidden,
            begun: latest.begun.to_string(),
            ids: pupil.hand_ins.iter().map(|hand_in| hand_in.id.clone()).collect(),
            predictions: latest.predictions(true),
            rule: latest.answers.rule.clone(),
            programs: latest.answers.programs.iter().map(|(code, _)| code.clone()).collect(),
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
