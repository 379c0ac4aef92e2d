//! Hints and auto-solve.

use hanoi_core::Move;

use super::{Game, Verdict};
use crate::{
    Assist, Cause, Event, Refusal,
    guide::Guide,
    playback::{Metronome, Playback},
};

impl Game {
    pub(super) fn show_hint(&mut self) -> Verdict {
        self.stop();
        let step = self.best_move()?;
        if self.held != Some(step.from) {
            self.put_back();
        }
        let assist = &mut self.timeline.current.assist;
        *assist = Assist::Hint.max(*assist);
        self.hint = Some(step);
        self.events.push(Event::Hinted { step });
        Ok(())
    }

    pub(super) fn play_pause(&mut self) -> Verdict {
        if let Playback::Playing(_) = self.playback {
            self.pause();
            return Ok(());
        }
        self.refuse_if_solved()?;
        self.put_back();
        self.start_metronome();
        self.events.push(Event::Playing);
        Ok(())
    }

    pub(super) fn start_metronome(&mut self) {
        let metronome = Metronome::start(self.settings.moves_per_minute(), self.now);
        self.playback = Playback::Playing(metronome);
    }

    pub(super) fn pause(&mut self) {
        if let Playback::Playing(_) = self.playback {
            self.playback = Playback::Paused;
            self.events.push(Event::Paused);
        }
    }

    pub(super) fn stop(&mut self) {
        if !matches!(self.playback, Playback::Off) {
            self.playback = Playback::Off;
            self.events.push(Event::Stopped);
        }
    }

    pub(super) fn step_forward(&mut self) -> Verdict {
        self.refuse_if_solved()?;
        self.put_back();
        self.playback = Playback::Paused;
        self.play_best_moves(1)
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
        let due = metronome.beats(self.settings.moves_per_minute(), self.now);
        self.play_best_moves(due)
    }

    fn play_best_moves(&mut self, count: u64) -> Verdict {
        let mut last = None;
        for _ in 0..count {
            let Ok(step) = self.best_move() else { break };
            last = Some(self.timeline.play(step.from, step.to)?);
        }
        let Some(last) = last else { return Ok(()) };
        self.timeline.current.assist = Assist::Solver;
        self.hint = None;
        self.events.push(match count {
            1 => Event::Moved { step: last, cause: Cause::Solver },
            _ => Event::Advanced { last },
        });
        self.finish_if_solved();
        Ok(())
    }

    fn best_move(&mut self) -> Result<Move, Refusal> {
        let attempt = &self.timeline.current;
        let next = |guide: &Option<Guide>| guide.as_ref()?.next(attempt);
        if next(&self.guide).is_none() {
            self.guide = Guide::search(attempt);
        }
        next(&self.guide).ok_or(Refusal::AlreadySolved)
    }
}
