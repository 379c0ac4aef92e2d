use hanoi_core::Peg;
use serde::Deserialize;
use specta::Type;

use crate::{Difficulty, RuleSet, Setting, Study};

/// Something that the player asks for. Any intent is safe in any state.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Intent {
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
    /// Goes to the position after this many moves of the history.
    GoTo {
        moves: u32,
    },
    /// Goes this many moves along the history, or back if negative.
    GoBy {
        moves: i32,
    },
    Restart,
    MoreDiscs,
    FewerDiscs,
    ChooseRules {
        rules: RuleSet,
    },
    ChooseCode {
        code: String,
    },
    ChooseRandom {
        difficulty: Difficulty,
    },
    /// Replays moves such as "AC AB" as practice, and then reviews them.
    ChooseList {
        code: String,
        moves: String,
    },
    /// Reviews the stored game with this number, or else the one on the board.
    Review {
        game: Option<u32>,
    },
    CloseReview,
    /// Practises the reviewed game from after this many of its moves.
    Retry {
        moves: u32,
    },
    /// Plays the reviewed game on the board.
    Replay,
    /// Goes back to the game that practice interrupted.
    EndPractice,
    Hint,
    /// Starts, pauses or resumes auto-solve.
    PlayPause,
    StepForward,
    StepBack,
    Stop,
    Set {
        setting: Setting,
    },
    ToggleSound,
    ClearRecords,
    RestoreRecords,
    DismissNotice,
    Study {
        study: Study,
    },
    /// Whether the board can be seen. The clock and auto-solve wait while it cannot.
    Visible {
        visible: bool,
    },
}
