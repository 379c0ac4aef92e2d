//! Answers to the page's queries.

use hanoi_core::Rules;

use super::Game;
use crate::{
    Answer, Offer, Preset, Query, Unplayable,
    ladder::{Ladder, MOST_DISCS},
    learn::{self, Lesson, facts, map},
    named_rules, paste,
    puzzles::cards,
};

impl Game {
    /// Takes what it needs from the game at once. The rest may be slow, so the host runs it elsewhere.
    pub fn query(&self, query: Query) -> Box<dyn FnOnce() -> Answer + Send> {
        let (attempt, studying) = (&self.timeline.current, self.studying);
        let puzzle = self.open_lesson().map_or(attempt.puzzle(), Lesson::puzzle);
        let discs = puzzle.start().discs();
        let offer = move |rules| {
            if studying { lesson_offer(rules, discs) } else { Ladder::climb(rules).offer(discs) }
        };
        let records = self.records.clone();
        let answer = match query {
            Query::History { skip, take } => {
                let moves = attempt.steps().skip(skip as usize).take(take.into()).collect();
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
            Query::Trail => Answer::Trail {
                trail: map::trail(puzzle, attempt.steps().take(attempt.moves() as usize)),
            },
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
            Query::Puzzles { day } => return Box::new(move || cards::catalogue(day, &records)),
            Query::Code { code } => {
                let puzzle = code.parse().map_err(Unplayable::from);
                return Box::new(move || Answer::Code {
                    appraisal: cards::appraise(puzzle, &records),
                });
            }
            Query::Draft { draft } => {
                return Box::new(move || Answer::Draft {
                    appraisal: cards::appraise(draft.try_into(), &records),
                    most_discs: MOST_DISCS,
                });
            }
            Query::Check { text, code } => {
                return Box::new(move || Answer::Check { marking: paste::mark(&text, &code) });
            }
            Query::Review { take } => {
                let review = self.review.clone();
                return Box::new(move || Answer::Review {
                    findings: review.and_then(|review| review.findings(take)),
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
