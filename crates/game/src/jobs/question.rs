//! The slow part of a query, with all that it needs from the game.

use hanoi_core::Puzzle;
use serde::{Deserialize, Serialize};

use super::{
    cards::{Standing, appraise},
    oracle::Oracle,
    paste,
    review::Review,
};
use crate::{
    protocol::{Answer, MOST_DISCS, Offer, Reading, Submission, Unplayable},
    puzzles::limits,
};

/// What the game can say to a query at once.
#[derive(Debug)]
pub enum Reply {
    Ready(Answer),
    /// The rest may be slow, so the host runs it elsewhere.
    Deep(Question),
}

/// Its serialised form is only for the same build to read.
#[derive(Debug, Serialize, Deserialize)]
pub struct Question(pub(crate) Asked);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Asked {
    Solver(Topic),
    /// These two are never answered on the spot, so the web build's first download can leave the
    /// checker out.
    Checker {
        text: String,
        code: String,
    },
    Marker {
        name: String,
        list: Submission,
        reading: Reading,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Topic {
    Offer(Tower),
    Code(Result<Standing, Unplayable>),
    Draft(Result<Standing, Unplayable>),
    Findings(Review, u32),
}

/// The tower that choosing some rules would start, and the most discs that they allow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tower {
    pub(crate) puzzle: Puzzle,
    pub(crate) most_discs: u8,
}

impl Tower {
    pub(crate) fn offer(self) -> Option<Offer> {
        let Self { puzzle, most_discs } = self;
        // A formula has nothing to remember, and must not push out a solver that has.
        let solution = match limits::starts_light(puzzle) {
            true => puzzle.solve().ok(),
            false => Oracle::of(puzzle).solve(puzzle.start()).ok()?,
        };
        let par = solution?.len().to_string();
        Some(Offer { discs: puzzle.start().discs(), par, most_discs })
    }
}

impl Reply {
    pub fn answer(self) -> Answer {
        match self {
            Self::Ready(answer) => answer,
            Self::Deep(question) => question.answer(),
        }
    }
}

impl From<Topic> for Reply {
    /// A quick one is answered on the spot, so that it never waits behind a search.
    fn from(topic: Topic) -> Self {
        let quick = match &topic {
            Topic::Offer(tower) => limits::starts_light(tower.puzzle),
            Topic::Code(card) | Topic::Draft(card) => {
                card.as_ref().ok().is_none_or(|card| limits::starts_light(card.puzzle))
            }
            Topic::Findings(review, _) => limits::is_light(review.puzzle()),
        };
        if quick { Self::Ready(topic.answer()) } else { Self::Deep(Question(Asked::Solver(topic))) }
    }
}

impl Question {
    pub fn answer(self) -> Answer {
        match self.0 {
            Asked::Solver(topic) => topic.answer(),
            Asked::Checker { text, code } => {
                let reading = Reading { code, ..Reading::default() };
                Answer::Check { marking: paste::mark("", Submission::Text { text }, &reading).0 }
            }
            Asked::Marker { name, list, reading } => {
                let (marking, sheet) = paste::mark(&name, list, &reading);
                Answer::Mark { marking, sheet }
            }
        }
    }
}

impl Topic {
    fn answer(self) -> Answer {
        match self {
            Topic::Offer(tower) => Answer::Offer { offer: tower.offer() },
            Topic::Code(card) => Answer::Code { appraisal: appraise(card) },
            Topic::Draft(card) => {
                Answer::Draft { appraisal: appraise(card), most_discs: MOST_DISCS }
            }
            Topic::Findings(review, take) => Answer::Review { findings: review.findings(take) },
        }
    }
}
