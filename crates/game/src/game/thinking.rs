//! Searches. A quick one is done on the spot; a deep one is handed to the host, to run elsewhere.

use hanoi_core::{Peg, Puzzle, Rules, Solution};

use super::{Game, Verdict, advice::Wish, choosing::Wanted};
use crate::{
    Event, Frame, Now, Slip, Unplayable,
    guide::{Advice, Guide, Origin},
    ladder::{self, Ladder, has_formula},
    oracle::{Oracle, is_light},
    playback::Playback,
    puzzles::chapters::is_tower,
    review::{Stretch, Turn},
};

/// Work that may take too long for the game's own thread.
#[derive(Debug)]
pub struct Search(Question);

#[derive(Debug)]
enum Question {
    Ladder(Rules),
    Par(Puzzle),
    Guide(Oracle, Origin),
    Coach(Oracle, Turn),
    Review(Stretch),
    Lesson(Puzzle),
}

/// The result of a [`Search`].
#[derive(Debug)]
pub struct Finding(Found);

#[derive(Debug)]
enum Found {
    Ladder(Ladder),
    Par(Puzzle, Result<u32, Unplayable>),
    Guide(Box<Guide>),
    Coach(Turn, Option<Slip>),
    Review(Stretch),
    Lesson(Puzzle, Option<Box<Solution>>),
}

impl Search {
    pub fn run(self) -> Finding {
        Finding(match self.0 {
            Question::Ladder(rules) => Found::Ladder(Ladder::climb(rules)),
            Question::Par(puzzle) => Found::Par(puzzle, ladder::par(puzzle)),
            Question::Guide(oracle, origin) => Found::Guide(origin.search(&oracle).into()),
            Question::Coach(oracle, turn) => Found::Coach(turn, turn.slip(&oracle)),
            Question::Review(stretch) => Found::Review(stretch.measure()),
            Question::Lesson(puzzle) => Found::Lesson(puzzle, puzzle.solve().ok().map(Box::new)),
        })
    }

    fn is_quick(&self) -> bool {
        match &self.0 {
            Question::Ladder(rules) => has_formula(*rules),
            Question::Par(puzzle) => is_light(*puzzle),
            Question::Guide(oracle, _) => !oracle.puzzle.rules().pegs().contains(&Peg::D),
            Question::Coach(oracle, _) => is_light(oracle.puzzle),
            Question::Review(stretch) => stretch.is_quick(),
            Question::Lesson(puzzle) => has_formula(puzzle.rules()),
        }
    }
}

impl Game {
    /// What the game needs to know next. The host runs it, and passes the result to [`Game::found`].
    pub fn search(&self) -> Option<Search> {
        if let Some(lesson) = self.open_lesson() {
            return lesson.wanted.map(|puzzle| Search(Question::Lesson(puzzle)));
        }
        let review = || Some(Question::Review(self.review.as_ref()?.stretch()?));
        self.about_puzzle().or_else(|| self.about_position()).or_else(review).map(Search)
    }

    fn about_puzzle(&self) -> Option<Question> {
        let rules = match self.wanted {
            Some(Wanted::Puzzle(puzzle, _)) => return Some(Question::Par(puzzle)),
            Some(Wanted::Tower(rules, _)) => rules,
            None => Some(self.timeline.current.puzzle()).filter(|&it| is_tower(it))?.rules(),
        };
        (self.ladder.rules != rules).then_some(Question::Ladder(rules))
    }

    fn about_position(&self) -> Option<Question> {
        if let Some(&turn) = self.unjudged.front() {
            return Some(Question::Coach(self.oracle.clone(), turn));
        }
        let (attempt, rules) = (&self.timeline.current, self.oracle.puzzle.rules());
        let one_way = rules.moves().any(|(from, to)| !rules.allows(to, from));
        // Only a move that cannot be reversed can lead to a dead end.
        let watching = one_way && !attempt.is_replaying();
        let needed = (self.awaits_advice() || watching) && !attempt.is_solved();
        (needed && self.advice().is_none())
            .then(|| Question::Guide(self.oracle.clone(), Origin::of(attempt)))
    }

    pub fn found(&mut self, finding: Finding, now: Now) -> Frame {
        self.change(now, |game| game.learn(finding))
    }

    /// Does all that was asked for, as far as it can be done without a deep search.
    pub(super) fn settle(&mut self) -> Verdict {
        loop {
            self.begin_wanted_tower()?;
            self.oracle = self.oracle.for_puzzle(self.timeline.current.puzzle());
            self.grant_wish()?;
            let Some(search) = self.search().filter(Search::is_quick) else { return Ok(()) };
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
        let plays_on = self.wish.is_some() || matches!(self.playback, Playback::Playing(_));
        matches!(self.wish, Some(Wish::Hint)) || (plays_on && !self.timeline.current.is_replaying())
    }

    fn learn(&mut self, Finding(found): Finding) -> Verdict {
        match found {
            Found::Ladder(ladder) => self.ladder = ladder,
            Found::Par(puzzle, par) => return self.begin_wanted(puzzle, par),
            Found::Coach(turn, slip) => {
                if self.unjudged.front() == Some(&turn) {
                    self.unjudged.pop_front();
                    self.events.extend(slip.map(|slip| Event::Slipped { slip }));
                }
            }
            Found::Review(stretch) => {
                if let Some(review) = &mut self.review {
                    review.advance(stretch);
                }
            }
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
