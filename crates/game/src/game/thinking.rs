//! Searches. A quick one is done on the spot; a deep one is handed to the host, to run elsewhere.

use hanoi_core::{Peg, Puzzle, Rules, Solution};

use super::{Game, Verdict};
use crate::{
    Event, Frame, Now,
    guide::{Advice, Guide, Origin},
    ladder::{Ladder, has_formula},
    playback::Playback,
};

/// Work that may take too long for the game's own thread.
#[derive(Debug)]
pub struct Search(Question);

#[derive(Debug)]
enum Question {
    Ladder(Rules),
    Guide(Origin),
    Lesson(Puzzle),
}

/// The result of a [`Search`].
#[derive(Debug)]
pub struct Finding(Found);

#[derive(Debug)]
enum Found {
    Ladder(Ladder),
    Guide(Box<Guide>),
    Lesson(Puzzle, Option<Box<Solution>>),
}

impl Search {
    pub fn run(self) -> Finding {
        Finding(match self.0 {
            Question::Ladder(rules) => Found::Ladder(Ladder::climb(rules)),
            Question::Lesson(puzzle) => Found::Lesson(puzzle, puzzle.solve().ok().map(Box::new)),
            Question::Guide(origin) => Found::Guide(origin.search().into()),
        })
    }
}

impl Game {
    /// What the game needs to know next. The host runs it, and passes the result to [`Game::found`].
    pub fn search(&self) -> Option<Search> {
        if let Some(lesson) = self.open_lesson() {
            return lesson.wanted.map(|puzzle| Search(Question::Lesson(puzzle)));
        }
        let attempt = &self.timeline.current;
        let rules = self.wanted.map_or(attempt.puzzle().rules(), |(rules, _)| rules);
        if self.ladder.rules != rules {
            return Some(Search(Question::Ladder(rules)));
        }
        let one_way = rules.moves().any(|(from, to)| !rules.allows(to, from));
        // Only a move that cannot be reversed can lead to a dead end.
        let needed = (self.awaits_advice() || one_way) && !attempt.is_solved();
        (needed && self.advice().is_none())
            .then(|| Search(Question::Guide(Origin::new(attempt, self.guide.as_deref()))))
    }

    pub fn found(&mut self, finding: Finding, now: Now) -> Frame {
        self.change(now, |game| game.learn(finding))
    }

    /// Does all that was asked for, as far as it can be done without a deep search.
    pub(super) fn settle(&mut self) -> Verdict {
        loop {
            self.begin_wanted()?;
            self.grant_wish()?;
            let three_pegs = !self.timeline.current.puzzle().rules().pegs().contains(&Peg::D);
            let is_quick = |Search(question): &Search| match *question {
                Question::Ladder(rules) => has_formula(rules),
                Question::Lesson(puzzle) => has_formula(puzzle.rules()),
                Question::Guide(_) => three_pegs,
            };
            let Some(search) = self.search().filter(is_quick) else { return Ok(()) };
            self.learn(search.run())?;
        }
    }

    /// Whether the player is waiting on a search.
    pub(super) fn is_thinking(&self) -> bool {
        self.wanted.is_some() || (self.awaits_advice() && self.advice().is_none())
    }

    pub(super) fn advice(&self) -> Option<Advice> {
        self.guide.as_ref()?.advice(&self.timeline.current)
    }

    fn awaits_advice(&self) -> bool {
        self.wish.is_some() || matches!(self.playback, Playback::Playing(_))
    }

    fn learn(&mut self, Finding(found): Finding) -> Verdict {
        match found {
            Found::Ladder(ladder) => self.ladder = ladder,
            Found::Lesson(puzzle, solution) => {
                let outcome = self.lesson.begin(puzzle, solution.map(|boxed| *boxed));
                return self.tell(outcome);
            }
            Found::Guide(guide) => {
                self.guide = Some(guide);
                if self.advice() == Some(Advice::DeadEnd) {
                    self.stop();
                    self.events.push(Event::DeadEnd);
                } else if let Playback::Playing(_) = self.playback {
                    self.start_metronome();
                }
            }
        }
        Ok(())
    }
}
