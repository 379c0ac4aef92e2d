use hanoi_core::Rules;

use super::{
    assignment::{Assignment, one_line},
    replay::Replay,
};
use crate::{
    journal::Entry,
    protocol::{ClassFault, Prediction},
    puzzles::towers,
    time::Date,
};

const LONGEST_NAME: u8 = 60;

/// What a pupil has done. It has no figures, only what they follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandIn {
    pub(crate) name: String,
    /// Tells two pupils with one name apart.
    pub(crate) begun: Date,
    pub(crate) assignment: Assignment,
    /// For each puzzle, the journal of each try. Only the last may be empty.
    pub(crate) tries: Vec<Vec<Vec<Entry>>>,
    /// None, or one for each tower that is asked about.
    pub(crate) predictions: Vec<u64>,
}

pub(crate) fn read_name(text: &str) -> Result<String, ClassFault> {
    let name = one_line(text, LONGEST_NAME).filter(|name| !name.is_empty());
    name.ok_or(ClassFault::Name { most: LONGEST_NAME })
}

impl HandIn {
    pub(crate) fn blank(assignment: Assignment) -> Self {
        let (name, begun, predictions) = Default::default();
        Self {
            name,
            begun,
            tries: vec![Vec::new(); assignment.puzzles.len()],
            assignment,
            predictions,
        }
    }

    /// Whether a pupil could have done it.
    pub(super) fn is_possible(&self) -> bool {
        let Self { name, assignment, tries, predictions, .. } = self;
        let is_sound = |(index, tries): (usize, &Vec<Vec<Entry>>)| {
            (assignment.conditions.retries || tries.len() <= 1)
                && tries.iter().rev().skip(1).all(|journal| !journal.is_empty())
                && self.replays(index).count() == tries.iter().filter(|it| !it.is_empty()).count()
        };
        read_name(name).as_ref() == Ok(name)
            && [0, assignment.predict.len()].contains(&predictions.len())
            && tries.len() == assignment.puzzles.len()
            && tries.iter().enumerate().all(is_sound)
    }

    /// Of the tries at one puzzle in which anything happened.
    pub(crate) fn replays(&self, index: usize) -> impl Iterator<Item = Replay> {
        let Assignment { puzzles, conditions, .. } = &self.assignment;
        let journals = self.tries[index].iter().filter(|journal| !journal.is_empty());
        journals.filter_map(move |journal| Replay::of(puzzles[index], *conditions, journal))
    }

    pub(crate) fn is_by_same_pupil(&self, other: &Self) -> bool {
        (self.begun, &self.name, &self.assignment) == (other.begun, &other.name, &other.assignment)
    }

    /// Whether this is the other, or grew out of it.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        let grew = |(now, then): (&Vec<Vec<Entry>>, &Vec<Vec<Entry>>)| {
            now.len() >= then.len() && now.iter().zip(then).all(|(now, then)| now.starts_with(then))
        };
        self.is_by_same_pupil(other)
            && self.predictions.starts_with(&other.predictions)
            && self.tries.iter().zip(&other.tries).all(grew)
    }

    pub(crate) fn acts(&self) -> usize {
        self.tries.iter().flatten().map(Vec::len).sum()
    }

    pub(crate) fn prediction_views(&self) -> Vec<Prediction> {
        let view = |(index, &discs)| {
            let fewest =
                || towers::to_study(Rules::CLASSIC, discs).solve().map_or(0, |it| it.len());
            let answer: Option<&u64> = self.predictions.get(index);
            Prediction { discs, answers: answer.map(|it| (it.to_string(), fewest().to_string())) }
        };
        self.assignment.predict.iter().enumerate().map(view).collect()
    }
}
