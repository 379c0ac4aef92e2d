//! Work that may be too slow for the game's own thread. It goes out and comes back as plain data, so
//! a host can run it anywhere. The serialised forms are only for the same build to read.

use serde::{Deserialize, Serialize};

use super::frame::{Answer, AnyAnswer};
use crate::{
    board::{Found, Search},
    checker::{self, CheckerQuery},
    puzzles::PuzzlesJob,
    refusal::Unplayable,
    review::{Loss, ReviewJob, Stretch},
    workshop::{self, WorkshopQuery},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Search(Search),
    Measure(Stretch),
    Puzzles(PuzzlesJob),
    Review(ReviewJob),
    Checker(CheckerQuery),
    Workshop(WorkshopQuery),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Done {
    Found(Result<Found, Unplayable>),
    Losses(Result<Vec<Loss>, Unplayable>),
    /// This goes to the page, and not back to the game.
    #[serde(skip_deserializing)]
    Answer(AnyAnswer),
}

/// What the game can say to a query at once.
#[derive(Debug)]
pub enum Reply {
    Ready(Answer),
    /// It comes to a [`Done::Answer`].
    Slow(Job),
}

impl Job {
    pub fn run(self) -> Done {
        match self {
            Self::Search(search) => Done::Found(search.run()),
            Self::Measure(stretch) => Done::Losses(stretch.measure()),
            Self::Puzzles(job) => Done::Answer(AnyAnswer::Game(Answer::Puzzles(job.run()))),
            Self::Review(job) => Done::Answer(AnyAnswer::Game(Answer::Review(job.run()))),
            Self::Checker(query) => Done::Answer(AnyAnswer::Checker(checker::answer(query))),
            Self::Workshop(query) => Done::Answer(AnyAnswer::Workshop(workshop::answer(query))),
        }
    }
}
