//! What passes between the page and the lesson. Counts are decimal strings, because they pass 2⁶⁴.

use hanoi_core::{Method, Move, Peg};
use serde::{Deserialize, Serialize};
use specta::Type;

/// What only a lesson can be asked. While one is open, the board's own intents go to it too.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum LessonIntent {
    Discs {
        discs: u8,
    },
    Method {
        method: Method,
    },
    /// Runs the innermost unfinished call to its end.
    SkipCall,
    /// Goes to a place on the scrubber.
    Scrub {
        notch: u16,
    },
    /// Goes to a move, whose number is as the learner typed it.
    GoTo {
        number: String,
    },
    Stride {
        stride: Stride,
    },
    Code {
        language: CodeLanguage,
    },
    /// Whether the classic recursion stops at no discs, or at one.
    FromZero {
        on: bool,
    },
    /// Whether the method's panel looks ahead, and a score is kept.
    Predict {
        on: bool,
    },
    /// An index into `SPEEDS`. The lesson's is apart from Play's.
    Speed {
        speed: u8,
    },
}

/// How far a step of the recursion goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Stride {
    #[default]
    Move,
    /// To the next call, move or return.
    Call,
    Line,
}

/// What the classic recursion is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum CodeLanguage {
    #[default]
    Pseudocode,
    Python,
    Java,
    C,
    JavaScript,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    pub made: String,
    pub total: String,
    pub notch: u16,
    pub notches: u16,
    pub most_discs: u8,
    /// The methods that apply to this puzzle.
    pub methods: Vec<Method>,
    /// The move that has just been made. There is none at the start, or between two moves.
    pub last: Option<Move>,
    /// The learner's own move, if `last` came in answer to it.
    pub guess: Option<Guess>,
    pub working: Working,
    pub stride: Stride,
    pub language: CodeLanguage,
    pub from_zero: bool,
    /// Whether there is no step left to take.
    pub over: bool,
    /// While the learner is predicting. The working is then that of the move to come.
    pub score: Option<Tally>,
    /// Under Parity, whether that move is disc 1's.
    pub smallest: Option<bool>,
    /// Under Binary, unless that would give a move away.
    pub sums: Option<BitSums>,
    /// The query of the link to all this.
    pub link: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Tally {
    pub right: u32,
    pub tried: u32,
}

/// How a move's number gives its pegs.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct BitSums {
    /// The value of the lowest 1.
    pub bit: String,
    /// The number with that taken away and with it added, each with its remainder by 3.
    pub ends: [(String, u8); 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct Guess {
    pub step: Move,
    pub agreed: bool,
}

/// The state of the chosen method.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Working {
    #[serde(rename_all = "camelCase")]
    Recursive {
        plan: Plan,
        stack: Vec<StackFrame>,
        tree: TreeNode,
        calls_made: String,
        calls: String,
    },
    /// `circuit` is the pegs in the order in which disc 1 visits them.
    Parity {
        circuit: [Peg; 3],
        odd: bool,
    },
    Pairs {
        pairs: [(Peg, Peg); 3],
        current: Option<u8>,
        odd: bool,
    },
    /// The move's number and the one before it, with a digit for each disc.
    #[serde(rename_all = "camelCase")]
    Binary {
        binary: String,
        gray: String,
        gray_before: String,
        /// The pegs that the remainders 0, 1 and 2 stand for.
        pegs: [Peg; 3],
    },
    /// No method applies, and the solver found the way.
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Plan {
    Classic,
    Restricted,
    FrameStewart,
}

/// A running call, which carries the discs from `top` down to `base`, or none if `base` is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct StackFrame {
    pub top: u8,
    pub base: u8,
    pub from: Peg,
    pub to: Peg,
    /// The spare peg, where there is only one.
    pub via: Option<Peg>,
    pub line: Line,
}

/// A line of the recursive procedure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Line {
    Enter,
    /// The base case: one disc, moved at once.
    Lone,
    // The direct route.
    Clear,
    Cross,
    Restack,
    // The way round a forbidden move.
    Aside,
    Halfway,
    Back,
    Onward,
    Finish,
    // Frame and Stewart's split.
    Park,
    Carry,
    Fetch,
    /// Which branch to take.
    Test,
    /// The return from the base case.
    Stop,
    /// The return from the end of the procedure.
    Return,
}

/// A call, named by its largest disc, with the top few levels of the calls under it.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct TreeNode {
    pub disc: u8,
    pub state: CallState,
    pub calls: Vec<TreeNode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum CallState {
    Finished,
    Running,
    Waiting,
}
