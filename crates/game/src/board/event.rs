use hanoi_core::{Move, Peg};
use serde::Serialize;
use specta::Type;

use super::{score::Outcome, turn::Slip};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BoardEvent {
    Lifted {
        disc: u8,
        peg: Peg,
    },
    PutBack {
        disc: u8,
        peg: Peg,
    },
    Moved {
        step: Move,
        cause: Cause,
    },
    Refused {
        why: Refusal,
    },
    Hinted {
        step: Move,
    },
    /// The game went to a place in its history, just after the move `last`.
    Jumped {
        last: Option<Move>,
    },
    /// Auto-solve made several moves within one frame, ending with `last`.
    Advanced {
        last: Move,
    },
    Solved {
        outcome: Outcome,
    },
    /// The coach has seen a move lose ground.
    Slipped {
        slip: Slip,
    },
    /// A review has begun, because it was asked for or a replay has ended.
    Reviewing,
    /// A fresh game is on the board.
    Started,
    /// Another game is back: by Undo or Redo, because it was chosen again, or from another tab.
    Restored,
    /// The goal can no longer be reached.
    DeadEnd,
    Playing,
    Paused,
    Stopped,
    /// The view has the chain of goals behind a hint.
    Explained,
    /// The view has a new aim.
    Aimed,
    Reached {
        step: Move,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Player,
    Solver,
    Undo,
    Redo,
}
