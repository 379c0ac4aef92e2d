//! The player's own data: looking through it, importing it and clearing it.

use std::{collections::HashSet, mem, sync::Arc};

use super::Game;
use crate::{
    Answer, Assist, Difficulty, Event, Frame, GameRow, Import, Now, PuzzleName, RecordRow,
    Settings, Shelf, Transfer,
    records::{Finished, Records, Score},
    save::Contents,
};

impl Game {
    /// Merges the records. The settings and the game in progress are only taken by an app that has
    /// none of its own, so that an import never costs anything.
    pub fn import(&mut self, Import(contents): Import, now: Now) -> Frame {
        self.change(now, |game| {
            let Contents { settings, timeline, records, .. } = contents;
            let took_settings = game.settings == Settings::default() && settings != game.settings;
            if took_settings {
                game.settings = settings;
            }
            let timeline = timeline.filter(|it| game.timeline.is_untouched() && !it.is_untouched());
            let took_play = timeline.is_some();
            if let Some(timeline) = timeline {
                game.interrupt();
                game.timeline.replace(timeline);
                game.unjudged.clear();
            }
            let (games, bests) = game.edit_records().merge(records);
            game.events.push(Event::Transferred {
                transfer: Transfer::Imported { games, bests, took_settings, took_play },
            });
            Ok(())
        })
    }

    /// Passes on the host's news of an export, or of an import that failed.
    pub fn report(&self, transfer: Transfer, now: Now) -> Frame {
        Frame { events: vec![Event::Transferred { transfer }], view: self.view(now.ms) }
    }

    pub(super) fn clear_records(&mut self) {
        if !self.records.is_empty() {
            self.cleared = Arc::new(mem::take(self.edit_records()));
            self.events.push(Event::RecordsCleared);
        }
    }

    pub(super) fn restore_records(&mut self) {
        let cleared = Arc::unwrap_or_clone(mem::take(&mut self.cleared));
        self.edit_records().merge(cleared);
        self.events.push(Event::RecordsRestored);
    }

    pub(super) fn edit_records(&mut self) -> &mut Records {
        self.keeping.touch(Shelf::Records);
        self.records_revision = self.records_revision.wrapping_add(1);
        Arc::make_mut(&mut self.records)
    }

    pub(super) fn list_records(&self) -> Answer {
        let mut rows: Vec<_> =
            self.records.bests.iter().map(|&best| row(best, Assist::None)).collect();
        rows.sort_unstable_by(|a, b| a.puzzle.cmp(&b.puzzle));
        let puzzles = self.records.games.iter().map(|game| game.score.puzzle);
        let mut played: Vec<_> =
            puzzles.collect::<HashSet<_>>().into_iter().map(PuzzleName::from).collect();
        played.sort_unstable();
        Answer::Records { rows, played, can_restore: !self.cleared.is_empty() }
    }

    pub(super) fn list_games(&self, only: Option<String>, skip: u32, take: u8) -> Answer {
        let only = only.map(|code| code.parse().ok());
        let newest_first =
            (1..=self.records.games.len() as u32).rev().zip(self.records.games.iter().rev());
        let chosen = newest_first
            .filter(|(_, game)| only.is_none_or(|only| only == Some(game.score.puzzle)));
        let game_row = |(number, &Finished { score, date, assist, ref log })| GameRow {
            number,
            date: date.to_string(),
            assist,
            reviewable: log.is_some(),
            result: row(score, assist),
        };
        Answer::Games {
            total: chosen.clone().count() as u32,
            games: chosen.skip(skip as usize).take(take.into()).map(game_row).collect(),
        }
    }
}

fn row(score: Score, assist: Assist) -> RecordRow {
    let Score { puzzle, par, moves, time_ms } = score;
    let difficulty = Difficulty::of(puzzle.start().discs());
    RecordRow { puzzle: puzzle.into(), difficulty, par, moves, time_ms, stars: score.stars(assist) }
}
