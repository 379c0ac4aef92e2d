//! What passes between the page and Play.

use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::further::Further;
use crate::{
    board::{Assist, Difficulty},
    moves::Cut,
    records::{Daily, Pace},
};

/// Each of these takes the player to Play.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PlayIntent {
    /// Goes to the position after this many moves of the history.
    GoTo {
        moves: u32,
    },
    /// Goes this many moves along the history, or back if negative.
    GoBy {
        moves: i32,
    },
    MoreDiscs,
    FewerDiscs,
    /// Leaves a puzzle for the classic tower that was last on the board.
    BackToTower,
    ChooseCode {
        code: String,
    },
    ChooseRandom {
        difficulty: Difficulty,
    },
    /// Replays moves such as "AC AB" as practice, and then reviews them. With a `cut`, they are the
    /// part of a longer list that the checker could replay.
    ChooseList {
        code: String,
        moves: String,
        cut: Option<Cut>,
    },
    /// Takes up the view's `further`.
    GoFurther,
    /// Goes on with the chapters.
    NextPuzzle,
    /// Practises the reviewed game from after this many of its moves.
    Retry {
        moves: u32,
    },
    /// Plays the reviewed game on the board.
    Replay,
    /// Goes back to the game that practice interrupted.
    EndPractice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// The streak and the result, while a daily puzzle stands solved.
    pub daily: Option<Daily>,
    /// After a win, the next thing to try.
    pub further: Option<Further>,
    /// Whether that comes before playing again.
    pub goes_on: bool,
    pub can_add_disc: bool,
    pub can_remove_disc: bool,
    /// The moves made, and those that Redo would make again.
    pub history_length: u32,
    /// Changes whenever a page of the history may have.
    pub history_revision: u32,
    pub assist: Assist,
    /// Whether the game may still set a record, so that nothing may show its shortest way.
    pub unaided: bool,
    pub can_review: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PlayQuery {
    History {
        skip: u32,
        take: u8,
    },
    /// How fast the win on the board was.
    Pace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlayAnswer {
    History {
        skip: u32,
        moves: Vec<Move>,
    },
    /// Only a win without help has one.
    Pace {
        pace: Option<Pace>,
    },
}
