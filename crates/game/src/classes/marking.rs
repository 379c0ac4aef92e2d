//! A class's pupils and their figures, worked out afresh from the journals.

use std::sync::Arc;

use super::{register::Register, view::Figures};
use crate::{
    assignment::{Assignment, Brief, HandIn, Work},
    journal::Act,
    moves,
};

/// An assignment with its pupils, in the order in which they first handed in.
pub(super) struct Class {
    pub brief: Brief,
    pub pupils: Vec<Pupil>,
}

pub(super) struct Pupil {
    /// As the teacher has corrected it.
    pub name: String,
    pub is_hidden: bool,
    /// The latest, and then the earlier ones.
    pub hand_ins: Vec<Arc<HandIn>>,
}

impl Pupil {
    pub fn work(&self) -> &Work {
        &self.hand_ins[0].work
    }
}

/// Each pupil's hand-ins, the latest first.
pub(super) fn by_pupil(hand_ins: Vec<Arc<HandIn>>) -> Vec<Vec<Arc<HandIn>>> {
    let mut pupils: Vec<Vec<Arc<HandIn>>> = Vec::new();
    for new in hand_ins {
        let is_kin = |own: &&mut Vec<Arc<HandIn>>| {
            new.work.continues(&own[0].work) || own[0].work.continues(&new.work)
        };
        match pupils.iter_mut().find(is_kin) {
            Some(own) if new.work.continues(&own[0].work) => own.insert(0, new),
            Some(own) => own.push(new),
            None => pupils.push(vec![new]),
        }
    }
    pupils
}

impl Class {
    pub fn new(
        assignment: &Assignment,
        hand_ins: Vec<Arc<HandIn>>,
        register: &Register,
    ) -> Option<Self> {
        let pupil = |hand_ins: Vec<Arc<HandIn>>| {
            let (name, is_hidden) = register.notes_on(&hand_ins);
            Pupil { name: name.unwrap_or(&hand_ins[0].work.name).clone(), is_hidden, hand_ins }
        };
        let pupils = by_pupil(hand_ins).into_iter().map(pupil).collect();
        Some(Self { brief: assignment.brief().ok()?, pupils })
    }
}

pub(super) fn figures(work: &Work, index: usize, par: u32) -> Option<Figures> {
    let (tries, best) = (work.tries_at(index), work.best_try(index)?);
    let (first, end) = (tries.clone().next()?, best.end());
    let (moves, helped) = (end.made().len() as u32, best.is_helped());
    let total =
        |is_counted: fn(Act) -> bool| tries.clone().map(|tried| tried.count(is_counted)).sum();
    Some(Figures {
        solved: end.is_solved(),
        helped,
        moves,
        time_ms: best.time_ms(),
        replay: moves::write(end.made().iter().map(|timed| timed.step)),
        perfect: end.is_solved() && moves == par && !helped,
        tries: tries.clone().count() as u32,
        first_move_ms: first.moves().next().map(|moment| moment.entry.at_ms),
        undos: total(|act| act == Act::Undo),
        refused: total(|act| matches!(act, Act::Refused(..))),
        hints: total(|act| act == Act::Hint),
    })
}
