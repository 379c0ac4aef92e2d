//! Hints, auto-solve and replays.

use hanoi_core::Move;

use super::{Game, Verdict};
use crate::{
    Assist, Cause, Event, Refusal,
    guide::Advice,
    playback::{Metronome, Playback},
};

/// A request that is granted as soon as the best move is known.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wish {
    Hint,
    Steps(u64),
}

impl Game {
    pub(super) fn ask_for_hint(&mut self) -> Verdict {
        self.stop();
        self.refuse_if_hopeless()?;
        self.wish = Some(Wish::Hint);
        Ok(())
    }

    pub(super) fn grant_wish(&mut self) -> Verdict {
        match (self.wish, self.advice()) {
            (Some(Wish::Hint), Some(Advice::Play(step))) => self.show_hint(step),
            (Some(Wish::Steps(count)), _) if self.next_move().is_some() => self.play_on(count)?,
            _ => return Ok(()),
        }
        self.wish = None;
        Ok(())
    }

    /// What playback would do next, if that is known.
    pub(super) fn next_move(&self) -> Option<Move> {
        let attempt = &self.timeline.current;
        match self.advice() {
            _ if attempt.is_replaying() => attempt.next(),
            Some(Advice::Play(step)) => Some(step),
            _ => None,
        }
    }

    fn show_hint(&mut self, step: Move) {
        if self.held != Some(step.from) {
            self.put_back();
        }
        self.timeline.current.note(Assist::Hint);
        self.hint = Some(step);
        self.events.push(Event::Hinted { step });
    }

    pub(super) fn play_pause(&mut self) -> Verdict {
        if let Playback::Playing(_) = self.playback {
            self.pause();
            return Ok(());
        }
        self.refuse_if_stuck()?;
        self.put_back();
        self.wish = None;
        self.start_metronome();
        self.events.push(Event::Playing);
        Ok(())
    }

    pub(super) fn start_metronome(&mut self) {
        let metronome = Metronome::start(self.settings.moves_per_minute(), self.now.ms);
        self.playback = Playback::Playing(metronome);
    }

    pub(super) fn pause(&mut self) {
        if let Playback::Playing(_) = self.playback {
            self.playback = Playback::Paused;
            self.events.push(Event::Paused);
        }
    }

    pub(super) fn stop(&mut self) {
        self.wish = None;
        if !matches!(self.playback, Playback::Off) {
            self.playback = Playback::Off;
            self.events.push(Event::Stopped);
        }
    }

    pub(super) fn step_forward(&mut self) -> Verdict {
        self.refuse_if_stuck()?;
        self.put_back();
        self.playback = Playback::Paused;
        let waiting = if let Some(Wish::Steps(count)) = self.wish { count } else { 0 };
        self.wish = Some(Wish::Steps(waiting + 1));
        Ok(())
    }

    /// Unlike Undo, this keeps auto-solve at hand and never leaves the present game.
    pub(super) fn step_back(&mut self) -> Verdict {
        self.put_back();
        self.pause();
        let step = self.timeline.current.undo().ok_or(Refusal::NothingToUndo)?;
        self.moved(step, Cause::Undo);
        Ok(())
    }

    pub(super) fn play_due_moves(&mut self) -> Verdict {
        let Playback::Playing(metronome) = &mut self.playback else { return Ok(()) };
        let due = metronome.beats(self.settings.moves_per_minute(), self.now.ms);
        self.play_on(due)
    }

    fn play_on(&mut self, count: u64) -> Verdict {
        let (replaying, mut last) = (self.timeline.current.is_replaying(), None);
        for _ in 0..count {
            // The solver must not carry on from where a replay ends.
            let next = if replaying { self.timeline.current.next() } else { self.next_move() };
            let Some(step) = next else { break };
            if replaying {
                self.timeline.go_to(self.timeline.current.moves() + 1);
            } else {
                self.timeline.play(step.from, step.to, self.now.ms)?;
            }
            last = Some(step);
        }
        let Some(last) = last else { return Ok(()) };
        self.timeline.current.note(Assist::Solver);
        self.hint = None;
        self.events.push(match count {
            1 => Event::Moved { step: last, cause: Cause::Solver },
            _ => Event::Advanced { last },
        });
        if !replaying {
            self.finish_if_solved();
        } else if !self.timeline.current.is_replaying() {
            self.playback = Playback::Off;
            self.open_review(None)?;
        }
        Ok(())
    }

    /// A replay goes on even in a dead end.
    fn refuse_if_stuck(&self) -> Verdict {
        if self.timeline.current.is_replaying() { Ok(()) } else { self.refuse_if_hopeless() }
    }

    fn refuse_if_hopeless(&self) -> Verdict {
        self.refuse_if_solved()?;
        if self.advice() == Some(Advice::DeadEnd) { Err(Refusal::DeadEnd) } else { Ok(()) }
    }
}
