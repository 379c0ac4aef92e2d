use hanoi_core::Puzzle;

use crate::{
    profile::{
        Profile,
        records::{Begun, Score},
        streak,
    },
    protocol::{Daily, Outcome, Title, View},
    puzzles::scramble,
    session::attempt::Attempt,
    time::Date,
};

/// Which day's puzzle the attempt on the board is, if any. Answers are kept, because finding one
/// takes solving, or going through every game.
#[derive(Debug, Default)]
pub(super) struct Calendar {
    asked: Option<(Puzzle, u32)>,
    is_todays: bool,
    day: Option<u32>,
    /// With the day and the revision of the records that it was worked out from.
    finished: Option<((u32, u32), Daily)>,
}

impl Calendar {
    pub(super) fn day(&self) -> Option<u32> {
        self.day
    }

    /// Notes a game of today's puzzle in the profile, so that it is still that day's after midnight.
    pub(super) fn follow(&mut self, attempt: &Attempt, profile: &mut Profile, date: Date) {
        let (puzzle, today) = (attempt.puzzle(), profile.today().unwrap_or(date.day()));
        if self.asked.replace((puzzle, today)) != Some((puzzle, today)) {
            self.is_todays = scramble::is_daily(puzzle, today);
        }
        let first = attempt.facts().journal.first().filter(|_| !attempt.is_practice());
        let pause_ms = first.map(|entry| entry.at_ms);
        if self.is_todays {
            self.day = Some(today);
            // Until the page has said, the day is only UTC's, which must not revive an old puzzle.
            if let (Some(pause_ms), Some(day)) = (pause_ms, profile.today()) {
                profile.begin_daily(Begun { day, puzzle, pause_ms });
            }
        } else {
            self.day = pause_ms.and_then(|pause_ms| profile.records().begun_on(puzzle, pause_ms));
        }
    }

    /// Comes after any result has been recorded.
    pub(super) fn tally(&mut self, attempt: &Attempt, profile: &Profile) {
        let outcome = attempt.outcome().filter(|_| !attempt.is_practice());
        let kept = self.finished.take();
        let (Some(day), Some(Outcome { moves, par, time_ms, assist, .. })) = (self.day, outcome)
        else {
            return;
        };
        let score = Score { puzzle: attempt.puzzle(), par, moves, time_ms };
        let result = Some(streak::score(day, score, assist));
        let from = (profile.today().unwrap_or(day), profile.revision());
        self.finished = kept
            .filter(|(was, daily)| (*was, daily.result) == (from, result))
            .or_else(|| Some((from, streak::standing(profile.records(), from.0, result))));
    }

    pub(super) fn view(&self, board: View) -> View {
        let is_named = self.day.is_some() && board.title == Title::Other;
        View {
            title: if is_named { Title::Daily } else { board.title },
            daily: self.finished.as_ref().map(|(_, daily)| daily.clone()),
            ..board
        }
    }
}
