//! The teacher's tables, worked out afresh from the journals.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use hanoi_core::{Position, Puzzle};

use super::{assignment::Assignment, hand_in::HandIn, replay::Replay, seal::Sealed};
use crate::{
    journal::Act,
    moves,
    protocol::{Brief, ClassTable, Figures, PupilRow, Trouble},
    puzzles::limits,
};

/// An assignment with its pupils, in the order in which they first handed in.
pub(crate) struct Class<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) brief: Brief,
    /// Each pupil's latest hand-in, and then the earlier ones.
    pub(super) pupils: Vec<Vec<&'a Sealed>>,
}

/// The one that last had a hand-in comes first.
pub(crate) fn classes(hand_ins: &[Arc<Sealed>]) -> Vec<Class<'_>> {
    let mut classes: Vec<Class> = Vec::new();
    for sealed in hand_ins {
        let assignment = &sealed.content().assignment;
        let known = classes.iter().position(|class| class.assignment == assignment);
        let new =
            || Some(Class { assignment, brief: assignment.brief().ok()?, pupils: Vec::new() });
        if let Some(mut class) = known.map(|index| classes.remove(index)).or_else(new) {
            class.add(sealed);
            classes.insert(0, class);
        }
    }
    classes
}

impl<'a> Class<'a> {
    fn add(&mut self, sealed: &'a Sealed) {
        let new = sealed.content();
        for pupil in &mut self.pupils {
            if new.continues(pupil[0].content()) {
                return pupil.insert(0, sealed);
            } else if pupil[0].content().continues(new) {
                return pupil.push(sealed);
            }
        }
        self.pupils.push(vec![sealed]);
    }

    pub(crate) fn link(&self) -> &str {
        &self.brief.link
    }

    pub(crate) fn table(&self) -> ClassTable {
        let trouble = |(index, &(_, par)): (usize, &(_, u32))| {
            let first_tries =
                self.pupils.iter().filter_map(|it| it[0].content().replays(index).next());
            trouble(self.assignment.puzzles[index], par, first_tries)
        };
        ClassTable {
            brief: self.brief.clone(),
            rows: self.rows().collect(),
            troubles: self.brief.puzzles.iter().enumerate().map(trouble).collect(),
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = PupilRow> {
        self.pupils.iter().map(|hand_ins| {
            let latest = hand_ins[0].content();
            let pars = self.brief.puzzles.iter().map(|&(_, par)| par);
            PupilRow {
                name: latest.name.clone(),
                begun: latest.begun.to_string(),
                ids: hand_ins.iter().map(|it| it.id().into()).collect(),
                results: pars.enumerate().map(|(index, par)| figures(latest, index, par)).collect(),
                predictions: latest.prediction_views(),
            }
        })
    }
}

fn figures(hand_in: &HandIn, index: usize, par: u32) -> Option<Figures> {
    let tries: Vec<_> = hand_in.replays(index).collect();
    let solved = tries.iter().filter(|it| it.solved);
    let best = solved.min_by_key(|it| (it.is_helped(), it.line.len(), it.time_ms()));
    let (best, first) = (best.or(tries.last())?, tries.first()?);
    let (moves, helped) = (best.line.len() as u32, best.is_helped());
    let total = |is_it: fn(Act) -> bool| tries.iter().map(|it| it.count(is_it)).sum();
    Some(Figures {
        solved: best.solved,
        helped,
        moves,
        time_ms: best.time_ms(),
        replay: moves::write(best.line.iter().copied()),
        perfect: best.solved && moves == par && !helped,
        tries: tries.len() as u32,
        first_move_ms: first.moves().next().map(|deed| deed.entry.at_ms),
        undos: total(|act| act == Act::Undo),
        refused: total(|act| matches!(act, Act::Refused(..))),
        hints: total(|act| act == Act::Hint),
    })
}

/// Off its shortest way a tall tower on four pegs takes a search, so it is not looked into.
fn trouble(puzzle: Puzzle, par: u32, tries: impl Iterator<Item = Replay>) -> Option<Trouble> {
    let (solver, mut distances) = (limits::solver(puzzle), HashMap::<Position, _>::new());
    let mut troubles: Vec<Trouble> = Vec::new();
    for replay in tries.filter(|_| limits::is_light(puzzle)) {
        let slip = replay.moves().find(|deed| {
            let left = distances
                .entry(deed.position)
                .or_insert_with(|| solver.distance(deed.position).ok());
            left.is_none_or(|left| left + deed.made as u128 > par.into())
        });
        let Some((number, Some(step))) = slip.map(|it| (it.made as u32, it.step)) else { continue };
        match troubles.iter_mut().find(|it| (it.number, it.step) == (number, step)) {
            Some(trouble) => trouble.pupils += 1,
            None => troubles.push(Trouble { number, step, pupils: 1 }),
        }
    }
    troubles.into_iter().filter(|it| it.pupils > 1).min_by_key(|it| (Reverse(it.pupils), it.number))
}
