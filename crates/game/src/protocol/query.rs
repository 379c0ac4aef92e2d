use hanoi_core::Move;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    board::Difficulty,
    class::{Brief, ClassTable, WorkRow},
    daily::Daily,
    event::Refusal,
    facts::{Facts, Map, Temple, TimeUnit, Trail},
    marking::{Marking, Reading, SheetRow, Submission},
    puzzle::{Appraisal, Card, Chapter, Draft, PuzzleName},
    review::Findings,
    rules::{RuleSet, Variant},
    score::Assist,
};

/// A question that changes nothing, for what is too large to send in every frame.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Query {
    History {
        skip: u32,
        take: u8,
    },
    Records,
    /// Finished games, newest first, of the puzzle with this code or of all.
    Games {
        only: Option<String>,
        skip: u32,
        take: u8,
    },
    /// The named variants.
    Presets,
    Facts,
    /// The temple after a span of time, as it was typed, and some seconds more.
    Temple {
        amount: String,
        unit: TimeUnit,
        seconds: u32,
    },
    /// These two are of whichever puzzle is on the board.
    Map,
    Trail,
    /// What choosing these rules would start.
    Offer {
        rules: RuleSet,
    },
    /// The chapters, and the puzzle of a day, counted on the player's calendar from 1970.
    Puzzles {
        day: u32,
    },
    /// The streak as it stands on that day, with the day's best result.
    Daily {
        day: u32,
    },
    Code {
        code: String,
    },
    Draft {
        draft: Draft,
    },
    /// A pasted list of moves, against the puzzle with this code unless that is blank.
    Check {
        text: String,
        code: String,
    },
    /// Like `Check`, with every option, and a row for a grade book under this name.
    Mark {
        name: String,
        list: Submission,
        reading: Reading,
    },
    /// The open review, with this many of its slips explained.
    Review {
        take: u32,
    },
    /// Where a text that was given as a code leads.
    Link {
        text: String,
    },
    /// The tables of all the hand-ins that have been collected.
    Class,
    /// The CSV of the table of the assignment with this link.
    #[serde(rename_all = "camelCase")]
    Sheet {
        link: String,
        by_event: bool,
    },
    /// The work that is kept on this device.
    Works,
    /// The open assignment's line.
    HandIn,
}

/// The answer to the [`Query`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Answer {
    History {
        skip: u32,
        moves: Vec<Move>,
    },
    #[serde(rename_all = "camelCase")]
    Records {
        rows: Vec<RecordRow>,
        played: Vec<PuzzleName>,
        can_restore: bool,
    },
    Games {
        total: u32,
        games: Vec<GameRow>,
    },
    Presets {
        presets: Vec<Preset>,
    },
    Facts {
        facts: Facts,
    },
    /// There is none if the amount is no number.
    Temple {
        temple: Option<Temple>,
    },
    /// There is none for four pegs, or for too many discs.
    Map {
        map: Option<Map>,
    },
    Trail {
        trail: Option<Trail>,
    },
    /// There is no offer when the rules make the puzzle unsolvable.
    Offer {
        offer: Option<Offer>,
    },
    Puzzles {
        daily: Card,
        chapters: Vec<Chapter>,
    },
    Daily {
        daily: Daily,
    },
    Code {
        appraisal: Appraisal,
    },
    #[serde(rename_all = "camelCase")]
    Draft {
        appraisal: Appraisal,
        most_discs: u8,
    },
    Check {
        marking: Marking,
    },
    Mark {
        marking: Marking,
        sheet: SheetRow,
    },
    /// There are none until the review has been through every move.
    Review {
        findings: Option<Findings>,
    },
    Link {
        destination: Destination,
    },
    Class {
        tables: Vec<ClassTable>,
    },
    Sheet {
        csv: Option<String>,
    },
    Works {
        works: Vec<WorkRow>,
    },
    HandIn {
        line: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Destination {
    /// It is to be read as a puzzle's code.
    Play,
    Lesson,
    Assignment {
        brief: Brief,
    },
    Nowhere {
        why: Refusal,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Preset {
    pub variant: Variant,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub discs: u8,
    /// In decimal, because in Learn it passes 2⁶⁴.
    pub par: String,
    pub most_discs: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RecordRow {
    pub puzzle: PuzzleName,
    pub difficulty: Difficulty,
    pub par: u32,
    pub moves: u32,
    pub time_ms: u32,
    /// None for a game that had help.
    pub stars: u8,
    /// Only in a row of bests, and only if some game without help is kept.
    pub form: Option<Form>,
}

/// The means of the last five games without help, or of as many as there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    pub games: u8,
    pub move_tenths: u32,
    pub time_ms: u32,
    /// It takes two games.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Trend {
    FewerMoves,
    MoreMoves,
    Faster,
    Slower,
    Steady,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct GameRow {
    /// The oldest game is 1.
    pub number: u32,
    pub date: String,
    pub assist: Assist,
    /// Whether its moves are still kept.
    pub reviewable: bool,
    pub result: RecordRow,
}
