//! Reading the game without changing it.

use hanoi_core::Rules;

use super::Game;
use crate::{
    Answer, ClockView, Difficulty, Held, Millis, Offer, PegView, Preset, Query, View,
    guide::Advice,
    ladder::{FEWEST_DISCS, Ladder},
    learn::{self, Lesson, facts, map},
    named_rules,
    playback::SPEEDS,
};

impl Game {
    pub fn view(&self, now: Millis) -> View {
        let attempt = &self.timeline.current;
        let (puzzle, position) = (attempt.puzzle(), attempt.position());
        let (pegs, discs) = (puzzle.rules().pegs(), position.discs());
        let most_discs = self.ladder.most_discs().filter(|_| self.ladder.rules == puzzle.rules());
        let view = View {
            pegs: PegView::all(puzzle.rules(), position),
            variant: puzzle.rules().into(),
            goal: pegs[pegs.len() - 1],
            discs,
            difficulty: Difficulty::of(discs),
            can_add_disc: most_discs.is_some_and(|most| discs < most),
            can_remove_disc: discs > FEWEST_DISCS,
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

    /// Takes what it needs from the game at once. The rest may be slow, so the host runs it elsewhere.
    pub fn query(&self, query: Query) -> Box<dyn FnOnce() -> Answer + Send> {
        let (attempt, studying) = (&self.timeline.current, self.studying);
        let puzzle = self.open_lesson().map_or(attempt.puzzle(), Lesson::puzzle);
        let discs = puzzle.start().discs();
        let offer = move |rules| {
            if studying { lesson_offer(rules, discs) } else { Ladder::climb(rules).offer(discs) }
        };
        let answer = match query {
            Query::History { skip, take } => {
                let history = self.timeline.current.history().iter().map(|timed| timed.step);
                let moves = history.skip(skip as usize).take(take.into()).collect();
                Answer::History { skip, moves }
            }
            Query::Records => self.list_records(),
            Query::Games { only, skip, take } => self.list_games(only, skip, take),
            Query::Facts => Answer::Facts { facts: facts::facts() },
            Query::Temple { amount, unit, seconds } => {
                Answer::Temple { temple: facts::temple(&amount, unit, seconds) }
            }
            Query::Map => return Box::new(move || Answer::Map { map: map::map(puzzle) }),
            Query::Trail if studying => {
                Answer::Trail { trail: map::trail(puzzle, self.lesson.moves_made()) }
            }
            Query::Trail => {
                let made = attempt.history().iter().take(attempt.moves() as usize);
                Answer::Trail { trail: map::trail(puzzle, made.map(|timed| timed.step)) }
            }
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
}

fn lesson_offer(rules: Rules, discs: u8) -> Option<Offer> {
    let puzzle = learn::nearest_puzzle(rules, discs);
    let par = puzzle.solve().ok()?.len().to_string();
    Some(Offer { discs: puzzle.start().discs(), par, most_discs: learn::most_discs(rules) })
}
