use serde::Serialize;
use specta::Type;

use super::{
    terms::{Assignment, fewest, one_line},
    tries::Try,
};
use crate::{journal::Entry, refusal::Refusal, time::Date, workshop};

const LONGEST_NAME: u8 = 60;
pub const LONGEST_RULE: u8 = 240;

/// What a pupil has done. It has no figures, only what they follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub name: String,
    /// Tells two pupils with one name apart.
    pub begun: Date,
    pub assignment: Assignment,
    /// For each puzzle, the journal of each try. Only the last may be empty.
    pub tries: Vec<Vec<Vec<Entry>>>,
    pub answers: Answers,
}

/// What the pupil has typed, which unlike a journal can be changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// None, or one for each tower that is asked about.
    pub predictions: Vec<u64>,
    pub rule: String,
    /// For each exercise: the code, once it has been changed, and whether it passed on the pupil's device.
    pub programs: Vec<(Option<String>, bool)>,
    /// How often they have been changed, which tells later answers from earlier ones.
    pub edits: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Prediction {
    pub discs: u8,
    pub answer: Option<String>,
    /// The true answer, unless it is hidden.
    pub fewest: Option<String>,
    pub is_right: bool,
}

pub fn read_name(text: &str) -> Result<String, Refusal> {
    let name = one_line(text, LONGEST_NAME).filter(|name| !name.is_empty());
    name.ok_or(Refusal::BadName { most: LONGEST_NAME })
}

impl Work {
    pub(super) fn blank(assignment: Assignment) -> Self {
        let (name, begun) = Default::default();
        let programs = vec![(None, false); assignment.exercises.len()];
        let tries = vec![Vec::new(); assignment.puzzles.len()];
        Self { name, begun, assignment, tries, answers: Answers { programs, ..Answers::default() } }
    }

    /// Whether a pupil could have done it.
    pub(super) fn is_possible(&self) -> bool {
        let Self { name, assignment, tries, answers, .. } = self;
        let Answers { predictions, rule, programs, .. } = answers;
        let is_sound = |(index, journals): (usize, &Vec<Vec<Entry>>)| {
            (assignment.conditions.retries || journals.len() <= 1)
                && journals.iter().rev().skip(1).all(|journal| !journal.is_empty())
                && self.tries_at(index).all(|tried| tried.is_possible(assignment.conditions))
        };
        read_name(name).as_ref() == Ok(name)
            && [0, assignment.predict.len()].contains(&predictions.len())
            && one_line(rule, LONGEST_RULE).as_ref() == Some(rule)
            && (assignment.asks_rule || rule.is_empty())
            && programs.len() == assignment.exercises.len()
            && programs.iter().flat_map(|(code, _)| code).all(|code| workshop::fits(code))
            && assignment.steps() > 0
            && tries.len() == assignment.puzzles.len()
            && tries.iter().enumerate().all(is_sound)
    }

    /// The tries at one puzzle in which anything happened.
    pub fn tries_at(&self, index: usize) -> impl Iterator<Item = Try<'_>> + Clone {
        let journals = self.tries[index].iter().filter(|journal| !journal.is_empty());
        journals.map(move |journal| Try { puzzle: self.assignment.puzzles[index], journal })
    }

    /// Whether this is the other, or grew out of it.
    pub fn continues(&self, other: &Self) -> bool {
        let grew = |(now, then): (&Vec<Vec<Entry>>, &Vec<Vec<Entry>>)| {
            now.len() >= then.len() && now.iter().zip(then).all(|(now, then)| now.starts_with(then))
        };
        (self.begun, &self.name, &self.assignment) == (other.begun, &other.name, &other.assignment)
            && (self.answers.edits > other.answers.edits || self.answers == other.answers)
            && self.tries.iter().zip(&other.tries).all(grew)
    }

    pub fn acts(&self) -> usize {
        self.tries.iter().flatten().map(Vec::len).sum()
    }

    /// The fewest moves that a puzzle has been solved in.
    pub(super) fn best(&self, index: usize) -> Option<u32> {
        let ends = self.tries_at(index).map(|tried| tried.end());
        ends.filter(|end| end.is_solved()).map(|end| end.made().len() as u32).min()
    }

    /// Solved if any is, without help if any is, and then the shortest and the fastest. Where none is
    /// solved it is the last.
    pub fn best_try(&self, index: usize) -> Option<Try<'_>> {
        let solves = self.tries_at(index).filter(|tried| tried.end().is_solved());
        let rank = |tried: &Try| (tried.is_helped(), tried.end().made().len(), tried.time_ms());
        solves.min_by_key(rank).or_else(|| self.tries_at(index).last())
    }

    pub fn predictions(&self, is_revealed: bool) -> Vec<Prediction> {
        let view = |(index, &discs)| {
            let fewest = is_revealed.then(|| fewest(discs));
            let answer = self.answers.predictions.get(index).map(u64::to_string);
            Prediction { discs, is_right: answer.is_some() && answer == fewest, answer, fewest }
        };
        self.assignment.predict.iter().enumerate().map(view).collect()
    }
}

impl Answers {
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.clone();
        change(self);
        self.edits = self.edits.saturating_add((*self != before).into());
    }
}
