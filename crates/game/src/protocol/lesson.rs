//! Learn's player. Counts are decimal strings, because they pass 2⁶⁴.

use hanoi_core::{Method, Move, Peg};
use serde::{Deserialize, Serialize};
use specta::Type;

/// What only a lesson can be asked. While one is open, the board's own intents go to it too.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Study {
    Open,
    Close,
    Discs {
        discs: u8,
    },
    Method {
        method: Method,
    },
    /// Whether a step is one call, or one move.
    ByCall {
        on: bool,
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
    pub by_call: bool,
    /// The move that `working` explains. There is none at the start, or on entering a call.
    pub last: Option<Move>,
    /// The learner's own move, if `last` came in answer to it.
    pub guess: Option<Guess>,
    pub working: Working,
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
    },
    /// No method applies, and a search found the way.
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Plan {
    Classic,
    Restricted,
    FrameStewart,
}

/// A running call, which carries the discs from `top` down to `base`.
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
