//! The game as the page draws it.

use super::Game;
use crate::{
    ClockView, Difficulty, Goal, Held, Millis, PegView, Title, View,
    guide::Advice,
    ladder::FEWEST_DISCS,
    playback::SPEEDS,
    puzzles::{chapters, scramble},
    review::Review,
};

impl Game {
    pub fn view(&self, now: Millis) -> View {
        let attempt = &self.timeline.current;
        let (puzzle, position) = (attempt.puzzle(), attempt.position());
        let title = match chapters::title(puzzle) {
            Title::Other if scramble::is_daily(puzzle, self.now.date) => Title::Daily,
            title => title,
        };
        let discs = position.discs();
        let on_ladder = title == Title::Tower && self.ladder.rules == puzzle.rules();
        let view = View {
            pegs: PegView::all(puzzle.rules(), position),
            variant: puzzle.rules().into(),
            goal: Goal::of(puzzle),
            title,
            code: puzzle.to_string(),
            next: chapters::after(title).map(Into::into),
            discs,
            difficulty: Difficulty::of(discs),
            can_add_disc: on_ladder && Some(discs) < self.ladder.most_discs(),
            can_remove_disc: title == Title::Tower && discs > FEWEST_DISCS,
            held: self.held.and_then(|from| Held::of(puzzle.rules(), position, from)),
            hint: self.hint,
            thinking: self.is_thinking(),
            dead_end: self.advice() == Some(Advice::DeadEnd),
            moves: attempt.moves(),
            par: attempt.par(),
            history_length: attempt.history().len() as u32,
            history_revision: self.timeline.revision(),
            can_undo: self.timeline.can_undo(),
            can_redo: self.timeline.can_redo(),
            clock: ClockView {
                elapsed_ms: attempt.clock.elapsed(now),
                running: attempt.clock.is_running(),
            },
            assist: attempt.assist,
            playback: self.playback.state(),
            replaying: attempt.is_replaying(),
            can_review: self.can_review(),
            review: self.review.as_ref().map(Review::progress),
            speeds: SPEEDS.into(),
            outcome: attempt.outcome.filter(|_| attempt.is_solved()),
            recording: self.keeping.is_recording(),
            records_revision: self.records_revision,
            notices: self.keeping.notices(),
            settings: self.settings,
            marked: None,
            lesson: None,
        };
        match self.open_lesson() {
            Some(lesson) => lesson.overlay(view),
            None => view,
        }
    }
}
