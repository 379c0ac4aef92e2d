//! Work that may be too slow for the game's own thread. It goes out and comes back as plain data, so
//! a host can run it anywhere. The serialised forms are only for the same build to read.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::frame::{Answer, AnyAnswer};
use crate::{
    board::{Found, Search},
    checker,
    classes::TableJob,
    message::read_message,
    puzzles::PuzzlesJob,
    refusal::Unplayable,
    review::{Loss, ReviewJob, Stretch},
    workshop,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Search(Search),
    Measure(Stretch),
    Puzzles(PuzzlesJob),
    Review(ReviewJob),
    Table(TableJob),
    /// These two are queries, as the page wrote them.
    Checker(Value),
    Workshop(Value),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Done {
    Found(Result<Found, Unplayable>),
    Losses(Result<Vec<Loss>, Unplayable>),
    /// This goes to the page, and not back to the game. A query that cannot be read has none.
    #[serde(skip_deserializing)]
    Answer(Option<AnyAnswer>),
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
        Done::Answer(match self {
            Self::Search(search) => return Done::Found(search.run()),
            Self::Measure(stretch) => return Done::Losses(stretch.measure()),
            Self::Puzzles(job) => Some(AnyAnswer::Game(Answer::Puzzles(job.run()))),
            Self::Review(job) => Some(AnyAnswer::Game(Answer::Review(job.run()))),
            Self::Table(job) => Some(AnyAnswer::Table(job.run())),
            Self::Checker(query) => {
                read_message(&query).map(checker::answer).map(AnyAnswer::Checker)
            }
            Self::Workshop(query) => {
                read_message(&query).map(workshop::answer).map(AnyAnswer::Workshop)
            }
        })
    }
}
