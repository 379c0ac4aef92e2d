use hanoi_core::Peg;
use serde::Deserialize;
use specta::Type;

use super::{aim::Aim, rules::RuleSet};

/// What can be asked of any board. It goes to the mode that has the board.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BoardIntent {
    /// A tap or a key: lifts the peg's top disc, or lowers the held disc onto the peg.
    Activate {
        peg: Peg,
    },
    /// A drag begins: lifts the peg's top disc, whatever was held before.
    Grab {
        peg: Peg,
    },
    /// A drag ends, over a peg or over nothing. A disc that cannot land there goes home.
    Drop {
        from: Peg,
        to: Option<Peg>,
    },
    /// A whole move in words, such as "a to c".
    Typed {
        text: String,
    },
    PutBack,
    Undo,
    Redo,
    Restart,
    ChooseRules {
        rules: RuleSet,
    },
    Hint,
    /// A hint, with the chain of goals that leads to it.
    Why,
    /// Only the first goal of that chain.
    Nudge,
    /// Keeps a goal's outline on the board until it is reached, or takes it away.
    Aim {
        aim: Option<Aim>,
    },
    /// Starts, pauses or resumes auto-solve.
    PlayPause,
    /// Makes the next move of the history, or at its end the solver's.
    StepForward,
    StepBack,
    Stop,
    /// The key of a step is still down. It goes on, but never into another game or from the
    /// player's moves into the solver's: that takes a fresh press.
    Repeat {
        step: Step,
    },
    /// What the clock showed as the page went away, which a browser leaves no time to save. It
    /// counts if the game is still at this puzzle and move.
    ClockShowed {
        code: String,
        moves: u32,
        elapsed_ms: u32,
    },
}

/// The intents that a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::enum_variant_names, reason = "each has the name of its intent")]
pub enum Step {
    Undo,
    Redo,
    StepBack,
    StepForward,
}
