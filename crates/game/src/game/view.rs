//! Reading the game without changing it.

use hanoi_core::{Peg, Rules};

use super::Game;
use crate::{
    Answer, ClockView, Difficulty, Held, Millis, PegView, Preset, Query, View,
    guide::Advice,
    ladder::{FEWEST_DISCS, Ladder},
    named_rules,
    playback::SPEEDS,
};

impl Game {
    pub fn view(&self, now: Millis) -> View {
        let attempt = &self.timeline.current;
        let (puzzle, position) = (attempt.puzzle(), attempt.position());
        let (pegs, discs) = (puzzle.rules().pegs(), position.discs());
        let exits =
            |peg| pegs.iter().copied().filter(|&to| puzzle.rules().allows(peg, to)).collect();
        let peg_view =
            |&peg| PegView { peg, discs: position.stack(peg).collect(), exits: exits(peg) };
        let offer = self.ladder.offer(discs).filter(|_| self.ladder.rules == puzzle.rules());
        View {
            pegs: pegs.iter().map(peg_view).collect(),
            variant: puzzle.rules().into(),
            goal: pegs[pegs.len() - 1],
            discs,
            difficulty: Difficulty::of(discs),
            can_add_disc: offer.is_some_and(|offer| discs < offer.most_discs),
            can_remove_disc: discs > FEWEST_DISCS,
            held: self.held.and_then(|from| self.held_view(from)),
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
            speeds: SPEEDS.into(),
            outcome: attempt.outcome.filter(|_| attempt.is_solved()),
            recording: self.keeping.is_recording(),
            records_revision: self.records_revision,
            notices: self.keeping.notices(),
            settings: self.settings,
        }
    }

    /// Takes what it needs from the game at once. The rest may be slow, so the host runs it elsewhere.
    pub fn query(&self, query: Query) -> Box<dyn FnOnce() -> Answer + Send> {
        let discs = self.timeline.current.position().discs();
        let offer = move |rules| Ladder::climb(rules).offer(discs);
        let answer = match query {
            Query::History { skip, take } => {
                let history = self.timeline.current.history().iter().map(|timed| timed.step);
                let moves = history.skip(skip as usize).take(take.into()).collect();
                Answer::History { skip, moves }
            }
            Query::Records => self.list_records(),
            Query::Games { only, skip, take } => self.list_games(only, skip, take),
            Query::Presets => {
                let preset = |(_, rules): (_, Rules)| {
                    Some(Preset { variant: rules.into(), offer: offer(rules)? })
                };
                Answer::Presets { presets: named_rules().into_iter().filter_map(preset).collect() }
            }
            Query::Offer { rules } => {
                return Box::new(move || Answer::Offer {
                    offer: Rules::try_from(&rules).ok().and_then(offer),
                });
            }
        };
        Box::new(|| answer)
    }

    fn held_view(&self, from: Peg) -> Option<Held> {
        let attempt = &self.timeline.current;
        let targets = Peg::ALL.into_iter().filter(|&to| attempt.can_play(from, to)).collect();
        Some(Held { disc: attempt.position().top(from)?, from, targets })
    }
}
