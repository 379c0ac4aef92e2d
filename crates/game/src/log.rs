use hanoi_core::{Move, Peg, Puzzle};
use serde::{Deserialize, Serialize};

/// A move, and what the game's clock showed when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timed {
    pub(crate) step: Move,
    pub(crate) at_ms: u32,
}

/// Moves as they are stored: `"AC AB"`, and the milliseconds that each took, `"0 850"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) moves: String,
    pub(crate) gaps: String,
}

impl Log {
    pub(crate) fn write(history: &[Timed]) -> Self {
        let (mut log, mut last) = (Self::default(), 0);
        for &Timed { step, at_ms } in history {
            log.moves.extend([step.from.letter(), step.to.letter(), ' ']);
            log.gaps.push_str(&at_ms.saturating_sub(last).to_string());
            log.gaps.push(' ');
            last = at_ms;
        }
        log.moves.pop();
        log.gaps.pop();
        log
    }

    /// Plays the moves by the puzzle's rules, for as long as they make sense. Also says whether
    /// every move and every time did.
    pub(crate) fn replay(&self, puzzle: Puzzle) -> (Vec<Timed>, bool) {
        let (mut position, mut at_ms, mut history, mut whole) =
            (puzzle.start(), 0u32, Vec::new(), true);
        let mut gaps = self.gaps.split_ascii_whitespace();
        for word in self.moves.split_ascii_whitespace() {
            let mut pegs = word.chars().map(Peg::try_from);
            let step = match (pegs.next(), pegs.next(), pegs.next()) {
                (Some(Ok(from)), Some(Ok(to)), None) if position != puzzle.goal() => {
                    puzzle.rules().play(&mut position, from, to).ok()
                }
                _ => None,
            };
            let Some(step) = step else { return (history, false) };
            let gap = gaps.next().and_then(|gap| gap.parse().ok());
            whole &= gap.is_some();
            at_ms = at_ms.saturating_add(gap.unwrap_or(0));
            history.push(Timed { step, at_ms });
        }
        (history, whole && gaps.next().is_none())
    }
}
