use hanoi_core::{IllegalMove, Move, Peg};
use serde::Serialize;
use specta::Type;

use super::{
    class::{ClassFault, Collection},
    data::Transfer,
    puzzle::Unplayable,
    review::Slip,
    score::Outcome,
};

/// A fact, for animation, sound and speech each to tell in its own way.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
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
    RecordsCleared,
    RecordsRestored,
    Transferred {
        transfer: Transfer,
    },
    SoundSwitched {
        on: bool,
    },
    ImportUndone,
    /// The view has the chain of goals behind a hint.
    Explained,
    /// The view has a new aim.
    Aimed,
    Reached {
        step: Move,
    },
    Collected {
        collection: Collection,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Refusal {
    EmptyPeg {
        peg: Peg,
    },
    OntoSmaller {
        disc: u8,
        smaller: u8,
    },
    Forbidden {
        from: Peg,
        to: Peg,
    },
    NotAMove,
    NoSuchMove,
    AlreadySolved,
    DeadEnd,
    Unsolvable,
    Unplayable {
        why: Unplayable,
    },
    NothingToReview,
    NothingToUndo,
    NothingToRedo,
    /// The session's policy forbids it.
    NotAllowed,
    /// Like 1.000, which is one to some readers and a thousand to others.
    AmbiguousNumber,
    /// A part of a link has a value that it cannot have, or there is too much of it.
    BadLink {
        part: String,
    },
    Class {
        fault: ClassFault,
    },
}

impl From<ClassFault> for Refusal {
    fn from(fault: ClassFault) -> Self {
        Self::Class { fault }
    }
}

impl From<Unplayable> for Refusal {
    fn from(why: Unplayable) -> Self {
        Self::Unplayable { why }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::EmptyPeg { peg } => Self::EmptyPeg { peg },
            IllegalMove::OntoSmaller { disc, smaller } => Self::OntoSmaller { disc, smaller },
            IllegalMove::Forbidden { from, to } => Self::Forbidden { from, to },
        }
    }
}
