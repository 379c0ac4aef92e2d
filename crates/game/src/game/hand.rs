//! Lifting, moving and finishing.

use std::sync::Arc;

use hanoi_core::{Move, Peg};

use super::{Game, Verdict};
use crate::{Assist, Cause, Event, Refusal, log::Log, records::Finished, typed};

impl Game {
    pub(super) fn activate(&mut self, peg: Peg) -> Verdict {
        // The key for a fourth peg does nothing when there are three.
        if !self.timeline.current.puzzle().rules().pegs().contains(&peg) {
            return Ok(());
        }
        match self.held {
            None => self.grab(peg),
            Some(from) => self.lower(from, peg),
        }
    }

    pub(super) fn grab(&mut self, peg: Peg) -> Verdict {
        if self.held == Some(peg) {
            return Ok(());
        }
        self.interrupt();
        self.refuse_if_solved()?;
        let attempt = &mut self.timeline.current;
        let disc = attempt.position().top(peg).ok_or(Refusal::EmptyPeg { peg })?;
        attempt.begun = true;
        self.held = Some(peg);
        self.events.push(Event::Lifted { disc, peg });
        Ok(())
    }

    pub(super) fn release(&mut self, from: Peg, to: Option<Peg>) -> Verdict {
        // Something else may have taken the disc out of the hand in mid-drag.
        if self.held != Some(from) {
            return Ok(());
        }
        let verdict = self.lower(from, to.unwrap_or(from));
        self.held = None;
        verdict
    }

    pub(super) fn play_typed(&mut self, text: &str) -> Verdict {
        let rules = self.timeline.current.puzzle().rules();
        let (from, to) = typed::read_move(text, rules).ok_or(Refusal::NotAMove)?;
        self.grab(from)?;
        self.release(from, Some(to))
    }

    pub(super) fn put_back(&mut self) {
        if let Some(peg) = self.held.take()
            && let Some(disc) = self.timeline.current.position().top(peg)
        {
            self.events.push(Event::PutBack { disc, peg });
        }
    }

    pub(super) fn refuse_if_solved(&self) -> Verdict {
        if self.timeline.current.is_solved() { Err(Refusal::AlreadySolved) } else { Ok(()) }
    }

    fn lower(&mut self, from: Peg, to: Peg) -> Verdict {
        if from == to {
            self.put_back();
            return Ok(());
        }
        let before = self.timeline.current.position();
        let step = self.timeline.play(from, to, self.now.ms)?;
        self.held = None;
        self.moved(step, Cause::Player);
        self.consult_coach(before, step);
        self.finish_if_solved();
        Ok(())
    }

    pub(super) fn moved(&mut self, step: Move, cause: Cause) {
        self.hint = None;
        self.wish = None;
        if cause != Cause::Player {
            self.unjudged.clear();
        }
        self.events.push(Event::Moved { step, cause });
    }

    pub(super) fn finish_if_solved(&mut self) {
        let attempt = &mut self.timeline.current;
        if !attempt.is_solved() {
            return;
        }
        let log = Arc::new(Log::write(attempt.history()));
        let again =
            attempt.finished_with.replace(log.clone()).is_some_and(|last| last.moves == log.moves);
        let (score, assist) = (attempt.score(), attempt.assist);
        let game = Finished { score, date: self.now.date, assist, log: Some(log) };
        let bests = if again || assist == Assist::Practice {
            (false, false)
        } else {
            self.edit_records().add(game)
        };
        let outcome = self.timeline.current.judge(bests);
        self.timeline.current.outcome = Some(outcome);
        self.playback = Default::default();
        self.review_board();
        self.events.push(Event::Solved { outcome });
    }
}
