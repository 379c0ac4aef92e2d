use super::score::Outcome;

/// What a board allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// Also word of a dead end, which gives a hint away.
    pub hints: bool,
    /// Whether each move that loses ground is told of at once.
    pub coach: bool,
    pub auto_solve: bool,
    /// Every way of going back or forth through the history.
    pub undo: bool,
    pub map: bool,
    /// Whether the par is shown, or the stars that would give it away.
    pub par: bool,
}

impl Policy {
    pub const FREE: Self =
        Self { hints: true, coach: false, auto_solve: true, undo: true, map: true, par: true };

    pub fn shown(self, outcome: Outcome) -> Outcome {
        if self.par { outcome } else { Outcome { par: None, stars: 0, ..outcome } }
    }
}
