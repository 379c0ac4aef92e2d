//! Reading the game without changing it.

use hanoi_core::Peg;

use super::{Game, travel::DISCS};
use crate::{Answer, ClockView, Difficulty, Held, Millis, PegView, Query, View, playback::SPEEDS};

impl Game {
    pub fn view(&self, now: Millis) -> View {
        let attempt = &self.timeline.current;
        let (puzzle, position) = (attempt.puzzle(), attempt.position());
        let (pegs, discs) = (puzzle.rules().pegs(), position.discs());
        let peg_view = |&peg| PegView { peg, discs: position.stack(peg).collect() };
        View {
            pegs: pegs.iter().map(peg_view).collect(),
            goal: pegs[pegs.len() - 1],
            discs,
            difficulty: Difficulty::of(discs),
            can_add_disc: discs < *DISCS.end(),
            can_remove_disc: discs > *DISCS.start(),
            held: self.held.and_then(|from| self.held_view(from)),
            hint: self.hint,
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
            speeds: SPEEDS.into(),
            outcome: attempt.outcome.filter(|_| attempt.is_solved()),
            settings: self.settings,
        }
    }

    pub fn query(&self, query: Query) -> Answer {
        match query {
            Query::History { skip, take } => {
                let history = self.timeline.current.history().iter().copied();
                let moves = history.skip(skip as usize).take(take.into()).collect();
                Answer::History { skip, moves }
            }
            Query::Records => Answer::Records { rows: self.records.rows() },
        }
    }

    fn held_view(&self, from: Peg) -> Option<Held> {
        let attempt = &self.timeline.current;
        let targets = Peg::ALL.into_iter().filter(|&to| attempt.can_play(from, to)).collect();
        Some(Held { disc: attempt.position().top(from)?, from, targets })
    }
}
