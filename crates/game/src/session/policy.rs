use super::change::Verdict;
use crate::protocol::{Outcome, Refusal};

/// What a session allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    /// Also the coach and word of a dead end, each of which gives a hint away.
    pub(crate) hints: bool,
    /// Whether the coach may speak, for a player who has it on.
    pub(crate) coach: bool,
    pub(crate) auto_solve: bool,
    /// Every way of going back or forth through the history.
    pub(crate) undo: bool,
    pub(crate) map: bool,
    /// Whether the par is shown, or the stars that would give it away.
    pub(crate) par: bool,
    /// Whether a result goes into the records.
    pub(crate) recording: bool,
}

impl Policy {
    pub(crate) const PLAY: Self = Self {
        hints: true,
        coach: true,
        auto_solve: true,
        undo: true,
        map: true,
        par: true,
        recording: true,
    };
    /// The lesson shows every move in any case.
    pub(crate) const LESSON: Self = Self { hints: false, ..Self::PLAY.in_practice() };
    /// In the course every move is the learner's own, and it has a tutor.
    pub(crate) const COURSE: Self =
        Self { coach: false, auto_solve: false, map: false, ..Self::PLAY.in_practice() };

    /// A review shows every better move, and the par.
    pub(crate) fn reviews(self) -> bool {
        self.hints && self.par
    }

    pub(crate) fn shown(self, outcome: Outcome) -> Outcome {
        if self.par { outcome } else { Outcome { par: 0, stars: 0, ..outcome } }
    }

    pub(crate) const fn in_practice(self) -> Self {
        Self { recording: false, ..self }
    }
}

pub(crate) fn require(allowed: bool) -> Verdict {
    if allowed { Ok(()) } else { Err(Refusal::NotAllowed) }
}
