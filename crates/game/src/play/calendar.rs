use hanoi_core::Puzzle;

use crate::{
    board::{Attempt, Outcome},
    puzzles::scramble,
    records::{Begun, Daily, Records, Score, streak},
    storage::Stored,
    time::Date,
};

/// Which day's puzzle the attempt on the board is, if any. Answers are kept, because finding one
/// takes solving, or going through every game.
#[derive(Debug, Default)]
pub(super) struct Calendar {
    asked: Option<(Puzzle, u32)>,
    is_todays: bool,
    day: Option<u32>,
    noted: Option<Begun>,
    /// With the day and the revision of the records that it was worked out from.
    finished: Option<((u32, u32), Daily)>,
}

impl Calendar {
    pub(super) fn day(&self) -> Option<u32> {
        self.day
    }

    pub(super) fn daily(&self) -> Option<Daily> {
        self.finished.as_ref().map(|(_, daily)| daily.clone())
    }

    /// Notes a game of today's puzzle in the records, so that it is still that day's after midnight.
    pub(super) fn follow(
        &mut self,
        attempt: &Attempt,
        records: &mut Stored<Records>,
        today: Option<u32>,
        date: Date,
    ) {
        let (puzzle, day) = (attempt.puzzle(), today.unwrap_or(date.day()));
        if self.asked.replace((puzzle, day)) != Some((puzzle, day)) {
            self.is_todays = scramble::is_daily(puzzle, day);
        }
        let first = attempt.state().journal.first().filter(|_| !attempt.is_practice());
        let pause_ms = first.map(|entry| entry.at_ms);
        if !self.is_todays {
            return self.day = pause_ms.and_then(|pause_ms| records.begun_on(puzzle, pause_ms));
        }
        self.day = Some(day);
        // Until the page has said, the day is only UTC's, which must not revive an old puzzle.
        let begun = today.zip(pause_ms).map(|(day, pause_ms)| Begun { day, puzzle, pause_ms });
        if let Some(begun) = begun.filter(|&begun| self.noted.replace(begun) != Some(begun)) {
            records.edit(move |records| records.begin(begun));
        }
    }

    /// Comes after any result has been recorded.
    pub(super) fn tally(
        &mut self,
        attempt: &Attempt,
        records: &Stored<Records>,
        today: Option<u32>,
    ) {
        let kept = self.finished.take();
        let (Some(day), Some(Outcome { moves, time_ms, assist, .. })) =
            (self.day, attempt.outcome())
        else {
            return;
        };
        let score = Score { puzzle: attempt.puzzle(), par: attempt.par(), moves, time_ms };
        let result = streak::score(day, score, assist);
        let from = (today.unwrap_or(day), records.revision());
        self.finished = kept
            .filter(|(was, daily)| (*was, daily.result) == (from, result))
            .or_else(|| Some((from, streak::standing(&records.results, from.0, result))));
    }
}
