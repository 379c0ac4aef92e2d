use hanoi_core::Puzzle;
use serde::{Deserialize, Serialize};

use crate::{Difficulty, RecordRow, save, score};

/// The fewest moves and the shortest time for one puzzle, perhaps from different games.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Best {
    #[serde(with = "save::puzzle")]
    pub(crate) puzzle: Puzzle,
    pub(crate) par: u32,
    pub(crate) moves: u32,
    pub(crate) time_ms: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Records {
    bests: Vec<Best>,
}

impl Records {
    /// Keeps whatever is better than before, and says whether the moves and the time were.
    pub(crate) fn offer(&mut self, new: Best) -> (bool, bool) {
        let Some(best) = self.bests.iter_mut().find(|best| best.puzzle == new.puzzle) else {
            self.bests.push(new);
            return (true, true);
        };
        let improved = (new.moves < best.moves, new.time_ms < best.time_ms);
        best.moves = best.moves.min(new.moves);
        best.time_ms = best.time_ms.min(new.time_ms);
        improved
    }

    pub(crate) fn rows(&self) -> Vec<RecordRow> {
        let row = |&Best { puzzle, par, moves, time_ms }| {
            let discs = puzzle.start().discs();
            let (difficulty, stars) = (Difficulty::of(discs), score::stars(moves, par));
            RecordRow {
                variant: puzzle.rules().into(),
                discs,
                difficulty,
                par,
                moves,
                time_ms,
                stars,
            }
        };
        let mut rows: Vec<_> = self.bests.iter().map(row).collect();
        rows.sort_by_key(|row| {
            (
                row.variant.name,
                row.variant.rules.pegs,
                row.variant.rules.forbidden.clone(),
                row.discs,
            )
        });
        rows
    }
}
