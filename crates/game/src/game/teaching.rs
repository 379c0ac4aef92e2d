//! The door to Learn. While it is open the board is the lesson's, and the game waits untouched.

use super::{Game, Verdict};
use crate::{Event, Intent, Refusal, Study, learn::Lesson, playback::Metronome};

impl Game {
    pub(super) fn open_lesson(&self) -> Option<&Lesson> {
        self.studying.then_some(&self.lesson)
    }

    pub(super) fn teach(&mut self, intent: Intent) -> Verdict {
        match intent {
            Intent::Study { study: Study::Open } => {
                self.set_visible(false);
                self.wish = None;
                self.studying = true;
            }
            Intent::Study { study: Study::Close } => self.studying = false,
            _ => {}
        }
        let metronome = Metronome::start(self.settings.moves_per_minute(), self.now.ms);
        let outcome = self.lesson.apply(intent, metronome);
        self.tell(outcome)
    }

    pub(super) fn tell(&mut self, outcome: Result<Option<Event>, Refusal>) -> Verdict {
        self.events.extend(outcome?);
        Ok(())
    }
}
