//! Choosing what to play. A choice waits as a [`Wanted`] until its par is known.

use hanoi_core::{Move, Puzzle, Rules};

use super::{Game, Verdict};
use crate::{
    Assist, Difficulty, Event, Refusal, RuleSet, Unplayable,
    attempt::Attempt,
    clock::Clock,
    log::{Log, Timed},
    puzzles::scramble,
};

#[derive(Debug)]
pub(super) enum Wanted {
    /// The tower of the nearest size that these rules allow.
    Tower(Rules, u8),
    Puzzle(Puzzle, Option<Practice>),
}

/// Moves to begin with: already made, or else to be replayed.
#[derive(Debug)]
pub(super) struct Practice {
    pub(super) steps: Vec<Move>,
    pub(super) replay: bool,
}

impl Game {
    pub(super) fn restart(&mut self) {
        let attempt = &self.timeline.current;
        self.begin(Attempt::new(attempt.puzzle(), attempt.par()));
    }

    pub(super) fn change_discs(&mut self, by: i8) {
        let (rules, discs) = match self.wanted {
            Some(Wanted::Tower(rules, discs)) => (rules, discs),
            _ => self.rules_and_discs(),
        };
        self.wanted = Some(Wanted::Tower(rules, discs.saturating_add_signed(by)));
    }

    pub(super) fn choose_rules(&mut self, rules: &RuleSet) -> Verdict {
        let rules = rules.try_into().map_err(|_| Refusal::Unsolvable)?;
        self.wanted = Some(Wanted::Tower(rules, self.rules_and_discs().1));
        Ok(())
    }

    pub(super) fn choose_code(&mut self, code: &str) -> Verdict {
        self.wanted = Some(Wanted::Puzzle(code.parse().map_err(Unplayable::from)?, None));
        Ok(())
    }

    pub(super) fn choose_at_random(&mut self, difficulty: Difficulty) {
        let puzzle = scramble::random(self.now.date.millis(), difficulty);
        self.wanted = Some(Wanted::Puzzle(puzzle, None));
    }

    pub(super) fn choose_list(&mut self, code: &str, moves: String) -> Verdict {
        let puzzle = code.parse().map_err(Unplayable::from)?;
        let (history, _) = Log { moves, ..Log::default() }.replay(puzzle);
        let steps = history.iter().map(|timed| timed.step).collect();
        self.want_practice(puzzle, Practice { steps, replay: true });
        Ok(())
    }

    pub(super) fn want_practice(&mut self, puzzle: Puzzle, practice: Practice) {
        self.wanted = Some(Wanted::Puzzle(puzzle, Some(practice)));
    }

    /// Starts the tower that was asked for, once its par is known, unless it is the present one.
    pub(super) fn begin_wanted_tower(&mut self) -> Verdict {
        if let Some(Wanted::Tower(rules, discs)) = self.wanted
            && rules == self.ladder.rules
        {
            self.wanted = None;
            let attempt = self.ladder.attempt(discs).ok_or(Refusal::Unsolvable)?;
            if attempt.puzzle() != self.timeline.current.puzzle() {
                self.begin(attempt);
            }
        }
        Ok(())
    }

    /// Takes the answer to a search, unless the player has since asked for something else.
    pub(super) fn begin_wanted(&mut self, puzzle: Puzzle, par: Result<u32, Unplayable>) -> Verdict {
        let is_this = |wanted: &mut _| matches!(wanted, Wanted::Puzzle(it, _) if *it == puzzle);
        let Some(Wanted::Puzzle(_, practice)) = self.wanted.take_if(is_this) else { return Ok(()) };
        let par = par?;
        match practice {
            None => self.take_up(puzzle, par),
            Some(Practice { steps, replay }) => {
                let made = if replay { 0 } else { u32::MAX };
                let history = steps.into_iter().map(|step| Timed { step, at_ms: 0 }).collect();
                let clock = Some(Clock::default());
                self.begin(Attempt::resume(puzzle, par, history, made, clock, Assist::Practice));
                if self.timeline.current.is_replaying() {
                    self.play_pause()?;
                }
            }
        }
        Ok(())
    }

    /// Choosing a puzzle a second time must not throw away the work done on it.
    fn take_up(&mut self, puzzle: Puzzle, par: u32) {
        self.interrupt();
        match self.timeline.return_to(puzzle) {
            true => self.arrived(Event::Restored),
            false => self.begin(Attempt::new(puzzle, par)),
        }
    }

    fn rules_and_discs(&self) -> (Rules, u8) {
        let puzzle = self.timeline.current.puzzle();
        (puzzle.rules(), puzzle.start().discs())
    }

    fn begin(&mut self, attempt: Attempt) {
        self.interrupt();
        let current = &self.timeline.current;
        if current.is_touched() || attempt.is_touched() || current.puzzle() != attempt.puzzle() {
            self.timeline.begin(attempt);
        }
        self.arrived(Event::Started);
    }
}
