use hanoi_core::Rules;
use serde::Serialize;
use specta::Type;

use super::{
    terms::{Assignment, one_line},
    tries::Try,
};
use crate::{journal::Entry, puzzles::towers, refusal::Refusal, time::Date};

const LONGEST_NAME: u8 = 60;

/// What a pupil has done. It has no figures, only what they follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub name: String,
    /// Tells two pupils with one name apart.
    pub begun: Date,
    pub assignment: Assignment,
    /// For each puzzle, the journal of each try. Only the last may be empty.
    pub tries: Vec<Vec<Vec<Entry>>>,
    /// None, or one for each tower that is asked about.
    pub predictions: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Prediction {
    pub discs: u8,
    /// The pupil's answer and the true one, once the first has been given.
    pub answers: Option<(String, String)>,
    pub is_right: bool,
}

pub(super) fn read_name(text: &str) -> Result<String, Refusal> {
    let name = one_line(text, LONGEST_NAME).filter(|name| !name.is_empty());
    name.ok_or(Refusal::BadName { most: LONGEST_NAME })
}

impl Work {
    pub(super) fn blank(assignment: Assignment) -> Self {
        let (name, begun, predictions) = Default::default();
        let tries = vec![Vec::new(); assignment.puzzles.len()];
        Self { name, begun, assignment, tries, predictions }
    }

    /// Whether a pupil could have done it.
    pub(super) fn is_possible(&self) -> bool {
        let Self { name, assignment, tries, predictions, .. } = self;
        let is_sound = |(index, journals): (usize, &Vec<Vec<Entry>>)| {
            (assignment.conditions.retries || journals.len() <= 1)
                && journals.iter().rev().skip(1).all(|journal| !journal.is_empty())
                && self.tries_at(index).all(|tried| tried.is_possible(assignment.conditions))
        };
        read_name(name).as_ref() == Ok(name)
            && [0, assignment.predict.len()].contains(&predictions.len())
            && !tries.is_empty()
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
            && self.predictions.starts_with(&other.predictions)
            && self.tries.iter().zip(&other.tries).all(grew)
    }

    pub fn acts(&self) -> usize {
        self.tries.iter().flatten().map(Vec::len).sum()
    }

    pub fn prediction_views(&self) -> Vec<Prediction> {
        let view = |(index, &discs)| {
            let fewest =
                || towers::to_study(Rules::CLASSIC, discs).solve().map_or(0, |way| way.len());
            let given: Option<&u64> = self.predictions.get(index);
            let answers = given.map(|answer| (answer.to_string(), fewest().to_string()));
            let is_right = answers.as_ref().is_some_and(|(answer, fewest)| answer == fewest);
            Prediction { discs, answers, is_right }
        };
        self.assignment.predict.iter().enumerate().map(view).collect()
    }
}
