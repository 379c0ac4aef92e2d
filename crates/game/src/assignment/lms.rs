//! What a learning management system is told of some work, and what it keeps for going on elsewhere.

use serde::Serialize;
use specta::Type;

use super::{hand_in::HandIn, work::Work};
use crate::journal::Act;

/// SCORM 1.2 keeps 4,096 characters, of which the page needs a few.
const ROOM: usize = 4_080;
const FULL_MARKS: u32 = 2;

/// What a puzzle or an exercise has come to. It outlasts the moves and the code that earned it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Credit {
    pub marks: u32,
    /// The fewest moves that a puzzle has been solved in.
    pub best: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LmsReport {
    /// From 0 to 100.
    pub score: u32,
    pub is_complete: bool,
    /// The credits, and as much of the work as the LMS has room for.
    pub saved: String,
    /// The same with all of the work.
    pub whole: String,
}

impl Credit {
    /// Full marks for the fewest moves without help, half for any other solve but the solver's.
    pub fn of_puzzle(work: &Work, index: usize, par: u32) -> Self {
        let solves = work.tries_at(index).filter(|tried| tried.end().is_solved());
        let marks =
            solves.map(|tried| match tried.count(|act| matches!(act, Act::SolverMove(..))) {
                0 if !tried.is_helped() && tried.end().made().len() as u32 == par => FULL_MARKS,
                0 => FULL_MARKS / 2,
                _ => 0,
            });
        Self { marks: marks.max().unwrap_or(0), best: work.best(index) }
    }

    pub fn of_exercise(passed: bool) -> Self {
        Self { marks: if passed { FULL_MARKS } else { 0 }, best: None }
    }

    pub fn or_better(self, other: Self) -> Self {
        let best = self.best.into_iter().chain(other.best).min();
        Self { marks: self.marks.max(other.marks), best }
    }
}

pub(super) fn report(work: &Work, credits: &[Credit]) -> LmsReport {
    let word = |Credit { marks, best }: &Credit| format!("{marks}-{} ", best.unwrap_or(0));
    let words: String = credits.iter().map(word).collect();
    let write = |work: &Work| words.clone() + &HandIn::new(work.clone()).line;
    let (whole, mut less) = (write(work), work.clone());
    let mut saved = whole.clone();
    // Each leaves out more than the last.
    for cut in [keep_best_tries, drop_tries, drop_programs] {
        if saved.len() > ROOM {
            cut(&mut less);
            saved = write(&less);
        }
    }
    let (marks, most) = (credits.iter().map(|each| each.marks), FULL_MARKS * credits.len() as u32);
    LmsReport {
        score: 100 * marks.clone().sum::<u32>() / most,
        is_complete: marks.clone().all(|marks| marks > 0),
        saved: if saved.len() > ROOM { words } else { saved },
        whole,
    }
}

/// The credits and the work of a report's text, as far as they can be read.
pub(super) fn read(saved: &str) -> (Vec<Credit>, Option<Work>) {
    let credit = |word: &str| {
        let (marks, best) = word.split_once('-')?;
        let (marks, best) = (marks.parse::<u32>().ok()?.min(FULL_MARKS), best.parse().ok()?);
        Some(Credit { marks, best: (best > 0).then_some(best) })
    };
    let line = saved.rsplit(' ').next().and_then(HandIn::parse);
    (saved.split(' ').map_while(credit).collect(), line.map(|hand_in| hand_in.work))
}

fn keep_best_tries(work: &mut Work) {
    for index in 0..work.tries.len() {
        let best = work.best_try(index).map(|tried| tried.journal.to_vec());
        work.tries[index] = best.into_iter().collect();
    }
}

fn drop_tries(work: &mut Work) {
    work.tries.fill(Vec::new());
}

fn drop_programs(work: &mut Work) {
    work.answers.programs.fill((None, false));
}
