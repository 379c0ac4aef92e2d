use hanoi_core::Peg;
use serde::Deserialize;
use specta::Type;

use super::{
    aim::Aim,
    board::Difficulty,
    class::{PupilAction, TeacherAction},
    course::Tuition,
    lesson::Study,
    marking::Cut,
    rules::RuleSet,
    settings::Setting,
};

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
    /// The same, for the part of a list that the checker could replay.
    ChooseCutList {
        code: String,
        moves: String,
        cut: Cut,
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
    /// Makes the next move of the history, or at its end the solver's.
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
    /// The key of a step is still down. It goes on, but never into another game or from the
    /// player's moves into the solver's: that takes a fresh press.
    Repeat {
        step: Step,
    },
    /// What the clock showed as the page went away, which a browser leaves no time to save. It
    /// counts if the game is still at this puzzle and move.
    #[serde(rename_all = "camelCase")]
    ClockShowed {
        code: String,
        moves: u32,
        elapsed_ms: u32,
    },
    AcceptImport,
    CancelImport,
    /// Takes out what the last import brought, and keeps what has been played since.
    UndoImport,
    /// The day on the player's own calendar, counted from 1970. It is sent again when it changes.
    Today {
        day: u32,
    },
    /// Leaves a puzzle for the classic tower that was last on the board.
    BackToTower,
    /// A hint, with the chain of goals that leads to it.
    Why,
    /// Only the first goal of that chain.
    Nudge,
    /// Keeps a goal's outline on the board until it is reached, or takes it away.
    Aim {
        aim: Option<Aim>,
    },
    Course {
        tuition: Tuition,
    },
    DismissInvitation,
    /// Whether the player writes one and a half as 1,5.
    DecimalComma {
        on: bool,
    },
    Pupil {
        action: PupilAction,
    },
    Teacher {
        action: TeacherAction,
    },
}

/// The intents that a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Undo,
    Redo,
    StepBack,
    StepForward,
}
