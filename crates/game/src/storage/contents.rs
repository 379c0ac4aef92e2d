use std::sync::Arc;

use crate::{
    class::classroom::Classroom,
    profile::{
        archive::Archive,
        pages::{PAGE, Page},
        records::{Finished, Records, Score},
    },
    protocol::{Assist, Settings},
    session::{attempt::Attempt, timeline::Timeline},
};

/// Whatever a file held, in any version. A shelf's file has only some of these.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    pub(crate) settings: Settings,
    pub(crate) timeline: Option<Timeline>,
    pub(crate) archive: Arc<Archive>,
    pub(crate) classroom: Arc<Classroom>,
}

/// Something that seldom changes, and so has a shelf of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Attempt(Arc<Attempt>),
    Games(Page<Finished>),
    Bests(Page<Score>),
}

impl Contents {
    pub(super) fn attempts_aside(&self) -> Vec<Part> {
        let aside = self.timeline.iter().flat_map(|it| it.past().chain(it.future()));
        aside.cloned().map(Part::Attempt).collect()
    }

    pub(super) fn full_pages(&self) -> Vec<Part> {
        fn full<T>(pages: &[Page<T>]) -> impl Iterator<Item = Page<T>> {
            pages.iter().filter(|page| page.len() == PAGE).cloned()
        }
        let pages = self.archive.all_records().flat_map(|records| {
            let games = full(records.games().pages()).map(Part::Games);
            games.chain(full(records.bests().pages()).map(Part::Bests))
        });
        pages.collect()
    }

    /// Takes in parts whose place was lost with a damaged file.
    pub(super) fn salvage(&mut self, parts: Vec<Part>) {
        let (mut attempts, mut games, mut bests) = (Vec::new(), Vec::new(), Vec::new());
        for part in parts {
            match part {
                Part::Attempt(attempt) => attempts.push(attempt),
                Part::Games(page) => games.extend(page.iter().cloned()),
                Part::Bests(page) => bests.extend(page.iter()),
            }
        }
        match (&mut self.timeline, Timeline::resume(attempts, None, Vec::new())) {
            (Some(timeline), Some(found)) => timeline.rescue(&found),
            (None, found) => self.timeline = found,
            _ => {}
        }
        bests.extend(games.iter().filter(|it| it.assist == Assist::None).map(|game| game.score));
        let found = Records::new(bests.into_iter().collect(), games.into_iter().collect());
        Arc::make_mut(&mut self.archive).records.merge(&found);
    }
}
