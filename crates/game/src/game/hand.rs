//! Lifting, moving and finishing.

use hanoi_core::{Move, Peg};

use super::{Game, Verdict};
use crate::{Cause, Event, Refusal, log::Log, records::Finished, typed};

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
        let pegs = self.timeline.current.puzzle().rules().pegs();
        let on_board = |(from, to): &(Peg, Peg)| pegs.contains(from) && pegs.contains(to);
        let (from, to) = typed::read_move(text).filter(on_board).ok_or(Refusal::NotAMove)?;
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
        let step = self.timeline.play(from, to, self.now.ms)?;
        self.held = None;
        self.moved(step, Cause::Player);
        self.finish_if_solved();
        Ok(())
    }

    pub(super) fn moved(&mut self, step: Move, cause: Cause) {
        self.hint = None;
        self.wish = None;
        self.events.push(Event::Moved { step, cause });
    }

    pub(super) fn finish_if_solved(&mut self) {
        let attempt = &self.timeline.current;
        if !attempt.is_solved() {
            return;
        }
        let log = Some(Log::write(attempt.history()).into());
        let game =
            Finished { score: attempt.score(), date: self.now.date, assist: attempt.assist, log };
        let bests = self.edit_records().add(game);
        let outcome = self.timeline.current.judge(bests);
        self.timeline.current.outcome = Some(outcome);
        self.playback = Default::default();
        self.events.push(Event::Solved { outcome });
    }
}
